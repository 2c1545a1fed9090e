//! A stage's radio lines: beside or under the field where the window has room, and otherwise at its foot.

use bevy::prelude::*;
use cloudbreak_content::Rgba;
use cloudbreak_patterns::seconds;

use super::cover::Cover;
use super::{Screen, hud};
use crate::display::{Align, Style};
use crate::engine::clock::Clock;
use crate::engine::input::Device;
use crate::engine::objects::{Place, Player, Presentation};
use crate::engine::setup::Setup;
use crate::engine::space::Bounds;
use crate::save::Saves;
use crate::ui::{BODY, GOLD, LABEL, NAVY, Ui};

const PORTRAIT: f32 = 58.0;
const LARGE_PORTRAIT: f32 = 84.0;
const PADDING: f32 = 7.0;
/// The room under the field in which a line is shown there.
const LEAST_ROOM_BELOW: f32 = 80.0;
const WORDS: Style = Style { size: 14.0, ..BODY.coloured(Rgba::WHITE) }.shadowed().aligned(Align::Left);

struct Line<'a> {
    who: Option<String>,
    portrait: Option<&'a str>,
    words: String,
    /// Seconds since it began.
    age: f32,
}

pub(super) fn paint(
    mut ui: Ui,
    (screen, clock, presentation): (Res<State<Screen>>, Res<Clock>, Res<Presentation>),
    (setup, saves): (Res<Setup>, Res<Saves>),
    (players, cover): (Query<&Place, With<Player>>, Cover),
) {
    let current = presentation.radio.iter().find(|(line, start)| (*start..start + line.time).contains(&clock.tick()));
    let Some((radio, start)) = current.filter(|_| screen.shows_play()) else { return };
    let (pilot, ship) =
        (radio.pilot.zip(setup.ship().pilot.as_ref()), setup.ship().weapon_of.unwrap_or(setup.ships[0]));
    let line = Line {
        who: pilot.map(|(_, pilot)| &pilot.name).or(radio.who.as_ref()).map(|id| ui.translate(id)),
        portrait: pilot.map(|(mood, pilot)| &**pilot.portrait_in(mood)).or(radio.portrait.as_deref()),
        words: ui.translate_for_ship(&radio.says, setup.content.planes.name(ship)),
        age: seconds(clock.tick() - start),
    };
    let shown = (line.age.min(seconds(radio.time) - line.age) * 5.0).clamp(0.0, 1.0);
    let (field, slide) = (ui.view.field, Vec2::X * (shown - 1.0) * 16.0);
    ui.set_offset_and_opacity(slide, shown);
    let button = hud::break_area(&ui.view, &saves.settings);
    let across = if button.min.x < 0.0 {
        (button.max.x + 2.0, field.max.x - 10.0)
    } else {
        (field.min.x + 10.0, button.min.x - 2.0)
    };
    if let Some([panel, _]) = hud::panels(&ui.view) {
        paint_in_panel(&mut ui, &line, panel);
    } else if field.min.y - ui.view.safe.min.y >= LEAST_ROOM_BELOW {
        let area = strip(&mut ui, &line, across);
        paint_strip(&mut ui, &line, area.moved(Vec2::Y * (field.min.y - 6.0 - area.size().y)), 1.0);
    } else {
        let across = if *ui.device == Device::Touch { across } else { (field.min.x + 10.0, field.max.x - 10.0) };
        let area = strip(&mut ui, &line, across).moved(Vec2::Y * (field.min.y + 8.0));
        // It fades when a player's plane comes near, so that it hides no shot that matters.
        let gap = players.iter().map(|place| place.at.y - area.max.y).fold(f32::MAX, f32::min);
        ui.set_offset_and_opacity(slide, shown * ((gap + 20.0) / 50.0).clamp(0.35, 1.0));
        paint_strip(&mut ui, &line, area, cover.opacity(area));
    }
    ui.set_offset_and_opacity(Vec2::ZERO, 1.0);
}

impl Line<'_> {
    /// In a strip: from its left edge to the words.
    fn indent(&self) -> f32 {
        PADDING * 2.0 + if self.portrait.is_some() { PORTRAIT } else { 0.0 }
    }

    fn text_height(&self, ui: &mut Ui, width: f32) -> f32 {
        (ui.wrap(&self.words, WORDS.max_width(width)).len() + usize::from(self.who.is_some())) as f32
            * ui.line_height(WORDS)
    }

    fn paint_text(&self, ui: &mut Ui, top_left: Vec2, width: f32) {
        let (mut at, style) = (top_left - Vec2::Y * ui.line_height(WORDS) / 2.0, WORDS.max_width(width));
        if let Some(who) = &self.who {
            ui.text(who, at, Style { face: LABEL.face, ..style }.coloured(GOLD));
            at.y -= ui.line_height(WORDS);
        }
        ui.paragraph(&self.words, at, style);
    }
}

/// The box that a line needs between two edges, with its bottom at 0.
fn strip(ui: &mut Ui, line: &Line, (left, right): (f32, f32)) -> Bounds {
    let text = line.text_height(ui, right - left - line.indent() - PADDING);
    Bounds::new(left, 0.0, right, text.max(line.indent() - 2.0 * PADDING) + 2.0 * PADDING)
}

fn paint_strip(ui: &mut Ui, line: &Line, area: Bounds, backing: f32) {
    ui.panel(area, 10.0, NAVY.faded(0.7 * backing), NAVY.faded(0.6 * backing));
    if let Some(art) = line.portrait {
        let at = area.centre().with_x(area.min.x + PADDING + PORTRAIT / 2.0);
        ui.fit_sprite(art, Bounds::around(at, Vec2::splat(PORTRAIT)), Rgba::WHITE.faded(0.3 + backing));
    }
    let width = area.size().x - line.indent() - PADDING;
    let top = area.centre().y + line.text_height(ui, width) / 2.0;
    line.paint_text(ui, Vec2::new(area.min.x + line.indent(), top), width);
}

fn paint_in_panel(ui: &mut Ui, line: &Line, panel: Bounds) {
    let inside = panel.grown(-2.0 * PADDING);
    let top = inside.min.y + line.text_height(ui, inside.size().x);
    let picture = Bounds::between(
        Vec2::new(inside.min.x, top + PADDING),
        Vec2::new(inside.min.x, top + PADDING) + LARGE_PORTRAIT,
    );
    ui.glass(Bounds { max: panel.max.with_y(line.portrait.map_or(top, |_| picture.max.y) + 2.0 * PADDING), ..panel });
    line.portrait.into_iter().for_each(|art| ui.portrait(art, picture, line.age));
    line.paint_text(ui, Vec2::new(inside.min.x, top), inside.size().x);
}
