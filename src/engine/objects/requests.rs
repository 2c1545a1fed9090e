//! Does what scripts have asked for in this step, in order of their serials.

use bevy::prelude::*;
use cloudbreak_content::Id;
use cloudbreak_patterns::{Request, SignShape};

use super::{
    Caption, Cue, Cues, Mount, Place, Plane, Player, Presentation, Queue, Route, ScriptInputs, Serial, ShownSign, Spawn,
};
use crate::engine::clock::Clock;
use crate::engine::setup::Setup;

/// Shown at once. The oldest give way.
const MAX_SIGNS: usize = 128;

pub(super) fn grant_requests(
    mut commands: Commands,
    (setup, clock, queue): (Res<Setup>, Res<Clock>, Res<Queue>),
    (mut inputs, mut presentation, mut cues): (ResMut<ScriptInputs>, ResMut<Presentation>, ResMut<Cues>),
    planes: Query<(Entity, &Serial, &Plane, &Place, Option<&Route>), (Without<Player>, Without<Mount>)>,
    // The plane that each `Move` or `Fly` is for, and its place in the queue.
    mut flights: Local<Vec<(Serial, usize)>>,
) {
    flights.clear();
    for (number, (sender, spawn)) in queue.spawns.iter().enumerate() {
        let Spawn::Request { request, group } = spawn else { continue };
        match request {
            Request::Signal(signal) => inputs.sent.push(signal.clone()),
            Request::Move(_) | Request::Fly(_) => flights.push((*group, number)),
            Request::Sound(name) => cues.0.push(Cue::Sound(name.clone())),
            Request::Show(sign) => {
                let plane = inputs.surroundings.plane(sender.number()).filter(|_| sign.shape == SignShape::Charge);
                let on_plane = plane.map(|plane| (*sender, sign.at - plane.at));
                presentation.signs.push(ShownSign { sign: *sign, since: clock.tick, on_plane });
            }
            Request::Warn(text) => {
                presentation.caption = Some(Caption { text: text.clone(), since: clock.tick, alarm: true });
                cues.sound(setup.mode().sounds.warning.as_ref());
            }
            // The queue has made it a plane.
            Request::Launch(_) => {}
        }
    }
    let extra = presentation.signs.len().saturating_sub(MAX_SIGNS);
    presentation.signs.drain(..extra);
    if flights.is_empty() {
        return;
    }
    flights.sort_unstable();
    for (entity, serial, _, place, route) in planes.iter().filter(|(_, _, plane, ..)| !plane.in_transit) {
        let own = &flights[flights.partition_point(|(group, _)| group < serial)..];
        let own = &own[..own.partition_point(|(group, _)| group == serial)];
        if own.is_empty() {
            continue;
        }
        let mut route = route.copied().unwrap_or(Route::new(None, place.at, clock.tick));
        for (_, number) in own {
            match queue.spawns[*number].1 {
                Spawn::Request { request: Request::Fly(path), .. } => {
                    route = Route::new(Some(Id::new(path)), place.at, clock.tick);
                }
                Spawn::Request { request: Request::Move(glide), .. } => route.glide = Some((glide, 0)),
                _ => {}
            }
        }
        commands.entity(entity).insert(route);
    }
}
