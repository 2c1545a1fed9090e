//! The mouse in flight: raw motion steers a captured one, and a double click of the right button pauses.

use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::buttons::Action;
use super::capture::Capture;
use super::layout::{Device, Layout};
use crate::engine::objects::Intent;
use crate::engine::setup::Setup;
use crate::engine::view::View;

/// A report above this many counts is too large for real motion, so it is an absolute position.
const MAX_REPORT: f32 = 2000.0;
/// Nearer than this to the desktop's corner, relative motion could equal the cursor's position by chance.
const MIN_ABSOLUTE_PIXELS: f32 = 20.0;
/// Mouse counts for each step of an absolute device, which crosses the screen in 65,536 steps.
const COUNTS_A_STEP: f32 = 1.0 / 40.0;
/// A double click takes no longer than this from the first press to the second, and moves no more counts.
const DOUBLE_CLICK_SECONDS: f64 = 0.35;
const DOUBLE_CLICK_COUNTS: f32 = 12.0;

#[derive(Default)]
pub(super) struct MouseState {
    /// The last report, if X11 is about to send it again.
    expected_duplicate: Option<Vec2>,
    /// The last report of a device that reports absolute positions.
    last_absolute: Option<Vec2>,
    /// Whether those positions are desktop pixels, as they are from a nested X server or VNC.
    in_pixels: bool,
    /// When the right button went down, while that may be the start of a double click, and the counts moved since.
    first_click: Option<(f64, f32)>,
}

impl MouseState {
    /// Pen tablets, remote desktops and virtual machines report absolute positions, which winit passes on as motion.
    fn motion(&mut self, report: Vec2) -> Vec2 {
        self.in_pixels &= report.min_element() >= 0.0;
        let near_last = self.last_absolute.is_some_and(|last| last.distance(report) < report.length());
        let is_absolute =
            report.min_element() >= 0.0 && (self.in_pixels || near_last || report.max_element() > MAX_REPORT);
        match std::mem::replace(&mut self.last_absolute, is_absolute.then_some(report)) {
            Some(last) if is_absolute => (report - last) * if self.in_pixels { 1.0 } else { COUNTS_A_STEP },
            None if is_absolute => Vec2::ZERO,
            _ => report,
        }
    }
}

/// Whether a motion report equals the desktop pixel that the cursor then moved to.
fn reports_pixels(events: &[&WindowEvent], to_desktop: impl Fn(Vec2) -> Vec2) -> bool {
    events.windows(2).any(|pair| match pair {
        [WindowEvent::MouseMotion(motion), WindowEvent::CursorMoved(moved)] => {
            motion.delta.min_element() > MIN_ABSOLUTE_PIXELS && motion.delta.distance(to_desktop(moved.position)) < 2.0
        }
        _ => false,
    })
}

/// The cursor's own moves never steer: they stop when it is locked, and happen when the window moves under it.
pub(super) fn read_mouse(
    mut events: MessageReader<WindowEvent>,
    mut actions: MessageWriter<Action>,
    (capture, layout, setup, time): (Res<Capture>, Res<Layout>, Option<Res<Setup>>, Option<Res<Time<Real>>>),
    view: Res<View>,
    (mut intent, mut device): (ResMut<Intent>, ResMut<Device>),
    mut state: Local<MouseState>,
) {
    let ship = setup.as_deref().map(Setup::ship).filter(|ship| intent.focus && ship.speed > 0.0);
    let gain = layout.sensitivity as f32 / 100.0 * ship.map_or(1.0, |ship| ship.focus_speed / ship.speed);
    let now = time.map_or(0.0, |time| time.elapsed_secs_f64());
    let events: Vec<_> = events.read().collect();
    state.in_pixels |= reports_pixels(&events, |at| capture.origin + at * view.pixels / view.logical_size());
    for event in events {
        match event {
            WindowEvent::MouseMotion(motion) => {
                if state.expected_duplicate.take() == Some(motion.delta) {
                    continue;
                }
                state.expected_duplicate = capture.duplicates_motion.then_some(motion.delta);
                let counts = state.motion(motion.delta);
                state.first_click.iter_mut().for_each(|(_, moved)| *moved += counts.length());
                if capture.on {
                    intent.relative_move += counts * Vec2::new(gain, -gain);
                    if counts.length() > 3.0 {
                        *device = Device::Mouse;
                    }
                }
            }
            WindowEvent::MouseButtonInput(MouseButtonInput { button, state: pressed, .. }) if pressed.is_pressed() => {
                let first = state.first_click.take();
                if *button != MouseButton::Right || intent.ignored {
                    continue;
                }
                // A player who taps the button to focus is moving the mouse.
                if first.is_some_and(|(then, moved)| now - then < DOUBLE_CLICK_SECONDS && moved < DOUBLE_CLICK_COUNTS) {
                    actions.write(Action::Pause);
                } else {
                    state.first_click = Some((now, 0.0));
                }
            }
            _ => {}
        }
    }
}
