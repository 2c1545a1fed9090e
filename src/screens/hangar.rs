//! The choice of a ship and its weapon, in pictures.

use bevy::prelude::*;
use cloudbreak_content::{Content, Id, Mode, Mood, PlaneKind, Rgba};

use crate::display::{Align, DrawParams, Style};
use crate::engine::space::Bounds;
use crate::ui::{BODY, GOLD, LABEL, NAVY, PALE_BLUE, SMALL, Ui, cells};

/// Cards in a row. With more to choose from, the row shows those round the chosen one.
const MAX_SHIP_CARDS: usize = 3;
const MAX_WEAPON_CARDS: usize = 2;
/// A lower card has no room for its pilot.
const HEIGHT_WITH_PILOT: f32 = 170.0;

/// Every plane that can be flown in a mode, each ship followed by its other weapons.
pub(super) fn flyable(content: &Content, mode: &Mode) -> Vec<Id<PlaneKind>> {
    let planes = content.planes.iter().filter(|(id, _, plane)| plane.selectable || *id == mode.ship);
    let mut planes: Vec<_> = planes.map(|(id, ..)| id).collect();
    planes.sort_by_key(|id| (ship_of(content, *id).0, content.planes[*id].weapon_of.is_some()));
    planes
}

fn ship_of(content: &Content, plane: Id<PlaneKind>) -> Id<PlaneKind> {
    content.planes[plane].weapon_of.unwrap_or(plane)
}

/// A row of cards that is one widget: a click chooses a card, and left and right step through them.
fn card_row(ui: &mut Ui, place: Bounds, (count, most): (usize, usize), chosen: &mut usize) -> Vec<(usize, Bounds)> {
    let (state, shown) = (ui.interact(place, true), count.min(most));
    let first = chosen.saturating_sub(shown / 2).min(count - shown);
    let cards: Vec<_> = (first..).zip(cells(place, shown)).collect();
    let under = cards.iter().find(|(_, card)| ui.to_local(ui.input.pointer).x < card.max.x + 4.0);
    // Of two cards, the last is always the chosen one unless that is the first, so a click on it goes on.
    let steps = match under.filter(|_| state.clicked) {
        Some((number, _)) if *number != *chosen || count <= most => *number as i32 - *chosen as i32,
        _ => state.slide + i32::from(state.activated()),
    };
    for (number, card) in &cards {
        let (rim, fill) = match (*number == *chosen, state.highlighted) {
            (true, true) => (GOLD, Rgba::hex(0x3a5c_a0ff)),
            (true, false) => (Rgba::WHITE.faded(0.85), Rgba::hex(0x3254_98ff)),
            (false, _) => (PALE_BLUE.faded(0.25), Rgba::hex(0x1428_50ee)),
        };
        if *number == *chosen && state.highlighted {
            ui.panel(card.grown(4.0), 16.0, GOLD.faded(0.35), GOLD.faded(0.35));
        }
        ui.panel(*card, 12.0, rim, rim);
        ui.panel(card.grown(-2.0), 10.0, fill, fill.blend(NAVY, 0.55));
    }
    *chosen = (*chosen as i32 + steps).rem_euclid(count as i32) as usize;
    cards
}

