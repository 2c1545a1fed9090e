//! macOS.
#![expect(unsafe_code, reason = "macOS is called through C")]

use std::ffi::{c_ulong, c_void};

use bevy::prelude::{App, KeyCode};
use bevy::winit::converters::convert_physical_key_code;
use wgpu::Backend;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;

pub(crate) use super::desktop::{copy_text, data_folders};

pub(crate) const BACKENDS: &[Backend] = &[Backend::Metal];
pub(crate) const DRIVER_ADVICE: &str = "The game needs a Mac with Metal. Updating macOS updates its driver.";

/// The window needs nothing more here.
pub(crate) fn plugin(_: &mut App) {}

/// `kUCKeyActionDisplay`, and `kUCKeyTranslateNoDeadKeysMask`.
const DISPLAY: u16 = 3;
const NO_DEAD_KEYS: u32 = 1;

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: *const c_void;
    fn TISCopyCurrentASCIICapableKeyboardLayoutInputSource() -> *const c_void;
    fn TISGetInputSourceProperty(source: *const c_void, key: *const c_void) -> *const c_void;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        key: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key_state: *mut u32,
        capacity: c_ulong,
        length: *mut c_ulong,
        text: *mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: *const c_void) -> *const u8;
    fn CFRelease(object: *const c_void);
}

/// What each key types in the Latin layout that was used last. Only the main thread may ask.
pub(crate) fn key_characters() -> Vec<(KeyCode, char)> {
    // SAFETY: the source is checked for null and released last. Its layout, also checked, lives as long as it does.
    unsafe {
        let source = TISCopyCurrentASCIICapableKeyboardLayoutInputSource();
        if source.is_null() {
            return Vec::new();
        }
        let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
        let typed = |scancode: u16| {
            let (layout, kind) = (CFDataGetBytePtr(data), LMGetKbdType().into());
            let (mut state, mut length, mut unit) = (0, 0, 0);
            UCKeyTranslate(layout, scancode, DISPLAY, 0, kind, NO_DEAD_KEYS, &mut state, 1, &mut length, &mut unit);
            let key = convert_physical_key_code(PhysicalKey::from_scancode(scancode.into()));
            Some((key, char::from_u32(unit.into())?))
        };
        let characters = (0..128).filter(|_| !data.is_null()).filter_map(typed).collect();
        CFRelease(source);
        characters
    }
}
