//! Shows how far Continue has got, where playing a run up to its saved tick takes several frames.

use bevy::prelude::*;

use super::menu::{BUTTON_WIDTH, back};
use super::screen::{Screen, add_screen};
use super::{flow, notices};
use crate::director::{self, Director};
use crate::display::Style;
use crate::engine::clock::Clock;
use crate::engine::space::Bounds;
use crate::replay::Replay;
use crate::ui::{Column, GOLD, HEADING, PALE_BLUE, Ui};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Resuming, resuming);
}

pub(super) fn resume(commands: &mut Commands, run: Replay) {
    commands.run_system_cached_with(director::resume.pipe(follow).pipe(notices::report), run);
}

fn follow(
    In(resumed): In<Result<(), String>>,
    (director, screen, mut next): (Res<Director>, Res<State<Screen>>, ResMut<NextState<Screen>>),
) -> Result<(), String> {
    let wanted = match resumed {
        Err(_) => Screen::Title,
        Ok(()) if director.is_resuming => Screen::Resuming,
        Ok(()) => Screen::Paused,
    };
    if wanted != **screen {
        next.set(wanted);
    }
    resumed
}

fn resuming(mut ui: Ui, mut commands: Commands, (director, clock): (Res<Director>, Res<Clock>)) {
    let mut column = Column::new(80.0, BUTTON_WIDTH);
    ui.label("resuming", column.line(60.0), Style { size: 30.0, ..HEADING }.max_width(BUTTON_WIDTH));
    let (track, part) = (column.row(8.0), clock.tick() as f32 / director.recording.header.ticks.max(1) as f32);
    ui.panel(track, 4.0, PALE_BLUE.faded(0.3), PALE_BLUE.faded(0.3));
    let end = track.min.x + (track.size().x * part).max(8.0);
    ui.panel(Bounds { max: track.max.with_x(end), ..track }, 4.0, GOLD, GOLD);
    if back(&mut ui) {
        commands.run_system_cached_with(flow::show_menu, Screen::Title);
    } else {
        commands.run_system_cached(director::resume_further.pipe(follow).pipe(notices::report));
    }
}
