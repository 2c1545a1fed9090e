//! What a script fires.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::script::Script;

/// A shot or a laser that a script fired.
pub struct FiredShot {
    pub shot: u32,
    pub at: Vec2,
    /// A unit vector.
    pub direction: Vec2,
    /// Units a tick.
    pub speed: f32,
    pub script: Option<Script>,
    pub beam: Option<Beam>,
}

impl FiredShot {
    pub(crate) const BLANK: Self =
        Self { shot: 0, at: Vec2::ZERO, direction: Vec2::ZERO, speed: 0.0, script: None, beam: None };
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Beam {
    /// Ticks for which it is harmless.
    pub warning: u32,
    /// Ticks for which it then does damage.
    pub lasts: u32,
    pub width: f32,
}
