//! Name entry, with a keyboard of its own.

use bevy::prelude::*;

use super::{Screen, go, heading};
use crate::director::Director;
use crate::engine::input::Action;
use crate::engine::rendering::Style;
use crate::engine::space::Bounds;
use crate::save::{MAX_NAME, Saves};
use crate::ui::{GOLD, LABEL, Ui, row};

const LETTERS: [&str; 5] = ["ABCDEFGH", "IJKLMNOP", "QRSTUVWX", "YZ012345", "6789-.! "];

pub(super) fn name(
    mut ui: Ui,
    mut commands: Commands,
    (screen, director): (Res<Screen>, Res<Director>),
    mut saves: ResMut<Saves>,
    mut name: Local<String>,
) {
    if screen.is_changed() {
        name.clone_from(&saves.settings.name);
    }
    let mut typed = ui.input.take_all(|action| if let Action::Typed(c) = action { Some(c) } else { None });
    if !typed.is_empty() {
        // A letter may be bound to a control too. For a typist, Enter always means done.
        ui.input.take(Action::Confirm);
        ui.input.set_focus(0);
    }
    heading(&mut ui, "your-name");
    let band = |y: f32, height: f32| Bounds::around(Vec2::Y * y, Vec2::new(448.0, height));
    let [erase, done] = row(band(-210.0, 56.0));
    let done = ui.button(done, "done");
    if ui.button(erase, "erase") | ui.input.key(KeyCode::Backspace) {
        name.pop();
    }
    for (y, letters) in (0u8..).map(|line| 110.0 - 60.0 * f32::from(line)).zip(LETTERS) {
        for (letter, place) in letters.chars().zip(row::<8>(band(y, 52.0))) {
            typed.extend(ui.button_saying(place, &letter.to_string().replace(' ', "_")).then_some(letter));
        }
    }
    *name = name.chars().chain(typed).take(MAX_NAME).collect();
    ui.sheet(band(205.0, 76.0));
    ui.text(&format!("{}_", *name), Vec2::Y * 205.0, Style { size: 36.0, ..LABEL.coloured(GOLD) }.within(410.0));
    if done {
        saves.sign(director.tape.header.began, name.trim());
    }
    if done | super::back(&mut ui) {
        go(&mut commands, Screen::Results);
    }
}
