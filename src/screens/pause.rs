//! The two screens on which a run waits: for its first tap, and in a pause.

use bevy::prelude::*;

use super::{Screen, confirm, flow, go, hud, line};
use crate::director::{Director, Pilot, Purpose};
use crate::engine::input::Action;
use crate::engine::rendering::{Stamp, Style};
use crate::engine::run::Setup;
use crate::save::Saves;
use crate::ui::{BODY, GOLD, HEADING, LABEL, NIGHT, Ui};

pub(super) fn ready(mut ui: Ui, setup: Res<Setup>, director: Res<Director>) {
    ui.label("ready", Vec2::Y * 200.0, HEADING);
    if let Some(best) = director.best {
        let text = format!("{}  {best}", ui.say("best"));
        ui.text(&text, Vec2::Y * 158.0, LABEL.coloured(GOLD).shadowed());
    }
    let (beat, tip) = ((ui.input.age * 1.2).fract(), Vec2::new(0.0, -50.0));
    ui.stamp("shockwave", Stamp::at(tip).sized(Vec2::splat(20.0 + 90.0 * beat)).tinted(LABEL.colour.faded(1.0 - beat)));
    let lifted = 10.0 * ops::sin(beat * std::f32::consts::PI);
    ui.stamp("hand", Stamp::at(tip + Vec2::new(6.0, -33.0 - lifted)).scaled(1.25));
    ui.panel(line(-170.0, 44.0), 22.0, NIGHT.faded(0.6), NIGHT.faded(0.6));
    let help = ui.instruct(hud::help(&setup));
    ui.text(&help, Vec2::Y * -170.0, Style { size: 18.0, ..LABEL }.within(350.0));
}

pub(super) fn paused(
    mut ui: Ui,
    mut commands: Commands,
    setup: Res<Setup>,
    director: Res<Director>,
    saves: Res<Saves>,
) {
    ui.label("paused", Vec2::Y * 190.0, HEADING);
    if ui.button(line(95.0, 60.0), "resume") | ui.input.take(Action::Back) | ui.input.take(Action::Pause) {
        commands.queue(flow::carry_on);
    }
    if ui.button(line(27.0, 52.0), "restart") {
        // Only stages make a run long enough to regret.
        let mode = (setup.mode().stages && director.purpose == Purpose::Play).then(|| setup.options.mode.clone());
        commands.queue(move |world: &mut World| match mode {
            Some(mode) => confirm::in_place_of_saved(world, &mode, flow::retry),
            None => flow::retry(world),
        });
    }
    if ui.button(line(-37.0, 52.0), "settings") {
        go(&mut commands, Screen::Settings);
    }
    if ui.button(line(-101.0, 52.0), "to-title") {
        commands.queue(flow::show_title);
    }
    let help = format!("{}\n{}", ui.instruct(hud::help(&setup)), ui.instruct("help-pause"));
    let y = ui.paragraph(&help, Vec2::Y * -165.0, BODY.within(380.0).shadowed());
    let began = director.tape.header.began;
    let kept = saves.is_working() && saves.suspended.iter().any(|run| run.header.began == began);
    if kept && director.purpose == Purpose::Play && director.pilot == Pilot::Person {
        ui.label("run-is-saved", Vec2::Y * (y - 10.0), BODY.shadowed());
    }
}
