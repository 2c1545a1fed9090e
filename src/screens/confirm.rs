//! Asks before a new run takes the place of one that could be continued.

use bevy::prelude::*;

use super::{Screen, go, line, open};
use crate::engine::input::Action;
use crate::patterns::TICKS_PER_SECOND;
use crate::replay::Header;
use crate::save::Saves;
use crate::ui::{BODY, GOLD, HEADING, LABEL, Ui};

/// A shorter run is given up without a word.
const WORTH_ASKING: u32 = 15 * TICKS_PER_SECOND;

#[derive(Resource)]
pub(super) struct Question {
    saved: Header,
    return_to: Screen,
    start: Option<Box<dyn FnOnce(&mut World) + Send + Sync>>,
}

/// Calls `start`, once the player has given up any saved run of this mode.
pub(super) fn in_place_of_saved(world: &mut World, mode: &str, start: impl FnOnce(&mut World) + Send + Sync + 'static) {
    let mut saved = world.resource::<Saves>().suspended.iter().map(|run| &run.header);
    match saved.find(|run| run.options.mode == mode && run.ticks >= WORTH_ASKING).cloned() {
        Some(saved) => {
            world.insert_resource(Question { saved, return_to: *world.resource(), start: Some(Box::new(start)) });
            open(world, Screen::Confirm);
        }
        None => start(world),
    }
}

pub(super) fn confirm(mut ui: Ui, mut commands: Commands, mut question: If<ResMut<Question>>) {
    ui.sheet(line(25.0, 330.0).grown(24.0));
    ui.label("give-up", Vec2::Y * 160.0, crate::engine::rendering::Style { size: 30.0, ..HEADING }.within(380.0));
    let about = super::title::describe(&ui, &question.saved);
    ui.text(&about, Vec2::Y * 105.0, LABEL.coloured(GOLD).within(380.0));
    let warning = ui.say("give-up-about");
    ui.paragraph(&warning, Vec2::Y * 65.0, BODY.within(370.0));
    if ui.button(line(-30.0, 60.0), "keep-run") | ui.input.take(Action::Back) {
        go(&mut commands, question.return_to);
    }
    if ui.button(line(-100.0, 52.0), "new-run")
        && let Some(start) = question.start.take()
    {
        commands.queue(start);
    }
}
