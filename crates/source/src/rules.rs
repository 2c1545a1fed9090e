//! The versions of the rules by which a run's files are read and played. Each behaviour that a version changed is
//! named here, and only here.

/// A run keeps the version that it began with: through a suspension, in its replay, and when it is taken over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RulesVersion(pub u16);

impl RulesVersion {
    /// Goes up, at most once a release, when the same files and controls come to another result.
    pub const LATEST: Self = Self(2);

    /// Version 1 tested a shot as the square around its circle, and a laser as a row of such squares.
    pub fn has_square_shots(self) -> bool {
        self.0 < 2
    }

    /// Version 1 read BulletML by its DTD, and ran only one reference of a `repeat`.
    pub fn reads_bulletml_by_its_dtd(self) -> bool {
        self.0 < 2
    }

    /// In version 1, a branch of a `Together` neither replaced another's `Speed`, `Turn` or `Home` nor set the `Next` of
    /// the steps after it, and counted toward the limit until the tick in which it ended was over.
    pub fn keeps_branches_apart(self) -> bool {
        self.0 < 2
    }

    /// Version 1 gave one tick to a laser's `lasts` and a `Home`'s `over` of 0, and to a computed `warning` of 0.
    pub fn gives_a_tick_for_no_time(self) -> bool {
        self.0 < 2
    }

    /// In version 1, a half turn to or from `Fixed(0)` went the same way round when it was mirrored.
    pub fn leaves_half_turns_unmirrored(self) -> bool {
        self.0 < 2
    }

    /// Version 1 said nothing of values after a keyword that takes none, such as the 3 of `ease: In(3)`.
    pub fn ignores_values_after_keywords(self) -> bool {
        self.0 < 2
    }
}

impl Default for RulesVersion {
    fn default() -> Self {
        Self::LATEST
    }
}
