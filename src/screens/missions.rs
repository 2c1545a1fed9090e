//! The list of missions, and each one's page.

use bevy::prelude::*;
use cloudbreak_content::{Mission, Rgba};

use super::confirm::{self, RunRequest};
use super::labels;
use super::menu::{BUTTON_WIDTH, LIST_WIDTH, back, heading, stars, won_or_not};
use super::screen::{Screen, add_screen};
use crate::display::{Align, DrawParams, Style};
use crate::engine::setup::RunOptions;
use crate::engine::space::Bounds;
use crate::save::Saves;
use crate::ui::{BODY, Column, GOLD, HEADING, LABEL, NAVY, PALE_BLUE, Ui};

const COLUMNS: usize = 3;
const ROWS: usize = 5;

#[derive(Resource, Default)]
pub(super) struct MissionList {
    page: usize,
    /// The id of the one whose page is shown.
    pub opened: String,
}

pub(super) fn plugin(app: &mut App) {
    add_screen(app.init_resource::<MissionList>(), Screen::Missions, list);
    add_screen(app, Screen::Mission, page);
}

pub(super) fn grade_of(saves: &Saves, mission: &str) -> usize {
    saves.logbook.missions.get(mission).copied().unwrap_or(0)
}

fn locked_card(ui: &mut Ui, card: Bounds, title: &str, mission: &Mission) {
    ui.panel(card, 12.0, NAVY.faded(0.7), NAVY.faded(0.7));
    let at = card.centre() + Vec2::Y * 12.0;
    ui.draw_sprite(
        "medal-cleared",
        DrawParams::at(at - Vec2::X * 16.0).sized(Vec2::splat(30.0)).tinted(Rgba::WHITE.faded(0.6)),
    );
    ui.text(&mission.medals.to_string(), at + Vec2::X * 4.0, LABEL.coloured(PALE_BLUE).aligned(Align::Left));
    let style = Style { size: 14.0, ..LABEL }.coloured(PALE_BLUE.faded(0.6)).max_width(card.size().x - 12.0);
    ui.text(title, at.with_y(card.min.y + 16.0), style);
}

fn list(mut ui: Ui, (saves, mut list): (Res<Saves>, ResMut<MissionList>), mut next: ResMut<NextState<Screen>>) {
    let (content, mut column) = (ui.loaded_content.0.clone(), heading(&mut ui, "missions", LIST_WIDTH));
    let (missions, medals) = (content.listed_missions(), saves.medal_count(&content));
    let places: Vec<_> = (0..ROWS).flat_map(|_| column.cells::<COLUMNS>(92.0)).collect();
    for (id, card) in missions[Ui::page(missions.len(), COLUMNS * ROWS, &mut list.page)].iter().zip(places) {
        let (name, mission) = (content.missions.name(*id), &content.missions[*id]);
        let title = ui.title_of("mission", name);
        if mission.medals > medals {
            locked_card(&mut ui, card, &title, mission);
            continue;
        }
        let (state, y) = (ui.widget_background(card, false), card.max.y - 33.0);
        let picture = Bounds::around(Vec2::new(card.min.x + 34.0, y), Vec2::splat(50.0));
        ui.fit_sprite(mission.art.as_deref().unwrap_or("missions"), picture, Rgba::WHITE);
        stars(&mut ui, Vec2::new(card.max.x - 41.0, y), 21.0, grade_of(&saves, name));
        let style = state.text_style(Style { size: 14.0, ..LABEL }).max_width(card.size().x - 12.0);
        ui.text(&title, card.centre().with_y(card.min.y + 16.0), style);
        if state.activated() {
            list.opened = name.to_string();
            next.set(Screen::Mission);
        }
    }
    ui.pager(column.row(48.0), missions.len().div_ceil(COLUMNS * ROWS), &mut list.page);
    if back(&mut ui) {
        next.set(Screen::Title);
    }
}

fn page(
    mut ui: Ui,
    mut commands: Commands,
    (saves, list): (Res<Saves>, Res<MissionList>),
    mut next: ResMut<NextState<Screen>>,
) {
    let (content, name, mut column) = (ui.loaded_content.0.clone(), &list.opened, Column::new(330.0, LIST_WIDTH));
    let Ok(mission) = content.missions.find(name).map(|id| &content.missions[id]) else {
        return next.set(Screen::Missions);
    };
    let (title, picture) = (ui.title_of("mission", name), column.row(120.0));
    ui.draw_sprite("glow", DrawParams::at(picture.centre()).sized(Vec2::splat(260.0)).glowing(GOLD.faded(0.3)));
    ui.fit_sprite(
        mission.art.as_deref().unwrap_or("missions"),
        Bounds::around(picture.centre(), Vec2::splat(110.0)),
        Rgba::WHITE,
    );
    ui.text(&title, column.line(44.0), Style { size: 34.0, ..HEADING });
    let (about, panel) = (ui.try_translate(&format!("mission-{name}-about")).unwrap_or_default(), column.row(140.0));
    ui.dialog_panel(panel);
    ui.centred_lines(&about, panel.centre(), Style { size: 16.0, ..BODY.coloured(Rgba::WHITE) }.max_width(404.0), 6);
    for (number, grade) in mission.grades.iter().enumerate() {
        let (row, is_won, needs) = (column.row(52.0), number < grade_of(&saves, name), labels::grade(&ui, grade));
        ui.glass(row);
        let at = row.centre().with_x(row.min.x + 32.0);
        ui.draw_sprite("grade-star", won_or_not(DrawParams::at(at).sized(Vec2::splat(32.0)), is_won));
        let style = Style { size: 16.0, ..LABEL }.coloured(if is_won { GOLD } else { Rgba::WHITE });
        ui.caption(
            &needs,
            at + Vec2::X * 30.0,
            style.aligned(Align::Left).max_width(row.size().x - 76.0),
            row.size().y,
        );
    }
    if ui.button(Column::new(-218.0, BUTTON_WIDTH).row(60.0), "fly") {
        commands.run_system_cached_with(confirm::confirm_then_start, RunRequest::Seeded(RunOptions::of_mission(name)));
    }
    if back(&mut ui) {
        next.set(Screen::Missions);
    }
}
