//! Changes of speed, heading and size that take time.

use cloudbreak_source::choice;
use serde::{Deserialize, Serialize};

use crate::heading::shortest_turn;
use crate::motion::Motion;
use crate::pool::pooled;

choice! {
    /// How a change is spread over its time.
    #[derive(Clone, Copy, Debug, Serialize, Deserialize)]
    pub enum Ease as "ease" {
        /// At one pace
        Linear;
        /// Starts gently
        In;
        /// Ends gently
        Out;
        /// Starts and ends gently
        InOut;
    }
}

impl Ease {
    /// The eased progress, from 0 to 1, at the fraction `t` of the time.
    #[inline]
    pub fn at(self, t: f64) -> f64 {
        match self {
            Self::Linear => t,
            Self::In => t * t,
            Self::Out => t * (2.0 - t),
            Self::InOut => t * t * (3.0 - 2.0 * t),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Channel {
    Heading,
    Speed,
    Drift(u8),
    /// The heading, turned toward the target by at most `to` degrees a tick.
    Homing,
    Size,
    Bend,
}

impl Channel {
    /// The number of sets of channels that conflict, but for BulletML's drift.
    pub const SETS: usize = 4;

    pub fn set(self) -> usize {
        match self {
            Self::Speed => 0,
            Self::Heading | Self::Homing | Self::Drift(_) => 1,
            Self::Size => 2,
            Self::Bend => 3,
        }
    }

    /// Whether a new change on one channel cancels a running change on the other.
    pub fn conflicts_with(self, other: Self) -> bool {
        let steers = |channel| matches!(channel, Self::Heading | Self::Homing);
        self == other || (steers(self) && steers(other))
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Change {
    pub channel: Channel,
    pub from: f64,
    pub to: f64,
    pub start: f64,
    pub over: f64,
    pub ease: Ease,
}

pooled!(Vec<Change>);

impl Change {
    pub const NONE: Self =
        Self { channel: Channel::Speed, from: 0.0, to: 0.0, start: 0.0, over: 0.0, ease: Ease::Linear };

    #[inline]
    pub fn is_running(&self, now: f64) -> bool {
        now + 1e-6 < self.start + self.over
    }

    /// Its value at a time at which it is running.
    #[inline(always)]
    pub fn value_at(&self, now: f64) -> f64 {
        self.from + (self.to - self.from) * self.ease.at(((now - self.start) / self.over).max(0.0))
    }

    /// The heading after a tick of homing.
    #[inline]
    pub fn homed(&self, heading: f64, aim: f64) -> f64 {
        heading + shortest_turn(heading, aim).clamp(-self.to.abs(), self.to.abs())
    }

    /// Sets `motion` to the change's value at `now`. Returns whether the change is still running.
    #[inline(always)]
    pub fn apply(&self, motion: &mut Motion, now: f64, aim: impl Fn() -> f64) -> bool {
        let running = self.is_running(now);
        let value = if running { self.value_at(now) } else { self.to };
        match self.channel {
            Channel::Heading => motion.heading = value,
            Channel::Speed => motion.speed = value,
            Channel::Drift(axis) => motion.drift[usize::from(axis)] = value,
            Channel::Size => motion.size = value as f32,
            Channel::Bend => motion.bend = value as f32,
            Channel::Homing => motion.heading = self.homed(motion.heading, aim()),
        }
        running
    }
}
