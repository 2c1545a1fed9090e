//! Runs and scores in words, for the screens that list them.

use cloudbreak_content::{Figure, Grade, Values};

use crate::engine::setup::RunOptions;
use crate::platform::time;
use crate::replay::Header;
use crate::save::{Helps, Table};
use crate::ui::{Ui, clock_time};

/// Its mission's, or else its mode's.
pub(super) fn run_title(ui: &Ui, options: &RunOptions) -> String {
    options.mission.as_ref().map_or_else(|| ui.title_of("mode", &options.mode), |id| ui.title_of("mission", id))
}

/// From its number, as in 20261225.
pub(super) fn day(ui: &Ui, day: u64) -> String {
    ui.translate_with(
        "date",
        &[("year", &(day / 10_000).to_string()), ("month", &(day / 100 % 100)), ("day", &(day % 100))],
    )
}

/// A stored time, in the player's own time zone.
pub(super) fn moment(ui: &Ui, milliseconds: u64) -> String {
    let at = time::in_local_zone(milliseconds);
    let (year, hour, minute) = (at.year().to_string(), at.hour(), at.minute());
    let values: &Values =
        &[("year", &year), ("month", &at.month()), ("day", &at.day()), ("hour", &hour), ("minute", &minute)];
    ui.translate_with("date-and-time", values)
}

/// A section, an attack, a mission or a mode, by the id of its text. A mod's may have no text.
pub(super) fn place(ui: &Ui, id: &str) -> String {
    ui.try_translate(id).unwrap_or_else(|| id.split_once('-').map_or(id, |(_, rest)| rest).into())
}

/// A run that can be continued.
pub(super) fn saved_run(ui: &Ui, run: &Header) -> String {
    let (mode, time) = (run_title(ui, &run.options), clock_time(run.ticks));
    ui.translate_with("continue-about", &[("mode", &mode), ("time", &time), ("score", &run.score)])
}

/// What the runs of one score table have in common. It says so if the mode scores otherwise now.
pub(super) fn table(ui: &Ui, table: &Table) -> String {
    let Table { mode, stage, ship, second_ship, difficulty, scoring, .. } = table;
    if let Some(mission) = &table.mission {
        return format!("{} · {}", ui.translate("mission"), ui.title_of("mission", mission));
    }
    let day = table.day.map(|number| day(ui, number));
    let ships =
        [ship, second_ship].into_iter().flatten().filter(|_| difficulty.is_some()).map(|id| ui.title_of("plane", id));
    let title = stage.as_ref().map_or_else(|| ui.title_of("mode", mode), |stage| ui.title_of("stage", stage));
    let level = difficulty.iter().map(|id| ui.title_of("difficulty", id));
    let modes = &ui.loaded_content.modes;
    let is_old = modes.find(mode).is_ok_and(|mode| *scoring < modes[mode].scoring);
    let age = is_old.then(|| ui.translate("earlier-scoring"));
    [title].into_iter().chain(day).chain(ships).chain(level).chain(age).collect::<Vec<_>>().join(" · ")
}

pub(super) fn helps(ui: &Ui, Helps { continues, slowed, auto_break, is_later_try }: Helps) -> Vec<String> {
    let marks = [
        ("mark-continues", (continues > 0).then_some(continues)),
        ("mark-speed", slowed),
        ("mark-auto-break", auto_break.then_some(0)),
        ("mark-later-try", is_later_try.then_some(0)),
    ];
    marks.iter().filter_map(|(id, value)| Some(ui.translate_with(id, &[("value", &(*value)?)]))).collect()
}

/// All that a mission's grade asks for.
pub(super) fn grade(ui: &Ui, grade: &Grade) -> String {
    let need =
        |(figure, limit): (Figure, u64)| ui.translate_with(&format!("need-{}", figure.name()), &[("value", &limit)]);
    let needs: Vec<_> = grade.limits().map(need).collect();
    if needs.is_empty() { ui.translate("need-win") } else { needs.join(" · ") }
}
