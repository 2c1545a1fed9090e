//! Moves players' shots, lasers and scripted shots, and runs the scripts.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use cloudbreak_patterns::{LimitExceeded, MAX_STEPS, ScriptContext, ShotFlight, fly_straight};

use crate::engine::clock::{Clock, Module, Movement, Step};
use crate::engine::objects::{
    Life, Mount, Place, Plane, Player, Queue, Scripted, Serial, Shot, ShotSource, Side, SweepStart, Velocity,
};
use crate::engine::run::Run;
use crate::engine::setup::{SEATS, Setup};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Movement, (fly_straight_shots, fly_scripted_shots).chain().in_set(Step::Fire));
}

/// Where each living player is.
#[derive(Clone, Copy, Default)]
pub(super) struct PlayerPlaces([Option<Vec2>; SEATS]);

impl PlayerPlaces {
    pub fn of<'a>(players: impl IntoIterator<Item = (&'a Player, &'a Place, &'a Life)>) -> Self {
        let mut found = Self::default();
        players
            .into_iter()
            .filter(|(.., life)| !life.is_dead())
            .for_each(|(player, place, _)| found.0[player.seat] = Some(place.at));
        found
    }

    pub fn all(self) -> impl Iterator<Item = Vec2> {
        self.0.into_iter().flatten()
    }

    pub fn nearest(self, to: Vec2) -> Option<Vec2> {
        self.all().min_by_key(|at| at.distance_squared(to).to_bits())
    }
}

/// What scripts aim at.
#[derive(SystemParam)]
pub(super) struct Targets<'w, 's> {
    setup: Res<'w, Setup>,
    players: Query<'w, 's, (&'static Player, &'static Place, &'static Life), Without<Shot>>,
    planes: Query<'w, 's, (&'static Serial, &'static Plane, &'static Place, &'static Life), Without<Shot>>,
}

impl Targets<'_, '_> {
    pub fn players(&self) -> PlayerPlaces {
        PlayerPlaces::of(self.players)
    }

    /// An enemy's script aims at the nearest player, and a player's at the nearest enemy on the field.
    pub fn script_context(&self, at: Vec2, side: Side, players: PlayerPlaces, rank: f64) -> ScriptContext<'_> {
        let target = match side {
            Side::Enemy => players.nearest(at).unwrap_or(at + Vec2::NEG_Y),
            Side::Player => (self.planes.iter())
                .filter(|(_, plane, place, life)| {
                    let is_enemy = plane.side == Side::Enemy && !self.setup.is_scenery(plane.kind);
                    is_enemy && !life.is_dead() && self.setup.field().contains(place.at)
                })
                .min_by_key(|(serial, _, place, _)| (place.at.distance_squared(at).to_bits(), **serial))
                .map_or(at + Vec2::Y, |(_, _, place, _)| place.at),
        };
        let content = &self.setup.content;
        let (programs, shot_speeds) = (&content.patterns.items, &content.shot_speeds);
        ScriptContext { programs, shot_speeds, at, target, rank, fixed_rand: None }
    }
}

/// Returns a function from a shot's firing tick to the ticks that this step moves it.
fn ticks_to_fly(clock: &Clock) -> impl Fn(u32) -> u32 {
    clock.flown_since(clock.tick - clock.period(Module::Movement))
}

pub(super) fn fly_straight_shots(
    (setup, clock): (Res<Setup>, Res<Clock>),
    mut shots: Query<(&Shot, &Velocity, &mut Place, Has<Mount>), (With<SweepStart>, Without<Scripted>)>,
) {
    for (shots, velocities, mut places, mounted) in shots.contiguous_iter_mut().expect("shots are stored in tables") {
        // A laser that is mounted on a plane has been carried already.
        if !mounted || setup.rules.lasers_move_twice() {
            fly_table(&clock, shots, velocities, places.bypass_change_detection());
        }
    }
}

/// Moves each shot by its ticks of flight in this step.
pub(super) fn fly_table(clock: &Clock, shots: &[Shot], velocities: &[Velocity], places: &mut [Place]) {
    let ticks_to_fly = ticks_to_fly(clock);
    for ((shot, velocity), place) in shots.iter().zip(velocities).zip(places) {
        place.at = fly_straight(place.at, velocity.0, ticks_to_fly(shot.born));
    }
}

pub(super) fn fly_scripted_shots(
    clock: Res<Clock>,
    targets: Targets,
    mut run: ResMut<Run>,
    mut queue: ResMut<Queue>,
    mut shots: Query<(&Serial, &mut Shot, &mut Scripted, &mut Life, &mut Place, &mut Velocity)>,
    mut counts: Local<Vec<u32>>,
) {
    if shots.is_empty() {
        return;
    }
    let (players, queued) = (targets.players(), (queue.spawns.len(), queue.fired.len()));
    let mut budget = Some(MAX_STEPS * clock.period(Module::Movement).min(4));
    let (mut runaways, ticks_to_fly) = (BTreeMap::new(), ticks_to_fly(&clock));
    counts.clear();
    counts.resize(targets.setup.content.patterns.items.len(), 0);
    for (serial, mut shot, mut scripted, mut life, mut place, mut velocity) in &mut shots {
        if life.is_dead() {
            continue;
        }
        let (script, pattern) = (&mut scripted.0, shot.pattern);
        counts[pattern as usize] += 1;
        life.end_if(run.stopped.contains_key(&pattern));
        for born in clock.tick + 1 - ticks_to_fly(shot.born)..=clock.tick {
            let (from, first) = (place.at, queue.fired.len());
            let mut flight = ShotFlight { at: from, velocity: velocity.0, direction: shot.direction };
            let running = (!life.is_dead() && budget.is_some()).then_some(&mut *script);
            let ran =
                flight.step(running, |at| targets.script_context(at, shot.side, players, run.rank), &mut queue.fired);
            place.at = flight.at;
            let Some(ran) = ran else { continue };
            (velocity.0, shot.direction) = (flight.velocity, flight.direction);
            let steps = ran.unwrap_or_else(|cause| {
                runaways
                    .entry(pattern)
                    .and_modify(|first: &mut LimitExceeded| *first = cause.min(*first))
                    .or_insert(cause);
                MAX_STEPS / 20
            });
            budget = budget.and_then(|left| left.checked_sub(steps));
            life.end_if(script.has_vanished());
            // Drops child shots fired close to a player, who couldn't react.
            let too_close = || targets.setup.mode().hold_fire.map_or(0.0, |near| near / 2.0);
            let is_unfair =
                || shot.side == Side::Enemy && players.all().any(|player| player.distance(from) < too_close());
            if queue.fired.len() == first || is_unfair() {
                queue.fired.truncate(first);
            } else {
                let Shot { owner, side, pattern, .. } = *shot;
                queue.add_shots(*serial, first, ShotSource { owner, side, born, pattern, owner_pose: None });
            }
        }
    }
    if budget.is_none() {
        // Which scripts got to run depends on the order of storage, so none of their work is kept.
        queue.spawns.truncate(queued.0);
        queue.fired.truncate(queued.1);
        shots.iter_mut().for_each(|(_, _, _, mut life, ..)| life.end());
        runaways = (0..)
            .zip(&*counts)
            .max_by_key(|(_, count)| **count)
            .map(|(pattern, _)| (pattern, LimitExceeded::AllSteps))
            .into_iter()
            .collect();
    }
    run.stopped.extend(runaways);
}
