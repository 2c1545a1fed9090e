//! The numbers of objects.

use std::fmt;

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// An object's number: unique within a run, and the same in every playing of it.
// It has only 48 bits, since each shot holds two. That is enough to fire at the limit for half a year.
#[derive(Component, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(Rust, packed(2))]
pub struct Serial {
    high: u16,
    low: u32,
}

impl Serial {
    pub(crate) fn new(number: u64) -> Self {
        Self { high: (number >> 32) as u16, low: number as u32 }
    }

    pub(crate) fn number(self) -> u64 {
        u64::from(self.high) << 32 | u64::from(self.low)
    }
}

impl fmt::Debug for Serial {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Serial").field(&self.number()).finish()
    }
}

impl Serialize for Serial {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.number().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Serial {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u64::deserialize(deserializer).map(Self::new)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use cloudbreak_patterns::{MAX_SHOTS, TICKS_PER_SECOND};

    #[test]
    fn serials_keep_their_numbers_and_order_for_as_long_as_a_run_can_last() {
        let half_a_year = 183 * 24 * 3600 * u64::from(TICKS_PER_SECOND);
        let numbers = [0, 7, u32::MAX.into(), 1 << 32, (1 << 32) + 1, 2 * MAX_SHOTS as u64 * half_a_year];
        let serials = numbers.map(Serial::new);
        assert!(serials.is_sorted_by(|a, b| a < b));
        assert_eq!(serials.map(Serial::number), numbers);
        assert_eq!(serde_json::to_string(&serials).unwrap(), serde_json::to_string(&numbers).unwrap());
    }
}
