//! One mod's page: its details, its place in the order, its stages and its faults.

use bevy::prelude::*;

use super::catalogue::{Catalogue, Entry, PICTURE_SIDE};
use super::switching::Switcher;
use crate::display::{Align, DrawParams, Style};
use crate::engine::space::Bounds;
use crate::screens::menu::{LIST_WIDTH, back};
use crate::screens::screen::Screen;
use crate::ui::{BODY, Column, GOLD, LABEL, NAVY, RED, SMALL, ScrollList, Ui, cells};
use crate::workshop::Faults;

const ABOUT_LINES: usize = 5;
/// The list ends here, above Back.
const LIST_BOTTOM: f32 = -284.0;

#[derive(Default)]
pub(super) struct PageState {
    scroll: ScrollList,
    /// Remove has been pressed once.
    is_removing: bool,
}

/// Gives the column under them.
fn details(ui: &mut Ui, entry: &Entry) -> Column {
    let (manifest, mut column) = (&entry.summary.manifest, Column::new(310.0, LIST_WIDTH));
    let head = column.row(PICTURE_SIDE);
    let has_picture = entry.draw_picture(ui, Vec2::new(head.min.x + PICTURE_SIDE / 2.0, head.centre().y), PICTURE_SIDE);
    let at = Vec2::new(head.min.x + if has_picture { PICTURE_SIDE + 16.0 } else { 0.0 }, head.centre().y);
    let style = |style: Style| style.shadowed().aligned(Align::Left).max_width(head.max.x - at.x);
    ui.one_line(entry.title(), at + Vec2::Y * 24.0, style(Style { size: 26.0, ..LABEL }));
    ui.one_line(&entry.credit().join(" · "), at - Vec2::Y * 8.0, style(BODY.coloured(GOLD)));
    if entry.title() != entry.name {
        ui.one_line(&entry.name, at - Vec2::Y * 30.0, style(SMALL));
    }
    let style = Style { size: 14.0, ..BODY }.shadowed().aligned(Align::Left).max_width(LIST_WIDTH);
    let mut lines = manifest.about.as_ref().map(|about| ui.lines_within(about, style, ABOUT_LINES)).unwrap_or_default();
    if !manifest.needs.is_empty() {
        lines.extend(ui.lines_within(
            &ui.translate_with("mod-needs", &[("mods", &manifest.needs.join(", "))]),
            style,
            2,
        ));
    }
    let block = column.row(lines.len() as f32 * ui.line_height(style));
    ui.paragraph(&lines.join("\n"), Vec2::new(block.min.x, block.max.y - 10.0), style);
    column
}

fn fault_row(ui: &mut Ui, place: Bounds, (file, cause, is_error): &(String, String, bool)) {
    let state = ui.widget_background(place, false);
    let style = |style: Style| state.text_style(style).aligned(Align::Left).max_width(place.size().x - 28.0);
    let at = Vec2::new(place.min.x + 14.0, place.max.y - 13.0);
    ui.one_line(file, at, style(SMALL.coloured(if *is_error { RED } else { GOLD })));
    let lines = ui.lines_within(cause, style(SMALL), 2);
    ui.paragraph(&lines.join("\n"), at - Vec2::Y * 17.0, style(SMALL));
}

