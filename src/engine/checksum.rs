//! A run's fingerprint. Replays hold these, so the list of fields is part of the released rules.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use cloudbreak_content::fingerprint;
use cloudbreak_patterns::mix;

use super::generator::Generator;
use super::objects::{Life, Pickup, Place, Plane, Serial, Shot, Velocity};
use super::run::Run;
use super::setup::Setup;

fn hash(words: impl IntoIterator<Item = u64>) -> u64 {
    words.into_iter().fold(0, |hash, word| mix(hash ^ word))
}

fn bits(vector: Vec2) -> u64 {
    // Adding zero turns -0 into 0.
    u64::from((vector.x + 0.0).to_bits()) << 32 | u64::from((vector.y + 0.0).to_bits())
}

/// What a checksum covers.
#[derive(SystemParam)]
pub(crate) struct Checksum<'w, 's> {
    setup: Option<Res<'w, Setup>>,
    run: Res<'w, Run>,
    generators: Query<'w, 's, &'static Generator>,
    objects: Query<
        'w,
        's,
        (
            &'static Serial,
            &'static Life,
            &'static Place,
            &'static Velocity,
            Option<&'static Plane>,
            Option<&'static Shot>,
            Option<&'static Pickup>,
        ),
    >,
}

/// A fingerprint of the living objects, the score and the generator. It is a sum over objects, so
/// the order in which they are stored plays no part.
pub fn checksum(world: &mut World) -> u64 {
    world.run_system_cached(|checksum: Checksum| checksum.value()).unwrap_or_default()
}

impl Checksum<'_, '_> {
    /// It is 0 before the first run.
    pub fn value(&self) -> u64 {
        let (Some(Setup { content, .. }), Ok(Generator(generator))) = (self.setup.as_deref(), self.generators.single())
        else {
            return 0;
        };
        let living = self.objects.iter().filter(|(_, life, ..)| !life.is_dead());
        let hashes = living.map(|(serial, _, place, velocity, plane, shot, pickup)| {
            let (kind, hp): (&str, u32) = match (plane, shot, pickup) {
                (Some(plane), ..) => (content.planes.name(plane.kind), plane.hp),
                (_, Some(shot), _) => (content.shots.name(shot.kind), shot.hp),
                (.., Some(pickup)) => (content.pickups.name(pickup.kind), 0),
                _ => ("", 0),
            };
            hash([serial.number(), bits(place.at), bits(velocity.0), fingerprint(kind.as_bytes()), u64::from(hp)])
        });
        hash([
            hashes.fold(0, u64::wrapping_add),
            self.run.score,
            fingerprint(&generator.get_seed()),
            generator.get_word_pos() as u64,
        ])
    }
}
