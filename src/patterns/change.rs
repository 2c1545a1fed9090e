//! Changes of speed and heading that take time.

use serde::{Deserialize, Serialize};

use crate::source::Value;

/// How a change is spread over its time.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) enum Ease {
    #[default]
    Linear,
    In,
    Out,
    InOut,
}

impl Ease {
    pub fn read(value: Option<Value>) -> Self {
        let choices = [("Linear", Self::Linear), ("In", Self::In), ("Out", Self::Out), ("InOut", Self::InOut)];
        value.map_or(Self::Linear, |value| value.choice("ease", &choices))
    }

    /// The part done when the part `t` of the time has passed.
    pub fn at(self, t: f64) -> f64 {
        match self {
            Self::Linear => t,
            Self::In => t * t,
            Self::Out => t * (2.0 - t),
            Self::InOut => t * t * (3.0 - 2.0 * t),
        }
    }
}

/// How the owner of a script is moving.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Motion {
    pub heading: f64,
    pub speed: f64,
    pub drift: [f64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Channel {
    Heading,
    Speed,
    Drift(usize),
    /// The heading, turned toward the target by at most `to` degrees a tick.
    Homing,
}

impl Channel {
    /// Whether a new change on one takes over from a running change on the other.
    pub fn clashes(self, other: Self) -> bool {
        let steers = |channel| matches!(channel, Self::Heading | Self::Homing);
        self == other || (steers(self) && steers(other))
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Change {
    pub channel: Channel,
    pub from: f64,
    pub to: f64,
    pub start: f64,
    pub over: f64,
    pub ease: Ease,
}

impl Change {
    /// Moves `motion` to where the change has it at `now`, and says whether the change goes on.
    pub fn apply(&self, motion: &mut Motion, now: f64, aim: impl Fn() -> f64) -> bool {
        let running = now + 1e-6 < self.start + self.over;
        let value = if running {
            self.from + (self.to - self.from) * self.ease.at(((now - self.start) / self.over).max(0.0))
        } else {
            self.to
        };
        match self.channel {
            Channel::Heading => motion.heading = value,
            Channel::Speed => motion.speed = value,
            Channel::Drift(axis) => motion.drift[axis] = value,
            Channel::Homing => motion.heading += short_way(motion.heading, aim()).clamp(-self.to.abs(), self.to.abs()),
        }
        running
    }
}

/// The turn from one heading to another. A dead heat goes as in BulletML's reference library.
pub(super) fn short_way(from: f64, to: f64) -> f64 {
    let direct = libm::fmod(to - from, 360.0);
    let other = if direct > 0.0 { direct - 360.0 } else { direct + 360.0 };
    if direct.abs() < other.abs() { direct } else { other }
}

/// The same heading, from 0 to 360 with both ends kept.
pub(super) fn normal(heading: f64) -> f64 {
    if (0.0..=360.0).contains(&heading) {
        return heading;
    }
    match libm::fmod(heading, 360.0) {
        0.0 if heading > 0.0 => 360.0,
        rest if rest < 0.0 => rest + 360.0,
        rest => rest,
    }
}
