//! The header bar, and the buttons for a finger.

use bevy::prelude::*;
use cloudbreak_content::{Figure, Grade, Mission, Rgba, Steering, Values};

use super::gauges::{chain_gauge, hearts, meter};
use super::{Screen, boss_bar};
use crate::director::{Director, Pilot, RunPurpose};
use crate::display::{Align, DrawParams, Face, Ghost, Style};
use crate::engine::clock::Clock;
use crate::engine::input::{Capture, Device};
use crate::engine::objects::{Life, Place, Player, Presentation};
use crate::engine::run::Run;
use crate::engine::setup::Setup;
use crate::engine::space::Bounds;
use crate::engine::view::{HUD_BAR_HEIGHT, View};
use crate::modes::campaign::{Figures, StageStats};
use crate::save::{Saves, Settings};
use crate::ui::{GOLD, LABEL, NAVY, PALE_BLUE, Ui};

/// Hit points beyond this are shown as a number.
const MAX_ICONS: u32 = 12;
const PANEL_WIDTHS: (f32, f32) = (150.0, 250.0);
const AHEAD: Rgba = Rgba::hex(0x8cf0_b0ff);
const BEHIND: Rgba = Rgba::hex(0xff9c_90ff);
const PANEL_GAP: f32 = 18.0;

/// Above the field where there is room, and otherwise over its top.
fn bar_area(view: &View) -> Bounds {
    let top = view.safe.max.y.min(view.field.max.y + HUD_BAR_HEIGHT);
    Bounds::new(view.field.min.x, top - HUD_BAR_HEIGHT, view.field.max.x, top)
}

/// The places of the instruments on the left and the right, if the window has room for them.
pub(super) fn panels(view: &View) -> Option<[Bounds; 2]> {
    let (field, width) =
        (view.field.grown(PANEL_GAP), (view.safe.max.x - view.field.max.x - 2.0 * PANEL_GAP).min(PANEL_WIDTHS.1));
    let panel =
        |left: f32| Bounds::new(left, field.min.y + 2.0 * PANEL_GAP, left + width, field.max.y - 2.0 * PANEL_GAP);
    (width >= PANEL_WIDTHS.0).then(|| [panel(field.min.x - width), panel(field.max.x)])
}

pub(super) fn pause_button(view: &View) -> Bounds {
    let bar = bar_area(view);
    Bounds { min: bar.max - Vec2::new(64.0, 56.0), max: bar.max.with_y(view.window().max.y + 8.0) }
}

pub(super) fn help(setup: &Setup) -> &'static str {
    match setup.mode().steering {
        Steering::Grab => "help-grab",
        Steering::Relative => "help-relative",
        Steering::Tap => "help-tap",
    }
}

/// How far a side-scroller has flown.
pub(super) fn distance(ui: &Ui, setup: &Setup, presentation: &Presentation) -> Option<String> {
    let metres = presentation.side_scroll_distance? / f64::from(setup.mode().course.as_ref()?.units_a_metre);
    Some(ui.translate_with("metres", &[("value", &(metres as u64))]))
}

/// The Break's button for a finger: under the field where there is room, on the side of the free hand.
pub(super) fn break_area(view: &View, settings: &Settings) -> Bounds {
    let x = (view.field.max.x - 62.0) * if settings.left_handed { 1.0 } else { -1.0 };
    Bounds::around(Vec2::new(x, (view.safe.min.y + 56.0).max(view.field.min.y - 56.0)), Vec2::splat(84.0))
}

pub(super) fn break_button(
    mut ui: Ui,
    (screen, saves, setup): (Res<State<Screen>>, Res<Saves>, Res<Setup>),
    players: Query<&Player>,
) {
    let (Some(rule), Screen::Flying | Screen::Countdown, Device::Touch) =
        (&setup.mode().the_break, **screen, *ui.device)
    else {
        return;
    };
    let ready = players.iter().any(|player| player.seat == 0 && player.charge >= rule.ready);
    let (area, strength) = (break_area(&ui.view, &saves.settings).grown(-6.0), if ready { 1.0 } else { 0.35 });
    ui.panel(area, 36.0, GOLD.faded(0.45 * strength), GOLD.faded(0.25 * strength));
    ui.draw_sprite("break-icon", DrawParams::at(area.centre()).scaled(1.3).tinted(Rgba::WHITE.faded(strength)));
}