/// Gives the stage that was pressed.
fn stages_and_faults<'a>(ui: &mut Ui, viewport: Bounds, entry: &'a Entry, scroll: &mut ScrollList) -> Option<&'a str> {
    let unread = entry.summary.content.as_ref().err().map(|cause| (entry.name.clone(), cause.clone(), true));
    let found = entry.report.iter().flat_map(|report| &report.faults).map(|fault| {
        let place = if fault.file.is_empty() { entry.name.clone() } else { format!("{}:{}", fault.file, fault.line) };
        (place, fault.message.clone(), fault.is_error())
    });
    let (faults, stages, mut pressed) = (unread.into_iter().chain(found).collect::<Vec<_>>(), entry.stages(), None);
    scroll.show(ui, viewport, (stages.len() + faults.len(), 60.0, 6.0), |ui, number, place| {
        let Some(stage) = stages.get(number) else { return fault_row(ui, place, &faults[number - stages.len()]) };
        let title =
            entry.report.as_ref().and_then(|report| report.texts.get(ui.language(), &format!("stage-{stage}"), &[]));
        let (state, at) = (ui.widget_background(place, false), Vec2::new(place.min.x + 30.0, place.centre().y));
        ui.draw_sprite("play", DrawParams::at(at).tinted(if state.highlighted { NAVY } else { GOLD }));
        let style = state.text_style(LABEL).aligned(Align::Left).max_width(place.size().x - 70.0);
        ui.one_line(title.as_ref().unwrap_or(stage), at + Vec2::X * 26.0, style);
        pressed = state.activated().then_some(&**stage).or(pressed);
    });
    pressed
}

pub(super) fn page(
    mut ui: Ui,
    (mut switcher, catalogue, mut faults): (Switcher, Res<Catalogue>, ResMut<Faults>),
    (mut state, mut next): (Local<PageState>, ResMut<NextState<Screen>>),
) {
    let Some(entry) = catalogue.entries.iter().find(|entry| entry.name == catalogue.opened) else {
        return next.set(Screen::Mods);
    };
    faults.is_hidden = entry.errors() > 0;
    faults.keep_top_clear = true;
    let (name, mut on, mut column) = (&entry.name, switcher.saves.mods_on(), details(&mut ui, entry));
    let (order, is_visiting) = (on.iter().position(|other| other == name), switcher.saves.mods().is_visiting(name));
    if entry.summary.content.is_ok() {
        let value = match order {
            Some(order) if on.len() > 1 => {
                ui.translate_with("mod-order", &[("place", &(order + 1)), ("count", &on.len())])
            }
            Some(_) => ui.translate("on"),
            None => ui.translate("off"),
        };
        if ui.stepper(column.row(48.0), "", &value) != 0 {
            switcher.toggle(&catalogue, name);
        }
    }
    // A mod that is visiting always comes last.
    let kept = on.iter().filter(|other| !switcher.saves.mods().is_visiting(other)).count();
    let movable = order.filter(|_| kept > 1 && !is_visiting);
    let is_zip = switcher.saves.mods().is_zip(name);
    let remove = if state.is_removing { "mod-remove-again" } else { "mod-remove" };
    let buttons = [
        ("mod-earlier", movable.is_some()),
        ("mod-later", movable.is_some()),
        ("mod-keep", is_visiting),
        (remove, is_zip),
    ];
    let buttons: Vec<_> = buttons.into_iter().filter_map(|(id, is_shown)| is_shown.then_some(id)).collect();
    let places = (!buttons.is_empty()).then(|| cells(column.row(48.0), buttons.len()));
    for (id, place) in buttons.into_iter().zip(places.into_iter().flatten()) {
        match (ui.button(place, id).then_some(id), movable) {
            (Some("mod-keep"), _) => switcher.saves.keep_mod(name),
            (Some("mod-remove"), _) => state.is_removing = true,
            (Some("mod-remove-again"), _) => {
                switcher.saves.remove_mod(name);
                let on = switcher.saves.mods_on();
                switcher.set(on);
                state.is_removing = false;
                next.set(Screen::Mods);
            }
            (Some(id), Some(order)) => {
                on.swap(order, if id == "mod-earlier" { order.saturating_sub(1) } else { (order + 1).min(kept - 1) });
                switcher.set(on.clone());
            }
            _ => {}
        }
    }
    let top = column.skip(6.0).row(0.0);
    let viewport = Bounds::new(top.min.x, LIST_BOTTOM, top.max.x, top.max.y);
    if let Some(stage) = stages_and_faults(&mut ui, viewport, entry, &mut state.scroll) {
        switcher.fly(&catalogue, entry, stage);
    }
    state.is_removing &= ui.input.age > 0.1;
    if back(&mut ui) {
        next.set(Screen::Mods);
    }
}
