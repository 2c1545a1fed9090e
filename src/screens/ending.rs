//! The end of the story, and the credits.

use bevy::prelude::*;
use cloudbreak_content::Rgba;

use super::Screen;
use super::menu::{BUTTON_WIDTH, fit_menu};
use super::screen::add_screen;
use crate::display::{DrawParams, Style};
use crate::engine::input::Action;
use crate::ui::{BODY, Column, GOLD, LABEL, Ui};

/// Seconds before the button can be pressed, since the player may still be tapping.
const INPUT_DELAY: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Ending, ending);
}

fn ending(mut ui: Ui, mut next: ResMut<NextState<Screen>>) {
    let age = ui.input.age;
    if age < INPUT_DELAY {
        ui.input.cancel_input();
    }
    let (story, credits, field) = (ui.translate("story-ending"), ui.translate("credits-text"), ui.view.field);
    // A sunrise fades in.
    let light = (age / 4.0).min(1.0);
    ui.set_transform(Vec2::ZERO, Vec2::ONE);
    ui.gradient(field, Rgba::hex(0x2f5c_a8ff).faded(light), Rgba::hex(0xf0a0_70ff).faded(light * 0.9));
    ui.draw_sprite(
        "glow",
        DrawParams::at(Vec2::Y * (-420.0 + 90.0 * light)).sized(Vec2::splat(620.0)).glowing(GOLD.faded(light * 0.7)),
    );
    ui.cover_margins();
    fit_menu(&mut ui);
    ui.draw_sprite("logo", DrawParams::at(Vec2::Y * 280.0).scaled(0.7));
    let y = ui.paragraph(
        &story,
        Vec2::Y * 185.0,
        Style { size: 19.0, ..BODY.coloured(Rgba::WHITE) }.max_width(400.0).shadowed(),
    );
    let shown = (age - 2.0).clamp(0.0, 1.0);
    ui.label("credits", Vec2::Y * (y - 24.0), LABEL.coloured(GOLD.faded(shown)).shadowed());
    ui.paragraph(&credits, Vec2::Y * (y - 56.0), BODY.coloured(Rgba::WHITE.faded(shown)).max_width(400.0).shadowed());
    if ui.button(Column::new(-277.0, BUTTON_WIDTH).row(56.0), "to-results") | ui.input.take(Action::Back) {
        next.set(Screen::Results);
    }
}
