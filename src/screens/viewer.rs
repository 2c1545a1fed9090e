//! The replay viewer.

use std::ops::Range;

use bevy::prelude::*;
use cloudbreak_patterns::{TICKS_PER_SECOND, seconds};

use super::confirm::{self, RunRequest};
use super::menu::progress;
use super::screen::{ReturnScreen, add_screen};
use super::{Screen, clip, flow};
use crate::director;
use crate::engine::clock::Clock;
use crate::engine::input::{Action, Device};
use crate::engine::run::Run;
use crate::engine::space::Bounds;
use crate::replay::MAX_CLIP_TICKS;
use crate::ui::{GOLD, NAVY, SMALL, Ui, row};
use crate::workshop::timeline::PlaybackControls;

/// The controls hide after this long without input.
const HIDE_AFTER_SECONDS: f32 = 3.0;
/// A seek that takes longer than this covers the field until it is done.
const LONG_SEEK_SECONDS: f32 = 0.25;
const HEIGHT: f32 = 134.0;
/// With no mark, a clip has so many ticks up to the one on screen.
const USUAL_CLIP_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// One end of a clip. The other is the tick on screen.
#[derive(Resource, Default)]
struct Mark {
    tick: Option<u32>,
    /// When the replay that it is in began.
    replay: u64,
}

impl Mark {
    fn stretch(&self, now: u32) -> Range<u32> {
        let other = self.tick.unwrap_or(now.saturating_sub(USUAL_CLIP_TICKS));
        now.min(other)..now.max(other).min(now.min(other) + MAX_CLIP_TICKS)
    }
}

fn shade(ui: &mut Ui, track: Bounds, length: u32, stretch: &Range<u32>) {
    let x = |tick: u32| track.min.x + track.size().x * tick as f32 / length.max(1) as f32;
    ui.fill(
        Bounds::new(x(stretch.start) - 1.0, track.min.y + 5.0, x(stretch.end) + 1.0, track.max.y - 5.0),
        GOLD.faded(0.45),
    );
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mark>();
    add_screen(app, Screen::Viewer, viewer);
}

fn viewer(
    mut ui: Ui,
    mut playback: PlaybackControls,
    (run, clock): (Res<Run>, Res<Clock>),
    (return_to, mut next): (Res<ReturnScreen>, ResMut<NextState<Screen>>),
    (time, mut marked): (Res<Time<Real>>, ResMut<Mark>),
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
            let menu = if matches!(return_to.0, Screen::Scores | Screen::Replays | Screen::Replay) {
                return_to.0
            } else {
                Screen::Title
            };
            playback.commands.run_system_cached_with(flow::show_menu, menu);
        }
    }
    let [race, mark, clip, share] = row(band(HEIGHT + 6.0, HEIGHT + 50.0));
    if ui.button(race, "race") {
        let rival = playback.director.recording.clone().into();
        playback.commands.run_system_cached_with(confirm::confirm_then_start, RunRequest::Race(rival));
    }
    let replay = playback.director.recording.header.began;
    *marked = Mark { tick: marked.tick.filter(|_| marked.replay == replay), replay };
    if ui.button(mark, if marked.tick.is_some() { "unmark" } else { "mark" }) | ui.input.key(KeyCode::KeyM) {
        marked.tick = marked.tick.xor(Some(clock.tick()));
    }
    let stretch = marked.stretch(clock.tick());
    if marked.tick.is_some() {
        shade(&mut ui, band(78.0, 110.0), length, &stretch);
    }
    let label = ui.translate_with("save-clip", &[("seconds", &(seconds(stretch.len() as u32).round() as u32))]);
    if (ui.button_with_text(clip, &label) | ui.input.key(KeyCode::KeyG)) && !stretch.is_empty() {
        playback.commands.run_system_cached_with(clip::start, stretch);
    }
    if ui.button(share, "share") {
        next.set(Screen::Share);
    }
    if matches!(*ui.device, Device::Mouse | Device::Keyboard) {
        ui.label("viewer-keys", band(0.0, 24.0).centre(), SMALL);
    }
}
