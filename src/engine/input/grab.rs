//! Asks the window to lock or confine the pointer, as the flight needs.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{CursorOptions, PrimaryWindow, WindowEvent};
use bevy::winit::WINIT_WINDOWS;
use winit::dpi::{LogicalPosition, PhysicalPosition};
use winit::error::ExternalError;
use winit::window::{CursorGrabMode, Window as SystemWindow};

use super::capture::{Capture, update_capture};
use super::pointer::Pointers;
use crate::engine::pace::Frame;
use crate::engine::view::View;
use crate::platform::IN_BROWSER;

/// Logical pixels from the window's edge at which an escaped pointer is put back.
const MARGIN: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    // A page may lock the pointer only after a gesture, so its entry point sees to that.
    if !IN_BROWSER {
        app.add_systems(Update, grab_pointer.after(update_capture).in_set(Frame::Present));
    }
}

/// Asks winit itself, as Bevy neither tries a refused grab again nor can move a pointer that is locked.
fn grab_pointer(
    mut events: MessageReader<WindowEvent>,
    (mut capture, pointers, view): (ResMut<Capture>, Res<Pointers>, Res<View>),
    window: Single<(Entity, &Window, Ref<CursorOptions>), With<PrimaryWindow>>,
    mut held: Local<Option<CursorGrabMode>>,
    _main_thread: NonSendMarker,
) {
    let (entity, window, options) = window.into_inner();
    let wanted = match *capture {
        Capture { on: true, .. } if window.focused => CursorGrabMode::Locked,
        Capture { confined: true, .. } if window.focused => CursorGrabMode::Confined,
        _ => CursorGrabMode::None,
    };
    // A change of the window can end a grab, or leave the locked pointer outside.
    let (mut changed, mut left) = (false, false);
    for event in events.read() {
        changed |= matches!(event, WindowEvent::WindowMoved(_) | WindowEvent::WindowResized(_));
        left |= matches!(event, WindowEvent::CursorLeft(_));
    }
    WINIT_WINDOWS.with_borrow(|all| {
        let Some(system) = all.get_window(entity) else { return };
        if changed && let Ok(origin) = system.inner_position() {
            capture.origin = Vec2::new(origin.x as f32, origin.y as f32);
        }
        // macOS can't confine a pointer, so one that leaves is put back.
        if cfg!(target_os = "macos") && wanted == CursorGrabMode::Confined && left {
            let at = pointers.cursor.unwrap_or_default().min(view.logical_size() - MARGIN).max(Vec2::splat(MARGIN));
            _ = system.set_cursor_position(LogicalPosition::new(at.x, at.y));
        }
        // Bevy frees the pointer at the end of a frame in which these change, as they do in the first.
        if options.is_changed() {
            *held = None;
        } else if *held != Some(wanted) || (changed && wanted != CursorGrabMode::None) {
            // A locked pointer may have drifted on X11, and Wayland accepts a position only while it is locked.
            if *held == Some(CursorGrabMode::Locked) {
                park(system);
            }
            let granted = grab(system, wanted);
            capture.duplicates_motion =
                wanted == CursorGrabMode::Locked && matches!(granted, Ok(CursorGrabMode::Confined));
            // X11 refuses while the window manager has the pointer, and is asked again in the next frame.
            *held = (!matches!(granted, Err(ExternalError::Os(_)))).then_some(wanted);
        }
    });
}

/// Puts the pointer above the pause screen's buttons, so that a click which was meant for the flight presses none.
fn park(window: &SystemWindow) {
    let size = window.inner_size();
    _ = window.set_cursor_position(PhysicalPosition::new(size.width / 2, size.height / 4));
}

/// Returns the mode that was granted: X11 has no lock, and confines instead.
fn grab(window: &SystemWindow, mode: CursorGrabMode) -> Result<CursorGrabMode, ExternalError> {
    let ask = |mode| window.set_cursor_grab(mode).map(|()| mode);
    _ = ask(CursorGrabMode::None);
    window.set_cursor_visible(mode != CursorGrabMode::Locked);
    if mode != CursorGrabMode::Locked {
        return ask(mode);
    }
    // Windows and macOS lock the pointer where it is, even over another window.
    park(window);
    ask(mode).or_else(|_| ask(CursorGrabMode::Confined))
}
