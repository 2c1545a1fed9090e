//! Widgets that are drawn and asked in one call, and work with mouse, touch, keyboard and gamepad.

mod input;
mod widgets;

use std::ops::{Deref, DerefMut};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub(crate) use input::{UiInput, gather_input};
pub(crate) use widgets::row;

use crate::audio::Soundtrack;
use crate::content::Rgba;
use crate::engine::Library;
use crate::engine::input::{Device, KeyLabels, Layout};
use crate::engine::rendering::{Canvas, Face, Style};
use crate::patterns::TICKS_PER_SECOND;

pub(crate) const NIGHT: Rgba = Rgba::hex(0x0b16_30ff);
pub(crate) const GOLD: Rgba = Rgba::hex(0xffd1_66ff);
pub(crate) const MIST: Rgba = Rgba::hex(0xb4c8_e8ff);
pub(crate) const RED: Rgba = Rgba::hex(0xff5a_5aff);

pub(crate) const HEADING: Style = Style::new(40.0, Face::Display, Rgba::WHITE).shadowed();
pub(crate) const LABEL: Style = Style::new(19.0, Face::Bold, Rgba::WHITE);
pub(crate) const BODY: Style = Style::new(15.0, Face::Regular, MIST);
pub(crate) const SMALL: Style = Style::new(12.0, Face::Regular, MIST);

/// A tag such as `pt-br`.
#[derive(Resource, Default)]
pub(crate) struct Language(pub String);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Language>().init_resource::<Soundtrack>().add_plugins(input::plugin);
}

#[derive(SystemParam)]
pub(crate) struct Ui<'w> {
    canvas: Canvas<'w>,
    pub input: ResMut<'w, UiInput>,
    pub library: Res<'w, Library>,
    language: Res<'w, Language>,
    soundtrack: ResMut<'w, Soundtrack>,
    pub device: Res<'w, Device>,
    layout: Res<'w, Layout>,
    key_labels: Res<'w, KeyLabels>,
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
    pub fn say(&self, id: &str) -> String {
        self.say_with(id, &[])
    }

    pub fn say_with(&self, id: &str, values: &[(&str, &str)]) -> String {
        self.library.texts.get(&self.language.0, id, values).unwrap_or_else(|| id.into())
    }

    /// A text in the words of the device in use, and of the player's own keys or buttons.
    pub fn instruct(&self, id: &str) -> String {
        let bound = if *self.device == Device::Gamepad { &self.layout.buttons[..] } else { &self.layout.keys[..] };
        let [the_break, focus, pause] = [0, 1, 2].map(|control| self.name_of_key(&bound[control]));
        let ways = [3, 5, 4, 6].map(|control| self.name_of_key(&self.layout.keys[control]));
        let steer = ways.join(if ways.iter().all(|name| name.chars().count() == 1) { "" } else { "/" });
        let device = format!("{:?}", *self.device).to_lowercase();
        self.say_with(
            id,
            &[("device", &device), ("break", &the_break), ("focus", &focus), ("pause", &pause), ("steer", &steer)],
        )
    }

    /// What a key or a button is called on screen.
    pub fn name_of_key(&self, name: &str) -> String {
        let bare = || name.trim_start_matches("Key").trim_start_matches("Digit").trim_start_matches("Arrow").into();
        let own_text = self.maybe_say(&format!("key-{}", name.to_lowercase()));
        own_text.or(self.key_labels.get(name).map(String::from)).unwrap_or_else(bare)
    }

    pub fn maybe_say(&self, id: &str) -> Option<String> {
        self.library.texts.get(&self.language.0, id, &[])
    }

    /// The title of a mode, a stage or a difficulty: its text, or else its id.
    pub fn title_of(&self, kind: &str, id: &str) -> String {
        self.maybe_say(&format!("{kind}-{id}")).unwrap_or_else(|| id.into())
    }

    /// Draws the text with this id.
    pub fn label(&mut self, id: &str, at: Vec2, style: Style) {
        let text = self.say(id);
        self.text(&text, at, style);
    }

    /// From one line of a paragraph to the next.
    pub fn leading(&self, style: Style) -> f32 {
        style.size * 1.4 * self.zoom().x / self.zoom().y
    }

    /// Draws wrapped lines down from `at`, and gives the height at which the next would be.
    pub fn paragraph(&mut self, text: &str, mut at: Vec2, style: Style) -> f32 {
        for line in self.wrap(text, style) {
            self.text(&line, at, style);
            at.y -= self.leading(style);
        }
        at.y
    }
}

/// Minutes and seconds.
pub(crate) fn clock_time(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