/// `planes` is not empty.
pub(super) fn choose_ship(
    ui: &mut Ui,
    place: Bounds,
    content: &Content,
    planes: &[Id<PlaneKind>],
    chosen: &mut Id<PlaneKind>,
) {
    let ships: Vec<_> =
        planes.chunk_by(|a, b| ship_of(content, *a) == ship_of(content, *b)).map(|weapons| weapons[0]).collect();
    let before = ships.iter().position(|ship| ship_of(content, *ship) == ship_of(content, *chosen)).unwrap_or(0);
    let (mut number, fastest) = (before, ships.iter().map(|ship| content.planes[*ship].speed).fold(1.0, f32::max));
    for (shown, card) in card_row(ui, place, (ships.len(), MAX_SHIP_CARDS), &mut number) {
        let (kind, is_chosen) = (&content.planes[ships[shown]], shown == before);
        let (tint, inside) = (if is_chosen { Rgba::WHITE } else { Rgba::hex(0x8894_b8ff) }, card.grown(-8.0));
        let pilot = kind.pilot.as_ref().filter(|_| card.size().y >= HEIGHT_WITH_PILOT);
        let mut ship_at = inside.centre() + Vec2::Y * 14.0;
        if let Some(pilot) = pilot {
            let side = inside.size().x.min(124.0) * ui.zoom().x / ui.zoom().y;
            let picture = Bounds { min: inside.min.with_y(inside.max.y - side), ..inside };
            ui.fit_sprite(pilot.portrait_in(if is_chosen { Mood::Glad } else { Mood::Calm }), picture, tint);
            let band = Bounds::new(card.min.x + 2.0, picture.min.y - 20.0, card.max.x - 2.0, picture.min.y + 1.0);
            ui.fill(band, NAVY.faded(0.8));
            ui.label(
                &pilot.name,
                band.centre(),
                Style { size: 14.0, ..LABEL }
                    .coloured(if is_chosen { GOLD } else { PALE_BLUE })
                    .max_width(inside.size().x),
            );
            ship_at.y = band.min.y.midpoint(inside.min.y + 34.0);
        }
        let ship = DrawParams::at(ship_at + Vec2::Y * f32::from(is_chosen) * 2.5 * ops::sin(ui.input.age * 2.0));
        if is_chosen {
            ui.draw_sprite("glow", ship.sized(Vec2::splat(130.0)).glowing(GOLD.faded(0.3)));
        }
        ui.draw_sprite(
            &kind.art,
            DrawParams { dye: kind.tint, ..ship }.sized(kind.size.clamp_length_max(76.0) * 1.15).tinted(tint),
        );
        let name = ui.title_of("plane", content.planes.name(ships[shown]));
        ui.text(
            &name,
            inside.centre().with_y(inside.min.y + 23.0),
            Style { size: 17.0, ..LABEL }.coloured(tint).max_width(inside.size().x),
        );
        let (label, style) = (
            ui.translate("speed"),
            Style { size: 11.0, ..SMALL }.aligned(Align::Left).max_width(inside.size().x * 0.55),
        );
        let indent = ui.measure(&label, style).min(style.max_width) + 8.0;
        ui.text(&label, inside.min + Vec2::new(2.0, 5.0), style);
        ui.gauge(
            Bounds::between(inside.min + Vec2::new(indent, 3.0), Vec2::new(inside.max.x - 3.0, inside.min.y + 7.0)),
            kind.speed / fastest,
            (tint, tint),
        );
    }
    if number != before {
        *chosen = ships[number];
    }
}

pub(super) fn choose_weapon(
    ui: &mut Ui,
    place: Bounds,
    content: &Content,
    planes: &[Id<PlaneKind>],
    chosen: &mut Id<PlaneKind>,
) {
    let weapons: Vec<_> =
        planes.iter().filter(|plane| ship_of(content, **plane) == ship_of(content, *chosen)).collect();
    let before = weapons.iter().position(|weapon| *weapon == chosen).unwrap_or(0);
    let mut number = before;
    for (shown, card) in card_row(ui, place, (weapons.len(), MAX_WEAPON_CARDS), &mut number) {
        let (plane, tint) =
            (content.planes.name(*weapons[shown]), if shown == before { Rgba::WHITE } else { Rgba::hex(0x8894_b8ff) });
        let id = format!("weapon-{plane}");
        let (name, has_icon) =
            (ui.try_translate(&id).unwrap_or_else(|| ui.title_of("plane", plane)), ui.atlas.has(&id));
        if has_icon {
            ui.fit_sprite(&id, Bounds::around(card.centre().with_x(card.min.x + 30.0), Vec2::splat(40.0)), tint);
        }
        let at = card.centre() + Vec2::X * if has_icon { 22.0 } else { 0.0 };
        ui.text(&name, at, Style { size: 17.0, ..LABEL }.coloured(tint).max_width(card.size().x - 68.0));
    }
    *chosen = *weapons[number];
}

/// Up to two lines on the chosen weapon, or else on its ship.
pub(super) fn describe(ui: &mut Ui, at: Vec2, plane: &str) {
    let about = ["weapon", "plane"].iter().find_map(|kind| ui.try_translate(&format!("{kind}-{plane}-about")));
    let style = Style { size: 14.0, ..BODY.coloured(Rgba::WHITE) }.shadowed().max_width(420.0);
    ui.centred_lines(&about.unwrap_or_default(), at, style, 2);
}
