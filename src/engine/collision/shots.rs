//! Shots are swept along their way, and land in order of time.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::broad_phase::{BroadPhaseIndex, Target};
use super::damage::Damage;
use crate::engine::clock::Clock;
use crate::engine::objects::{
    CollisionProbe, GrazeCandidates, Laser, Life, LifeFlag, Pierced, Place, Serial, Shot, Side, SweepStart,
};
use crate::engine::setup::Setup;
use crate::engine::space::Bounds;

struct Contact {
    /// The part of the step that had passed.
    time: f32,
    serials: (Serial, Serial),
    shot: Entity,
    plane: Entity,
    seat: Option<usize>,
    at: Vec2,
}

/// What this step's sweeps have found. Landing empties it.
#[derive(Resource, Default)]
pub(super) struct Contacts(Vec<Contact>);

#[derive(SystemParam)]
pub(super) struct Sweeping<'w> {
    pub setup: Res<'w, Setup>,
    pub clock: Res<'w, Clock>,
    pub broad_phase: Res<'w, BroadPhaseIndex>,
    probe: ResMut<'w, CollisionProbe>,
    contacts: ResMut<'w, Contacts>,
    graze_candidates: ResMut<'w, GrazeCandidates>,
}

/// A shot, and the way that it has come in this step.
pub(super) struct Way<'a> {
    pub entity: Entity,
    pub serial: &'a Serial,
    pub shot: &'a Shot,
    pub life: Life,
    pub ends: [Vec2; 2],
    pub laser: Option<&'a Laser>,
    pub pierced: Option<&'a Pierced>,
}

impl Sweeping<'_> {
    /// Notes an enemy's shot if a player can graze it.
    #[inline]
    pub fn pass(&mut self, entity: Entity, at: Vec2, life: Life) {
        let graze = self.setup.graze();
        if !life.has(LifeFlag::Grazed)
            && self.broad_phase.players.iter().any(|player| at.distance_squared(player.at) < graze * graze)
        {
            self.graze_candidates.0.push((entity, at));
        }
    }

    /// Notes what a shot has met, and whether it is passing a player. Says whether it met anything.
    #[inline]
    pub fn sweep(&mut self, Way { entity, serial, shot, life, ends: [from, at], laser, pierced }: Way) -> bool {
        let kind = &self.setup.content.shots[shot.kind];
        let (setup, before) = (&*self.setup, self.contacts.0.len());
        let (from, to, reach) = match laser {
            Some(laser) if self.clock.tick - shot.born < laser.warning => return false,
            Some(laser) => (at, at + shot.direction * Laser::LENGTH, laser.reach()),
            None => (from + shot.direction * kind.lead, at + shot.direction * kind.lead, kind.radius),
        };
        let (mut tests, contacts, broad_phase) = (0, &mut self.contacts, &*self.broad_phase);
        // Seen from the target, so that two that pass head-on within one step still meet.
        let start = |target: &Target| if laser.is_some() { from } else { from + target.moved };
        let entry = |target: &Target| {
            if setup.rules.has_square_shots() {
                target.bounds.grown(reach).entry(start(target), to)
            } else {
                target.bounds.circle_entry(start(target), to, reach)
            }
        };
        let mut meet = |target: &Target, time: f32| {
            let (serials, at) = ((*serial, target.serial), start(target) + (to - start(target)) * time);
            let again = match target.seat {
                Some(seat) => shot.struck >> seat & 1 == 1,
                None => pierced.is_some_and(|pierced| pierced.0.contains(&target.serial)),
            };
            if !again && setup.shot_limits().grown(kind.lead).contains(at) {
                contacts.0.push(Contact { time, serials, shot: entity, plane: target.entity, seat: target.seat, at });
            }
        };
        if shot.side == Side::Player {
            broad_phase.index.near(Bounds::between(from, to).grown(reach), |item| {
                let enemy = &broad_phase.enemies[item as usize];
                tests += 1;
                entry(enemy).into_iter().for_each(|time| meet(enemy, time));
            });
        } else {
            tests += broad_phase.players.len() as u32;
            broad_phase
                .players
                .iter()
                .filter_map(|player| Some((player, entry(player)?)))
                .for_each(|(player, time)| meet(player, time));
            if laser.is_none() {
                self.pass(entity, at, life);
            }
        }
        self.probe.bypass_change_detection().tests += tests;
        self.contacts.0.len() > before
    }
}

pub(super) fn sweep_shots(
    mut sweeping: Sweeping,
    shots: Query<(Entity, &Serial, &Shot, &Place, &SweepStart, &Pierced, Option<&Laser>, &Life)>,
) {
    sweeping.graze_candidates.0.clear();
    for columns in shots.contiguous_iter().expect("shots are stored in tables") {
        let (entities, serials, shots, places, swept, pierced, lasers, lives) = columns;
        Life::living(lives, |row| {
            let (entity, serial, shot, life) = (entities[row], &serials[row], &shots[row], lives[row]);
            let (ends, laser) = ([swept[row].0, places[row].at], lasers.map(|lasers| &lasers[row]));
            sweeping.sweep(Way { entity, serial, shot, life, ends, laser, pierced: Some(&pierced[row]) });
        });
    }
}

pub(super) fn land_shots(
    mut contacts: ResMut<Contacts>,
    mut damage: Damage,
    mut shots: Query<(&mut Shot, &mut Life, Option<&mut Pierced>)>,
) {
    contacts.0.sort_unstable_by(|a, b| a.time.total_cmp(&b.time).then(a.serials.cmp(&b.serials)));
    for contact in contacts.0.drain(..) {
        let Ok((mut shot, mut life, pierced)) = shots.get_mut(contact.shot) else { continue };
        if !life.is_dead() && damage.deal(contact.plane, shot.attack, contact.at, false) {
            match contact.seat {
                Some(seat) => shot.struck |= 1 << seat,
                None => pierced.into_iter().for_each(|mut pierced| pierced.0.push(contact.serials.1)),
            }
            shot.hp = shot.hp.saturating_sub(1);
            life.end_if(shot.hp == 0);
        }
    }
}
