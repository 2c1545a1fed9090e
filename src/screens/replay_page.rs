//! One replay's page: watch it, race it, name it, star it or delete it.

use bevy::prelude::*;
use cloudbreak_content::Cause;

use super::confirm::{self, RunRequest};
use super::menu::{BUTTON_WIDTH, back};
use super::name::NameFor;
use super::screen::{Screen, add_screen};
use super::{flow, labels};
use crate::display::{Face, Style};
use crate::engine::run::Outcome;
use crate::replay::Header;
use crate::save::{Helps, Saves, Table};
use crate::ui::{BODY, Column, GOLD, LABEL, Ui, clock_time};

#[derive(Resource)]
pub(super) struct OpenedReplay {
    name: String,
    header: Result<Header, Cause>,
    /// Delete has been pressed once.
    is_deleting: bool,
}

impl OpenedReplay {
    pub fn new(name: String, header: Result<Header, Cause>) -> Self {
        Self { name, header, is_deleting: false }
    }
}

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Replay, page);
}

/// A replay's title, its detail and its score. `own_name` is the player's, if it has one.
pub(super) fn describe(ui: &Ui, file: &str, header: &Result<Header, Cause>, own_name: &str) -> [String; 3] {
    let header = match header {
        Ok(header) => header,
        Err(cause) => return [file.into(), ui.tell(cause), String::new()],
    };
    let modes = &ui.loaded_content.modes;
    let is_daily = modes.find(&header.options.mode).is_ok_and(|mode| modes[mode].daily);
    let (title, time) =
        (labels::table(ui, &Table::of_options(&header.options, is_daily, u32::MAX)), clock_time(header.ticks));
    let time =
        if header.outcome == Outcome::Running { ui.translate_with("day-unfinished", &[("time", &time)]) } else { time };
    let mut details = vec![labels::moment(ui, header.began), time];
    details.extend(if header.ranked { labels::helps(ui, Helps::of(header)) } else { vec![ui.translate("unranked")] });
    [if own_name.is_empty() { title } else { own_name.into() }, details.join(" · "), ui.number(header.score)]
}

pub(super) fn race_saved(In(name): In<String>, mut saves: ResMut<Saves>, mut commands: Commands) {
    if let Some(rival) = flow::load_saved(&mut saves, &name) {
        commands.run_system_cached_with(confirm::confirm_then_start, RunRequest::Race(rival.into()));
    }
}

fn page(
    mut ui: Ui,
    mut commands: Commands,
    (mut opened, mut saves): (If<ResMut<OpenedReplay>>, ResMut<Saves>),
    mut next: ResMut<NextState<Screen>>,
) {
    let OpenedReplay { name, header, is_deleting } = &mut **opened;
    let (label, mut column) = (saves.label(name), Column::new(300.0, BUTTON_WIDTH));
    let ([title, detail, score], panel) = (describe(&ui, name, header, ""), column.row(190.0));
    ui.dialog_panel(panel);
    let at = |down: f32| Vec2::Y * (panel.max.y - down);
    ui.one_line(&label.name, at(28.0), Style { size: 22.0, ..LABEL }.coloured(GOLD).max_width(350.0));
    ui.one_line(&title, at(58.0), LABEL.max_width(350.0));
    ui.text(&score, at(102.0), Style::new(40.0, Face::Display, GOLD).max_width(350.0));
    ui.centred_lines(&detail, at(154.0), BODY.max_width(350.0), 2);
    if header.is_ok() {
        if ui.button(column.skip(12.0).row(60.0), "watch") {
            commands.run_system_cached_with(flow::watch_saved, name.clone());
        }
        if ui.button(column.row(52.0), "race-it") {
            commands.run_system_cached_with(race_saved, name.clone());
        }
        let [star, rename] = column.cells(52.0);
        if ui.button(star, if label.starred { "unstar" } else { "star" }) {
            saves.relabel(name, |label| label.starred ^= true);
        }
        if ui.button(rename, "name-it") {
            commands.insert_resource(NameFor::Replay(name.clone()));
            next.set(Screen::Name);
        }
    }
    // Under a second press in the same place is the button that keeps it.
    *is_deleting ^= ui.button(column.skip(30.0).row(48.0), if *is_deleting { "keep-run" } else { "delete" });
    if *is_deleting && ui.button(column.row(48.0), "delete-again") {
        saves.delete_replay(name);
        next.set(Screen::Replays);
    }
    if back(&mut ui) {
        next.set(Screen::Replays);
    }
}
