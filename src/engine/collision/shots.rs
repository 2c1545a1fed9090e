//! Shots are swept along their paths, and their hits are applied in order of time.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::broad_phase::{BroadPhaseIndex, Target};
use super::damage::Damage;
use crate::engine::clock::{Clock, Module};
use crate::engine::objects::{
    CollisionProbe, GrazeCandidates, Laser, Life, LifeFlag, Pierced, Place, Serial, Shot, Side, SweepStart,
};
use crate::engine::setup::Setup;
use crate::engine::space::Bounds;

struct Contact {
    /// When it happened, as a fraction of the step.
    time: f32,
    serials: (Serial, Serial),
    shot: Entity,
    plane: Entity,
    seat: Option<usize>,
    at: Vec2,
}

/// The contacts that this step's sweeps have found. [`apply_shot_hits`] empties it.
#[derive(Resource, Default)]
pub(super) struct Contacts(Vec<Contact>);

#[derive(SystemParam)]
pub(super) struct ShotSweeper<'w> {
    pub setup: Res<'w, Setup>,
    pub clock: Res<'w, Clock>,
    pub broad_phase: Res<'w, BroadPhaseIndex>,
    probe: ResMut<'w, CollisionProbe>,
    contacts: ResMut<'w, Contacts>,
    graze_candidates: ResMut<'w, GrazeCandidates>,
}

/// A shot, and its path in this step.
pub(super) struct ShotPath<'a> {
    pub entity: Entity,
    pub serial: &'a Serial,
    pub shot: &'a Shot,
    pub life: Life,
    pub ends: [Vec2; 2],
    pub laser: Option<&'a Laser>,
    pub pierced: Option<&'a Pierced>,
}

impl ShotSweeper<'_> {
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
    pub fn sweep(
        &mut self,
        ShotPath { entity, serial, shot, life, ends: [from, at], laser, pierced }: ShotPath,
    ) -> bool {
        if self.setup.is_harmless(shot.attack) {
            return false;
        }
        let kind = &self.setup.content.shots[shot.kind];
        let (setup, before) = (&*self.setup, self.contacts.0.len());
        let (from, to, reach) = match laser {
            Some(laser) if self.clock.tick - shot.born < laser.warning || laser.lasts == 0 => return false,
            Some(laser) => (at, at + shot.direction * Laser::LENGTH, laser.reach()),
            None => (from + shot.direction * kind.lead, at + shot.direction * kind.lead, kind.radius),
        };
        let (mut tests, contacts, broad_phase) = (0, &mut self.contacts, &*self.broad_phase);
        // The path is relative to the target, so that two objects that cross within one step still collide.
        let start = |target: &Target| if laser.is_some() { from } else { from + target.moved };
        let entry = |target: &Target| {
            if setup.rules.has_square_shots() {
                target.bounds.grown(reach).entry(start(target), to)
            } else {
                target.bounds.circle_entry(start(target), to, reach)
            }
        };
        let mut add_contact = |target: &Target, time: f32| {
            let (serials, at) = ((*serial, target.serial), start(target) + (to - start(target)) * time);
            let already_hit = match target.seat {
                Some(seat) => shot.hit_seats >> seat & 1 == 1,
                None => pierced.is_some_and(|pierced| pierced.0.contains(&target.serial)),
            };
            if !already_hit && setup.shot_limits().grown(kind.lead).contains(at) {
                contacts.0.push(Contact { time, serials, shot: entity, plane: target.entity, seat: target.seat, at });
            }
        };
        if shot.side == Side::Player {
            broad_phase.index.near(Bounds::between(from, to).grown(reach), |item| {
                let enemy = &broad_phase.enemies[item as usize];
                tests += 1;
                entry(enemy).into_iter().for_each(|time| add_contact(enemy, time));
            });
        } else {
            tests += broad_phase.players.len() as u32;
            broad_phase
                .players
                .iter()
                .filter_map(|player| Some((player, entry(player)?)))
                .for_each(|(player, time)| add_contact(player, time));
            if laser.is_none() {
                self.check_graze(entity, at, life);
            }
        }
        self.probe.bypass_change_detection().tests += tests;
        self.contacts.0.len() > before
    }
}

/// Lets a burning laser hit the same planes again.
pub(super) fn renew_lasers(setup: Res<Setup>, clock: Res<Clock>, mut lasers: Query<(&Laser, &mut Shot, &mut Pierced)>) {
    for (laser, mut shot, mut pierced) in lasers.iter_mut().filter(|_| !setup.rules.lasers_hit_once()) {
        let burned = (clock.tick - shot.born).saturating_sub(laser.warning);
        if burned % Laser::BURN_TICKS < clock.period(Module::Collision) {
            shot.hit_seats = 0;
            pierced.0.clear();
        }
    }
}

pub(super) fn sweep_shots(
    mut sweeper: ShotSweeper,
    shots: Query<(Entity, &Serial, &Shot, &Place, &SweepStart, &Pierced, Option<&Laser>, &Life)>,
) {
    sweeper.graze_candidates.0.clear();
    for columns in shots.contiguous_iter().expect("shots are stored in tables") {
        let (entities, serials, shots, places, swept, pierced, lasers, lives) = columns;
        Life::living(lives, |row| {
            let (entity, serial, shot, life) = (entities[row], &serials[row], &shots[row], lives[row]);
            let (ends, laser) = ([swept[row].0, places[row].at], lasers.map(|lasers| &lasers[row]));
            sweeper.sweep(ShotPath { entity, serial, shot, life, ends, laser, pierced: Some(&pierced[row]) });
        });
    }
}

pub(super) fn apply_shot_hits(
    mut contacts: ResMut<Contacts>,
    mut damage: Damage,
    mut shots: Query<(&mut Shot, &mut Life, Option<&mut Pierced>)>,
    mut ship_parts: Query<&mut Pierced, Without<Shot>>,
) {
    contacts.0.sort_unstable_by(|a, b| a.time.total_cmp(&b.time).then(a.serials.cmp(&b.serials)));
    for contact in contacts.0.drain(..) {
        let Ok((mut shot, mut life, pierced)) = shots.get_mut(contact.shot) else { continue };
        // A plain shot has no list of the planes that it has hit, so a ship's part lists the shots.
        let part = ship_parts.get_mut(contact.plane).ok().filter(|_| pierced.is_none());
        if part.as_ref().is_some_and(|part| part.0.contains(&contact.serials.0)) {
            continue;
        }
        if !life.is_dead() && damage.deal(contact.plane, shot.attack, contact.at, false) {
            match contact.seat {
                Some(seat) => shot.hit_seats |= 1 << seat,
                None => pierced.into_iter().for_each(|mut pierced| pierced.0.push(contact.serials.1)),
            }
            shot.hp = shot.hp.saturating_sub(1);
            life.end_if(shot.hp == 0);
            part.filter(|_| shot.hp > 0).into_iter().for_each(|mut part| part.0.push(contact.serials.0));
        }
    }
}
