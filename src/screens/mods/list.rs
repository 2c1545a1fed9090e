//! The list of mods. A row has three parts: its name opens its page, ▶ flies it, and a switch turns it on or off.

use bevy::prelude::*;
use cloudbreak_content::{Rgba, isolated};

use super::catalogue::{Catalogue, Entry};
use super::switching::Switcher;
use crate::display::{Align, DrawParams, Style};
use crate::engine::space::Bounds;
use crate::engine::view::Handheld;
use crate::platform::IN_BROWSER;
use crate::screens::menu::{LIST_WIDTH, back, heading};
use crate::screens::screen::Screen;
use crate::ui::{BODY, GOLD, LABEL, NAVY, PALE_BLUE, RED, SMALL, ScrollList, Ui, split_right};
use crate::workshop::Faults;

const SWITCH_ON: Rgba = Rgba::hex(0x3fb8_6aff);

/// From the right.
#[derive(Clone, Copy, Default, PartialEq)]
enum RowPart {
    #[default]
    Switch,
    Fly,
    Page,
}

#[derive(Default)]
pub(super) struct ListState {
    scroll: ScrollList,
    /// The one that keys and a gamepad press.
    part: RowPart,
}

/// A row's second line, and whether it tells of something wrong.
fn detail(ui: &Ui, entry: &Entry, is_visiting: bool) -> (String, bool) {
    let (errors, faults) = (entry.errors(), entry.report.as_ref().map_or(0, |report| report.faults.len()));
    let count = |id: &str, count: usize| (count > 0).then(|| ui.translate_with(id, &[("count", &count)]));
    let fault = entry.summary.content.is_err().then(|| ui.translate("mod-empty")).or(count("mod-errors", errors));
    let is_wrong = fault.is_some();
    let notes =
        fault.or(count("mod-warnings", faults)).into_iter().chain(is_visiting.then(|| ui.translate("mod-visiting")));
    (notes.chain(entry.credit()).collect::<Vec<_>>().join(" · "), is_wrong)
}

/// `order` is its place among those that are on. Gives the part that was pressed.
fn row(
    ui: &mut Ui,
    place: Bounds,
    entry: &Entry,
    (order, is_visiting): (Option<usize>, bool),
    part: &mut RowPart,
) -> Option<RowPart> {
    let (state, y) = (ui.widget_background(place, true), place.centre().y);
    let [rest, switch] = split_right(place, 80.0);
    let [page, fly] = split_right(rest, 52.0);
    let mut parts = vec![(RowPart::Page, page), (RowPart::Fly, fly), (RowPart::Switch, switch)];
    parts.retain(|(part, _)| *part != RowPart::Fly || !entry.stages().is_empty());
    let mut chosen = parts.iter().position(|(known, _)| known == part).unwrap_or(0);
    if state.highlighted {
        let pointer = ui.to_local(ui.input.pointer);
        if state.clicked || (ui.input.moved && place.contains(pointer)) {
            chosen = parts.iter().rposition(|(_, bounds)| pointer.x >= bounds.min.x).unwrap_or(0);
        }
        chosen = chosen.saturating_add_signed(state.slide as isize).min(parts.len() - 1);
        *part = parts[chosen].0;
        ui.panel(parts[chosen].1.grown(-4.0), 9.0, Rgba::WHITE.faded(0.65), Rgba::WHITE.faded(0.45));
    }
    let left = page.min.x + if entry.draw_picture(ui, Vec2::new(page.min.x + 30.0, y), 38.0) { 58.0 } else { 16.0 };
    let ((detail, is_wrong), room) = (detail(ui, entry, is_visiting), page.max.x - left - 8.0);
    let style = |style: Style| state.text_style(style).aligned(Align::Left).max_width(room);
    let title = order.map_or(entry.title().into(), |order| format!("{}. {}", order + 1, isolated(entry.title())));
    ui.one_line(
        &title,
        Vec2::new(left, y + if detail.is_empty() { 0.0 } else { 8.0 }),
        style(Style { size: 16.0, ..LABEL }),
    );
    ui.one_line(&detail, Vec2::new(left, y - 11.0), style(if is_wrong { SMALL.coloured(RED) } else { SMALL }));
    if !entry.stages().is_empty() {
        ui.draw_sprite("play", DrawParams::at(fly.centre()).tinted(if state.highlighted { NAVY } else { GOLD }));
    }
    if entry.summary.content.is_ok() {
        let (colour, side) = if order.is_some() { (SWITCH_ON, 1.0) } else { (NAVY.faded(0.75), -1.0) };
        let track = Bounds::around(switch.centre(), Vec2::new(50.0, 26.0));
        ui.panel(track.grown(1.0), 14.0, PALE_BLUE.faded(0.5), PALE_BLUE.faded(0.5));
        ui.panel(track, 13.0, colour, colour);
        ui.panel(
            Bounds::around(switch.centre() + Vec2::X * 12.0 * side, Vec2::splat(20.0)),
            10.0,
            Rgba::WHITE,
            Rgba::WHITE,
        );
    }
    state.activated().then_some(parts[chosen].0)
}

pub(super) fn list(
    mut ui: Ui,
    (mut switcher, mut catalogue, mut faults): (Switcher, ResMut<Catalogue>, ResMut<Faults>),
    (mut state, mut next): (Local<ListState>, ResMut<NextState<Screen>>),
    handheld: Option<Res<Handheld>>,
) {
    faults.keep_top_clear = true;
    let (ListState { scroll, part }, on, mut pressed) = (&mut *state, switcher.saves.mods_on(), None);
    let mut column = heading(&mut ui, "mods", LIST_WIDTH);
    let viewport = column.skip(18.0).row(if catalogue.entries.is_empty() { 143.0 } else { 413.0 });
    scroll.show(&mut ui, viewport, (catalogue.entries.len(), 52.0, 8.0), |ui, number, place| {
        let entry = &catalogue.entries[number];
        let status = (on.iter().position(|name| *name == entry.name), switcher.saves.mods().is_visiting(&entry.name));
        pressed = row(ui, place, entry, status, part).map(|part| (part, number)).or(pressed);
    });
    match pressed.map(|(part, number)| (part, &catalogue.entries[number])) {
        Some((RowPart::Switch, entry)) => switcher.toggle(&catalogue, &entry.name),
        Some((RowPart::Fly, entry)) => switcher.fly(&catalogue, entry, &entry.stages()[0]),
        Some((RowPart::Page, entry)) => {
            catalogue.opened = entry.name.clone();
            next.set(Screen::Mod);
        }
        None => {}
    }
    let (help, style) = match ui.loaded_content.replacing_mods.first() {
        Some((later, earlier)) => (
            ui.translate_with("mod-replaces", &[("later", &later.to_string()), ("earlier", &earlier.to_string())]),
            BODY.coloured(GOLD),
        ),
        None if IN_BROWSER => (ui.translate("mods-help-in-browser"), BODY),
        None => (ui.translate(if handheld.is_some() { "mods-help-on-phone" } else { "mods-help" }), BODY),
    };
    let y = ui.paragraph(&help, column.line(40.0), style.shadowed().max_width(420.0));
    if !IN_BROWSER {
        ui.paragraph(&switcher.saves.mods().folder().to_string_lossy(), Vec2::Y * y, SMALL.shadowed().max_width(420.0));
    }
    #[cfg(target_family = "wasm")]
    if ui.button(crate::screens::menu::beside_back(), "mod-add") {
        crate::platform::page::pick_file();
    }
    if back(&mut ui) {
        next.set(Screen::Title);
    }
}
