//! A player takes the pickups that it touches.

use bevy::prelude::*;
use cloudbreak_content::PickupEffect;
use smallvec::SmallVec;

use crate::engine::clock::Clock;
use crate::engine::objects::{CollisionProbe, Cue, Cues, Life, Pickup, Place, Plane, Player, Serial};
use crate::engine::run::Run;
use crate::engine::setup::{SEATS, Setup};
use crate::engine::space::Bounds;

pub(super) fn collect(
    (setup, clock): (Res<Setup>, Res<Clock>),
    (mut run, mut cues, mut probe): (ResMut<Run>, ResMut<Cues>, ResMut<CollisionProbe>),
    mut players: Query<(&mut Plane, &Place, &Player)>,
    mut pickups: Query<(&Serial, &Pickup, &Place, &mut Life)>,
) {
    let content = &setup.content;
    let mut players: SmallVec<[_; SEATS]> = players.iter_mut().filter(|(plane, ..)| plane.hp > 0).collect();
    players.sort_unstable_by_key(|(.., player)| player.seat);
    for (mut plane, place, _) in players {
        let bounds = plane.bounds(place.at);
        let touches = |pickup: &Pickup, at| Bounds::around(at, content.pickups[pickup.kind].hitbox).overlaps(bounds);
        let on_field = pickups
            .iter_mut()
            .filter(|(_, _, place, life)| !life.is_dead() && setup.field().grown(100.0).contains(place.at));
        let mut taken: SmallVec<[_; 16]> =
            on_field.inspect(|_| probe.tests += 1).filter(|(_, pickup, place, _)| touches(pickup, place.at)).collect();
        taken.sort_unstable_by_key(|(serial, ..)| **serial);
        for (_, pickup, place, mut life) in taken {
            let kind = &content.pickups[pickup.kind];
            life.end();
            run.pickups_taken += 1;
            cues.0.push(Cue::Collected(place.at, run.award(kind.score)));
            cues.sound(kind.sound.as_ref());
            match kind.gives {
                Some(PickupEffect::Repair) => plane.hp = plane.full_hp.min(plane.hp + 1),
                Some(PickupEffect::Shield(ticks)) => {
                    let earlier = if setup.rules.shields_replace_each_other() { 0 } else { plane.shield_until };
                    plane.shield_until = earlier.max(clock.tick + ticks);
                }
                Some(PickupEffect::Power) => {
                    plane.power = (plane.power + 1).min(content.planes[plane.kind].highest_power())
                }
                None => {}
            }
        }
    }
}
