//! What a script fires.

use glam::Vec2;

use crate::beam::Beam;
use crate::script::Script;
use crate::step_id::StepId;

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
    pub step: StepId,
}

impl FiredShot {
    pub const BLANK: Self = Self {
        shot: 0,
        at: Vec2::ZERO,
        direction: Vec2::ZERO,
        speed: 0.0,
        script: None,
        beam: None,
        step: StepId::NONE,
    };
}
