//! What a phone adds: going to the background, the countdown, and what the game asks of the device.

use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent};

use super::screen::{ScreenSet, add_screen};
use super::{Screen, pause_and_save};
use crate::audio::Soundtrack;
use crate::director::{Director, RunPurpose};
use crate::display::Style;
use crate::engine::objects::Cue;
use crate::engine::pace::Frame;
use crate::engine::view::Handheld;
use crate::platform::{DeviceRequests, WindowState};
use crate::save::Saves;
use crate::ui::{HEADING, Ui};

/// Seconds for each of the countdown's three numbers.
const COUNT_SECONDS: f32 = 0.6;
/// After this long with no input, a menu that is drawn with no GPU gives back more of the processor.
const LEFT_ALONE_SECONDS: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DeviceRequests>().init_resource::<WindowState>();
    app.add_systems(
        Update,
        (follow_lifecycle.in_set(ScreenSet::FollowLifecycle), update_device_requests.in_set(Frame::Present)),
    );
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

fn update_device_requests(
    mut requests: ResMut<DeviceRequests>,
    mut cues: MessageReader<Cue>,
    (screen, director, saves): (Res<State<Screen>>, Res<Director>, Res<Saves>),
    (handheld, window): (Option<Res<Handheld>>, Res<WindowState>),
) {
    let flying = screen.is_in_flight();
    let moving = flying || **screen == Screen::Coach || (**screen == Screen::Viewer && !director.timeline_paused);
    let hurt = cues.read().filter(|cue| matches!(cue, Cue::Hurt(_))).count() > 0;
    let idle_rate = match director.purpose {
        _ if window.is_drawn_in_software && window.untouched.as_secs_f32() > LEFT_ALONE_SECONDS => 15,
        RunPurpose::Demo => 30,
        _ => 20,
    };
    *requests = DeviceRequests {
        keep_awake: moving,
        vibrate: hurt && **screen == Screen::Flying && saves.settings.vibration,
        capture_edge_swipes: flying,
        frame_rate: ((handheld.is_some() || window.is_drawn_in_software) && !moving).then_some(idle_rate),
    };
}

fn countdown(mut ui: Ui, mut next: ResMut<NextState<Screen>>) {
    let counts = ui.input.age / COUNT_SECONDS;
    if counts >= 3.0 {
        return next.set(Screen::Flying);
    }
    ui.set_offset_and_opacity(Vec2::ZERO, (1.0 - counts.fract()) * 3.0);
    ui.text(&(3 - counts as u32).to_string(), Vec2::Y * 60.0, Style { size: 110.0, ..HEADING });
}
