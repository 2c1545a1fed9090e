//! Windows.
#![expect(unsafe_code, reason = "Windows is called through C")]

use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::converters::convert_physical_key_code;
use wgpu::Backend;
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;

pub(crate) use super::desktop::{copy_text, data_folders};

pub(crate) const BACKENDS: &[Backend] = &[Backend::Vulkan, Backend::Dx12, Backend::Gl];
pub(crate) const DRIVER_ADVICE: &str = "Install or update the driver from your GPU's maker.";

/// Set once the program has given up a console that nothing else was using.
static CLOSED_CONSOLE: std::sync::Once = std::sync::Once::new();

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, close_own_console.run_if(on_message::<WindowCreated>));
}

/// What each key types in the layout that is in use.
pub(crate) fn key_characters() -> Vec<(KeyCode, char)> {
    let typed = |scancode| {
        // SAFETY: it takes and gives plain numbers.
        let unit = unsafe { MapVirtualKeyW(MapVirtualKeyW(scancode, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) };
        // The top bit marks a dead key.
        Some((convert_physical_key_code(PhysicalKey::from_scancode(scancode)), char::from_u32(unit & 0xffff)?))
    };
    (0..128).filter_map(typed).collect()
}

fn has_own_console() -> bool {
    let mut users = [0; 2];
    // SAFETY: the list is as long as it is said to be.
    unsafe { GetConsoleProcessList(users.as_mut_ptr(), 2) == 1 }
}

/// One program serves scripts and players, so a double click on it opens a console too.
fn close_own_console() {
    if has_own_console() {
        // SAFETY: it takes nothing.
        CLOSED_CONSOLE.call_once(|| _ = unsafe { FreeConsole() });
    }
}

/// After a double click there is no console that stays open to be read, so an error gets a message box.
pub(crate) fn show_error(text: &str) {
    if CLOSED_CONSOLE.is_completed() || has_own_console() {
        let [title, text] = ["Cloudbreak", text].map(|text| text.encode_utf16().chain([0]).collect::<Vec<_>>());
        // SAFETY: both texts end with a zero, and outlive the call.
        unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
    }
}
