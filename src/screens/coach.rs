//! The coach: shows the last hit slowly, then a way out, and hands over the plane at that moment.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use cloudbreak_content::{Rgba, Steering};
use cloudbreak_patterns::TICKS_PER_SECOND;

use super::moment::{self, Moment, ring};
use super::screen::{Screen, add_screen};
use crate::autopilot::coach::{Reason, Review, TICKS_AFTER, WayOut, find_way_out};
use crate::director::{self, Director, RunPurpose};
use crate::display::{Cosmetics, DrawParams, GHOST_TINT, Style};
use crate::engine::clock::Clock;
use crate::engine::objects::{Place, Player, Presentation};
use crate::engine::setup::Setup;
use crate::platform::Job;
use crate::ui::{LABEL, Ui};

/// Of its button on the pause and the results.
pub(super) const BUTTON_WIDTH: f32 = 121.0;
/// Speeds, where 4 is normal, and the seconds for which each showing stays on its last tick.
const HIT_SPEED: u32 = 2;
const WAY_SPEED: u32 = 3;
const HOLD_SECONDS: f32 = 1.4;
const CULPRIT: Rgba = Rgba::hex(0xffe0_50ff);
const OWN_PATH: Rgba = Rgba::hex(0xff70_68ff);
const WAY: Rgba = Rgba::hex(0x70f0_e0ff);
/// Units from one dot of a path to the next.
const DOT_SPACING: f32 = 11.0;

#[derive(Resource)]
pub(super) struct Coaching {
    return_to: Screen,
    reviewing: Job<Arc<Review>>,
    review: Option<Arc<Review>>,
    /// It is there while the search goes on.
    searching: Option<Job<Option<WayOut>>>,
    way: Option<WayOut>,
    showing: Option<Showing>,
}

struct Showing {
    is_way: bool,
    last_tick: u32,
    held: f32,
}

#[derive(SystemParam)]
struct Scroll<'w> {
    setup: Res<'w, Setup>,
    presentation: Res<'w, Presentation>,
}

impl Scroll<'_> {
    /// Lays a path, of which so many ticks are flown, along a course. There the plane itself only rises and falls.
    fn spread(&self, path: &[Vec2], flown: u32) -> Vec<Vec2> {
        let course = self.setup.mode().course.as_ref().zip(self.presentation.side_scroll_distance);
        let step =
            course.map_or(0.0, |(course, distance)| course.ramped(course.speed, distance)) / TICKS_PER_SECOND as f32;
        path.iter().enumerate().map(|(tick, at)| *at + Vec2::X * step * (tick as f32 - flown as f32)).collect()
    }
}

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Coach, (follow_jobs, play_in_turn, coach).chain_ignore_deferred());
    add_screen(app, Screen::Retry, (paint_line, retry).chain_ignore_deferred());
    add_screen(app, Screen::Flying, paint_line.run_if(is_retrying));
    app.add_systems(OnExit(Screen::Coach), |mut cosmetics: ResMut<Cosmetics>| {
        (cosmetics.is_coached, cosmetics.ghost_seat) = (false, None)
    });
    app.add_systems(OnEnter(Screen::Coach), |mut cosmetics: ResMut<Cosmetics>| cosmetics.is_coached = true);
}

