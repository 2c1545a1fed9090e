//! The replay viewer.

use bevy::prelude::*;

use super::menu::progress;
use super::screen::{ReturnScreen, add_screen};
use super::{Screen, flow};
use crate::director;
use crate::engine::clock::Clock;
use crate::engine::input::{Action, Device};
use crate::engine::run::Run;
use crate::engine::space::Bounds;
use crate::ui::{NAVY, SMALL, Ui, row, split_right};
use crate::workshop::timeline::PlaybackControls;

/// The controls hide after this long without input.
const HIDE_AFTER_SECONDS: f32 = 3.0;
/// A seek that takes longer than this covers the field until it is done.
const LONG_SEEK_SECONDS: f32 = 0.25;
const HEIGHT: f32 = 134.0;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Viewer, viewer);
}

fn viewer(
    mut ui: Ui,
    mut playback: PlaybackControls,
    (run, clock): (Res<Run>, Res<Clock>),
    (return_to, mut next): (Res<ReturnScreen>, ResMut<NextState<Screen>>),
    time: Res<Time<Real>>,
    (mut idle, mut seeking): (Local<f32>, Local<f32>),
) {
    let (mut field, length) = (ui.view.field, playback.director.recording.header.ticks);
    *seeking = playback.director.seeking_to.map_or(0.0, |_| *seeking + time.delta_secs());
    if let Some(goal) = playback.director.seeking_to.filter(|_| *seeking > LONG_SEEK_SECONDS) {
        ui.set_offset_and_opacity(Vec2::ZERO, 1.0);
        ui.gradient(field, NAVY.faded(0.9), NAVY.faded(0.9));
        progress(&mut ui, "seeking", clock.tick(), goal);
        *idle = 0.0;
    }
    // On a tall screen, the controls go under the field as far as they can.
    field.min.y = ui.view.safe.min.y.max(field.min.y - HEIGHT);
    let busy = ui.input.is_busy() || ui.input.age < 0.5 || playback.director.timeline_paused || run.is_over();
    if *idle > HIDE_AFTER_SECONDS && ui.input.just_pressed {
        // This press only brings the controls back.
        ui.input.cancel_input();
    }
    let in_the_way = field.min.y + HEIGHT / 2.0 > ui.view.field.min.y;
    *idle = if busy || !in_the_way { 0.0 } else { *idle + time.delta_secs() };
    ui.set_offset_and_opacity(Vec2::ZERO, ((HIDE_AFTER_SECONDS - *idle) * 4.0).clamp(0.0, 1.0));
    let band =
        |from: f32, to: f32| Bounds::new(field.min.x + 14.0, field.min.y + from, field.max.x - 14.0, field.min.y + to);
    ui.gradient(Bounds { max: field.max.with_y(field.min.y + HEIGHT), ..field }, NAVY.faded(0.55), NAVY.faded(0.85));
    playback.track(&mut ui, band(78.0, 110.0), length);
    playback.director.timeline_paused ^= ui.input.take(Action::Pause);
    let buttons = band(24.0, 72.0);
    let split = buttons.min.x + buttons.size().x * 0.62;
    playback.buttons(&mut ui, row(Bounds { max: buttons.max.with_x(split), ..buttons }));
    let [take_over, leave] = row(Bounds { min: buttons.min.with_x(split + 8.0), ..buttons });
    if (ui.button(take_over, "take-over") | ui.input.key(KeyCode::KeyT)) && !run.is_over() {
        playback.commands.run_system_cached(director::take_over);
        next.set(Screen::Paused);
    }
    if ui.button(leave, "back") | ui.input.take(Action::Back) {
        if playback.director.reviewed.is_some() {
            playback.commands.run_system_cached(director::end_review);
            next.set(Screen::Results);
        } else {
            let menu =
                if matches!(return_to.0, Screen::Scores | Screen::Replays) { return_to.0 } else { Screen::Title };
            playback.commands.run_system_cached_with(flow::show_menu, menu);
        }
    }
    if ui.button(split_right(band(HEIGHT + 6.0, HEIGHT + 50.0), 90.0)[1], "share") {
        next.set(Screen::Share);
    }
    if matches!(*ui.device, Device::Mouse | Device::Keyboard) {
        ui.label("viewer-keys", band(0.0, 24.0).centre(), SMALL);
    }
}
