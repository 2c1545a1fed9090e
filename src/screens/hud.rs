//! The header bar, the side panels, and what a stage announces.

use bevy::prelude::*;

use super::Screen;
use crate::content::{Rgba, Steering, seconds};
use crate::director::{Director, Pilot, Purpose};
use crate::engine::clock::Clock;
use crate::engine::objects::Backdrop;
use crate::engine::rendering::{Align, Face, Stamp, Style};
use crate::engine::run::{Run, Setup};
use crate::engine::space::Bounds;
use crate::engine::view::{BAR, View};
use crate::ui::{BODY, GOLD, HEADING, LABEL, MIST, NIGHT, RED, SMALL, Ui, clock_time};

/// Hit points beyond this are shown as a number.
const MAX_ICONS: u32 = 12;
/// The narrowest side panel that is written on.
const PANEL: f32 = 130.0;
/// Seconds for which a caption stays.
const CAPTION: f32 = 3.0;
const HINT: f32 = 4.0;

/// Above the field where there is room, and otherwise over its top.
fn bar_area(view: &View) -> Bounds {
    let top = view.window().max.y.min(view.field.max.y + BAR);
    Bounds::new(view.field.min.x, top - BAR, view.field.max.x, top)
}

pub(super) fn pause_button(view: &View) -> Bounds {
    let bar = bar_area(view);
    Bounds { min: bar.max - Vec2::new(56.0, 52.0), ..bar }
}

pub(super) fn help(setup: &Setup) -> &'static str {
    match setup.mode().steering {
        Steering::Grab => "help-grab",
        Steering::Relative => "help-relative",
        Steering::Tap => "help-tap",
    }
}

/// How far a side-scroller has flown.
pub(super) fn distance(ui: &Ui, setup: &Setup, backdrop: &Backdrop) -> Option<String> {
    let metres = backdrop.sideways? / f64::from(setup.mode().course.as_ref()?.units_a_metre);
    Some(ui.say_with("metres", &[("value", &format!("{:.0}", metres.floor()))]))
}

pub(super) fn bar(
    mut ui: Ui,
    (screen, director): (Res<Screen>, Res<Director>),
    (setup, run, backdrop): (Res<Setup>, Res<Run>, Res<Backdrop>),
) {
    if director.purpose == Purpose::Demo {
        return;
    }
    let area = bar_area(&ui.view);
    let (y, full) = (area.centre().y, setup.ship().hp);
    ui.gradient(area, NIGHT.faded(0.8), NIGHT.faded(0.55));
    ui.fill(Bounds { max: area.max.with_y(area.min.y + 1.0), ..area }, MIST.faded(0.3));
    let left = Vec2::new(area.min.x + 14.0, y);
    if let Some(distance) = distance(&ui, &setup, &backdrop) {
        ui.text(&distance, left, LABEL.aligned(Align::Left));
    } else if full > MAX_ICONS {
        ui.stamp("heart", Stamp::at(left + Vec2::X * 10.0));
        ui.text(&run.hp[0].to_string(), left + Vec2::X * 26.0, LABEL.aligned(Align::Left));
    } else {
        for number in 0..full.max(run.hp[0]).min(MAX_ICONS) {
            let tint = if number < run.hp[0] { Rgba::WHITE } else { Rgba::hex(0x0000_0060) };
            ui.stamp("heart", Stamp::at(left + Vec2::X * (10.0 + 23.0 * number as f32)).tinted(tint));
        }
    }
    let beaten = director.tape.header.ranked && director.best.is_some_and(|best| run.score > best);
    let style =
        Style::new(26.0, Face::Display, if beaten { GOLD } else { Rgba::WHITE }).aligned(Align::Right).within(130.0);
    ui.text(&run.score.to_string(), Vec2::new(area.max.x - 58.0, y), style);
    if matches!(*screen, Screen::Flying | Screen::Ready) {
        ui.stamp("pause", Stamp::at(Vec2::new(area.max.x - 26.0, y)).sized(Vec2::splat(22.0)).tinted(MIST));
    }
    let tag = match (director.purpose, director.pilot) {
        (Purpose::Practice, _) => Some("practice"),
        (_, Pilot::Auto) => Some("autopilot"),
        _ => None,
    };
    if let Some(tag) = tag {
        ui.label(tag, area.centre(), SMALL.coloured(GOLD).within(100.0));
    }
    if let Some((left, to_come)) = backdrop.boss {
        let track = Bounds::new(
            area.min.x + 14.0,
            area.min.y - 16.0,
            area.max.x - 14.0 - 14.0 * to_come.min(12) as f32,
            area.min.y - 8.0,
        );
        ui.panel(track.grown(1.5), 5.5, NIGHT.faded(0.7), NIGHT.faded(0.7));
        ui.panel(
            Bounds { max: track.max.with_x(track.min.x + track.size().x * left.clamp(0.0, 1.0)), ..track },
            4.0,
            GOLD,
            RED,
        );
        for phase in 0..to_come.min(12) {
            let pip = Bounds::around(track.centre().with_x(track.max.x + 11.0 + 14.0 * phase as f32), Vec2::splat(9.0));
            ui.panel(pip.grown(1.5), 6.0, NIGHT.faded(0.7), NIGHT.faded(0.7));
            ui.panel(pip, 4.5, GOLD, RED);
        }
    }
}