/// Whether the run's figures are shown on a screen.
pub(super) fn is_shown(screen: Res<State<Screen>>, director: Res<Director>) -> bool {
    director.purpose != RunPurpose::Demo
        && !matches!(
            **screen,
            Screen::Settings
                | Screen::Keys
                | Screen::Name
                | Screen::Ending
                | Screen::Results
                | Screen::Share
                | Screen::Resuming
                | Screen::Coach
                | Screen::Retry
                | Screen::Drill
                | Screen::Clip
        )
}

pub(super) fn score_colour(director: &Director, run: &Run) -> Rgba {
    let is_best = director.recording.header.ranked && director.best().is_some_and(|best| run.score > best);
    if is_best { GOLD } else { Rgba::WHITE }
}

/// In a window that has no room for the instruments.
pub(super) fn bar(
    mut ui: Ui,
    director: Res<Director>,
    (setup, run, presentation, stats): (Res<Setup>, Res<Run>, Res<Presentation>, Res<StageStats>),
    players: Query<(&Player, &Life, &Place)>,
) {
    if panels(&ui.view).is_some() {
        return;
    }
    let (area, mode, pair) = (bar_area(&ui.view), setup.mode(), setup.ships.len() > 1);
    let y = area.centre().y;
    // The bar fades when a player's plane flies under it.
    let highest =
        players.iter().filter(|(_, life, _)| !life.is_dead()).map(|(.., place)| place.at.y).fold(f32::MIN, f32::max);
    let opacity = ((area.min.y - highest) / 50.0).clamp(0.25, 1.0);
    ui.gradient(area, NAVY.faded(0.8 * opacity), NAVY.faded(0.45 * opacity));
    ui.fill(Bounds { max: area.max.with_y(area.min.y + 1.0), ..area }, PALE_BLUE.faded(0.3));
    for seat in 0..setup.ships.len() {
        let (left, scale) = if pair { (y + 10.0 - 20.0 * seat as f32, 0.75) } else { (y, 1.0) };
        let (left, max_icons) =
            (Vec2::new(area.min.x + 12.0, left), if mode.the_break.is_some() { MAX_ICONS / 2 } else { MAX_ICONS });
        match distance(&ui, &setup, &presentation) {
            Some(distance) => ui.text(&distance, left, LABEL.aligned(Align::Left)),
            None => hearts(&mut ui, left, scale, (run.hp[seat], setup.full_hp(seat)), max_icons),
        }
        if let Some(rule) = &mode.the_break {
            let own = players.iter().find(|(player, life, _)| player.seat == seat && !life.is_dead());
            let area = Bounds::around(left.with_x(-26.0), Vec2::new(128.0, 10.0 * scale));
            meter(&mut ui, area, own.map_or(0, |(player, ..)| player.charge), rule);
        }
    }
    let style = Style::new(26.0, Face::Display, score_colour(&director, &run)).aligned(Align::Right).max_width(136.0);
    let score = ui.number(run.score);
    ui.text(&score, Vec2::new(area.max.x - 54.0, y), style);
    if let Some(rule) = mode.chain.as_ref().filter(|_| stats.chain > 0 && !run.is_over()) {
        let right =
            Vec2::new(area.max.x - 14.0, area.min.y - 18.0 - presentation.boss.as_ref().map_or(0.0, boss_bar::height));
        let style = Style::new(22.0, Face::Display, if run.extra_multiplier > 0 { GOLD } else { Rgba::WHITE });
        ui.text(&format!("×{}", run.extra_multiplier + 1), right, style.aligned(Align::Right).shadowed());
        chain_gauge(&mut ui, Bounds::between(right - Vec2::new(48.0, 14.0), right - Vec2::Y * 17.0), &stats, rule);
    }
}

