//! The figures that tell the pilots apart. `docs/difficulty.md` gives their sources. Content is tuned to them, and
//! never they to content.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Skill {
    Novice,
    Skilled,
    Expert,
}

/// Errors are standard deviations.
pub(super) struct Abilities {
    /// From a look to the start of the move that answers it.
    pub reaction_ticks: u32,
    pub look_every: u32,
    pub attends_to: usize,
    /// A fraction of a thing's speed.
    pub speed_error: f32,
    pub heading_error_degrees: f32,
    /// A fraction of a move's length.
    pub move_error: f32,
    /// Seconds, from the start of the move.
    pub horizon: f32,
    /// At each look that shows no way out.
    pub break_chance: f32,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Novice, Self::Skilled, Self::Expert];

    pub fn name(self) -> &'static str {
        ["novice", "skilled", "expert"][self as usize]
    }

    pub(super) fn abilities(self) -> Abilities {
        let at = self as usize;
        Abilities {
            reaction_ticks: [23, 19, 14][at],
            look_every: [12, 8, 6][at],
            attends_to: [4, 6, 8][at],
            speed_error: [0.10, 0.07, 0.05][at],
            heading_error_degrees: [4.0, 3.0, 2.0][at],
            move_error: [0.16, 0.10, 0.06][at],
            horizon: [0.6, 0.8, 1.0][at],
            break_chance: [0.2, 0.5, 0.85][at],
        }
    }
}
