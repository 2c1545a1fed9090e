//! Works out the flight of the best run on this seed, for drawing beside the player.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use bevy::prelude::*;

use super::{Director, Purpose};
use crate::engine::objects::{Life, Place, Plane, Player};
use crate::engine::pace::Frame;
use crate::engine::rendering::Ghost;
use crate::engine::run::Setup;
use crate::modes::headless;
use crate::replay::Replay;
use crate::save::Saves;

#[derive(Resource, Default)]
struct Summoned(Option<Mutex<Receiver<Ghost>>>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Summoned>().init_resource::<Ghost>();
    app.add_systems(Update, receive.in_set(Frame::Commands));
}

pub(super) fn summon(world: &mut World) {
    let (sender, receiver) = mpsc::channel();
    world.insert_resource(Ghost::default());
    world.insert_resource(Summoned(Some(Mutex::new(receiver))));
    let (saves, playing) = (world.resource::<Saves>(), world.resource::<Director>().purpose == Purpose::Play);
    if let Some(name) =
        saves.progress.best_on(&world.resource::<Setup>().options).filter(|_| playing).map(|best| best.replay.clone())
    {
        // In turn with the saves, since the best run may be the one that has just ended.
        saves.later(move |store| {
            let path = store.replay_path(&name);
            thread::spawn(move || {
                Replay::load(&path).ok().and_then(|best| trace(&best)).map(|ghost| sender.send(ghost))
            });
        });
    }
}

fn trace(replay: &Replay) -> Option<Ghost> {
    let (mut world, mut flight) = (headless(&replay.setup().ok()?), Vec::new());
    let mut players = world.query_filtered::<(&Place, &Plane, &Life), With<Player>>();
    let mut note = |world: &mut World| {
        flight.extend(
            players.iter(world).filter(|(.., life)| !life.is_dead()).map(|(place, plane, _)| (place.at, plane.tilt)),
        );
    };
    note(&mut world);
    replay.check_in(&mut world, note).ok()?;
    Some(Ghost(flight))
}

fn receive(mut summoned: ResMut<Summoned>, mut ghost: ResMut<Ghost>) {
    if let Some(arrived) = summoned.0.as_mut().and_then(|receiver| receiver.get_mut().ok()?.try_recv().ok()) {
        *ghost = arrived;
    }
}
