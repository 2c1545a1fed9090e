//! What the present screen asks of the device: to stay awake, to vibrate, and how often to draw.

use bevy::prelude::*;

use super::Screen;
use crate::director::{Director, RunPurpose};
use crate::engine::objects::Cue;
use crate::engine::pace::Frame;
use crate::engine::view::Handheld;
use crate::platform::{DeviceRequests, WindowState};
use crate::save::Saves;

/// After this long with no input, a menu that is drawn with no GPU gives back more of the processor.
const LEFT_ALONE_SECONDS: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DeviceRequests>().init_resource::<WindowState>();
    app.add_systems(Update, update_device_requests.in_set(Frame::Present));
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