pub(super) fn open(
    (director, setup): (Res<Director>, Res<Setup>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut commands: Commands,
) {
    let Some(case) = director.history.last.clone() else { return };
    let (setup, controls) = (setup.clone(), director.recording.controls.clone());
    let reviewing = Job::of(async { Arc::new(Review::of(setup, case, move |tick| controls.get(tick as usize)).await) });
    commands.run_system_cached(director::put_aside);
    commands.insert_resource(Coaching {
        return_to: **screen,
        reviewing,
        review: None,
        searching: None,
        way: None,
        showing: None,
    });
    next.set(Screen::Coach);
}

fn follow_jobs(mut coaching: ResMut<Coaching>) {
    if let Some(review) = coaching.reviewing.hurry().pop() {
        coaching.review = Some(review.clone());
        coaching.searching = Some(Job::of(async move { find_way_out(&review).await }));
    }
    if let Some(way) = coaching.searching.as_mut().and_then(|job| job.hurry().pop()) {
        (coaching.way, coaching.searching) = (way, None);
    }
}

/// Shows the hit and the way out, by turns.
fn play_in_turn(
    (mut coaching, mut director, mut cosmetics): (ResMut<Coaching>, ResMut<Director>, ResMut<Cosmetics>),
    (clock, time): (Res<Clock>, Res<Time<Real>>),
    mut commands: Commands,
) {
    let Coaching { review: Some(review), way, searching, showing, .. } = &mut *coaching else { return };
    if let Some(showing) = showing {
        director.timeline_paused = clock.tick() >= showing.last_tick;
        showing.held += if director.timeline_paused { time.delta_secs() } else { 0.0 };
        if showing.held < HOLD_SECONDS || searching.is_some() {
            return;
        }
    }
    let way = way.as_ref().filter(|_| showing.as_ref().is_some_and(|last| !last.is_way));
    let own = || (review.starts[0].tick..review.case.tick - 1).map(|tick| review.controls_after(tick)).collect();
    let (start, controls, speed): (_, Vec<_>, _) = match way {
        Some(way) => (way.start.clone(), way.controls.clone(), WAY_SPEED),
        None => (review.starts[0].clone(), own(), HIT_SPEED),
    };
    cosmetics.ghost_seat = way.map(|_| review.case.seat);
    *showing = Some(Showing { is_way: way.is_some(), last_tick: start.tick + controls.len() as u32, held: 0.0 });
    commands.run_system_cached_with(director::show_moment, (start, controls, speed));
}

fn dotted(ui: &mut Ui, path: &[Vec2], colour: Rgba) {
    let mut to_next = 0.0;
    for pair in path.windows(2).filter(|pair| pair[0].distance(pair[1]) < 1000.0) {
        let (direction, length) = (pair[1] - pair[0]).normalize_and_length();
        while to_next < length {
            let params = DrawParams::at(pair[0] + direction * to_next).pointing(direction);
            ui.draw_sprite("coach-dash", params.scaled(1.4).tinted(colour));
            to_next += DOT_SPACING;
        }
        to_next -= length;
    }
}

/// Marks what hit, back to where it came from.
fn paint_culprit(ui: &mut Ui, review: &Review, tick: u32) {
    let (whole, plane) = (&review.culprit_path, review.own_path_from(tick).first().copied());
    let flown = &whole[..whole.len().saturating_sub((review.case.tick - 1).saturating_sub(tick) as usize)];
    if let Some(source) = whole.first() {
        ring(ui, *source, 56.0, CULPRIT.faded(0.8));
    }
    dotted(ui, flown, CULPRIT);
    match (flown.last(), review.reason, review.own_path_from(review.case.tick - 1).first()) {
        (Some(now), Reason::Laser(_), Some(hit)) if plane == Some(*hit) => dotted(ui, &[*now, *hit], CULPRIT),
        (Some(now), ..) => ring(ui, *now, 40.0, CULPRIT),
        _ => {}
    }
}

fn paint_way(ui: &mut Ui, review: &Review, way: &WayOut, (tick, scroll): (u32, &Scroll)) {
    let flown = tick.saturating_sub(way.start.tick);
    let own = scroll.spread(review.own_path_from(way.start.tick), flown);
    dotted(ui, &own, OWN_PATH);
    dotted(ui, &scroll.spread(&way.path, flown), WAY);
    let (ship, now) =
        (&review.setup.content.planes[review.setup.ships[review.case.seat]], review.own_path_from(tick).first());
    if let Some(at) = now {
        ui.draw_sprite(
            &ship.art,
            DrawParams { dye: Some(OWN_PATH), ..DrawParams::at(*at).sized(ship.size).tinted(GHOST_TINT) },
        );
    }
    if let Some(hit) = own.last() {
        ring(ui, *hit, 34.0, OWN_PATH);
        let id = if now.is_some() { "your-path" } else { "hit-here" };
        let at = ui.view.field.grown(-40.0).nearest(*now.unwrap_or(hit) + Vec2::Y * 40.0);
        ui.label(id, at, Style { size: 15.0, ..LABEL }.shadowed());
    }
}

fn leave(commands: &mut Commands, coaching: &Coaching) {
    commands.run_system_cached(director::end_review);
    commands.insert_resource(NextState::Pending(coaching.return_to));
}

fn coach(mut ui: Ui, mut commands: Commands, (coaching, clock, scroll): (Res<Coaching>, Res<Clock>, Scroll)) {
    let (tick, shown_way) =
        (clock.tick(), coaching.way.as_ref().filter(|_| coaching.showing.as_ref().is_some_and(|now| now.is_way)));
    let words = match (&coaching.review, shown_way) {
        (None, _) => ui.translate("coach-looking"),
        (Some(review), Some(way)) => {
            paint_way(&mut ui, review, way, (tick, &scroll));
            let id = match review.setup.mode().steering {
                _ if way.needs_break => "way-by-break",
                Steering::Tap => "way-by-taps",
                _ => "way-out",
            };
            ui.translate_with(id, &[("value", &way.turns)])
        }
        (Some(review), None) => {
            paint_culprit(&mut ui, review, tick);
            let (id, value) = review.reason.text();
            let is_hopeless = coaching.way.is_none() && coaching.searching.is_none();
            let lines = [ui.translate_with(id, &[("value", &value)])]
                .into_iter()
                .chain(is_hopeless.then(|| ui.translate("no-way-out")));
            lines.collect::<Vec<_>>().join("\n")
        }
    };
    let hit = coaching.review.as_ref().and_then(|review| review.own_path_from(0).last().copied());
    let source = coaching.review.as_ref().and_then(|review| review.culprit_path.first().copied());
    let answer = moment::panel(&mut ui, (hit.unwrap_or_default(), source), &words, ["try-it", "back"]);
    if let Some(review) = coaching.review.as_ref().filter(|_| answer.goes) {
        let start = coaching.way.as_ref().map_or(&review.starts[0], |way| &way.start);
        moment::offer(&mut commands, start.clone(), review.case.tick + TICKS_AFTER, Screen::Retry);
    } else if answer.leaves {
        leave(&mut commands, &coaching);
    }
}

fn is_retrying(director: Res<Director>, moment: Option<Res<Moment>>) -> bool {
    director.purpose == RunPurpose::Rehearsal && moment.is_some_and(|moment| moment.screen == Screen::Retry)
}

/// The way out, to follow in a try, with a ring where the ghost would be.
fn paint_line(mut ui: Ui, (coaching, clock, scroll): (If<Res<Coaching>>, Res<Clock>, Scroll)) {
    let Some(way) = &coaching.way else { return };
    let flown = clock.tick().saturating_sub(way.start.tick);
    dotted(&mut ui, &scroll.spread(&way.path, flown), WAY);
    way.path.get(flown as usize).into_iter().for_each(|at| ring(&mut ui, *at, 30.0, WAY));
}

fn retry(
    mut ui: Ui,
    mut commands: Commands,
    (coaching, moment): (Res<Coaching>, Res<Moment>),
    players: Query<&Place, With<Player>>,
) {
    let words = ui.translate(moment.verdict.map_or("try-first", moment::Verdict::text_id));
    if moment::await_try(&mut ui, &mut commands, &players, &words) {
        leave(&mut commands, &coaching);
    }
}
