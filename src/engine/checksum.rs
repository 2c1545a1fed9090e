//! A run's fingerprint. Replays hold these, so the list of fields is part of the released rules.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use cloudbreak_content::fingerprint;
use cloudbreak_patterns::mix;
use smallvec::SmallVec;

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
        let shot_kinds: SmallVec<[_; 256]> =
            content.shots.iter().map(|(_, name, _)| fingerprint(name.as_bytes())).collect();
        let mut sum = 0u64;
        for columns in self.objects.contiguous_iter().expect("objects are stored in tables") {
            let (serials, lives, places, velocities, planes, shots, pickups) = columns;
            Life::living(lives, |row| {
                let (kind, hp) = match (planes, shots, pickups) {
                    (Some(planes), ..) => {
                        (fingerprint(content.planes.name(planes[row].kind).as_bytes()), planes[row].hp)
                    }
                    (_, Some(shots), _) => (shot_kinds[shots[row].kind.0 as usize], shots[row].hp),
                    (.., Some(pickups)) => (fingerprint(content.pickups.name(pickups[row].kind).as_bytes()), 0),
                    _ => (fingerprint(b""), 0),
                };
                let words = [serials[row].number(), bits(places[row].at), bits(velocities[row].0), kind, hp.into()];
                sum = sum.wrapping_add(hash(words));
            });
        }
        hash([sum, self.run.score, fingerprint(&generator.get_seed()), generator.get_word_pos() as u64])
    }
}
