//! Shows how far Continue has got, where playing a run up to its saved tick takes several frames.

use bevy::prelude::*;
use cloudbreak_content::Cause;

use super::menu::{back, progress};
use super::screen::{Screen, add_screen};
use super::{flow, notices};
use crate::director::{self, Director};
use crate::engine::clock::Clock;
use crate::replay::Replay;
use crate::ui::Ui;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Resuming, resuming);
}

pub(super) fn resume(commands: &mut Commands, run: Replay) {
    commands.run_system_cached_with(director::resume.pipe(follow).pipe(notices::report), run);
}

fn follow(
    In(resumed): In<Result<(), Cause>>,
    (director, screen, mut next): (Res<Director>, Res<State<Screen>>, ResMut<NextState<Screen>>),
) -> Result<(), Cause> {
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
    progress(&mut ui, "resuming", clock.tick(), director.recording.header.ticks);
    if back(&mut ui) {
        commands.run_system_cached_with(flow::show_menu, Screen::Title);
    } else {
        commands.run_system_cached(director::resume_further.pipe(follow).pipe(notices::report));
    }
}
