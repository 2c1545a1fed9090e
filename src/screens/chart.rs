//! Where the campaign's runs end, and how that has changed.

use std::collections::BTreeMap;

use bevy::prelude::*;
use cloudbreak_content::{Name, Rgba};

use super::briefing::Choices;
use super::labels;
use super::menu::{LIST_WIDTH, back, choose_level, heading};
use super::screen::{Screen, add_screen};
use crate::display::Align;
use crate::engine::space::Bounds;
use crate::save::{RunEnd, Saves};
use crate::ui::{BODY, GOLD, PALE_BLUE, SMALL, Ui};

/// Runs that are shown one by one, and those that count as recent.
const SHOWN_RUNS: usize = 30;
const RECENT_RUNS: usize = 10;
const EARLIER: Rgba = Rgba::hex(0x5c80_c8ff);
/// For the stages' names, and for the bars of their counts.
const NAMES_WIDTH: f32 = 116.0;
const COUNTS_WIDTH: f32 = 76.0;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Chart, chart);
}

/// In stages, where a win lies half way up the band after the last.
fn height(end: &RunEnd, stages: &[&Name]) -> f32 {
    let Some(lost) = &end.lost_at else { return stages.len() as f32 + 0.5 };
    stages.iter().position(|stage| ***stage == lost.stage).unwrap_or(0) as f32 + lost.percent.min(99) as f32 / 100.0
}

/// A band for each stage, from the bottom. Each run rises to where it ended, and each band has its share of the ends.
fn paint(ui: &mut Ui, area: Bounds, stages: &[&Name], ends: &[&RunEnd]) {
    let (earlier, recent) = ends.split_at(ends.len() - RECENT_RUNS.min(ends.len().div_ceil(2)));
    let band = area.size().y / (stages.len() + 1) as f32;
    let (left, right) = (area.min.x + NAMES_WIDTH, area.max.x - COUNTS_WIDTH);
    let titles: Vec<_> =
        stages.iter().map(|stage| ui.title_of("stage", stage)).chain([ui.translate("cleared")]).collect();
    for (number, title) in titles.iter().enumerate() {
        let y = area.min.y + band * number as f32;
        ui.fill(Bounds::new(area.min.x, y, area.max.x, y + band - 2.0), PALE_BLUE.faded(0.07));
        let style = SMALL.aligned(Align::Left).max_width(NAMES_WIDTH - 12.0);
        ui.centred_lines(title, Vec2::new(area.min.x + 6.0, y + band / 2.0), style, 2);
        for (runs, colour, middle) in [(earlier, EARLIER, y + band * 0.66), (recent, GOLD, y + band * 0.3)] {
            let count = runs.iter().filter(|end| height(end, stages) as usize == number).count();
            if count > 0 {
                let end = right + 6.0 + (COUNTS_WIDTH - 32.0) * count as f32 / runs.len() as f32;
                ui.panel(Bounds::new(right + 4.0, middle - 5.0, end, middle + 5.0), 3.0, colour, colour);
                ui.text(&count.to_string(), Vec2::new(end + 4.0, middle), SMALL.aligned(Align::Left).max_width(22.0));
            }
        }
    }
    let first = ends.len().saturating_sub(SHOWN_RUNS);
    let pitch = ((right - left - 8.0) / (ends.len() - first) as f32).min(22.0);
    for (number, end) in ends.iter().enumerate().skip(first) {
        let (x, colour) = (left + pitch * (number - first) as f32, if number < earlier.len() { EARLIER } else { GOLD });
        let top = area.min.y + (band * height(end, stages)).max(4.0);
        ui.panel(Bounds::new(x, area.min.y, x + pitch * 0.7, top), 3.0, colour, colour.faded(0.35));
    }
    for (id, runs, colour, x) in [("earlier-runs", earlier, EARLIER, left), ("recent-runs", recent, GOLD, left + 150.0)]
    {
        let (at, text) = (Vec2::new(x, area.min.y - 16.0), ui.translate_with(id, &[("count", &runs.len())]));
        ui.dot(at, 10.0, 3.0, colour);
        ui.text(&text, at + Vec2::X * 10.0, SMALL.aligned(Align::Left).max_width(130.0));
    }
}

fn chart(mut ui: Ui, (saves, mut choices): (Res<Saves>, ResMut<Choices>), mut next: ResMut<NextState<Screen>>) {
    let (content, mut column) = (ui.loaded_content.0.clone(), heading(&mut ui, "where-runs-end", LIST_WIDTH));
    let level = choose_level(&mut ui, column.row(48.0), &mut choices.options.difficulty);
    let stages: Vec<_> = content.campaign().into_iter().map(|stage| content.stages.name(stage)).collect();
    let (ends, panel): (Vec<_>, _) =
        (saves.logbook.ends.values().filter(|end| end.difficulty == level).collect(), column.row(430.0));
    ui.dialog_panel(panel);
    if ends.is_empty() {
        ui.label("no-ends", panel.centre(), BODY.max_width(400.0));
    } else {
        paint(&mut ui, Bounds { min: panel.min + Vec2::Y * 22.0, ..panel }.grown(-12.0), &stages, &ends);
    }
    let mut counts = BTreeMap::<&str, usize>::new();
    for lost in ends.iter().rev().take(RECENT_RUNS).filter_map(|end| end.lost_at.as_ref()) {
        *counts.entry(&lost.place).or_default() += 1;
    }
    if let Some((place, count)) = counts.into_iter().max_by_key(|(_, count)| *count).filter(|(_, count)| *count > 1) {
        let text = ui.translate_with("most-runs-end", &[("place", &labels::place(&ui, place)), ("count", &count)]);
        ui.centred_lines(&text, column.line(50.0), BODY.coloured(GOLD).shadowed(), 2);
    }
    if back(&mut ui) {
        next.set(Screen::Book);
    }
}