pub(super) fn announcements(
    mut ui: Ui,
    (screen, director): (Res<Screen>, Res<Director>),
    (setup, clock, backdrop): (Res<Setup>, Res<Clock>, Res<Backdrop>),
) {
    if !matches!(*screen, Screen::Flying | Screen::Viewer) {
        return;
    }
    let (field, presence) = (ui.view.field, |age: f32, lasts: f32| (age.min(lasts - age) * 3.0).clamp(0.0, 1.0));
    if let Some(caption) = &backdrop.caption {
        ui.set_layer(Vec2::ZERO, presence(seconds(clock.tick() - caption.since), CAPTION));
        let (y, shade) = (field.max.y * 0.4, if caption.alarm { Rgba::hex(0xa010_28b0) } else { NIGHT.faded(0.45) });
        let (text, style) = (ui.say(&caption.text), Style { size: 26.0, ..HEADING }.within(field.size().x - 40.0));
        let below = ui.wrap(&text, style).len() as f32 * style.size * 1.4 - 6.0;
        ui.fill(Bounds::new(field.min.x, y - below, field.max.x, y + 30.0), shade);
        ui.paragraph(&text, Vec2::Y * y, style);
    }
    if director.purpose == Purpose::Play && director.pilot == Pilot::Person && setup.mode().steering != Steering::Tap {
        ui.set_layer(Vec2::ZERO, presence(seconds(clock.tick()), HINT));
        let (text, style) = (ui.say(help(&setup)), Style { size: 16.0, ..LABEL }.within(field.size().x - 150.0));
        let (y, shade) = (field.min.y * 0.25, NIGHT.faded(0.5));
        let below = ui.wrap(&text, style).len() as f32 * style.size * 1.4;
        ui.panel(Bounds::new(field.min.x + 60.0, y - below, field.max.x - 60.0, y + 22.0), 14.0, shade, shade);
        ui.paragraph(&text, Vec2::Y * y, style);
    }
    ui.set_layer(Vec2::ZERO, 1.0);
}

pub(super) fn side_panels(
    mut ui: Ui,
    director: Res<Director>,
    (setup, clock, run): (Res<Setup>, Res<Clock>, Res<Run>),
) {
    let (field, room) = (ui.view.field, (ui.view.window().max.x - ui.view.field.max.x).min(300.0));
    if room < PANEL || director.purpose == Purpose::Demo {
        return;
    }
    let (x, width, top) = (field.max.x + room / 2.0, room - 40.0, field.max.y - 70.0);
    let logo = ui.atlas.art("logo").extent;
    ui.stamp("logo", Stamp::at(Vec2::new(-x, top)).scaled(width / logo.x));
    let options = &setup.options;
    let titles =
        [("mode", Some(&options.mode)), ("stage", options.stage.as_ref()), ("difficulty", options.difficulty.as_ref())];
    let mut y = top - 90.0;
    for (style, (kind, id)) in [LABEL, BODY, BODY].into_iter().zip(titles) {
        let title = id.map(|id| ui.title_of(kind, id)).unwrap_or_default();
        y = ui.paragraph(&title, Vec2::new(-x, y), style.within(width));
    }
    let best = director.best.unwrap_or(0).max(if director.tape.header.ranked { run.score } else { 0 });
    let figures = [("score", run.score.to_string()), ("best", best.to_string()), ("time", clock_time(clock.tick()))];
    for (row, (label, value)) in (0u8..).zip(figures) {
        let at = Vec2::new(x, top + 20.0 - 84.0 * f32::from(row));
        ui.label(label, at, BODY.within(width));
        ui.text(&value, at - Vec2::Y * 30.0, Style::new(30.0, Face::Display, Rgba::WHITE).within(width));
    }
    let mut y = field.min.y + 190.0;
    for (id, style) in [("controls", Style { size: 15.0, ..LABEL }), (help(&setup), BODY), ("help-pause", BODY)] {
        let text = ui.say(id);
        y = ui.paragraph(&text, Vec2::new(x, y), Style { size: style.size.min(width / 9.0), ..style }.within(width))
            - 6.0;
    }
}
