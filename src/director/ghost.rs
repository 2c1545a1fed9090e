//! Works out the flight of the best run on this seed, for drawing beside the player.

use std::iter;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};

use bevy::prelude::*;

use super::state::{Director, RunPurpose};
use crate::display::Ghost;
use crate::engine::objects::{Life, Place, Plane, Player};
use crate::engine::pace::Frame;
use crate::engine::setup::Setup;
use crate::modes::headless;
use crate::platform::Job;
use crate::replay::Replay;
use crate::save::Saves;

/// The best run's replay is read by the saves, and then played by a job.
#[derive(Resource, Default)]
struct GhostInProgress {
    replay: Option<Mutex<Receiver<Replay>>>,
    flight: Option<Job<Ghost>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GhostInProgress>().init_resource::<Ghost>();
    app.add_systems(Update, receive.in_set(Frame::Commands));
}

pub(super) fn load_best_run(mut commands: Commands, saves: Res<Saves>, director: Res<Director>, setup: Res<Setup>) {
    let (sender, receiver) = mpsc::channel();
    commands.insert_resource(Ghost::default());
    commands.insert_resource(GhostInProgress { replay: Some(Mutex::new(receiver)), flight: None });
    if let Some(best) = saves.progress.best_on(&setup.options).filter(|_| director.purpose == RunPurpose::Play) {
        let name = best.replay.clone();
        // Queued behind pending saves, since the best run may be the one that has just ended.
        saves.in_background(move |store| _ = store.load_replay(&name).map(|replay| sender.send(replay).ok()));
    }
}

fn receive(mut progress: ResMut<GhostInProgress>, mut ghost: ResMut<Ghost>) {
    if let Some(replay) = progress.replay.as_mut().and_then(|replay| replay.get_mut().ok()?.try_recv().ok()) {
        progress.flight = Some(Job::start(iter::once_with(|| trace(replay)).flatten().flatten()));
    }
    if let Some(traced) = progress.flight.as_mut().and_then(|job| job.poll().pop()) {
        *ghost = traced;
    }
}

/// Each item runs one tick. The last holds the ghost, if the replay plays as it was recorded.
fn trace(replay: Replay) -> Option<impl Iterator<Item = Option<Ghost>>> {
    let (mut world, mut flight) = (headless(&replay.setup().ok()?), Some(Vec::new()));
    let mut players = world.query_filtered::<(&Place, &Plane, &Life), With<Player>>();
    Some(iter::from_fn(move || {
        let living = players.iter(&world).filter(|(.., life)| !life.is_dead());
        flight.as_mut()?.extend(living.map(|(place, plane, _)| (place.at, plane.tilt)));
        Some(if replay.verify_next_tick(&mut world).ok()? { None } else { flight.take().map(Ghost) })
    }))
}
