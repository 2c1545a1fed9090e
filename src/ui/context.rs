//! What a system needs to draw widgets, and the game's words in the player's language.

use std::ops::{Deref, DerefMut};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use cloudbreak_content::{Cause, Values};
use cloudbreak_patterns::TICKS_PER_SECOND;

use super::UiInput;
use crate::audio::Soundtrack;
use crate::display::{Canvas, LEADING, Language, Style};
use crate::engine::input::{Device, KeyLabels, Layout};
use crate::engine::setup::LoadedContent;

/// The share of its size below which a caption takes two lines.
const SMALLEST_ON_ONE_LINE: f32 = 0.8;

#[derive(SystemParam)]
pub(crate) struct Ui<'w> {
    pub(super) canvas: Canvas<'w>,
    pub input: ResMut<'w, UiInput>,
    pub loaded_content: Res<'w, LoadedContent>,
    pub(super) language: Res<'w, Language>,
    pub(super) soundtrack: ResMut<'w, Soundtrack>,
    pub device: Res<'w, Device>,
    pub(super) layout: Res<'w, Layout>,
    pub(super) key_labels: Res<'w, KeyLabels>,
}

impl<'w> Deref for Ui<'w> {
    type Target = Canvas<'w>;

    fn deref(&self) -> &Self::Target {
        &self.canvas
    }
}

impl DerefMut for Ui<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.canvas
    }
}

impl Ui<'_> {
    pub fn language(&self) -> &str {
        &self.language.0
    }

    pub fn translate(&self, id: &str) -> String {
        self.translate_with(id, &[])
    }

    pub fn translate_with(&self, id: &str, values: &Values) -> String {
        self.loaded_content.texts.get(&self.language.0, id, values).unwrap_or_else(|| id.into())
    }

    pub fn tell(&self, cause: &Cause) -> String {
        self.loaded_content.texts.tell(&self.language.0, cause)
    }

    /// Translates a text for the input device in use, with the player's own key or button names.
    pub fn translate_for_device(&self, id: &str) -> String {
        self.translate_for_ship(id, "")
    }

    /// The same, for a text that may depend on the player's ship.
    pub fn translate_for_ship(&self, id: &str, ship: &str) -> String {
        let bound = if *self.device == Device::Gamepad { &self.layout.buttons[..] } else { &self.layout.keys[..] };
        let [the_break, focus, pause] = [0, 1, 2].map(|control| self.name_of_key(&bound[control]));
        let directions = [3, 5, 4, 6].map(|control| self.name_of_key(&self.layout.keys[control]));
        let steer = directions.join(if directions.iter().all(|name| name.chars().count() == 1) { "" } else { "/" });
        let device = format!("{:?}", *self.device).to_lowercase();
        self.translate_with(
            id,
            &[
                ("device", &device),
                ("break", &the_break),
                ("focus", &focus),
                ("pause", &pause),
                ("steer", &steer),
                ("ship", &ship),
            ],
        )
    }

    /// What a key or a button is called on screen.
    pub fn name_of_key(&self, name: &str) -> String {
        let bare = || name.trim_start_matches("Key").trim_start_matches("Digit").trim_start_matches("Arrow").into();
        let own_text = self.try_translate(&format!("key-{}", name.to_lowercase()));
        own_text.or(self.key_labels.get(name).map(String::from)).unwrap_or_else(bare)
    }

    pub fn try_translate(&self, id: &str) -> Option<String> {
        self.loaded_content.texts.get(&self.language.0, id, &[])
    }

    /// The title of a mode, a stage or a difficulty: its text, or else its id.
    pub fn title_of(&self, kind: &str, id: &str) -> String {
        self.try_translate(&format!("{kind}-{id}")).unwrap_or_else(|| id.into())
    }

    /// Draws the text with this id.
    pub fn label(&mut self, id: &str, at: Vec2, style: Style) {
        let text = self.translate(id);
        self.text(&text, at, style);
    }

    /// From one line of a paragraph to the next.
    pub fn line_height(&self, style: Style) -> f32 {
        self.enlarged(style).size * LEADING * self.zoom().x / self.zoom().y
    }

    /// The wrapped lines of a text from outside the game, of which the last ends in … if there are too many.
    pub fn lines_within(&mut self, text: &str, style: Style, most: usize) -> Vec<String> {
        let mut lines = self.wrap(text, style);
        if lines.len() > most {
            lines.truncate(most);
            lines.last_mut().into_iter().for_each(|last| last.push_str("\u{2060}…"));
        }
        lines
    }

    /// Draws wrapped lines round `at`, shrunk to take no more room than `most` would have. What is still too long is cut.
    pub fn centred_lines(&mut self, text: &str, at: Vec2, style: Style, most: usize) {
        self.text_in_box(text, at, style, most as f32 * self.enlarged(style).size * LEADING);
    }

    /// The same, within a height.
    pub fn text_in_box(&mut self, text: &str, at: Vec2, style: Style, height: f32) {
        let style = self.fitted(text, style, height);
        let lines = self.lines_within(text, style, ((height + 0.01) / (style.size * LEADING)).max(1.0) as usize);
        let (step, middle) = (Vec2::Y * self.line_height(style), (lines.len() as f32 - 1.0) / 2.0);
        for (number, line) in lines.iter().enumerate() {
            self.text(line, at + step * (middle - number as f32), style);
        }
    }

    /// One line, or two in a widget of this height if one would have to be much smaller.
    pub fn caption(&mut self, text: &str, at: Vec2, style: Style, height: f32) {
        let (one_line, usual) = (style.max_width / self.measure(text, style), self.enlarged(style));
        if one_line < SMALLEST_ON_ONE_LINE {
            let room = height * self.zoom().y / self.zoom().x - 4.0;
            let wrapped = self.fitted(text, Style { size: usual.size * SMALLEST_ON_ONE_LINE, ..usual }, room);
            if wrapped.size > usual.size * one_line && 2.0 * wrapped.size * LEADING <= room {
                return self.text_in_box(text, at, wrapped, room);
            }
        }
        self.text(text, at, style);
    }

    /// Draws as much of such a text as fits.
    pub fn one_line(&mut self, text: &str, at: Vec2, style: Style) {
        // A line is shrunk a little before it is cut.
        let line = self.lines_within(text, style.max_width(style.max_width * 1.25), 1).concat();
        self.text(&line, at, style);
    }

    /// Draws wrapped lines down from `at`, and gives the height at which the next would be.
    pub fn paragraph(&mut self, text: &str, mut at: Vec2, style: Style) -> f32 {
        for line in self.wrap(text, style) {
            self.text(&line, at, style);
            at.y -= self.line_height(style);
        }
        at.y
    }
}

/// Minutes and seconds.
pub(crate) fn clock_time(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
