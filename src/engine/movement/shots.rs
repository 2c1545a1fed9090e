//! Shots fly, and those with scripts run them.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::content::seconds;
use crate::engine::clock::{Clock, Module, Movement, Step};
use crate::engine::objects::{
    Life, NewShot, Place, Plane, Player, Queue, SEATS, Scripted, Serial, Shot, Side, Spawn, Stride, Swept, Velocity,
};
use crate::engine::run::{Run, Setup};
use crate::patterns::{Emission, MAX_STEPS, Runaway, Surroundings, TICKS_PER_SECOND};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Movement, (fly_straight_shots, fly_scripted_shots).chain().in_set(Step::Fire));
}

/// Where each living player is.
#[derive(Clone, Copy, Default)]
pub(super) struct Whereabouts([Option<Vec2>; SEATS]);

impl Whereabouts {
    pub fn of<'a>(players: impl IntoIterator<Item = (&'a Player, &'a Place, &'a Life)>) -> Self {
        let mut found = Self::default();
        players
            .into_iter()
            .filter(|(.., life)| !life.dead)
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
    pub fn players(&self) -> Whereabouts {
        Whereabouts::of(self.players)
    }

    /// An enemy's script aims at the nearest player, and a player's at the nearest enemy on the field.
    pub fn around(&self, at: Vec2, side: Side, players: Whereabouts, rank: f64) -> Surroundings<'_> {
        let target = match side {
            Side::Enemy => players.nearest(at).unwrap_or(at + Vec2::NEG_Y),
            Side::Player => (self.planes.iter())
                .filter(|(_, plane, place, life)| {
                    plane.side == Side::Enemy && !life.dead && self.setup.field().contains(place.at)
                })
                .min_by_key(|(serial, _, place, _)| (place.at.distance_squared(at).to_bits(), **serial))
                .map_or(at + Vec2::Y, |(_, _, place, _)| place.at),
        };
        let content = &self.setup.content;
        let (programs, shot_speeds) = (&content.patterns.items, &content.shot_speeds);
        Surroundings { programs, shot_speeds, at, target, rank, fixed_rand: None }
    }
}

/// The ticks of flight that this step gives a shot, from the tick in which it was fired.
fn owed(clock: &Clock) -> impl Fn(u32) -> u32 {
    clock.flown_since(clock.tick - clock.period(Module::Movement))
}

/// The dead fly on too, since telling them apart would cost more.
fn fly_straight_shots(
    clock: Res<Clock>,
    mut stride: ResMut<Stride>,
    mut shots: Query<(&Shot, &Velocity, &mut Place, Has<Swept>), Without<Scripted>>,
) {
    stride.0 = 0.0;
    for (shots, velocities, mut places, swept) in shots.contiguous_iter_mut().expect("shots are stored in tables") {
        let places = places.bypass_change_detection();
        if clock.period(Module::Movement) == 1 && !swept {
            stride.0 = stride.0.max(fly_one_tick(places, velocities));
            continue;
        }
        let owed = owed(&clock);
        for ((shot, velocity), place) in shots.iter().zip(velocities).zip(places) {
            place.at += velocity.0 * seconds(owed(shot.born));
        }
    }
}

/// Gives the longest way along an axis. A vector's lanes round as single numbers do, on every platform.
fn fly_one_tick(places: &mut [Place], velocities: &[Velocity]) -> f32 {
    let ((places, last_places), (velocities, last_velocities)) =
        (places.as_chunks_mut::<8>(), velocities.as_chunks::<8>());
    let mut longest = [Vec4::ZERO; 4];
    for (places, velocities) in places.iter_mut().zip(velocities) {
        for (pair, longest) in longest.iter_mut().enumerate() {
            let (a, b) = (2 * pair, 2 * pair + 1);
            let way = Vec4::from((velocities[a].0, velocities[b].0)) * seconds(1);
            let to = (Vec4::from((places[a].at, places[b].at)) + way).to_array();
            (places[a].at, places[b].at) = (Vec2::new(to[0], to[1]), Vec2::new(to[2], to[3]));
            *longest = longest.max(way.abs());
        }
    }
    let mut longest = longest.into_iter().fold(Vec4::ZERO, Vec4::max).max_element();
    for (place, velocity) in last_places.iter_mut().zip(last_velocities) {
        place.at += velocity.0 * seconds(1);
        longest = longest.max((velocity.0 * seconds(1)).abs().max_element());
    }
    longest
}

pub(super) fn fly_scripted_shots(
    clock: Res<Clock>,
    targets: Targets,
    mut run: ResMut<Run>,
    mut queue: ResMut<Queue>,
    mut shots: Query<(&Serial, &mut Shot, &mut Scripted, &mut Life, &mut Place, &mut Velocity)>,
    (mut fired, mut counts): (Local<Vec<Emission>>, Local<Vec<u32>>),
) {
    if shots.is_empty() {
        return;
    }
    let (players, queued) = (targets.players(), queue.0.len());
    let mut budget = Some(MAX_STEPS * clock.period(Module::Movement).min(4));
    let (mut runaways, owed) = (BTreeMap::new(), owed(&clock));
    counts.clear();
    counts.resize(targets.setup.content.patterns.items.len(), 0);
    for (serial, mut shot, mut scripted, mut life, mut place, mut velocity) in &mut shots {
        if life.dead {
            continue;
        }
        let (script, pattern) = (&mut scripted.0, shot.pattern);
        counts[pattern as usize] += 1;
        life.dead = run.stopped.contains_key(&pattern);
        for born in clock.tick + 1 - owed(shot.born)..=clock.tick {
            if !life.dead && budget.is_some() && script.wakes() {
                let steps = script
                    .advance(&targets.around(place.at, shot.side, players, run.rank), &mut fired)
                    .unwrap_or_else(|cause| {
                        runaways
                            .entry(pattern)
                            .and_modify(|first: &mut Runaway| *first = cause.min(*first))
                            .or_insert(cause);
                        MAX_STEPS / 20
                    });
                budget = budget.and_then(|left| left.checked_sub(steps));
                (velocity.0, shot.direction) = (script.velocity() * TICKS_PER_SECOND as f32, script.direction());
                life.dead = script.has_vanished();
                // No death comes from a shell that bursts at the player's elbow.
                let elbow = targets.setup.mode().hold_fire.map_or(0.0, |near| near / 2.0);
                if !fired.is_empty()
                    && shot.side == Side::Enemy
                    && players.all().any(|player| player.distance(place.at) < elbow)
                {
                    fired.clear();
                }
                let Shot { owner, side, pattern, .. } = *shot;
                let new = |emission| NewShot { emission, owner, side, born, pattern, mount: None };
                queue.0.extend(fired.drain(..).map(|emission| (*serial, Spawn::Shot(new(emission)))));
            }
            place.at += velocity.0 * seconds(1);
        }
    }
    if budget.is_none() {
        // Which scripts got to run depends on the order of storage, so none of their work is kept.
        queue.0.truncate(queued);
        shots.iter_mut().for_each(|(_, _, _, mut life, ..)| life.dead = true);
        runaways = (0..)
            .zip(&*counts)
            .max_by_key(|(_, count)| **count)
            .map(|(pattern, _)| (pattern, Runaway::AllSteps))
            .into_iter()
            .collect();
    }
    run.stopped.extend(runaways);
}
