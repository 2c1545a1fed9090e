//! The readers and ranges that the kinds of file share.

use std::ops::RangeInclusive;

use cloudbreak_source::schema::{Reader, Type, seconds};

use crate::kind::Kind;
use crate::table::{Id, Name};

pub(crate) const SIZE: RangeInclusive<f64> = 1.0..=2000.0;
pub(crate) const PLACE: RangeInclusive<f64> = -5000.0..=5000.0;
pub(crate) const SPEED: RangeInclusive<f64> = 0.0..=60_000.0;
pub(crate) const TIME: RangeInclusive<f64> = 0.0..=3600.0;
pub(crate) const HERTZ: RangeInclusive<f64> = 10.0..=20_000.0;
pub(crate) const HIT_POINTS: RangeInclusive<u32> = 1..=1_000_000;
pub(crate) const DAMAGE: RangeInclusive<u32> = 0..=1_000_000;
pub(crate) const SCORE: RangeInclusive<u32> = 0..=10_000_000;

/// What a file of one kind is read into.
pub(crate) trait OfKind {
    const KIND: Kind;
}

impl OfKind for cloudbreak_patterns::Program {
    const KIND: Kind = Kind::Pattern;
}

/// Reads seconds, and converts them to ticks.
pub(crate) fn ticks<'a>(range: RangeInclusive<f64>) -> Reader<'a, u32> {
    seconds(range).with_place().map(|(seconds, place)| {
        let ticks = cloudbreak_patterns::ticks(seconds);
        if ticks == 0 && seconds > 0.0 {
            place.slip(format!("{seconds} seconds is rounded to 0, since a tick is 1/60 of a second"));
        }
        ticks
    })
}

/// The id of a file that affects the simulation.
pub(crate) fn id<'a, T: OfKind + 'a>() -> Reader<'a, Id<T>> {
    Reader::new(Type::Id { kind: T::KIND.folder() }, |id, ids| Id::new(ids.index(T::KIND.folder(), id)))
}

/// The id of something that is only seen or heard.
pub(crate) fn name_of<'a>(kind: Kind) -> Reader<'a, Name> {
    Reader::new(Type::Id { kind: kind.folder() }, move |id, ids| ids.name(kind.folder(), id))
}

pub(crate) fn art_id<'a>() -> Reader<'a, Name> {
    name_of(Kind::Art)
}

pub(crate) fn sound_id<'a>() -> Reader<'a, Option<Name>> {
    name_of(Kind::Sound).optional()
}
