//! What is written over the field in a run: captions, the controls, tallies and the story.

use bevy::prelude::*;

use super::{Screen, hud};
use crate::content::{Rgba, Steering, seconds};
use crate::director::{Director, Pilot, Purpose};
use crate::engine::clock::Clock;
use crate::engine::objects::Backdrop;
use crate::engine::rendering::{Align, Style};
use crate::engine::run::Setup;
use crate::engine::space::Bounds;
use crate::modes::campaign::{Progress, Rest, Tally};
use crate::ui::{BODY, GOLD, HEADING, LABEL, NIGHT, SMALL, Ui};

/// Seconds for which a caption stays.
const CAPTION: f32 = 4.0;
/// A caption that is wider than this at the size of a title is set as a sentence.
const TITLE: f32 = 420.0;

fn presence(age: f32, lasts: f32) -> f32 {
    (age.min(lasts - age) * 3.0).clamp(0.0, 1.0)
}

/// Centred lines on a veil, down from `y`.
fn banner(ui: &mut Ui, text: &str, y: f32, style: Style, veil: Rgba) {
    let field = ui.view.field;
    let style = style.within(field.size().x - 56.0);
    let below = (ui.wrap(text, style).len() as f32 - 1.0) * style.size * 1.4;
    ui.fill(Bounds::new(field.min.x, y - below - style.size * 1.15, field.max.x, y + style.size * 1.15), veil);
    ui.paragraph(text, Vec2::Y * y, style);
}

pub(super) fn captions(
    mut ui: Ui,
    (screen, director): (Res<Screen>, Res<Director>),
    (setup, clock, backdrop): (Res<Setup>, Res<Clock>, Res<Backdrop>),
) {
    if !matches!(*screen, Screen::Flying | Screen::Viewer) {
        return;
    }
    let (top, title, sentence) =
        (ui.view.field.max.y, Style { size: 26.0, ..HEADING }, Style { size: 17.0, ..LABEL }.shadowed());
    if let Some(caption) = &backdrop.caption {
        ui.set_layer(Vec2::ZERO, presence(seconds(clock.tick() - caption.since), CAPTION));
        let text = ui.instruct(&caption.text);
        let (style, y) = if caption.alarm || ui.measure(&text, title) < TITLE {
            (title, top * 0.3)
        } else {
            (sentence, top - 105.0)
        };
        banner(&mut ui, &text, y, style, if caption.alarm { Rgba::hex(0xa010_2890) } else { NIGHT.faded(0.3) });
    }
    // Stages teach the controls themselves.
    if director.purpose == Purpose::Play && director.pilot == Pilot::Person && setup.mode().steering == Steering::Grab {
        ui.set_layer(Vec2::ZERO, presence(seconds(clock.tick()), CAPTION));
        let text = ui.instruct(hud::help(&setup));
        banner(&mut ui, &text, -top * 0.2, sentence, NIGHT.faded(0.35));
    }
    ui.set_layer(Vec2::ZERO, 1.0);
}

pub(super) fn interludes(
    mut ui: Ui,
    screen: Res<Screen>,
    (setup, clock, progress): (Res<Setup>, Res<Clock>, Res<Progress>),
) {
    let Some((rest, since)) = progress.rest.filter(|_| matches!(*screen, Screen::Flying | Screen::Viewer)) else {
        return;
    };
    let (rule, age) = (&setup.mode().interlude, seconds(clock.tick() - since));
    ui.set_layer(Vec2::ZERO, presence(age, seconds(if rest == Rest::Story { rule.story } else { rule.tally })));
    let zoom = (ui.view.field.size() / super::MENU).min_element();
    ui.set_frame(Vec2::ZERO, Vec2::splat(zoom));
    let bottom = match rest {
        Rest::Tally(tally) => paint_tally(&mut ui, tally, age),
        Rest::Story => {
            let stage = setup.content.stages.name(setup.stages[progress.stage]);
            let (story, style) = (
                ui.maybe_say(&format!("story-{stage}")).unwrap_or_default(),
                Style { size: 18.0, ..BODY.coloured(Rgba::WHITE) }.within(360.0),
            );
            let bottom = 150.0 - ui.wrap(&story, style).len() as f32 * style.size * 1.4;
            ui.sheet(Bounds::new(-205.0, bottom - 30.0, 205.0, 225.0));
            let number = ui.say_with("stage-number", &[("number", &(progress.stage + 1).to_string())]);
            ui.text(&number, Vec2::Y * 192.0, Style { size: 24.0, ..HEADING }.coloured(GOLD));
            ui.paragraph(&story, Vec2::Y * 150.0, style);
            bottom - 8.0
        }
    };
    if age > 1.0 && *screen == Screen::Flying {
        let hint = ui.instruct("go-on");
        ui.text(&hint, Vec2::Y * bottom, SMALL);
    }
    ui.set_layer(Vec2::ZERO, 1.0);
    ui.set_frame(Vec2::ZERO, Vec2::ONE);
}

/// Its lines appear one by one. Gives the height under them.
fn paint_tally(ui: &mut Ui, Tally { kills, best_chain, grazes, broken, hits, bonus }: Tally, age: f32) -> f32 {
    ui.sheet(Bounds::new(-180.0, -70.0, 180.0, 245.0));
    ui.label("stage-clear", Vec2::Y * 205.0, Style { size: 32.0, ..HEADING });
    let lines = [
        ("tally-kills", ui.say_with("percent", &[("value", &kills.to_string())])),
        ("tally-chain", best_chain.to_string()),
        ("tally-grazes", grazes.to_string()),
        ("tally-broken", broken.to_string()),
        ("tally-hits", hits.to_string()),
        ("tally-bonus", format!("+{bonus}")),
    ];
    for (row, (label, value)) in (0u8..).zip(lines).take((age * 6.0) as usize) {
        let (y, style) =
            (155.0 - 33.0 * f32::from(row), if label == "tally-bonus" { LABEL.coloured(GOLD) } else { LABEL });
        ui.label(label, Vec2::new(-150.0, y), Style { size: 17.0, ..BODY }.aligned(Align::Left).within(190.0));
        ui.text(&value, Vec2::new(150.0, y), style.aligned(Align::Right).within(105.0));
    }
    -48.0
}
