//! The ship's colours, which medals open.

use bevy::prelude::*;
use cloudbreak_content::{Content, Rgba};

use super::briefing::Choices;
use super::menu::{LIST_WIDTH, back, heading, won_or_not};
use super::screen::{Screen, ScreenSet, add_screen};
use crate::display::{Cosmetics, DrawParams, Style};
use crate::engine::setup::{LoadedContent, Setup};
use crate::save::Saves;
use crate::ui::{LABEL, SMALL, Ui};

const COLUMNS: usize = 3;
const ROWS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let may_have_changed = resource_changed::<Setup>.or_else(in_state(Screen::Liveries));
    app.add_systems(
        Update,
        apply_livery.run_if(resource_exists::<Setup>.and_then(may_have_changed)).in_set(ScreenSet::Apply),
    );
    add_screen(app, Screen::Liveries, liveries);
}

fn chosen_livery(content: &Content, saves: &Saves) -> Option<Rgba> {
    let reward =
        &content.rewards[content.rewards.find(Some(&saves.settings.livery).filter(|id| !id.is_empty())?).ok()?];
    reward.livery.filter(|_| reward.medals <= saves.medal_count(content))
}

fn apply_livery((content, saves): (Res<LoadedContent>, Res<Saves>), mut cosmetics: ResMut<Cosmetics>) {
    cosmetics.livery = chosen_livery(&content, &saves);
}

fn liveries(
    mut ui: Ui,
    (mut saves, choices, mut page): (ResMut<Saves>, Res<Choices>, Local<usize>),
    mut next: ResMut<NextState<Screen>>,
) {
    let (content, mut column) = (ui.loaded_content.0.clone(), heading(&mut ui, "liveries", LIST_WIDTH));
    let chosen_ship = choices.options.ship.as_ref().and_then(|ship| content.planes.find(ship).ok());
    let usual_ship =
        content.campaign_mode().and_then(|mode| content.modes.find(mode).ok()).map(|mode| content.modes[mode].ship);
    let (ship, medals) = (chosen_ship.or(usual_ship).map(|ship| &content.planes[ship]), saves.medal_count(&content));
    let rewards = content.rewards.iter().filter(|(.., reward)| reward.livery.is_some());
    let mut all: Vec<_> = [(0, "", None)]
        .into_iter()
        .chain(rewards.map(|(_, id, reward)| (reward.medals, &**id, reward.livery)))
        .collect();
    all.sort_by_key(|(needed, ..)| *needed);
    let places: Vec<_> = (0..ROWS).flat_map(|_| column.cells::<COLUMNS>(156.0)).collect();
    for (&(needed, id, dye), card) in all[Ui::page(all.len(), COLUMNS * ROWS, &mut page)].iter().zip(places) {
        let (state, is_open) = (ui.widget_background(card, false), needed <= medals);
        if let Some(ship) = ship {
            let params = DrawParams { dye: dye.or(ship.tint), ..DrawParams::at(card.centre() + Vec2::Y * 22.0) };
            ui.draw_sprite(&ship.art, won_or_not(params.sized(ship.size.clamp_length_max(76.0) * 1.5), is_open));
        }
        let (at, width) = (card.centre().with_y(card.min.y + 36.0), card.size().x - 12.0);
        let title = if id.is_empty() { ui.translate("own-colours") } else { ui.title_of("reward", id) };
        ui.text(&title, at, state.text_style(Style { size: 15.0, ..LABEL }).max_width(width));
        let note = match (is_open, saves.settings.livery == id) {
            (false, _) => ui.translate_with("medals-needed", &[("count", &needed)]),
            (true, true) => ui.translate("in-use"),
            (true, false) => String::new(),
        };
        ui.text(&note, at - Vec2::Y * 20.0, state.text_style(SMALL).max_width(width));
        if state.activated() && is_open {
            saves.change_settings(|settings| settings.livery = id.into());
        }
    }
    ui.pager(column.row(48.0), all.len().div_ceil(COLUMNS * ROWS), &mut page);
    if back(&mut ui) {
        next.set(Screen::Medals);
    }
}
