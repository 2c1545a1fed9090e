//! Linux, under X11 or Wayland.

use std::ffi::CString;
use std::fs::File;
use std::os::unix::fs::FileExt;

use bevy::prelude::{App, KeyCode};
use bevy::winit::converters::convert_physical_key_code;
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_keyboard::{self, WlKeyboard};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::{Connection, Dispatch, QueueHandle, WEnum};
use wgpu::Backend;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;
use x11rb::protocol::xproto::ConnectionExt;
use xkbcommon_dl::{xkb_context_flags, xkb_keymap_compile_flags, xkb_keymap_format, xkbcommon_option};
use xkeysym::Keysym;

pub(crate) use super::desktop::{copy_text, data_folders};

pub(crate) const BACKENDS: &[Backend] = &[Backend::Vulkan, Backend::Gl];
pub(crate) const DRIVER_ADVICE: &str = "Install your GPU's Vulkan or OpenGL driver. On Debian and Ubuntu, \
    `sudo apt install libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri` covers most, and works with no GPU too.";

/// The window needs nothing more here.
pub(crate) fn plugin(_: &mut App) {}

/// XKB numbers a key by its scancode plus this.
const FIRST_KEY: u8 = 8;
/// Enough for every key that types.
const KEYS: u8 = 128;

/// What each key types in the first of the player's layouts, which is the one that the keys are marked with.
pub(crate) fn key_characters() -> Vec<(KeyCode, char)> {
    let on_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
    let symbols = if on_wayland { wayland_symbols() } else { x11_symbols() };
    let key = |scancode| convert_physical_key_code(PhysicalKey::from_scancode(scancode));
    let typed = |(scancode, symbol)| Some((key(scancode), character(Keysym::new(symbol))?));
    (0..).zip(symbols.unwrap_or_default()).filter_map(typed).collect()
}

fn character(symbol: Keysym) -> Option<char> {
    match symbol {
        Keysym::dead_acute => Some('´'),
        Keysym::dead_circumflex => Some('^'),
        Keysym::dead_diaeresis => Some('¨'),
        Keysym::dead_grave => Some('`'),
        Keysym::dead_tilde => Some('~'),
        _ => symbol.key_char(),
    }
}

/// The unshifted symbol of each scancode.
fn x11_symbols() -> Option<Vec<u32>> {
    let (connection, _) = x11rb::connect(None).ok()?;
    let map = connection.get_keyboard_mapping(FIRST_KEY, KEYS).ok()?.reply().ok()?;
    Some(map.keysyms.into_iter().step_by(usize::from(map.keysyms_per_keycode).max(1)).collect())
}

#[expect(unsafe_code, reason = "xkbcommon is called through C")]
fn wayland_symbols() -> Option<Vec<u32>> {
    let (xkb, text) = (xkbcommon_option()?, wayland_keymap()?);
    // SAFETY: each pointer is checked before it is used, and is freed once, afterwards. Freeing null is allowed.
    unsafe {
        let context = (xkb.xkb_context_new)(xkb_context_flags::XKB_CONTEXT_NO_FLAGS).as_mut()?;
        let (format, flags) =
            (xkb_keymap_format::XKB_KEYMAP_FORMAT_TEXT_V1, xkb_keymap_compile_flags::XKB_KEYMAP_COMPILE_NO_FLAGS);
        let keymap = (xkb.xkb_keymap_new_from_string)(context, text.as_ptr(), format, flags);
        let symbol = |key: u8| {
            let mut symbols = std::ptr::null();
            (xkb.xkb_keymap_key_get_syms_by_level)(keymap, key.into(), 0, 0, &mut symbols);
            symbols.as_ref().copied().unwrap_or(0)
        };
        let symbols = (!keymap.is_null()).then(|| (FIRST_KEY..FIRST_KEY + KEYS).map(symbol).collect());
        (xkb.xkb_keymap_unref)(keymap);
        (xkb.xkb_context_unref)(context);
        symbols
    }
}

/// winit keeps its keymap to itself, but the compositor sends one to any client that asks for the keyboard.
fn wayland_keymap() -> Option<CString> {
    let (globals, mut queue) = registry_queue_init::<KeymapReader>(&Connection::connect_to_env().ok()?).ok()?;
    let _seat: WlSeat = globals.bind(&queue.handle(), 1..=1, ()).ok()?;
    let mut reader = KeymapReader(None);
    // The first answer tells of the keyboard, and the second brings its keymap.
    queue.roundtrip(&mut reader).ok()?;
    queue.roundtrip(&mut reader).ok()?;
    reader.0
}

struct KeymapReader(Option<CString>);

impl Dispatch<WlRegistry, GlobalListContents> for KeymapReader {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

impl Dispatch<WlSeat, ()> for KeymapReader {
    fn event(_: &mut Self, seat: &WlSeat, event: wl_seat::Event, _: &(), _: &Connection, queue: &QueueHandle<Self>) {
        if let wl_seat::Event::Capabilities { capabilities: WEnum::Value(devices) } = event
            && devices.contains(Capability::Keyboard)
        {
            seat.get_keyboard(queue, ());
        }
    }
}

impl Dispatch<WlKeyboard, ()> for KeymapReader {
    fn event(
        reader: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let wl_keyboard::Event::Keymap { fd, size, .. } = event {
            let mut text = vec![0; size as usize];
            let read = File::from(fd).read_exact_at(&mut text, 0);
            text.retain(|byte| *byte != 0);
            reader.0 = read.ok().and_then(|()| CString::new(text).ok());
        }
    }
}
