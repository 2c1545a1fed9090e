//! Daily: the day's twist, its result, and a calendar of the days that can be flown.

use bevy::prelude::*;
use cloudbreak_content::Rgba;
use jiff::ToSpan;
use jiff::civil::Date;

use super::confirm::{self, RunRequest};
use super::daily_text::{details, hits_by_square, twist_name};
use super::menu::{LIST_WIDTH, back, beside_back};
use super::screen::{Screen, add_screen};
use super::{labels, resuming, share};
use crate::display::{Align, Face, Style};
use crate::engine::run::Outcome;
use crate::engine::setup::RunOptions;
use crate::engine::space::Bounds;
use crate::platform::time::{self, day_number};
use crate::save::{Day, Saves, streak};
use crate::ui::{BODY, Column, GOLD, HEADING, LABEL, NAVY, PALE_BLUE, RED, SMALL, Ui};

const UNHIT: Rgba = Rgba::hex(0x4a9c_ffff);
const WON: Rgba = Rgba::hex(0xc890_28ff);
const FLOWN: Rgba = Rgba::hex(0x3a6c_c0ff);
const NOT_FLOWN: Rgba = Rgba::hex(0x1a2c_54f0);
const DAY_HEIGHT: f32 = 42.0;

#[derive(Resource, Default)]
pub(super) struct Calendar {
    mode: String,
    chosen: Date,
    /// The first day of the month that is shown.
    month: Date,
}

impl Calendar {
    pub fn at_today(mode: &str) -> Self {
        Self { mode: mode.into(), chosen: time::today(), month: time::today().first_of_month() }
    }
}

pub(super) fn plugin(app: &mut App) {
    add_screen(app.init_resource::<Calendar>(), Screen::Daily, daily);
}

fn paint_result(ui: &mut Ui, panel: Bounds, day: u64, flown: &Day) {
    let (left, y) = (panel.min.x + 18.0, panel.min.y + 40.0);
    let style = Style::new(26.0, Face::Display, GOLD).aligned(Align::Left).max_width(170.0);
    let score = ui.number(flown.score);
    ui.text(&score, Vec2::new(left, y), style);
    let details = details(ui, day, flown);
    ui.text(&details, Vec2::new(left, y - 24.0), SMALL.aligned(Align::Left).max_width(panel.size().x - 36.0));
    let squares = hits_by_square(flown);
    let pitch = (220.0 / squares.len() as f32).min(19.0);
    for (number, hits) in squares.iter().rev().enumerate() {
        let (at, colour) =
            (Vec2::new(panel.max.x - 26.0 - pitch * number as f32, y), [UNHIT, GOLD, RED][(*hits).min(2)]);
        ui.dot(at, pitch - 3.0, 3.0, colour);
    }
}

fn paint_day(ui: &mut Ui, panel: Bounds, mode: &str, day: u64, flown: Option<&Day>) {
    ui.dialog_panel(panel);
    let (twist, top) = (twist_name(ui, mode, day), Vec2::new(panel.min.x + 18.0, panel.max.y - 24.0));
    let name = twist.as_ref().map_or_else(|| ui.title_of("mode", mode), |name| ui.translate(name));
    ui.text(&name, top, Style { size: 22.0, ..LABEL }.aligned(Align::Left).max_width(290.0));
    let date = labels::day(ui, day);
    ui.text(&date, top.with_x(panel.max.x - 18.0), BODY.aligned(Align::Right));
    let about = twist.and_then(|name| ui.try_translate(&format!("{name}-about"))).unwrap_or_default();
    let style =
        Style { size: 14.0, ..BODY.coloured(Rgba::WHITE) }.aligned(Align::Left).max_width(panel.size().x - 36.0);
    ui.centred_lines(&about, top - Vec2::Y * 36.0, style, 2);
    match flown {
        Some(flown) => paint_result(ui, panel, day, flown),
        None => ui.label("first-try-counts", Vec2::Y * (panel.min.y + 30.0), BODY.coloured(GOLD).max_width(400.0)),
    }
}

