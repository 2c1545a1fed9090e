//! Asks before a new run takes the place of one that could be continued.

use bevy::prelude::*;
use cloudbreak_patterns::TICKS_PER_SECOND;

use super::menu::BUTTON_WIDTH;
use super::screen::{Screen, add_screen};
use super::{flow, labels};
use crate::display::Style;
use crate::engine::input::Action;
use crate::engine::setup::RunOptions;
use crate::replay::Header;
use crate::save::Saves;
use crate::ui::{BODY, Column, GOLD, HEADING, LABEL, Ui};

/// A shorter run is given up without a word.
const WORTH_ASKING: u32 = 15 * TICKS_PER_SECOND;

/// The run that the player has asked for.
#[derive(Clone)]
pub(super) enum Wanted {
    New(RunOptions),
    /// One like the present one, which is of this mode.
    Retry(String),
}

impl Wanted {
    fn start(self, commands: &mut Commands) {
        match self {
            Self::New(options) => commands.run_system_cached_with(flow::play_anew, options),
            Self::Retry(_) => commands.run_system_cached(flow::retry),
        }
    }
}

#[derive(Resource)]
struct Question {
    saved: Header,
    return_to: Screen,
    wanted: Wanted,
}

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Confirm, confirm);
}

/// Starts a run, once the player has given up any saved run of its mode.
pub(super) fn ask_first(
    In(wanted): In<Wanted>,
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    saves: Res<Saves>,
    mut commands: Commands,
) {
    let (Wanted::New(RunOptions { mode, .. }) | Wanted::Retry(mode)) = &wanted;
    let mut saved = saves.suspended.iter().map(|run| &run.header);
    match saved.find(|run| run.options.mode == *mode && run.ticks >= WORTH_ASKING) {
        Some(saved) => {
            commands.insert_resource(Question { saved: saved.clone(), return_to: **screen, wanted });
            next.set(Screen::Confirm);
        }
        None => wanted.start(&mut commands),
    }
}

fn confirm(mut ui: Ui, mut commands: Commands, question: If<Res<Question>>, mut next: ResMut<NextState<Screen>>) {
    let mut column = Column::new(190.0, BUTTON_WIDTH).spaced(0.0);
    ui.dialog_panel({ column }.row(330.0).grown(24.0));
    ui.label("give-up", column.line(60.0), Style { size: 30.0, ..HEADING }.within(BUTTON_WIDTH));
    let (about, warning) = (labels::saved_run(&ui, &question.saved), ui.translate("give-up-about"));
    ui.text(&about, column.line(50.0), LABEL.coloured(GOLD).within(BUTTON_WIDTH));
    ui.paragraph(&warning, column.line(30.0), BODY.within(370.0));
    if ui.button(column.skip(50.0).row(60.0), "keep-run") | ui.input.take(Action::Back) {
        next.set(question.return_to);
    }
    if ui.button(column.skip(14.0).row(52.0), "new-run") {
        question.wanted.clone().start(&mut commands);
    }
}
