//! The end of the story, and the credits.

use bevy::prelude::*;

use super::{Screen, go, line};
use crate::content::Rgba;
use crate::engine::input::Action;
use crate::engine::rendering::{Stamp, Style};
use crate::ui::{BODY, GOLD, LABEL, Ui};

/// Seconds before the button can be pressed, since the player may still be tapping.
const GUARD: f32 = 1.0;

pub(super) fn ending(mut ui: Ui, mut commands: Commands) {
    let age = ui.input.age;
    if age < GUARD {
        ui.input.let_go();
    }
    let (story, credits, field) = (ui.say("story-ending"), ui.say("credits-text"), ui.view.field);
    // Morning comes.
    let light = (age / 4.0).min(1.0);
    ui.set_frame(Vec2::ZERO, Vec2::ONE);
    ui.gradient(field, Rgba::hex(0x2f5c_a8ff).faded(light), Rgba::hex(0xf0a0_70ff).faded(light * 0.9));
    ui.stamp(
        "glow",
        Stamp::at(Vec2::Y * (-420.0 + 90.0 * light)).sized(Vec2::splat(620.0)).glowing(GOLD.faded(light * 0.7)),
    );
    ui.cover_margins();
    super::fit_menu(&mut ui);
    ui.stamp("logo", Stamp::at(Vec2::Y * 280.0).scaled(0.7));
    let y = ui.paragraph(
        &story,
        Vec2::Y * 185.0,
        Style { size: 19.0, ..BODY.coloured(Rgba::WHITE) }.within(400.0).shadowed(),
    );
    let shown = (age - 2.0).clamp(0.0, 1.0);
    ui.label("credits", Vec2::Y * (y - 24.0), LABEL.coloured(GOLD.faded(shown)).shadowed());
    ui.paragraph(&credits, Vec2::Y * (y - 56.0), BODY.coloured(Rgba::WHITE.faded(shown)).within(400.0).shadowed());
    if ui.button(line(-305.0, 56.0), "to-results") | ui.input.take(Action::Back) {
        go(&mut commands, Screen::Results);
    }
}
