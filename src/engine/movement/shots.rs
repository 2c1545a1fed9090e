//! Shots fly, and those with scripts run them.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::content::seconds;
use crate::engine::clock::{Clock, Module, Movement, Step};
use crate::engine::objects::{
    Life, NewShot, Place, Plane, Player, Queue, SEATS, Scripted, Serial, Shot, Side, Spawn, Velocity,
};
use crate::engine::run::{Run, Setup};
use crate::patterns::{MAX_STEPS, Runaway, Surroundings, TICKS_PER_SECOND};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Movement, (fly_plain_shots, fly_scripted_shots).chain().in_set(Step::Fire));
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
        Whereabouts::of(&self.players)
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

/// The ticks that a shot has yet to fly. One fired in the middle of the last step makes up the rest of it.
fn owed(shot: &Shot, clock: &Clock) -> u32 {
    let (age, period) = (clock.tick - shot.born, clock.period(Module::Movement));
    if age < 2 * period { age } else { period }
}

fn fly_plain_shots(clock: Res<Clock>, mut shots: Query<(&Shot, &Life, &Velocity, &mut Place), Without<Scripted>>) {
    for (shot, life, velocity, mut place) in &mut shots {
        if !life.dead {
            place.at += velocity.0 * seconds(owed(shot, &clock));
        }
    }
}

pub(super) fn fly_scripted_shots(
    clock: Res<Clock>,
    targets: Targets,
    mut run: ResMut<Run>,
    mut queue: ResMut<Queue>,
    mut shots: Query<(&Serial, &mut Shot, &mut Scripted, &mut Life, &mut Place, &mut Velocity)>,
) {
    if shots.is_empty() {
        return;
    }
    let (players, queued) = (targets.players(), queue.0.len());
    let mut budget = Some(MAX_STEPS * clock.period(Module::Movement).min(4));
    let (mut fired, mut runaways, mut counts) = (Vec::new(), BTreeMap::new(), BTreeMap::<u32, u32>::new());
    for (serial, mut shot, mut scripted, mut life, mut place, mut velocity) in &mut shots {
        if life.dead {
            continue;
        }
        let script = &mut scripted.0;
        *counts.entry(script.pattern()).or_default() += 1;
        life.dead = run.stopped.contains_key(&script.pattern());
        for born in clock.tick + 1 - owed(&shot, &clock)..=clock.tick {
            if !script.is_done() && !life.dead && budget.is_some() {
                let steps = script
                    .advance(&targets.around(place.at, shot.side, players, run.rank), &mut fired)
                    .unwrap_or_else(|cause| {
                        runaways
                            .entry(script.pattern())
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
                queue.0.extend(fired.drain(..).map(|emission| (*serial, Spawn::Shot(Box::new(new(emission))))));
            }
            place.at += velocity.0 * seconds(1);
        }
    }
    if budget.is_none() {
        // Which scripts got to run depends on the order of storage, so none of their work is kept.
        queue.0.truncate(queued);
        shots.iter_mut().for_each(|(_, _, _, mut life, ..)| life.dead = true);
        runaways = counts
            .iter()
            .max_by_key(|(_, count)| **count)
            .map(|(pattern, _)| (*pattern, Runaway::AllSteps))
            .into_iter()
            .collect();
    }
    run.stopped.extend(runaways);
}
