//! Every way of quitting, and the warning that comes first if anything is unsaved.

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::flow;
use super::menu::BUTTON_WIDTH;
use super::screen::{Screen, ScreenSet, add_screen};
use crate::director;
use crate::display::Style;
use crate::engine::input::Action;
use crate::save::Saves;
use crate::ui::{BODY, Column, GOLD, HEADING, SMALL, Ui};

const TEXT_WIDTH: f32 = 370.0;
const MAX_CAUSE_LINES: usize = 4;

/// Where a player who stays goes back to.
#[derive(Resource, Default)]
struct InterruptedScreen(Screen);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InterruptedScreen>();
    app.add_systems(Update, quit_when_closed.in_set(ScreenSet::FollowLifecycle));
    add_screen(app, Screen::Unsaved, warning);
}

/// Saves everything, and quits if that worked.
pub(super) fn save_and_quit(commands: &mut Commands) {
    commands.run_system_cached(director::suspend_or_finish);
    commands.run_system_cached(flow::pause_and_save);
    commands.run_system_cached(exit_or_warn);
}

fn quit_when_closed(mut events: MessageReader<WindowEvent>, mut commands: Commands) {
    if events.read().filter(|event| matches!(event, WindowEvent::WindowCloseRequested(_))).count() > 0 {
        save_and_quit(&mut commands);
    }
}

fn exit_or_warn(
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (saves, mut interrupted): (Res<Saves>, ResMut<InterruptedScreen>),
    mut exit: MessageWriter<AppExit>,
) {
    if saves.unsaved().is_none() {
        exit.write(AppExit::Success);
        return;
    }
    // A flight has just been asked to pause.
    let from = if let NextState::Pending(pending) = *next { pending } else { **screen };
    if from != Screen::Unsaved {
        interrupted.0 = from;
    }
    next.set(Screen::Unsaved);
}

fn warning(
    mut ui: Ui,
    mut commands: Commands,
    (mut saves, interrupted): (ResMut<Saves>, Res<InterruptedScreen>),
    (mut next, mut exit): (ResMut<NextState<Screen>>, MessageWriter<AppExit>),
) {
    let mut column = Column::new(180.0, BUTTON_WIDTH).spaced(0.0);
    ui.dialog_panel({ column }.row(428.0).grown(24.0));
    let (heading, text) = (column.line(50.0), column.row(182.0));
    let places = [column.row(60.0), column.skip(14.0).row(52.0), column.skip(14.0).row(52.0)];
    let heading_style = Style { size: 30.0, ..HEADING }.max_width(BUTTON_WIDTH);
    let (top, body) = (Vec2::Y * (text.max.y - 18.0), BODY.max_width(TEXT_WIDTH));
    let unsaved = saves.unsaved().cloned();
    if let Some(unsaved) = &unsaved {
        ui.label("unsaved", heading, heading_style);
        let kinds: Vec<_> = unsaved.kinds.iter().map(|kind| ui.translate(kind)).collect();
        let (advice, small) = (ui.translate("unsaved-about"), SMALL.max_width(TEXT_WIDTH));
        let y = ui.paragraph(&kinds.join(" · "), top, body.coloured(GOLD));
        let y = ui.paragraph(&advice, Vec2::Y * (y - 8.0), body);
        let cause = ui.tell(&unsaved.cause);
        let cause: Vec<_> = ui.wrap(&cause, small).into_iter().take(MAX_CAUSE_LINES).collect();
        ui.paragraph(&cause.join("\n"), Vec2::Y * (y - 8.0), small);
        if ui.button(places[0], "try-again") {
            saves.retry();
            saves.flush();
            // It slides in afresh, which shows that something was tried.
            next.set(Screen::Unsaved);
        }
    } else {
        ui.label("all-saved", heading, heading_style);
        ui.label("notice-saved", text.centre(), body);
        if ui.button(places[0], "quit") {
            save_and_quit(&mut commands);
        }
    }
    if ui.button(places[1], "back") | ui.input.take(Action::Back) {
        next.set(interrupted.0);
    }
    if unsaved.is_some() && ui.button(places[2], "quit-anyway") {
        exit.write(AppExit::Success);
    }
}
