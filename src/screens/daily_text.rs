//! A day's result, as a few lines to pass on.

use cloudbreak_patterns::TICKS_PER_SECOND;

use super::labels;
use crate::engine::run::Outcome;
use crate::engine::setup::RunOptions;
use crate::platform::time;
use crate::replay::Header;
use crate::save::{Day, Helps, Saves, streak};
use crate::ui::{Ui, clock_time};

/// Each square stands for so many ticks.
const SQUARE_TICKS: u32 = 30 * TICKS_PER_SECOND;
const MAX_SQUARES: u32 = 20;

/// The hits in each half minute. A run from release 0.1.0 has none to show.
pub(super) fn hits_by_square(flown: &Day) -> Vec<usize> {
    let Some(hits) = &flown.hits else { return Vec::new() };
    let squares = 0..flown.ticks.div_ceil(SQUARE_TICKS).min(MAX_SQUARES);
    squares.map(|square| hits.iter().filter(|hit| hit.saturating_sub(1) / SQUARE_TICKS == square).count()).collect()
}

/// How it ended, its time, and its marks.
pub(super) fn details(ui: &Ui, day: u64, flown: &Day) -> String {
    let ending = match flown.outcome {
        Outcome::Won => "day-won",
        Outcome::Lost => "day-lost",
        Outcome::Running => "day-unfinished",
    };
    let mut details = vec![ui.translate_with(ending, &[("time", &clock_time(flown.ticks))])];
    details.push(ui.translate(if flown.was_on(day) { "first-try" } else { "first-try-later" }));
    details.extend(flown.is_altered.then(|| ui.translate("mark-altered")));
    details.extend(flown.hits.is_none().then(|| ui.translate("earlier-scoring")));
    details.extend(labels::helps(ui, Helps { slowed: flown.slowed, auto_break: flown.auto_break, ..Helps::default() }));
    details.join(" · ")
}

pub(super) fn twist_name(ui: &Ui, mode: &str, day: u64) -> Option<String> {
    let modes = &ui.loaded_content.modes;
    modes[modes.find(mode).ok()?].twist_of(day)?.name.as_deref().map(String::from)
}

/// The day that a run is of, its twist, and whether the run counts.
pub(super) fn stakes(ui: &Ui, run: &Header) -> String {
    let RunOptions { mode, seed, .. } = &run.options;
    let twist = twist_name(ui, mode, *seed).map(|name| ui.translate(&name));
    let counts = match (run.ranked, run.is_later_try) {
        (false, _) => "unranked",
        (true, true) => "mark-later-try",
        (true, false) => "first-try",
    };
    [labels::day(ui, *seed)].into_iter().chain(twist).chain([ui.translate(counts)]).collect::<Vec<_>>().join(" · ")
}

pub(super) fn day_in_words(ui: &Ui, saves: &Saves, mode: &str, day: u64) -> Option<String> {
    let flown = saves.logbook.days.get(&day)?;
    let title = ui.translate_with("day-title", &[("mode", &ui.title_of("mode", mode)), ("day", &labels::day(ui, day))]);
    let twist = twist_name(ui, mode, day).filter(|_| flown.hits.is_some()).map(|name| ui.translate(&name));
    let mut lines = vec![[title].into_iter().chain(twist).collect::<Vec<_>>().join(" · ")];
    lines.push(format!("{} · {}", ui.number(flown.score), details(ui, day, flown)));
    let squares: String = hits_by_square(flown).into_iter().map(|hits| ['🟦', '🟨', '🟥'][hits.min(2)]).collect();
    lines.extend(Some(squares).filter(|squares| !squares.is_empty()));
    let streak = Some(streak(&saves.logbook.days, time::today())).filter(|days| *days > 1 && day == time::utc_date());
    lines.extend(streak.map(|days| ui.translate_with("streak", &[("count", &days)])));
    Some(lines.join("\n"))
}
