//! Shots are swept along their way, and land in order of time.

use bevy::prelude::*;

use super::damage::Damage;
use super::{Filed, Target};
use crate::engine::objects::{Laser, Life, Place, Probe, Serial, Shot, Side};
use crate::engine::space::Bounds;

struct Contact {
    /// The part of the step that had passed.
    time: f32,
    serials: (Serial, Serial),
    shot: Entity,
    plane: Entity,
    at: Vec2,
}

pub(super) fn land_shots(
    filed: Res<Filed>,
    mut probe: ResMut<Probe>,
    mut damage: Damage,
    mut shots: Query<(Entity, &Serial, &mut Shot, &Place, &mut Life, Option<&Laser>)>,
) {
    let (mut contacts, limits) = (Vec::new(), damage.setup.field().grown(damage.setup.mode().shot_margin));
    for (entity, serial, shot, place, _, laser) in shots.iter().filter(|(.., life, _)| !life.dead) {
        let kind = &damage.setup.content.shots[shot.kind];
        let (from, to, reach) = match laser {
            Some(laser) if damage.clock.tick - shot.born < laser.warning => continue,
            Some(laser) => (place.at, place.at + shot.direction * Laser::LENGTH, laser.reach()),
            None => (place.from + shot.direction * kind.lead, place.at + shot.direction * kind.lead, kind.radius),
        };
        let mut test = |target: &Target| {
            probe.tests += 1;
            // Seen from the target, so that two that pass head-on within one step still meet.
            let start = if laser.is_some() { from } else { from + target.moved };
            if let Some(time) =
                target.bounds.grown(reach).entry(start, to).filter(|_| !shot.struck.contains(&target.serial))
            {
                let (serials, at) = ((*serial, target.serial), start + (to - start) * time);
                if limits.grown(kind.lead).contains(at) {
                    contacts.push(Contact { time, serials, shot: entity, plane: target.entity, at });
                }
            }
        };
        match shot.side {
            Side::Enemy => filed.players.iter().for_each(test),
            Side::Player => {
                filed.index.near(Bounds::between(from, to).grown(reach), |item| test(&filed.enemies[item as usize]))
            }
        }
    }
    contacts.sort_unstable_by(|a, b| a.time.total_cmp(&b.time).then(a.serials.cmp(&b.serials)));
    for contact in contacts {
        let Ok((_, _, mut shot, _, mut life, _)) = shots.get_mut(contact.shot) else { continue };
        if !life.dead && damage.deal(contact.plane, shot.attack, contact.at, false) {
            shot.struck.push(contact.serials.1);
            shot.hp = shot.hp.saturating_sub(1);
            life.dead = shot.hp == 0;
        }
    }
}
