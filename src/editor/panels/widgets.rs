//! Small pieces that several panels use.

use std::hash::Hash;

use bevy_egui::egui::{Button, Color32, Id, Label, Response, RichText, ScrollArea, TextEdit, Ui};
use cloudbreak_source::schema::Definition;

use super::theme::DIM;

/// What a panel keeps from one frame to the next.
pub(super) fn recall<T: Clone + Send + Sync + 'static>(ui: &Ui, name: impl Hash + std::fmt::Debug) -> Option<T> {
    ui.data(|data| data.get_temp(Id::new(name)))
}

pub(super) fn remember<T: Clone + Send + Sync + 'static>(ui: &Ui, name: impl Hash + std::fmt::Debug, value: Option<T>) {
    ui.data_mut(|data| match value {
        Some(value) => _ = data.insert_temp(Id::new(name), value),
        None => data.remove::<T>(Id::new(name)),
    });
}

pub(super) fn wrapped(ui: &mut Ui, text: &str, colour: Color32) -> Response {
    ui.add(Label::new(RichText::new(readable(text)).color(colour)).wrap())
}

/// The font draws a backtick as an accent on the letter before it.
pub(super) fn readable(text: &str) -> String {
    text.replace('`', "'")
}

/// The schema's words without their Markdown.
pub(super) fn plain_help(help: &str) -> String {
    help.replace(['`', '*'], "").replace("\n\n", "\n")
}

/// Shows help under the inspector while the pointer is over something.
pub(super) fn offer_help(ui: &Ui, response: &Response, help: impl FnOnce() -> String) {
    if ui.rect_contains_pointer(response.rect) {
        remember(ui, "help", Some(plain_help(&help())));
    }
}

/// Gives the text as it is typed. While it has the focus it shows what was typed, however that is stored.
pub(super) fn text_field(ui: &mut Ui, current: &str, width: f32, is_multiline: bool) -> Option<String> {
    let id = ui.next_auto_id();
    let mut text =
        recall(ui, id).filter(|_| ui.memory(|memory| memory.has_focus(id))).unwrap_or_else(|| current.to_string());
    let field =
        if is_multiline { TextEdit::multiline(&mut text).desired_rows(1) } else { TextEdit::singleline(&mut text) };
    let response = ui.add(field.id(id).desired_width(width));
    remember(ui, id, response.has_focus().then(|| text.clone()));
    response.changed().then_some(text)
}

/// A menu of a choice's keywords, each with its help. Gives the one that is picked.
pub(super) fn keyword_menu(ui: &mut Ui, label: &str, choice: &'static Definition) -> Option<&'static str> {
    let mut picked = None;
    ui.menu_button(label, |ui| {
        ui.style_mut().wrap_mode = Some(bevy_egui::egui::TextWrapMode::Extend);
        ScrollArea::vertical().max_height(460.0).min_scrolled_height(460.0).show(ui, |ui| {
            for variant in &choice.variants {
                let help = plain_help(variant.help);
                let short = help.split(['.', ',', ';', ':', '\n']).next().unwrap_or_default();
                if ui.add(Button::new(variant.name).right_text(RichText::new(short).color(DIM))).clicked() {
                    picked = Some(variant.name);
                }
            }
        });
    });
    picked
}
