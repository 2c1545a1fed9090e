//! One moment, flown again and again, for the coach and for drills.

use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_content::Rgba;

use super::screen::{Screen, ScreenSet};
use crate::director::{self, Director, RunPurpose};
use crate::display::{DrawParams, Style};
use crate::engine::clock::Clock;
use crate::engine::input::Action;
use crate::engine::objects::{Intent, Place, Player};
use crate::engine::run::Run;
use crate::engine::snapshot::Snapshot;
use crate::engine::space::Bounds;
use crate::engine::view::View;
use crate::ui::{GOLD, LABEL, NAVY, Ui, split_right};

const PANEL_HEIGHT: f32 = 124.0;
const LEAST_SIDE_WIDTH: f32 = 300.0;
/// A try goes on for so many ticks after a hit, so that it is seen.
const TICKS_AFTER_HIT: u32 = 20;
/// Seconds for which presses are taken as left over from the last try.
const INPUT_DELAY: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Clear,
    /// Unhit, with a Break.
    Broke,
    Hit,
}

impl Verdict {
    pub fn text_id(self) -> &'static str {
        match self {
            Self::Clear => "try-clear",
            Self::Broke => "try-broke",
            Self::Hit => "try-hit",
        }
    }
}

#[derive(Resource)]
pub(super) struct Moment {
    start: Arc<Snapshot>,
    /// The tick at which a try is won.
    until: u32,
    /// Shown between tries.
    pub screen: Screen,
    /// The run's hits and Breaks at the start.
    before: (u32, u32),
    /// Of the last try, unless that was cut short.
    pub verdict: Option<Verdict>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, end_try.run_if(resource_exists::<Moment>).in_set(ScreenSet::FollowRun));
}

/// Puts the run at `start`, and opens `screen`.
pub(super) fn offer(commands: &mut Commands, start: Arc<Snapshot>, until: u32, screen: Screen) {
    commands.run_system_cached_with(director::rehearse, start.clone());
    commands.queue(move |world: &mut World| {
        let before = (world.resource::<Run>().hits_taken, world.resource::<Run>().breaks_spent);
        world.insert_resource(Moment { start, until, screen, before, verdict: None });
        world.insert_resource(NextState::Pending(screen));
    });
}

fn end_try(
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (director, run, clock): (Res<Director>, Res<Run>, Res<Clock>),
    (mut moment, mut hit_at): (ResMut<Moment>, Local<Option<u32>>),
    mut commands: Commands,
) {
    if director.purpose != RunPurpose::Rehearsal || !matches!(**screen, Screen::Flying | Screen::Paused) {
        return *hit_at = None;
    }
    *hit_at = hit_at.or((run.hits_taken > moment.before.0).then_some(clock.tick()));
    let is_over =
        clock.tick() >= hit_at.map_or(moment.until, |tick| tick + TICKS_AFTER_HIT) || !run.is_simulating(clock.tick());
    if is_over || **screen == Screen::Paused {
        let unhit = if run.breaks_spent > moment.before.1 { Verdict::Broke } else { Verdict::Clear };
        moment.verdict = hit_at.map(|_| Verdict::Hit).or(is_over.then_some(unhit));
        commands.run_system_cached_with(director::rehearse, moment.start.clone());
        next.set(moment.screen);
    }
}

/// Beside or under the field where there is room. Else it is over the field, clear of the plane and a shot's source.
fn panel_area(view: &View, (plane, source): (Vec2, Option<Vec2>)) -> Bounds {
    let (left, right) = (view.field.max.x + 8.0, (view.safe.max.x - 8.0).min(view.field.max.x + 420.0));
    if right - left >= LEAST_SIDE_WIDTH {
        return Bounds::new(left, view.field.min.y + 8.0, right, view.field.min.y + 48.0 + PANEL_HEIGHT);
    }
    let below = view.safe.min.y.max(view.field.min.y - PANEL_HEIGHT);
    let is_below = view.field.min.y - below > PANEL_HEIGHT / 2.0 || plane.y > view.field.max.y / 4.0;
    let under_source = source.map(|source| source.y - 36.0).filter(|top| *top > view.field.max.y - PANEL_HEIGHT - 50.0);
    let top = under_source.filter(|top| top - PANEL_HEIGHT > plane.y + 120.0).unwrap_or(f32::MAX).min(view.field.max.y);
    let bottom = if is_below { below } else { top - PANEL_HEIGHT };
    Bounds::new(view.field.min.x, bottom, view.field.max.x, bottom + PANEL_HEIGHT)
}

pub(super) struct Answer {
    pub goes: bool,
    pub leaves: bool,
    area: Bounds,
}

/// A few words over a main button and one that leaves.
pub(super) fn panel(ui: &mut Ui, clear_of: (Vec2, Option<Vec2>), words: &str, [main, other]: [&str; 2]) -> Answer {
    let area = panel_area(&ui.view, clear_of);
    let is_beside = area.min.x > ui.view.field.max.x;
    let [upper, lower] = if is_beside { [1.0; 2] } else { [0.88, 0.72] };
    ui.gradient(area, NAVY.faded(upper), NAVY.faded(lower));
    let style = Style { size: 16.0, ..LABEL }.max_width(area.size().x - 28.0);
    ui.centred_lines(words, area.centre() + Vec2::Y * 29.0, style, if is_beside { 5 } else { 3 });
    let buttons = Bounds::new(area.min.x + 14.0, area.min.y + 8.0, area.max.x - 14.0, area.min.y + 56.0);
    let [main_place, other_place] = split_right(buttons, buttons.size().x * 0.3);
    Answer {
        goes: ui.button(main_place, main),
        leaves: ui.button(other_place, other) | ui.input.take(Action::Back),
        area,
    }
}

pub(super) fn ring(ui: &mut Ui, at: Vec2, size: f32, colour: Rgba) {
    ui.draw_sprite("coach-ring", DrawParams::at(at).sized(Vec2::splat(size)).tinted(colour));
}

/// Waits for a try, which steering or a press on the field starts too. Says whether the player leaves.
pub(super) fn await_try(
    ui: &mut Ui,
    commands: &mut Commands,
    players: &Query<&Place, With<Player>>,
    words: &str,
) -> bool {
    if ui.input.age < INPUT_DELAY {
        ui.input.cancel_input();
    }
    let plane = players.iter().next().map_or(Vec2::ZERO, |place| place.at);
    ring(ui, plane, 84.0 + 6.0 * ops::sin(ui.input.age * 5.0), GOLD);
    let steers = !ui.input.take_all(|action| matches!(action, Action::Move(_)).then_some(())).is_empty();
    if steers {
        ui.input.set_focus(0);
    }
    let Answer { goes, leaves, area } = panel(ui, (plane, None), words, ["go", "done"]);
    if goes || steers || (ui.input.just_pressed && !area.contains(ui.input.pointer)) {
        commands.run_system_cached(|mut next: ResMut<NextState<Screen>>, mut intent: ResMut<Intent>| {
            (intent.tap, intent.relative_move) = (false, Vec2::ZERO);
            next.set(Screen::Flying);
        });
    }
    leaves
}
