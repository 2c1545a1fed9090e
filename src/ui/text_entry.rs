//! A line of text, typed on a real keyboard or on one that is drawn.

use bevy::prelude::*;
use cloudbreak_content::isolated;
use unicode_segmentation::UnicodeSegmentation;

use super::context::Ui;
use super::layout::{Column, cells};
use super::theme::{GOLD, LABEL};
use crate::display::Style;
use crate::engine::input::Action;
use crate::engine::space::Bounds;

const KEYS: [&str; 5] = ["ABCDEFGH", "IJKLMNOP", "QRSTUVWX", "YZ012345", "6789-.! "];
/// Enough for the longest emoji.
const MAX_LETTER_BYTES: usize = 48;
const KEY_HEIGHT: f32 = 52.0;

#[derive(Default)]
pub(crate) struct TextEntry {
    pub text: String,
    /// Graphemes that it holds.
    pub limit: usize,
    /// What an input method is still composing.
    pub composed: String,
}

impl TextEntry {
    pub fn erase(&mut self) {
        self.text.truncate(self.text.grapheme_indices(true).next_back().map_or(0, |(at, _)| at));
    }

    /// Adds as much as there is room for.
    pub fn push(&mut self, typed: &str) {
        self.text.extend(typed.chars().filter(|c| !c.is_control()).take(self.limit * MAX_LETTER_BYTES));
        self.text = self
            .text
            .graphemes(true)
            .take(self.limit)
            .map(|letter| &letter[..letter.floor_char_boundary(MAX_LETTER_BYTES)])
            .collect();
    }

    /// Takes what was typed. Call it before any widget is drawn, as a letter may be bound to a control too.
    /// It gives the first widget the focus, so that for a typist Enter means that one.
    pub fn read_keys(&mut self, ui: &mut Ui) {
        if ui.input.key(KeyCode::Backspace) && self.composed.is_empty() {
            self.erase();
        }
        for typed in ui.input.take_all(|action| if let Action::Typed(c) = action { Some(c) } else { None }) {
            self.push(&typed.to_string());
            ui.input.take(Action::Confirm);
            ui.input.set_focus(0);
        }
    }

    /// Draws the text, with its cursor.
    pub fn show(&self, ui: &mut Ui, place: Bounds) {
        ui.dialog_panel(place);
        let style = Style { size: 36.0, ..LABEL.coloured(GOLD) }.max_width(place.size().x - 38.0);
        let composed = if self.composed.is_empty() { "_".into() } else { format!("[{}]", self.composed) };
        ui.text(&format!("{}{composed}", isolated(&self.text)), place.centre(), style);
    }

    /// The rows of the drawn keyboard.
    pub fn keyboard_rows(column: &mut Column) -> [Bounds; KEYS.len()] {
        KEYS.map(|_| column.row(KEY_HEIGHT))
    }

    /// Draws a keyboard for a finger, a mouse or a gamepad.
    pub fn keyboard(&mut self, ui: &mut Ui, rows: [Bounds; KEYS.len()]) {
        for (keys, row) in KEYS.into_iter().zip(rows) {
            for (key, place) in keys.chars().zip(cells(row, keys.len())) {
                if ui.button_with_text(place, &key.to_string().replace(' ', "_")) {
                    self.push(&key.to_string());
                }
            }
        }
    }
}
