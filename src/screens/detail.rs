//! Lowers the light and the effects while frames come late. Flights and the demo behind the menus are judged apart.

use bevy::prelude::*;

use super::Screen;
use crate::director::{Director, RunPurpose};
use crate::display::{Cosmetics, Detail, DetailGovernor};
use crate::engine::pace::{Frame, TickPacer};
use crate::platform::DeviceRequests;
use crate::save::Saves;

/// Frames a second that are smooth enough.
const GOOD_RATE: u32 = 60;
const GOOD_RATE_IN_MENUS: u32 = 30;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_detail.in_set(Frame::Present));
}

fn choose_detail(
    (screen, saves, pace): (Res<State<Screen>>, Res<Saves>, Res<TickPacer>),
    (time, director, requests): (Res<Time<Real>>, Res<Director>, Res<DeviceRequests>),
    mut cosmetics: ResMut<Cosmetics>,
    (mut in_flight, mut in_menus): (Local<DetailGovernor>, Local<DetailGovernor>),
) {
    if !saves.settings.lower_effects {
        cosmetics.detail = Detail::Full;
        return;
    }
    let (governor, good_rate) = match director.purpose {
        _ if screen.shows_play() => (&mut in_flight, GOOD_RATE),
        RunPurpose::Demo => (&mut in_menus, GOOD_RATE_IN_MENUS),
        _ => return,
    };
    // Frames that are held back on purpose tell nothing.
    if !pace.paused && requests.frame_rate.is_none_or(|rate| rate >= good_rate) {
        let rate = Some(saves.settings.frame_cap).filter(|cap| *cap > 0).map_or(good_rate, |cap| cap.min(good_rate));
        cosmetics.detail = governor.after_frame(time.delta_secs(), 1.0 / rate as f32);
    }
}