/// Gives the day that was pressed.
fn month_grid(ui: &mut Ui, top: f32, calendar: &Calendar, saves: &Saves) -> Option<Date> {
    let (today, width, mut pressed) = (time::today(), LIST_WIDTH / 7.0, None);
    let x = |column: i8| width * (f32::from(column) - 3.0);
    for (column, name) in (0..).zip(ui.translate("weekdays").split_whitespace()) {
        ui.text(name, Vec2::new(x(column), top - 6.0), SMALL.shadowed());
    }
    let gap = calendar.month.weekday().to_monday_zero_offset();
    for (cell, date) in (gap..).zip(calendar.month.series(1.day()).take(calendar.month.days_in_month() as usize)) {
        let at = Vec2::new(x(cell % 7), top - 14.0 - DAY_HEIGHT * (f32::from(cell / 7) + 0.5));
        let (place, style) = (Bounds::around(at, Vec2::new(width, DAY_HEIGHT) - 6.0), Style { size: 15.0, ..LABEL });
        if date > today {
            ui.text(&date.day().to_string(), at, style.coloured(PALE_BLUE.faded(0.4)));
            continue;
        }
        let (state, flown) = (ui.interact(place.grown(-1.0), false), saves.logbook.days.get(&day_number(date)));
        let fill = flown.map_or(NOT_FLOWN, |flown| if flown.outcome == Outcome::Won { WON } else { FLOWN });
        let fill =
            if flown.is_some_and(|flown| !flown.was_on(day_number(date))) { fill.blend(NAVY, 0.55) } else { fill };
        if state.highlighted || date == calendar.chosen {
            let rim = if state.highlighted { GOLD } else { Rgba::WHITE };
            ui.panel(place.grown(2.5), 10.0, rim, rim);
            ui.panel(place, 8.0, NAVY, NAVY);
        }
        ui.panel(place, 8.0, fill, fill);
        ui.text(
            &date.day().to_string(),
            at,
            style.coloured(if date == today && flown.is_none() { GOLD } else { Rgba::WHITE }),
        );
        pressed = state.activated().then_some(date).or(pressed);
    }
    pressed
}

fn daily(
    mut ui: Ui,
    mut commands: Commands,
    (mut saves, mut calendar): (ResMut<Saves>, ResMut<Calendar>),
    mut next: ResMut<NextState<Screen>>,
) {
    let (mut column, day, mode) = (Column::new(350.0, LIST_WIDTH), day_number(calendar.chosen), calendar.mode.clone());
    let (head, title, days) =
        (column.row(44.0), ui.title_of("mode", &mode), streak(&saves.logbook.days, time::today()));
    ui.text(
        &title,
        head.centre().with_x(head.min.x + 4.0),
        Style { size: 34.0, ..HEADING }.aligned(Align::Left).max_width(220.0),
    );
    let streak = ui.translate_with("streak", &[("count", &days)]);
    let style =
        LABEL.coloured(if days > 0 { GOLD } else { PALE_BLUE }).shadowed().aligned(Align::Right).max_width(200.0);
    ui.text(&streak, head.centre().with_x(head.max.x - 4.0), style);
    let flown = saves.logbook.days.get(&day);
    paint_day(&mut ui, column.row(150.0), &mode, day, flown);
    let saved = saves.suspended.iter().find(|run| run.header.options.slot() == mode && run.header.options.seed == day);
    let label = if saved.is_some() {
        "continue"
    } else if flown.is_some() {
        "again"
    } else {
        "fly"
    };
    if ui.button(column.row(56.0), label) {
        match saved {
            Some(run) => resuming::resume(&mut commands, run.clone()),
            None => commands
                .run_system_cached_with(confirm::confirm_then_start, RunRequest::Seeded(RunOptions::new(&mode, day))),
        }
    }
    let month = ui.translate_with(
        "month-and-year",
        &[("month", &calendar.month.month()), ("year", &calendar.month.year().to_string())],
    );
    let steps = ui.stepper(column.skip(4.0).row(44.0), "", &month);
    calendar.month = calendar.month.saturating_add(steps.months()).min(time::today().first_of_month());
    if let Some(date) = month_grid(&mut ui, column.row(0.0).max.y, &calendar, &saves) {
        calendar.chosen = date;
    }
    if back(&mut ui) {
        next.set(Screen::Title);
    }
    if saves.logbook.days.contains_key(&day) && ui.button(beside_back(), "copy-result") {
        share::copy_day(&ui, &mut saves, &mode, day);
    }
}
