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

    /// In version 1 a shot, a ram or a Break that took no hit points still counted as a hit.
    pub fn hits_with_no_damage(self) -> bool {
        self.0 < 2
    }

    /// In version 1 a laser hurt each plane once, however long it burned.
    pub fn lasers_hit_once(self) -> bool {
        self.0 < 2
    }

    /// Version 1 moved a laser with its plane and then as far again, so that it shook.
    pub fn lasers_move_twice(self) -> bool {
        self.0 < 2
    }

    /// In version 1 an intangible plane was aimed at, hit by the Break and counted as a kill.
    pub fn counts_intangible_planes(self) -> bool {
        self.0 < 2
    }

    /// Version 1 ignored a ship's `turns`, `ground` and `drops`, and its other guns if it had no `gun`.
    pub fn ships_lack_some_fields(self) -> bool {
        self.0 < 2
    }

    /// Version 1 counted a hit on a ship's part as a hit on the player, and the loss of one as a close kill.
    pub fn ship_parts_count_as_players(self) -> bool {
        self.0 < 2
    }

    /// In version 1 a short shield cut a longer one short.
    pub fn shields_replace_each_other(self) -> bool {
        self.0 < 2
    }

    /// Version 1 left the parts of entering planes out of the limit on planes, and could turn a boss away.
    pub fn limits_planes_without_parts(self) -> bool {
        self.0 < 2
    }

    /// Version 1 allowed 20,000 living shots, and 400,000 steps of all scripts in a tick.
    pub fn allows_fewer_shots(self) -> bool {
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

    /// Version 1 said nothing of slips that leave a file readable, such as `1.000` for a thousand.
    pub fn ignores_slips(self) -> bool {
        self.0 < 2
    }

    /// Version 1 told an id with `é` as one character from the same id with `e` and an accent.
    pub fn compares_ids_by_code_point(self) -> bool {
        self.0 < 2
    }
}

impl Default for RulesVersion {
    fn default() -> Self {
        Self::LATEST
    }
}
