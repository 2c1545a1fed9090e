//! Each stage's medals at one difficulty. A press on a stage flies it alone.

use bevy::prelude::*;
use cloudbreak_content::Stage;

use super::briefing::Choices;
use super::goals;
use super::menu::{LIST_WIDTH, back, choose_level, won_or_not};
use super::practice::is_open;
use super::screen::{Screen, add_screen};
use crate::display::{Align, DrawParams, Style};
use crate::engine::space::Bounds;
use crate::save::{Medal, Saves, Standing, stages_with_medals};
use crate::ui::{BODY, Column, GOLD, HEADING, LABEL, PALE_BLUE, SMALL, ScrollList, Ui, WidgetState, cells};

const MEDAL_PITCH: f32 = 33.0;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Medals, medals);
}

fn paint_legend(ui: &mut Ui, place: Bounds) {
    for (medal, cell) in Medal::ALL.into_iter().zip(cells(place, Medal::ALL.len())) {
        ui.draw_sprite(medal.id(), DrawParams::at(cell.centre() + Vec2::Y * 8.0).sized(Vec2::splat(30.0)));
        ui.label(medal.id(), cell.centre() - Vec2::Y * 17.0, SMALL.shadowed().max_width(cell.size().x + 4.0));
    }
}

fn paint_stage(ui: &mut Ui, (place, state): (Bounds, WidgetState), (name, stage): (&str, &Stage), standing: Standing) {
    let (at, width) = (place.centre().with_x(place.min.x + 14.0), place.size().x - 28.0 - 5.0 * MEDAL_PITCH);
    let hint = stage.secret.as_ref().and_then(|secret| secret.hint.as_ref()).filter(|_| !standing.has(Medal::Secret));
    let (title, left) =
        (ui.title_of("stage", name), |style: Style| state.text_style(style).aligned(Align::Left).max_width(width));
    ui.text(&title, at + Vec2::Y * if hint.is_some() { 9.0 } else { 0.0 }, left(Style { size: 16.0, ..LABEL }));
    hint.into_iter().for_each(|hint| ui.label(hint, at - Vec2::Y * 11.0, left(SMALL)));
    if ui.clipped(place).size().y < place.size().y - 10.0 {
        return;
    }
    for (number, medal) in
        (0u8..).zip(Medal::ALL).filter(|(_, medal)| *medal != Medal::Secret || stage.secret.is_some())
    {
        let at = at.with_x(place.max.x - 8.0 - MEDAL_PITCH * (4.5 - f32::from(number)));
        ui.draw_sprite(medal.id(), won_or_not(DrawParams::at(at).sized(Vec2::splat(30.0)), standing.has(medal)));
    }
}

fn medals(
    mut ui: Ui,
    mut commands: Commands,
    (saves, mut choices, mut scroll): (Res<Saves>, ResMut<Choices>, Local<ScrollList>),
    mut next: ResMut<NextState<Screen>>,
) {
    let (content, mut column) = (ui.loaded_content.0.clone(), Column::new(350.0, LIST_WIDTH).spaced(6.0));
    let count = saves.medal_count(&content);
    let title = ui.translate_with("medal-count", &[("count", &count)]);
    ui.text(&title, column.line(42.0), Style { size: 34.0, ..HEADING });
    let opens = goals::next_to_open(&ui, count).unwrap_or_default();
    ui.centred_lines(&opens, column.line(18.0), BODY.coloured(GOLD).shadowed(), 1);
    let level = choose_level(&mut ui, column.row(46.0), &mut choices.options.difficulty);
    paint_legend(&mut ui, column.row(52.0));
    let stages = stages_with_medals(&content);
    scroll.show(&mut ui, column.row(402.0), (stages.len(), 54.0, 4.0), |ui, number, place| {
        let (id, state) = (stages[number], ui.widget_background(place, false));
        let name = content.stages.name(id);
        if !is_open(&content, &saves, id) {
            return ui.label("not-reached", place.centre(), state.text_style(BODY.coloured(PALE_BLUE.faded(0.6))));
        }
        paint_stage(ui, (place, state), (name, &content.stages[id]), saves.standing(&content, name, &level));
        if state.activated() {
            choices.practise(&mut commands, &content, name, default());
        }
    });
    let [liveries, music] = column.cells(48.0);
    if ui.button(liveries, "liveries") {
        next.set(Screen::Liveries);
    }
    if ui.button(music, "music-room") {
        next.set(Screen::MusicRoom);
    }
    if back(&mut ui) {
        next.set(Screen::Title);
    }
}