/// What is over the field's top in any window: the pause button, and a boss's bar.
pub(super) fn field_top(
    mut ui: Ui,
    screen: Res<State<Screen>>,
    (presentation, capture): (Res<Presentation>, Res<Capture>),
) {
    let (y, area) = (bar_area(&ui.view).centre().y, above_boss_bar(&ui.view));
    // A captured mouse has no pointer to press the pause button with.
    if matches!(**screen, Screen::Flying | Screen::Ready) && (!capture.on || *ui.device == Device::Touch) {
        let at = Vec2::new(ui.view.field.max.x - 26.0, y);
        ui.panel(Bounds::around(at, Vec2::splat(32.0)), 9.0, NAVY.faded(0.4), NAVY.faded(0.4));
        ui.draw_sprite("pause", DrawParams::at(at).sized(Vec2::splat(22.0)).tinted(PALE_BLUE));
    }
    presentation.boss.iter().for_each(|boss| boss_bar::paint(&mut ui, area, boss));
}

fn above_boss_bar(view: &View) -> Bounds {
    let area = bar_area(view);
    // With no header bar, a boss's takes its place, beside the pause button.
    panels(view).map_or(area, |_| Bounds::new(area.min.x, area.max.y - 4.0, area.max.x - 36.0, area.max.y))
}

/// A figure that grows is shown against the next limit to reach, and any other against the strictest that it still keeps.
fn figure_tag(ui: &Ui, mission: &Mission, figure: Figure, value: u64) -> (String, Rgba) {
    let limits = mission.grades.iter().flat_map(Grade::limits).filter(|(own, _)| *own == figure);
    let (met, unmet): (Vec<_>, Vec<_>) = limits.map(|(_, limit)| limit).partition(|limit| figure.meets(value, *limit));
    let (id, limit, lacking) = match figure {
        Figure::Escort => ("at-least", met.last().or(unmet.first()), BEHIND),
        _ if figure.is_upper_limit() => ("at-most", met.last().or(unmet.first()), BEHIND),
        _ => ("out-of", unmet.first().or(met.last()), Rgba::WHITE),
    };
    let (name, limit) = (ui.title_of("figure", &figure.name()), limit.copied().unwrap_or(0));
    let values: &Values = &[("figure", &name), ("value", &value), ("limit", &limit)];
    (ui.translate_with(id, values), if figure.meets(value, limit) { AHEAD } else { lacking })
}

/// Under those: who flies, the lead over a ghost, and a mission's figures.
pub(super) fn tags(
    mut ui: Ui,
    (director, ghost, presentation): (Res<Director>, Res<Ghost>, Res<Presentation>),
    (setup, run, clock, figures): (Res<Setup>, Res<Run>, Res<Clock>, Figures),
) {
    let who = match director.pilot {
        Pilot::Auto | Pilot::Daring => Some("autopilot".into()),
        Pilot::Model(skill) => Some(format!("pilot-{}", skill.name())),
        _ => matches!(director.purpose, RunPurpose::Practice | RunPurpose::Rehearsal).then(|| "practice".into()),
    };
    let mut tags = Vec::from_iter(who.map(|id| (ui.translate(&id), GOLD)));
    if let Some(lead) = ghost.score_at(clock.tick()).map(|score| i128::from(run.score) - i128::from(score)) {
        tags.push((
            ui.translate_with(
                "ghost-lead",
                &[("score", &format!("{}{}", if lead < 0 { '−' } else { '+' }, ui.number(lead.unsigned_abs() as u64)))],
            ),
            if lead < 0 { BEHIND } else { AHEAD },
        ));
    }
    if let Some(mission) = setup.mission() {
        for figure in mission.figures() {
            tags.push(figure_tag(&ui, mission, figure, figures.of(figure)));
        }
    }
    let (area, backing) = (above_boss_bar(&ui.view), NAVY.faded(0.5));
    let mut at = area.min + Vec2::new(14.0, -16.0 - presentation.boss.as_ref().map_or(0.0, boss_bar::height));
    for (text, colour) in tags {
        let style = Style { size: 13.0, ..LABEL }.coloured(colour).aligned(Align::Left).shadowed();
        let right = at.x + 6.0 + ui.measure(&text, style);
        ui.panel(Bounds::new(at.x - 6.0, at.y - 10.0, right, at.y + 10.0), 8.0, backing, backing);
        ui.text(&text, at, style);
        at.y -= 23.0;
    }
}
