//! While the picture stands still or can't be seen, nothing is drawn, and frames come only for input or a few times a
//! second. Those still read the gamepads, feed the sound and follow saved files.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowOccluded};
use bevy::winit::{UpdateMode, WinitSettings};

use crate::director::Director;
use crate::display::Picture;
use crate::engine::pace::TickPacer;
use crate::platform::{DeviceRequests, WindowState};
use crate::screens::Screen;

const STILL_BEFORE_REST: Duration = Duration::from_millis(500);
const RESTING_FRAME: Duration = Duration::from_millis(125);
/// With no compositor, a part of the window that was covered stays stale until the next frame is drawn.
/// With no GPU, a frame each second would take several percent of a core.
const REDRAW_EVERY: Duration = Duration::from_secs(1);
const REDRAW_IN_SOFTWARE_EVERY: Duration = Duration::from_secs(30);

#[derive(Default)]
struct Stillness {
    fingerprint: Option<u32>,
    undrawn: Duration,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<WindowState>().insert_resource(WinitSettings::continuous());
    // Only the game's own screens make requests. The editor and the pattern viewer draw every frame.
    app.add_systems(PostUpdate, rest.run_if(resource_exists::<DeviceRequests>));
}

fn rest(
    mut events: MessageReader<WindowEvent>,
    (screen, director, pace): (Res<State<Screen>>, Res<Director>, Res<TickPacer>),
    (picture, time): (Picture, Res<Time<Real>>),
    (mut window, mut settings): (ResMut<WindowState>, ResMut<WinitSettings>),
    mut still: Local<Stillness>,
) {
    let mut has_event = false;
    // A mouse's own motion is reported wherever the pointer is.
    for event in events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))) {
        has_event = true;
        match event {
            WindowEvent::WindowOccluded(WindowOccluded { occluded, .. }) => window.is_covered = *occluded,
            WindowEvent::CursorMoved(_) | WindowEvent::TouchInput(_) => window.is_covered = false,
            _ => {}
        }
    }
    window.untouched = if has_event { Duration::ZERO } else { window.untouched + time.delta() };
    let is_working = screen.is_working() || director.seeking_to.is_some();
    let fingerprint = (pace.paused && !window.is_hidden()).then(|| picture.fingerprint()).flatten();
    let is_same = std::mem::replace(&mut still.fingerprint, fingerprint) == fingerprint && fingerprint.is_some();
    let is_still = (is_same || window.is_hidden()) && !has_event && !is_working;
    window.still_for = if is_still { window.still_for + time.delta() } else { Duration::ZERO };
    let is_idle = window.still_for >= STILL_BEFORE_REST;
    let redraw_every = if window.is_drawn_in_software { REDRAW_IN_SOFTWARE_EVERY } else { REDRAW_EVERY };
    window.is_resting = is_idle && (still.undrawn < redraw_every || window.is_hidden());
    still.undrawn = if window.is_resting { still.undrawn + time.delta() } else { Duration::ZERO };
    let mode = if is_idle { UpdateMode::reactive_low_power(RESTING_FRAME) } else { UpdateMode::Continuous };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
