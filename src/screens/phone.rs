//! What a phone adds: going to the background, and the countdown on the way back.

use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent};

use super::screen::{ScreenSet, add_screen};
use super::{Screen, pause_and_save};
use crate::audio::Soundtrack;
use crate::display::Style;
use crate::ui::{HEADING, Ui};

/// Seconds for each of the countdown's three numbers.
const COUNT_SECONDS: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_lifecycle.in_set(ScreenSet::FollowLifecycle));
    add_screen(app, Screen::Countdown, countdown);
}

/// The frame in which the app is suspended may be its last, so nothing is left for later.
fn follow_lifecycle(
    mut events: MessageReader<WindowEvent>,
    mut soundtrack: ResMut<Soundtrack>,
    mut commands: Commands,
) {
    for event in events.read() {
        let WindowEvent::AppLifecycle(state) = event else { continue };
        soundtrack.silenced = *state == AppLifecycle::Suspended;
        if soundtrack.silenced {
            commands.run_system_cached(pause_and_save);
        }
    }
}

fn countdown(mut ui: Ui, mut next: ResMut<NextState<Screen>>) {
    let counts = ui.input.age / COUNT_SECONDS;
    if counts >= 3.0 {
        return next.set(Screen::Flying);
    }
    ui.set_offset_and_opacity(Vec2::ZERO, (1.0 - counts.fract()) * 3.0);
    ui.text(&(3 - counts as u32).to_string(), Vec2::Y * 60.0, Style { size: 110.0, ..HEADING });
}
