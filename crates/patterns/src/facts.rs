//! What an expression can read of its script and of the field.

use std::sync::Arc;

use glam::Vec2;

use crate::heading::{heading_of, normalize_heading};
use crate::motion::Motion;
use crate::owner::Owner;
use crate::surroundings::Surroundings;
use crate::time::TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fact {
    X,
    Y,
    Heading,
    Speed,
    Age,
    TargetX,
    TargetY,
    Distance,
    Aim,
    Left,
    Right,
    Top,
    Bottom,
    PlaneX,
    PlaneY,
    Health,
    Parts,
    Power,
    PhaseTime,
    Runs,
}

pub(crate) const FACTS: [(&str, Fact); 20] = [
    ("x", Fact::X),
    ("y", Fact::Y),
    ("heading", Fact::Heading),
    ("speed", Fact::Speed),
    ("age", Fact::Age),
    ("target_x", Fact::TargetX),
    ("target_y", Fact::TargetY),
    ("distance", Fact::Distance),
    ("aim", Fact::Aim),
    ("left", Fact::Left),
    ("right", Fact::Right),
    ("top", Fact::Top),
    ("bottom", Fact::Bottom),
    ("plane_x", Fact::PlaneX),
    ("plane_y", Fact::PlaneY),
    ("health", Fact::Health),
    ("parts", Fact::Parts),
    ("power", Fact::Power),
    ("phase_time", Fact::PhaseTime),
    ("runs", Fact::Runs),
];

pub fn fact_names() -> impl Iterator<Item = &'static str> {
    FACTS.into_iter().map(|(name, _)| name)
}

/// A script at one tick.
#[derive(Clone, Copy)]
pub(crate) struct ScriptView<'a> {
    pub surroundings: &'a Surroundings,
    pub at: Vec2,
    pub target: Vec2,
    pub motion: &'a Motion,
    pub owner: &'a Owner,
    pub variables: &'a [(Arc<str>, f64)],
    pub mirror_sign: f64,
    pub age: u32,
}

impl ScriptView<'_> {
    /// A mirrored script sees a mirrored field, so that all that it does is mirrored.
    #[inline(never)]
    pub fn fact(self, fact: Fact) -> f64 {
        const RATE: f64 = TICKS_PER_SECOND as f64;
        let Self { surroundings: around, at, target, motion, owner, mirror_sign, .. } = self;
        let x = |at: Vec2| f64::from(at.x - around.centre.x) * mirror_sign;
        let y = |at: Vec2| f64::from(at.y - around.centre.y);
        let plane = || around.plane(owner.plane);
        match fact {
            Fact::X => x(at),
            Fact::Y => y(at),
            Fact::Heading => normalize_heading(motion.facing() * mirror_sign),
            Fact::Speed if owner.is_shot => motion.speed * RATE,
            Fact::Speed => plane().map_or(0.0, |plane| plane.speed.into()),
            Fact::Age if owner.is_shot => f64::from(self.age) / RATE,
            Fact::Age => plane().map_or(0.0, |plane| f64::from(plane.age) / RATE),
            Fact::TargetX => x(target),
            Fact::TargetY => y(target),
            Fact::Distance => at.distance(target).into(),
            Fact::Aim => normalize_heading(heading_of(target - at) * mirror_sign),
            Fact::Left => (-around.half_size.x).into(),
            Fact::Right => around.half_size.x.into(),
            Fact::Top => around.half_size.y.into(),
            Fact::Bottom => (-around.half_size.y).into(),
            Fact::PlaneX => x(around.plane(owner.group).map_or(at, |plane| plane.at)),
            Fact::PlaneY => y(around.plane(owner.group).map_or(at, |plane| plane.at)),
            Fact::Health => plane().map_or(0.0, |plane| plane.health.into()),
            Fact::Parts => plane().map_or(0.0, |plane| plane.parts.into()),
            Fact::Power => plane().map_or(0.0, |plane| plane.power.into()),
            Fact::PhaseTime => f64::from(around.phase_age) / RATE,
            Fact::Runs => owner.runs.into(),
        }
    }

    /// It is 0 until it is set.
    #[inline(never)]
    pub fn variable(self, name: &str) -> f64 {
        self.variables.iter().find(|(known, _)| **known == *name).map_or(0.0, |(_, value)| *value)
    }
}
