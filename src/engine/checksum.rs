//! A run's fingerprint. Replays hold these, so the list of fields is part of the released rules.

use bevy::prelude::*;

use super::generator::Generator;
use super::objects::{Life, Pickup, Place, Plane, Serial, Shot, Velocity};
use super::run::{Run, Setup};
use crate::content::fingerprint;
use crate::patterns::mix;

fn hash(words: impl IntoIterator<Item = u64>) -> u64 {
    words.into_iter().fold(0, |hash, word| mix(hash ^ word))
}

fn bits(vector: Vec2) -> u64 {
    // Adding zero turns -0 into 0.
    u64::from((vector.x + 0.0).to_bits()) << 32 | u64::from((vector.y + 0.0).to_bits())
}

/// A fingerprint of the living objects, the score and the generator. It is a sum over objects, so
/// the order in which they are stored plays no part.
pub fn checksum(world: &mut World) -> u64 {
    let generator = Generator::of(world).0.clone();
    let mut objects =
        world.query::<(&Serial, &Life, &Place, &Velocity, Option<&Plane>, Option<&Shot>, Option<&Pickup>)>();
    let Some(Setup { content, .. }) = world.get_resource::<Setup>() else { return 0 };
    let living = objects.iter(world).filter(|(_, life, ..)| !life.is_dead());
    let hashes = living.map(|(serial, _, place, velocity, plane, shot, pickup)| {
        let (kind, hp): (&str, u32) = match (plane, shot, pickup) {
            (Some(plane), ..) => (content.planes.name(plane.kind), plane.hp),
            (_, Some(shot), _) => (content.shots.name(shot.kind), shot.hp),
            (.., Some(pickup)) => (content.pickups.name(pickup.kind), 0),
            _ => ("", 0),
        };
        hash([serial.number(), bits(place.at), bits(velocity.0), fingerprint(kind.as_bytes()), u64::from(hp)])
    });
    let (sum, run) = (hashes.fold(0, u64::wrapping_add), world.resource::<Run>());
    hash([sum, run.score, fingerprint(&generator.get_seed()), generator.get_word_pos() as u64])
}
