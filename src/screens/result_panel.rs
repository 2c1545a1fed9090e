//! The upper half of the results: how the run ended, its score and its figures.

use bevy::prelude::*;
use cloudbreak_content::{Course, Figure, Medal, Mood, Rgba};

use super::gauges::route;
use super::menu::{BUTTON_WIDTH, stars};
use super::{hud, labels};
use crate::director::Director;
use crate::display::{DrawParams, Face, Style};
use crate::engine::clock::Clock;
use crate::engine::objects::Presentation;
use crate::engine::run::{Outcome, Run};
use crate::engine::setup::Setup;
use crate::engine::space::Bounds;
use crate::modes::campaign::{Figures, Progress};
use crate::save::{Helps, Saves};
use crate::ui::{BODY, Column, GOLD, HEADING, LABEL, SMALL, Ui, clock_time};

/// The id of its text.
fn verdict(setup: &Setup, run: &Run, progress: &Progress, grade: Option<usize>) -> &'static str {
    match run.outcome() {
        _ if grade == Some(0) => "mission-lost",
        Outcome::Won if setup.is_one_phase() && progress.attacks.iter().all(|attack| attack.is_clean) => "clean-win",
        Outcome::Won if setup.is_one_phase() => "attack-won",
        Outcome::Won if grade.is_some() => "mission-won",
        Outcome::Won if setup.options.stage.is_some() => "stage-clear",
        Outcome::Won => "all-clear",
        _ if setup.is_one_phase() => "attack-lost",
        _ => "game-over",
    }
}

/// Each is the id of its label, and its value.
fn paint_figures(ui: &mut Ui, figures: Vec<(String, String)>) {
    let width = 364.0 / figures.len() as f32;
    for (column, (label, value)) in (0u8..).zip(figures) {
        let at = Vec2::new(-182.0 + width * (f32::from(column) + 0.5), 30.0);
        ui.label(&label, at, Style { size: 13.0, ..BODY }.max_width(width - 8.0));
        ui.text(&value, at - Vec2::Y * 26.0, Style { size: 22.0, ..LABEL }.max_width(width - 8.0));
    }
}

/// Returns the layout column, positioned below the score.
pub(super) fn show_score(
    mut ui: Ui,
    (director, progress, figures, saves): (Res<Director>, Res<Progress>, Figures, Res<Saves>),
    (setup, run, clock, presentation): (Res<Setup>, Res<Run>, Res<Clock>, Res<Presentation>),
) -> Column {
    let (course, mut column) = (setup.mode().course.as_ref(), Column::new(282.0, BUTTON_WIDTH));
    let (header, is_won) = (&director.recording.header, run.outcome() == Outcome::Won);
    // After a continue, the playthrough may be ranked by its earlier, clean score.
    let ranked_score = header.playthrough.and(saves.scores.entry_of(header)).map_or(run.score, |entry| entry.score);
    let new_best = header.ranked && ranked_score == run.score && run.score > director.best().unwrap_or(0);
    if is_won || new_best {
        let rays = DrawParams { tilt: Vec2::from_angle(ui.input.age * 0.1), ..DrawParams::at(Vec2::Y * 200.0) };
        ui.draw_sprite("rays", rays.sized(Vec2::splat(640.0)).glowing(GOLD.faded(0.5)));
    }
    ui.label(verdict(&setup, &run, &progress, figures.grade()), column.line(74.0), HEADING);
    ui.dialog_panel(column.row(230.0));
    let x = if course.is_some_and(|course| !course.medals.is_empty()) { 85.0 } else { 0.0 };
    let pilot = setup.ship().pilot.as_ref().filter(|_| course.is_none());
    let x = if pilot.is_some() { 56.0 } else { x };
    if let Some(pilot) = pilot {
        let mood = if is_won || new_best { Mood::Glad } else { Mood::Worried };
        let (size, age) = (Vec2::splat(100.0) * ui.zoom().x / ui.zoom(), ui.input.age);
        ui.portrait(pilot.portrait_in(mood), Bounds::around(Vec2::new(-111.0, 132.0), size), age);
    }
    if setup.stages.len() > 1 && setup.is_campaign() {
        let behind = progress.stage + usize::from(is_won);
        route(&mut ui, Bounds::around(Vec2::Y * 213.0, Vec2::new(220.0, 10.0)), setup.stages.len(), behind);
    }
    match figures.grade() {
        Some(grade) => stars(&mut ui, Vec2::new(x, 184.0), 52.0, Helps::of(header).stars(grade)),
        None => ui.label("score", Vec2::new(x, 170.0), BODY),
    }
    let width = 320.0 - 2.0 * x;
    let style = Style::new(54.0, Face::Display, if new_best { GOLD } else { Rgba::WHITE }).max_width(width);
    let score = ui.number(run.score);
    ui.text(&score, Vec2::new(x, 126.0), style);
    if new_best {
        ui.label("new-best", Vec2::new(x, 80.0), Style { size: 15.0, ..LABEL.coloured(GOLD) }.max_width(width));
    } else if !header.ranked && !header.logged {
        ui.label("no-record", Vec2::new(x, 80.0), BODY.max_width(width));
    }
    let helps = labels::helps(&ui, Helps::of(header)).join(" · ");
    ui.text(&helps, Vec2::Y * 56.0, SMALL.coloured(GOLD).max_width(360.0));
    if let Some(course) = course {
        medal(&mut ui, course, run.score, Vec2::new(-x, 138.0));
    }

    let mut shown =
        Vec::from_iter(hud::distance(&ui, &setup, &presentation).map(|distance| ("distance".into(), distance)));
    shown.push(("time".into(), clock_time(clock.tick())));
    match &director.rival {
        Some(rival) => shown.push(("ghost".into(), ui.number(rival.header.score))),
        None if header.ranked => shown.push(("best".into(), ui.number(director.best().unwrap_or(0).max(ranked_score)))),
        None => {}
    }
    let usual = if setup.mode().stages { vec![Figure::Kills, Figure::Hits] } else { Vec::new() };
    let own = setup.mission().map_or(usual, |mission| mission.figures()).into_iter();
    let own = own.filter(|figure| !matches!(figure, Figure::Time | Figure::Score));
    shown.extend(own.map(|figure| (format!("figure-{}", figure.name()), ui.number(figures.of(figure)))));
    paint_figures(&mut ui, shown);
    column
}

fn medal(ui: &mut Ui, course: &Course, score: u64, at: Vec2) {
    let won = course.medals.iter().filter(|medal| u64::from(medal.score) <= score).max();
    let next = course.medals.iter().filter(|medal| u64::from(medal.score) > score).min();
    let Some(Medal { art, .. }) = won.or(next) else { return };
    let tint = if won.is_some() { Rgba::WHITE } else { Rgba::hex(0x0000_0070) };
    let scale = 84.0 / ui.atlas.size_of(art).y;
    ui.draw_sprite(art, DrawParams::at(at).scaled(scale).tinted(tint));
    let text = match (won, next) {
        (None, Some(Medal { score: needs, .. })) => ui.translate_with("next-medal", &[("score", needs)]),
        _ => ui.try_translate(art).unwrap_or_default(),
    };
    ui.text(&text, at - Vec2::Y * 58.0, BODY.max_width(160.0));
}
