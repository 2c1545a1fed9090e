//! The versions of the simulation's rules. Each behaviour that a version corrected is named here, and only here.

/// A run keeps the version that it began with: through a suspension, in its replay, and when it is taken over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RulesVersion(pub u16);

impl RulesVersion {
    /// Goes up, at most once a release, when the same content and controls come to another result.
    pub const LATEST: Self = Self(2);

    /// Version 1 tested a shot as the square around its circle, and a laser as a row of such squares.
    pub fn has_square_shots(self) -> bool {
        self.0 < 2
    }
}

impl Default for RulesVersion {
    fn default() -> Self {
        Self::LATEST
    }
}
