//! The score tables.

use bevy::prelude::*;

use super::menu::{LIST_WIDTH, back, heading, list_row};
use super::screen::{Screen, add_screen};
use super::{flow, labels};
use crate::engine::run::Outcome;
use crate::platform;
use crate::save::Saves;
use crate::ui::{BODY, Ui, clock_time};

/// Which table is shown.
#[derive(Resource, Default)]
struct ShownTable(usize);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownTable>().add_systems(OnEnter(Screen::Scores), show_last_played);
    add_screen(app, Screen::Scores, scores);
}

fn show_last_played(saves: Res<Saves>, mut shown: ResMut<ShownTable>) {
    let tables = saves.scores.tables().enumerate();
    shown.0 =
        tables.max_by_key(|(_, table)| table.iter().map(|entry| entry.began).max()).map_or(0, |(number, _)| number);
}

fn scores(
    mut ui: Ui,
    mut commands: Commands,
    saves: Res<Saves>,
    mut shown: ResMut<ShownTable>,
    mut next: ResMut<NextState<Screen>>,
) {
    let mut column = heading(&mut ui, "scores", LIST_WIDTH).spaced(3.0);
    let tables: Vec<_> = saves.scores.tables().collect();
    if let Some(table) = tables.get(shown.0).or(tables.first()) {
        let name = labels::table(&ui, &table[0].table);
        ui.chooser(column.row(48.0), "", &name, &mut shown.0, tables.len());
        column.skip(3.0);
        for (place, score) in (1..=10).zip(*table) {
            let title = format!(
                "{place}.  {}",
                if score.name.is_empty() { ui.translate("no-name") } else { score.name.clone() }
            );
            let mut details = vec![platform::time::in_local_zone(score.began), clock_time(score.ticks)];
            details.extend((score.outcome == Outcome::Won).then(|| ui.translate("cleared")));
            details.extend(labels::assists(&ui, score.continues, score.slowed));
            if list_row(&mut ui, column.row(48.0), &title, &details.join(" · "), &score.score.to_string()) {
                commands.run_system_cached_with(flow::watch_saved, score.replay.clone());
            }
        }
    } else {
        ui.label("no-scores", column.line(418.0), BODY.shadowed());
    }
    if back(&mut ui) {
        next.set(Screen::Title);
    }
}
