//! The score tables.

use bevy::prelude::*;
use cloudbreak_content::isolated;

use super::menu::{LIST_WIDTH, back, heading, list_row};
use super::screen::{Screen, add_screen};
use super::{flow, labels};
use crate::engine::run::Outcome;
use crate::save::{Entry, Saves};
use crate::ui::{BODY, GOLD, LABEL, ScrollList, Ui, clock_time};

/// Which table is shown.
#[derive(Resource, Default)]
struct ShownTable(usize);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownTable>().add_systems(OnEnter(Screen::Scores), show_last_played);
    add_screen(app, Screen::Scores, scores);
}

/// The table that was chosen stays until there is a newer score.
fn show_last_played(saves: Res<Saves>, mut shown: ResMut<ShownTable>, mut seen: Local<Option<u64>>) {
    let newest = saves.scores.tables().map(|table| table.iter().map(|entry| entry.began).max()).zip(0..).max();
    if let Some((began, number)) = newest.filter(|(began, _)| *began != *seen) {
        (shown.0, *seen) = (number, began);
    }
}

fn details(ui: &Ui, entry: &Entry) -> String {
    let mut details = vec![labels::moment(ui, entry.began), clock_time(entry.ticks)];
    match entry.outcome {
        Outcome::Won => details.push(ui.translate("cleared")),
        Outcome::Running => details.push(ui.translate("given-up")),
        Outcome::Lost => {}
    }
    details.extend(labels::helps(ui, entry.helps()));
    if let Some(later) = entry.continued {
        let id = if later.outcome == Outcome::Won { "then-cleared" } else { "then-continued" };
        details[1] = ui.translate_with(id, &[("score", &later.score), ("value", &later.continues)]);
    }
    details.join(" · ")
}

fn scores(
    mut ui: Ui,
    mut commands: Commands,
    saves: Res<Saves>,
    (mut shown, mut scroll): (ResMut<ShownTable>, Local<ScrollList>),
    mut next: ResMut<NextState<Screen>>,
) {
    let mut column = heading(&mut ui, "scores", LIST_WIDTH).spaced(3.0);
    let tables: Vec<_> = saves.scores.tables().collect();
    if let Some(table) = tables.get(shown.0).or(tables.first()) {
        let name = labels::table(&ui, &table[0].table);
        ui.chooser(column.row(48.0), "", &name, &mut shown.0, tables.len());
        let clean = table.partition_point(|entry| entry.helps().is_clean());
        // Clean runs are ranked apart, under no heading of their own.
        let rows = table.len() + usize::from(clean < table.len());
        scroll.show(&mut ui, column.skip(3.0).row(507.0), (rows, 48.0, 3.0), |ui, row, place| {
            if row == clean {
                ui.interact(place, false);
                return ui.label("with-help", place.centre() - Vec2::Y * 8.0, LABEL.coloured(GOLD).shadowed());
            }
            let (entry, rank) = if row < clean { (&table[row], row + 1) } else { (&table[row - 1], row - clean) };
            let name = if entry.name.is_empty() { ui.translate("no-name") } else { isolated(&entry.name).into() };
            let details = details(ui, entry);
            if list_row(ui, place, &format!("{rank}.  {name}"), &details, &ui.number(entry.score)) {
                commands.run_system_cached_with(flow::watch_saved, entry.replay.clone());
            }
        });
    } else {
        ui.label("no-scores", column.line(418.0), BODY.shadowed());
    }
    if back(&mut ui) {
        next.set(Screen::Title);
    }
}
