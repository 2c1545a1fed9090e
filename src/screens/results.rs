//! The end of a run.

use bevy::prelude::*;

use super::{Screen, flow, go, hud, line, open};
use crate::content::{Course, Rgba, Steering};
use crate::director::{self, Director};
use crate::engine::clock::Clock;
use crate::engine::input::Action;
use crate::engine::objects::{Backdrop, Intent};
use crate::engine::rendering::{Face, Stamp, Style};
use crate::engine::run::{Outcome, Run, Setup};
use crate::engine::space::Bounds;
use crate::modes::campaign::Progress;
use crate::save::Saves;
use crate::ui::{BODY, GOLD, HEADING, LABEL, SMALL, Ui, clock_time, row};

/// Where a button is part of the game, taps are taken for ones that were already on their way
/// until there has been a gap of this many seconds, or the screen is [`LONGEST_GUARD`] old.
const GUARD: f32 = 0.4;
const LONGEST_GUARD: f32 = 2.5;

pub(super) fn results(
    mut ui: Ui,
    mut commands: Commands,
    (director, progress, saves): (Res<Director>, Res<Progress>, Res<Saves>),
    (setup, run, clock, backdrop): (Res<Setup>, Res<Run>, Res<Clock>, Res<Backdrop>),
    (screen, mut last_tap): (Res<Screen>, Local<f32>),
) {
    let course = setup.mode().course.as_ref();
    *last_tap *= f32::from(!screen.is_changed());
    if setup.mode().steering != Steering::Grab && ui.input.age < (*last_tap + GUARD).min(LONGEST_GUARD) {
        if ui.input.just_pressed || ui.input.take(Action::Confirm) {
            *last_tap = ui.input.age;
        }
        ui.input.let_go();
    }
    let ranked = director.tape.header.ranked;
    let new_best = ranked && run.score > director.best.unwrap_or(0);
    let won = if setup.options.stage.is_some() { "stage-clear" } else { "all-clear" };
    ui.label(if run.outcome() == Outcome::Won { won } else { "game-over" }, Vec2::Y * 245.0, HEADING);
    ui.sheet(line(85.0, 230.0));
    let x = if course.is_some_and(|course| !course.medals.is_empty()) { 85.0 } else { 0.0 };
    ui.label("score", Vec2::new(x, 170.0), BODY);
    let style = Style::new(54.0, Face::Display, if new_best { GOLD } else { Rgba::WHITE }).within(340.0 - 2.0 * x);
    ui.text(&run.score.to_string(), Vec2::new(x, 126.0), style);
    if new_best || !ranked {
        let style = if new_best { Style { size: 15.0, ..LABEL.coloured(GOLD) } } else { BODY };
        ui.label(if new_best { "new-best" } else { "no-record" }, Vec2::new(x, 80.0), style.within(340.0 - 2.0 * x));
    }
    let continues = setup.options.start.as_ref().map_or(0, |start| start.continues);
    let marks = super::lists::marks(&ui, continues, director.tape.header.slowed).join(" · ");
    ui.text(&marks, Vec2::Y * 58.0, SMALL.coloured(GOLD));
    if let Some(course) = course {
        medal(&mut ui, course, run.score, Vec2::new(-x, 138.0));
    }
    let best = if new_best { run.score } else { director.best.unwrap_or(0) };
    let mut figures = vec![("time", clock_time(clock.tick())), ("best", best.to_string())];
    figures.splice(..0, hud::distance(&ui, &setup, &backdrop).map(|distance| ("distance", distance)));
    let width = 360.0 / figures.len() as f32;
    for (column, (label, value)) in (0u8..).zip(figures) {
        let at = Vec2::new(-180.0 + width * (f32::from(column) + 0.5), 32.0);
        ui.label(label, at, BODY.within(width - 8.0));
        ui.text(&value, at - Vec2::Y * 28.0, Style { size: 24.0, ..LABEL }.within(width - 8.0));
    }

    let checkpoint = flow::checkpoint(&setup, &director, &progress).filter(|_| run.outcome() == Outcome::Lost);
    let again = ui.button(line(-85.0, 60.0), if checkpoint.is_some() { "use-continue" } else { "again" });
    let hint = ui.instruct(if checkpoint.is_some() { "continue-hint" } else { "again-hint" });
    ui.paragraph(&hint, Vec2::Y * -135.0, BODY.within(380.0).shadowed());
    let entry = saves.scores.entries.iter().find(|entry| entry.began == director.tape.header.began);
    // The buttons make way for the developer's timeline.
    let raised = ui.input.reserved.map_or(0.0, |timeline| timeline.size().y);
    let mut foot = line(-312.0 + raised, 48.0);
    let third = course.map(|_| "new-course").or(checkpoint.as_ref().map(|_| "restart"));
    let places: Vec<Bounds> = if third.is_some() { row::<3>(foot).into() } else { row::<2>(foot).into() };
    let mut pressed = None;
    if let Some(entry) = entry.filter(|_| raised == 0.0) {
        let label =
            if entry.name.is_empty() { ui.say("enter-name") } else { ui.say_with("signed", &[("name", &entry.name)]) };
        pressed = ui.button_saying(line(-256.0, 48.0), &label).then_some("name");
        foot = foot.union(line(-256.0, 48.0));
    }
    for (label, place) in ["to-title", "watch"].into_iter().chain(third).zip(places) {
        pressed = ui.button(place, label).then_some(label).or(pressed);
    }
    let beside_buttons = |at: Vec2| ui.view.window().contains(at) && !foot.grown(8.0).contains(ui.in_frame(at));
    let on_field = ui.input.press.is_some_and(|(_, at)| beside_buttons(at)) && !ui.input.is_on_overlay();
    match pressed.or(ui.input.take(Action::Back).then_some("to-title")) {
        Some("to-title") => commands.queue(flow::show_title),
        Some("watch") => commands.queue(watch),
        Some("name") => go(&mut commands, Screen::Name),
        Some("restart") => commands.queue(flow::retry),
        Some(_) => {
            commands.queue(|world: &mut World| flow::restart(world, |options| options.seed = flow::fresh_seed()))
        }
        None if !again && !(on_field && (ui.input.clicked || course.is_some())) => {}
        None if checkpoint.is_some() => {
            commands.queue(|world: &mut World| flow::restart(world, |options| options.start = checkpoint))
        }
        None => commands.queue(fly_again),
    }
}

fn medal(ui: &mut Ui, course: &Course, score: u64, at: Vec2) {
    let won = course.medals.iter().filter(|(needs, _)| u64::from(*needs) <= score).max();
    let next = course.medals.iter().filter(|(needs, _)| u64::from(*needs) > score).min();
    let Some((_, art)) = won.or(next) else { return };
    let tint = if won.is_some() { Rgba::WHITE } else { Rgba::hex(0x0000_0070) };
    let scale = 84.0 / ui.atlas.art(art).extent.y;
    ui.stamp(art, Stamp::at(at).scaled(scale).tinted(tint));
    let text = match (won, next) {
        (None, Some((needs, _))) => ui.say_with("next-medal", &[("score", &needs.to_string())]),
        _ => ui.maybe_say(art).unwrap_or_default(),
    };
    ui.text(&text, at - Vec2::Y * 58.0, BODY.within(160.0));
}

fn watch(world: &mut World) {
    director::review(world);
    open(world, Screen::Viewer);
}

/// In a one-button game, the tap that retries is also the first of the new run.
fn fly_again(world: &mut World) {
    flow::retry(world);
    if *world.resource::<Screen>() == Screen::Ready {
        open(world, Screen::Flying);
        world.resource_mut::<Intent>().tap = true;
    }
}
