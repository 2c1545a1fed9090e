//! What is written over the field in a run: captions, bonuses and the controls.

use bevy::prelude::*;
use cloudbreak_content::{Rgba, Steering};
use cloudbreak_patterns::seconds;

use super::cover::Cover;
use super::{Screen, hud};
use crate::director::{Director, Pilot, RunPurpose};
use crate::display::Style;
use crate::engine::clock::Clock;
use crate::engine::objects::Presentation;
use crate::engine::setup::Setup;
use crate::engine::space::Bounds;
use crate::ui::{GOLD, HEADING, LABEL, NAVY, Ui};

/// How long a caption is shown.
const CAPTION_SECONDS: f32 = 4.0;
const BONUS_SECONDS: f32 = 2.0;
/// A caption that is wider than this in the title style uses the smaller sentence style.
const MAX_TITLE_WIDTH: f32 = 420.0;

pub(super) fn fade_in_out(age: f32, duration: f32) -> f32 {
    (age.min(duration - age) * 3.0).clamp(0.0, 1.0)
}

/// Centred lines on a translucent strip, down from `y`.
fn banner(ui: &mut Ui, text: &str, y: f32, style: Style, (background, cover): (Rgba, &Cover)) {
    let field = ui.view.field;
    let style = style.max_width(field.size().x - 56.0);
    let below = (ui.wrap(text, style).len() as f32 - 1.0) * ui.line_height(style);
    let strip = Bounds::new(field.min.x, y - below - style.size * 1.15, field.max.x, y + style.size * 1.15);
    let backing = background.faded(cover.opacity(strip));
    let thickness = ui.view.pixels_per_unit.recip().max(1.0);
    let rule = |y| (Bounds::new(strip.min.x, y, strip.max.x, y + thickness), GOLD.faded(0.7));
    let rules = [strip.min.y, strip.max.y - thickness].map(rule);
    for (area, colour) in [(strip, backing)].into_iter().chain(rules) {
        ui.gradient_across(Bounds { max: area.max.with_x(0.0), ..area }, colour.faded(0.1), colour);
        ui.gradient_across(Bounds { min: area.min.with_x(0.0), ..area }, colour, colour.faded(0.1));
    }
    ui.paragraph(text, Vec2::Y * y, style);
}

pub(super) fn captions(
    mut ui: Ui,
    (screen, director): (Res<State<Screen>>, Res<Director>),
    (setup, clock, presentation): (Res<Setup>, Res<Clock>, Res<Presentation>),
    cover: Cover,
) {
    if !screen.shows_play() {
        return;
    }
    let (top, title, sentence) =
        (ui.view.field.max.y, Style { size: 26.0, ..HEADING }, Style { size: 17.0, ..LABEL }.shadowed());
    if let Some(caption) = &presentation.caption {
        ui.set_offset_and_opacity(Vec2::ZERO, fade_in_out(seconds(clock.tick() - caption.since), CAPTION_SECONDS));
        let text = ui.translate_for_device(&caption.text);
        let (style, y) = if caption.alarm || ui.measure(&text, title) < MAX_TITLE_WIDTH {
            (title, top * 0.3)
        } else {
            (sentence, top - 105.0)
        };
        banner(
            &mut ui,
            &text,
            y,
            style,
            (if caption.alarm { Rgba::hex(0xa010_2890) } else { NAVY.faded(0.45) }, &cover),
        );
    }
    if let Some((score, since)) = presentation.bonus_won {
        ui.set_offset_and_opacity(Vec2::ZERO, fade_in_out(seconds(clock.tick() - since), BONUS_SECONDS));
        let text = ui.translate_with("phase-bonus-won", &[("score", &score)]);
        banner(&mut ui, &text, -top * 0.05, title.coloured(GOLD), (NAVY.faded(0.45), &cover));
    }
    // Stages teach the controls themselves.
    if director.purpose == RunPurpose::Play
        && director.pilot == Pilot::Person
        && setup.mode().steering == Steering::Grab
    {
        ui.set_offset_and_opacity(Vec2::ZERO, fade_in_out(seconds(clock.tick()), CAPTION_SECONDS));
        let text = ui.translate_for_device(hud::help(&setup));
        banner(&mut ui, &text, -top * 0.2, sentence, (NAVY.faded(0.35), &cover));
    }
    ui.set_offset_and_opacity(Vec2::ZERO, 1.0);
}
