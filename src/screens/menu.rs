//! What every menu has: the dimmed field, its transform, a heading and the back button.

use bevy::prelude::*;
use cloudbreak_content::{GRADES, Name, Rgba};

use super::screen::Screen;
use crate::display::{Align, DrawParams, Style};
use crate::engine::input::Action;
use crate::engine::space::Bounds;
use crate::ui::{BODY, Column, GOLD, HEADING, LABEL, NAVY, SMALL, Ui, WidgetState, split_right};

/// How long a screen takes to slide in.
const TRANSITION_SECONDS: f32 = 0.16;
/// The area that menus are laid out in. It is shrunk to fit a smaller field.
pub(super) const MENU_SIZE: Vec2 = Vec2::new(480.0, 720.0);

/// How far menus are stretched to fill a tall screen.
const MAX_STRETCH: f32 = 1.34;
/// The widths of a column of buttons, and of a list.
pub(super) const BUTTON_WIDTH: f32 = 380.0;
pub(super) const LIST_WIDTH: f32 = 440.0;

pub(super) fn slide_in(mut ui: Ui, screen: Res<State<Screen>>) {
    let done = (ui.input.age / TRANSITION_SECONDS).min(1.0);
    // The settings may cover a paused run, whose HUD would show through lighter dimming.
    let dim = match **screen {
        Screen::Flying | Screen::Viewer | Screen::Coach | Screen::Retry | Screen::Drill => return,
        Screen::Ready | Screen::Countdown => 0.12,
        Screen::Title => 0.3,
        Screen::Resuming | Screen::Clip => 0.9,
        Screen::Book | Screen::Chart | Screen::Medals | Screen::Daily | Screen::Drills => 0.7,
        Screen::Paused | Screen::Results | Screen::Ending => 0.55 * done,
        Screen::Settings | Screen::Keys | Screen::Name | Screen::Share => 0.7,
        _ => 0.55,
    };
    if matches!(**screen, Screen::Ready | Screen::Countdown) {
        let field = ui.view.field;
        ui.fill(field, NAVY.faded(dim));
    } else {
        ui.dim_window(dim * 1.1);
    }
    ui.set_offset_and_opacity(Vec2::NEG_Y * 14.0 * (1.0 - done) * (1.0 - done), done);
    fit_menu(&mut ui);
}

pub(super) fn fit_menu(ui: &mut Ui) {
    let (safe, zoom) = (ui.view.safe, (ui.view.field.size() / MENU_SIZE).min_element());
    // A tall screen is a narrow one, where rows must be higher to be as large as a fingertip.
    ui.set_transform(safe.centre(), Vec2::new(zoom, (safe.size().y / MENU_SIZE.y).clamp(zoom, zoom * MAX_STRETCH)));
}

/// Draws a menu's heading, and gives the column under it.
pub(super) fn heading(ui: &mut Ui, id: &str, width: f32) -> Column {
    let mut column = Column::new(323.0, width);
    ui.label(id, column.line(46.0), HEADING);
    column
}

/// The button that leaves a menu, and its key.
pub(super) fn back(ui: &mut Ui) -> bool {
    ui.button(Column::new(-300.0, 180.0).row(48.0), "back") | ui.input.take(Action::Back)
}

/// The place for a small button to the right of that one.
pub(super) fn beside_back() -> Bounds {
    split_right(Column::new(-300.0, LIST_WIDTH).row(48.0), 122.0)[1]
}

/// A heading over a bar that shows how far some work has got.
pub(super) fn progress(ui: &mut Ui, heading: &str, done: u32, total: u32) {
    let mut column = Column::new(80.0, BUTTON_WIDTH);
    ui.label(heading, column.line(60.0), Style { size: 30.0, ..HEADING }.max_width(BUTTON_WIDTH));
    ui.gauge(column.row(8.0), done as f32 / total.max(1) as f32, (GOLD, GOLD));
}

