//! Whether an object still takes part.

use std::ops::Range;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wide::u8x16;

use super::Place;
use crate::engine::space::Bounds;

/// Whether an object still takes part. The dead stay in the world until Cleanup frees them, so a
/// game's systems must skip them.
// One byte, so that a module can scan the flags of a million shots in each step.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Life(u8);

/// A bit of [`Life`].
#[derive(Clone, Copy)]
pub(crate) enum LifeFlag {
    Dead,
    /// A dead shot that Cleanup has freed.
    Pooled,
    Grazed,
    /// A plain shot that Collision must check in this tick, or another that it must check wherever it is.
    NeedsCheck,
    /// A shot that has fired a scripted shot, which may follow it.
    HasFired,
    /// The rest repeat what a shot's larger components say, so that a pass over all shots needn't read those.
    /// This is for one whose script has changed its look.
    Restyled,
    /// An enemy's shot that can be shot down.
    Shootable,
}

/// The tick until which an object is drawn when dead. Shots lack it, and go at once.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Expiry(pub u32);

impl Life {
    pub(crate) const DEAD: Self = Self(1 << LifeFlag::Dead as u8);

    /// Whether it has been killed or has left the field.
    pub fn is_dead(&self) -> bool {
        self.has(LifeFlag::Dead)
    }

    /// Dead, and no longer drawn.
    pub(crate) fn is_gone(self, expiry: Option<&Expiry>, tick: u32) -> bool {
        self.is_dead() && expiry.is_none_or(|expiry| tick >= expiry.0)
    }

    /// Visits the rows of living objects, in order.
    #[inline(always)]
    pub(crate) fn living(lives: &[Self], visit: impl FnMut(usize)) {
        Self::living_where(lives, |_| u64::MAX, visit);
    }

    /// The same for those that `choose` picks: it gives a bit for each of up to 64 rows, since a branch a row would
    /// often mispredict.
    #[inline(always)]
    pub(crate) fn living_where(
        lives: &[Self],
        mut choose: impl FnMut(Range<usize>) -> u64,
        mut visit: impl FnMut(usize),
    ) {
        for (block, first) in lives.chunks(64).zip((0..).step_by(64)) {
            for row in set_bits(choose(first..first + block.len()) & LifeFlag::Dead.unset_mask(block)) {
                visit(first + row);
            }
        }
    }

    /// Ends the living objects that are outside `limits` and for whose row `may_end` holds.
    #[inline(always)]
    pub(crate) fn end_outside(lives: &mut [Self], places: &[Place], limits: Bounds, may_end: impl Fn(usize) -> bool) {
        for ((lives, places), first) in lives.chunks_mut(64).zip(places.chunks(64)).zip((0..).step_by(64)) {
            let outside = !limits.contains_each(places, |place| place.at) & LifeFlag::Dead.unset_mask(lives);
            set_bits(outside).filter(|row| may_end(first + row)).for_each(|row| lives[row].end());
        }
    }

    pub(crate) fn count_living(lives: &[Self]) -> usize {
        lives.chunks(64).map(|block| LifeFlag::Dead.unset_mask(block).count_ones() as usize).sum()
    }

    /// Visits the rows of living objects that have a flag, in order.
    #[inline]
    pub(crate) fn living_with(flag: LifeFlag, lives: &[Self], visit: impl FnMut(usize)) {
        Self::living_where(lives, |rows| !flag.unset_mask(&lives[rows]), visit);
    }

    pub(crate) fn has(self, flag: LifeFlag) -> bool {
        self.0 >> flag as u8 & 1 == 1
    }

    pub(crate) fn set_flag_if(&mut self, flag: LifeFlag, condition: bool) {
        self.0 |= u8::from(condition) << flag as u8;
    }

    pub(crate) fn set_flag(&mut self, flag: LifeFlag) {
        self.set_flag_if(flag, true);
    }

    pub(crate) fn clear_flag(&mut self, flag: LifeFlag) {
        self.0 &= !(1 << flag as u8);
    }

    pub(crate) fn put_flag(&mut self, flag: LifeFlag, is_set: bool) {
        self.clear_flag(flag);
        self.set_flag_if(flag, is_set);
    }

    pub(crate) fn end_if(&mut self, condition: bool) {
        self.set_flag_if(LifeFlag::Dead, condition);
    }

    pub(crate) fn end(&mut self) {
        self.set_flag(LifeFlag::Dead);
    }
}

impl LifeFlag {
    /// A bit for each of up to 64 rows, set if the row lacks this flag.
    #[inline(always)]
    pub fn unset_mask(self, block: &[Life]) -> u64 {
        let Some(block) = block.first_chunk::<64>() else {
            return block.iter().rfold(0, |bits, life| bits << 1 | u64::from(!life.has(self)));
        };
        block.as_chunks::<16>().0.iter().fold(0, |bits, sixteen| {
            let flags = u8x16::from_array(sixteen.map(|life| life.0)) & u8x16::splat(1 << self as u8);
            bits >> 16 | u64::from(flags.simd_eq(u8x16::ZERO).to_bitmask()) << 48
        })
    }

    /// Visits the rows that have this flag, in order.
    #[inline]
    pub fn for_each_row(self, lives: &mut [Life], mut visit: impl FnMut(usize, &mut Life)) {
        let (blocks, rest) = lives.as_chunks_mut::<64>();
        for (number, block) in blocks.iter_mut().enumerate() {
            for row in set_bits(!self.unset_mask(block)) {
                visit(64 * number + row, &mut block[row]);
            }
        }
        (64 * blocks.len()..).zip(rest).filter(|(_, life)| life.has(self)).for_each(|(row, life)| visit(row, life));
    }
}

/// The indices of the bits that are set, from the lowest.
#[inline]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use cloudbreak_patterns::mix;

    #[test]
    fn a_search_finds_each_flagged_row_once() {
        for flag in [LifeFlag::Dead, LifeFlag::Pooled, LifeFlag::Grazed, LifeFlag::NeedsCheck] {
            let mut lives: Vec<_> = (0..333).map(|row| Life(mix(row) as u8)).collect();
            let mut found = Vec::new();
            flag.for_each_row(&mut lives, |row, life| found.push((row, life.0)));
            let flagged = lives.iter().enumerate().filter(|(_, life)| life.has(flag));
            assert_eq!(found, flagged.map(|(row, life)| (row, life.0)).collect::<Vec<_>>());
            let mut living = Vec::new();
            Life::living(&lives, |row| living.push(row));
            assert_eq!(living, (0..333).filter(|row| !lives[*row].is_dead()).collect::<Vec<_>>());
            assert_eq!(Life::count_living(&lives), living.len());
            let mut living_flagged = Vec::new();
            Life::living_with(flag, &lives, |row| living_flagged.push(row));
            assert_eq!(living_flagged, living.into_iter().filter(|row| lives[*row].has(flag)).collect::<Vec<_>>());
        }
    }
}
