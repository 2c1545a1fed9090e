//! What a phone adds: going to the background, the countdown, and what the game asks of the device.

use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent};

use super::{Screen, go, interrupt};
use crate::audio::Soundtrack;
use crate::director::{Director, Purpose};
use crate::engine::objects::Cue;
use crate::engine::pace::Frame;
use crate::engine::rendering::Style;
use crate::engine::view::Handheld;
use crate::save::Saves;
use crate::ui::{HEADING, Ui};

/// Seconds for each of the countdown's three numbers.
const BEAT: f32 = 0.6;

/// What the game asks of the device in this frame.
#[derive(Resource, Debug, Default, PartialEq)]
pub(crate) struct Host {
    pub keep_awake: bool,
    pub vibrate: bool,
    /// A drag from a side edge steers, and isn't the system's Back.
    pub own_edges: bool,
    /// The most frames a second that are worth drawing, where that is under the display's rate.
    pub frame_rate: Option<u32>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Host>().add_systems(
        Update,
        (follow_lifecycle.after(super::flow::obey_screen).in_set(Frame::Commands), ask.in_set(Frame::Present)),
    );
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
            commands.queue(interrupt);
        }
    }
}

fn ask(
    mut host: ResMut<Host>,
    mut cues: MessageReader<Cue>,
    (screen, director, saves): (Res<Screen>, Res<Director>, Res<Saves>),
    handheld: Option<Res<Handheld>>,
) {
    let flying = matches!(*screen, Screen::Flying | Screen::Ready | Screen::Countdown);
    let moving = flying || (*screen == Screen::Viewer && !director.held);
    let hurt = cues.read().filter(|cue| matches!(cue, Cue::Hurt(_))).count() > 0;
    let idle_rate = if director.purpose == Purpose::Demo { 30 } else { 20 };
    *host = Host {
        keep_awake: moving,
        vibrate: hurt && *screen == Screen::Flying && saves.settings.vibration,
        own_edges: flying,
        frame_rate: (handheld.is_some() && !moving).then_some(idle_rate),
    };
}

pub(super) fn countdown(mut ui: Ui, mut commands: Commands) {
    let beats = ui.input.age / BEAT;
    if beats >= 3.0 {
        return go(&mut commands, Screen::Flying);
    }
    ui.set_layer(Vec2::ZERO, (1.0 - beats.fract()) * 3.0);
    ui.text(&(3 - beats as u32).to_string(), Vec2::Y * 60.0, Style { size: 110.0, ..HEADING });
}