/// A row with two lines on its left and a figure on its right.
pub(super) fn list_row(ui: &mut Ui, bounds: Bounds, title: &str, detail: &str, figure: &str) -> bool {
    let state = ui.widget_background(bounds, false);
    row_text(ui, bounds, state, [title, detail, figure]);
    state.activated()
}

pub(super) fn row_text(ui: &mut Ui, bounds: Bounds, state: WidgetState, [title, detail, figure]: [&str; 3]) {
    let y = bounds.centre().y;
    let max_width = bounds.size().x - if figure.is_empty() { 32.0 } else { 140.0 };
    let left = |style: Style| state.text_style(style).aligned(Align::Left).max_width(max_width);
    ui.text(
        title,
        Vec2::new(bounds.min.x + 16.0, y + if detail.is_empty() { 0.0 } else { 8.0 }),
        left(Style { size: 15.0, ..LABEL }),
    );
    ui.text(detail, Vec2::new(bounds.min.x + 16.0, y - 10.0), left(SMALL));
    ui.text(
        figure,
        Vec2::new(bounds.max.x - 16.0, y),
        state.text_style(LABEL.coloured(GOLD)).aligned(Align::Right).max_width(104.0),
    );
}

/// Lines of help on a backing that keeps the field out of them. `at` is the middle of the first. Gives where one more
/// would be.
pub(super) fn help_text(ui: &mut Ui, text: &str, at: Vec2) -> f32 {
    backed_text(ui, text, at, BODY)
}

pub(super) fn backed_text(ui: &mut Ui, text: &str, at: Vec2, style: Style) -> f32 {
    let style = style.max_width(BUTTON_WIDTH - 16.0);
    let (lines, line_height) = (ui.wrap(text, style).len() as f32, ui.line_height(style));
    let centre = at - Vec2::Y * (lines - 1.0) * line_height / 2.0;
    let backing = Bounds::around(centre, Vec2::new(BUTTON_WIDTH, lines * line_height + 10.0));
    ui.panel(backing, 10.0, NAVY.faded(0.85), NAVY.faded(0.85));
    ui.paragraph(text, at, style)
}

/// Art as it is if it has been won, and else in slate.
pub(super) fn won_or_not(params: DrawParams, is_won: bool) -> DrawParams {
    if is_won {
        params
    } else {
        DrawParams { dye: Some(Rgba::hex(0x3c50_80ff)), ..params.tinted(Rgba::hex(0x8090_b8b0)) }
    }
}

/// A row of stars, of which so many are won.
pub(super) fn stars(ui: &mut Ui, centre: Vec2, side: f32, won: usize) {
    for number in 0..GRADES {
        let at = centre + Vec2::X * side * 1.1 * (number as f32 - 1.0);
        ui.draw_sprite("grade-star", won_or_not(DrawParams::at(at).sized(Vec2::splat(side)), number < won));
    }
}

/// Steps through the difficulties, from the campaign's own. Gives the one that is shown.
pub(super) fn choose_level(ui: &mut Ui, place: Bounds, chosen: &mut Option<String>) -> String {
    let content = ui.loaded_content.0.clone();
    let usual = content.campaign_mode().and_then(|mode| content.modes[content.modes.find(mode).ok()?].difficulty);
    choose(ui, place, ("", "difficulty"), &content.levels(), usual.map(|id| content.difficulties.name(id)), chosen);
    chosen.clone().unwrap_or_default()
}

/// Steps through `ids`, from `default_id` if none of them has been chosen. `label` may be empty.
pub(super) fn choose(
    ui: &mut Ui,
    place: Bounds,
    (label, kind): (&str, &str),
    ids: &[&Name],
    default_id: Option<&Name>,
    chosen: &mut Option<String>,
) {
    let find = |id: &str| ids.iter().position(|known| ***known == *id);
    let mut number = chosen.as_deref().and_then(find).or(default_id.and_then(|id| find(id))).unwrap_or(0);
    if let Some(id) = ids.get(number) {
        let (label, title) = (ui.translate(label), ui.title_of(kind, id));
        ui.chooser(place, &label, &title, &mut number, ids.len());
    }
    *chosen = ids.get(number).map(ToString::to_string);
}
