//! Shots are swept along their paths, to find their contacts.

use std::ops::Range;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use prefetch_index::prefetch_index;

use super::broad_phase::{BroadPhaseIndex, Target};
use crate::engine::clock::Clock;
use crate::engine::objects::{
    CollisionProbe, GrazeCandidates, Laser, Life, LifeFlag, Pierced, Place, ROUNDING_MARGIN, Scripted, Serial, Shot,
    Side, SweepStart,
};
use crate::engine::setup::Setup;
use crate::engine::space::Bounds;

/// How many shots ahead memory is fetched.
const FETCHED_AHEAD: usize = 8;

pub(super) struct Contact {
    /// When it happened, as a fraction of the step.
    pub time: f32,
    /// The shot's and the target's.
    pub serials: (Serial, Serial),
    pub shot: Entity,
    pub target: Entity,
    pub target_is_shot: bool,
    pub seat: Option<usize>,
    pub at: Vec2,
}

/// The contacts that this step's sweeps have found, until their hits are applied.
#[derive(Resource, Default)]
pub(super) struct Contacts(pub Vec<Contact>);

#[derive(SystemParam)]
pub(super) struct ShotSweeper<'w> {
    pub setup: Res<'w, Setup>,
    pub clock: Res<'w, Clock>,
    pub broad_phase: Res<'w, BroadPhaseIndex>,
    pub contacts: ResMut<'w, Contacts>,
    probe: ResMut<'w, CollisionProbe>,
    graze_candidates: ResMut<'w, GrazeCandidates>,
}

/// A shot and its path in this step, or a laser and one of its pieces.
#[derive(Clone, Copy)]
pub(super) struct ShotPath<'a> {
    pub entity: Entity,
    pub serial: &'a Serial,
    pub shot: &'a Shot,
    pub life: Life,
    pub ends: [Vec2; 2],
    pub size: f32,
    pub pierced: Option<&'a Pierced>,
}

impl ShotSweeper<'_> {
    /// Outside this, no enemy's small shot touches or grazes anything.
    fn zone_of_players(&self) -> Bounds {
        let graze = Vec2::splat(2.0 * self.setup.graze());
        let near = self.broad_phase.players.iter().map(|player| player.bounds.union(Bounds::around(player.at, graze)));
        near.reduce(Bounds::union).unwrap_or_default().grown(Shot::SMALL_REACH + ROUNDING_MARGIN)
    }

    /// Records an enemy's shot as a graze candidate if it is near enough to a player.
    #[inline]
    pub fn check_graze(&mut self, entity: Entity, at: Vec2, life: Life) {
        let graze = self.setup.graze();
        if !life.has(LifeFlag::Grazed)
            && self.broad_phase.players.iter().any(|player| at.distance_squared(player.at) < graze * graze)
        {
            self.graze_candidates.0.push((entity, at));
        }
    }

    /// Records a shot's contacts, and whether it can be grazed. Returns whether it touched anything.
    #[inline]
    pub fn sweep(&mut self, path: ShotPath) -> bool {
        let ShotPath { entity, shot, life, ends, size, .. } = path;
        if self.setup.is_harmless(shot.attack) {
            return false;
        }
        let (kind, before) = (&self.setup.content.shots[shot.kind], self.contacts.0.len());
        let (lead, reach) = (shot.direction * (kind.lead * size), kind.radius * size);
        self.find_contacts(ShotPath { ends: ends.map(|end| end + lead), ..path }, reach, true);
        if shot.side == Side::Enemy {
            self.check_graze(entity, ends[1], life);
        }
        self.contacts.0.len() > before
    }

    /// If `is_moving`, the path is taken relative to each target, so that two objects that cross within one step
    /// still collide.
    #[inline(always)]
    pub fn find_contacts(&mut self, path: ShotPath, reach: f32, is_moving: bool) {
        let ShotPath { entity, serial, shot, ends: [from, to], size, pierced, .. } = path;
        let (setup, broad_phase, mut tests) = (&*self.setup, &*self.broad_phase, 0);
        let mut test = |target: &Target| {
            tests += 1;
            let start = if is_moving { from + target.moved } else { from };
            let entry = if setup.rules.has_square_shots() {
                target.bounds.grown(reach).entry(start, to)
            } else {
                broad_phase.circle_entry(target, (start, to), reach)
            };
            let Some(time) = entry else { return };
            let already_hit = match target.seat {
                Some(seat) => shot.hit_seats >> seat & 1 == 1,
                None => pierced.is_some_and(|pierced| pierced.0.contains(&target.serial)),
            };
            let (at, serials) = (start + (to - start) * time, (*serial, target.serial));
            if !already_hit && setup.shot_limits().grown(setup.content.shots[shot.kind].lead * size).contains(at) {
                let &Target { entity: target, is_shot: target_is_shot, seat, .. } = target;
                self.contacts.0.push(Contact { time, serials, shot: entity, target, target_is_shot, seat, at });
            }
        };
        if shot.side == Side::Player {
            broad_phase
                .index
                .near(Bounds::between(from, to).grown(reach), |item| test(&broad_phase.enemies[item as usize]));
        } else {
            broad_phase.players.iter().for_each(test);
        }
        self.probe.bypass_change_detection().tests += tests;
    }
}

pub(super) fn sweep_shots(
    mut sweeper: ShotSweeper,
    shots: Query<(Entity, &Serial, &Shot, &Place, &SweepStart, &Pierced, Option<&Scripted>, &Life), Without<Laser>>,
    mut rows: Local<Vec<usize>>,
) {
    sweeper.graze_candidates.0.clear();
    let zone = sweeper.zone_of_players();
    for columns in shots.contiguous_iter().expect("shots are stored in tables") {
        let (entities, serials, shots, places, swept, pierced, scripted, lives) = columns;
        let may_hit = |block: Range<usize>| {
            let near = zone.may_meet_each((&swept[block.clone()], |from| from.0), (&places[block.clone()], |to| to.at));
            near | !LifeFlag::NeedsCheck.unset_mask(&lives[block])
        };
        Life::living_where(lives, may_hit, |row| rows.push(row));
        for (number, &row) in rows.iter().enumerate() {
            if let Some(&later) = rows.get(number + FETCHED_AHEAD) {
                // A shot's end may lie in the line that the next one starts in.
                [later, later + 1].into_iter().for_each(|row| prefetch_index(shots, row));
            }
            let (entity, serial, shot, life) = (entities[row], &serials[row], &shots[row], lives[row]);
            let restyled = scripted.filter(|_| life.has(LifeFlag::Restyled));
            let (ends, size) = ([swept[row].0, places[row].at], restyled.map_or(1.0, |all| all[row].look.size));
            let path = ShotPath { entity, serial, shot, life, ends, size, pierced: Some(&pierced[row]) };
            sweeper.sweep(path);
        }
        rows.clear();
    }
}
