//! Changes of speed and heading that take time.

use cloudbreak_source::choice;
use serde::{Deserialize, Serialize};

use crate::heading::shortest_turn;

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
pub(crate) struct Motion {
    pub heading: f64,
    pub speed: f64,
    pub drift: [f64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Channel {
    Heading,
    Speed,
    Drift(usize),
    /// The heading, turned toward the target by at most `to` degrees a tick.
    Homing,
}

impl Channel {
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

impl Change {
    pub fn is_running(&self, now: f64) -> bool {
        now + 1e-6 < self.start + self.over
    }

    /// Sets `motion` to the change's value at `now`. Returns whether the change is still running.
    #[inline(always)]
    pub fn apply(&self, motion: &mut Motion, now: f64, aim: impl Fn() -> f64) -> bool {
        let running = self.is_running(now);
        let value = if running {
            self.from + (self.to - self.from) * self.ease.at(((now - self.start) / self.over).max(0.0))
        } else {
            self.to
        };
        match self.channel {
            Channel::Heading => motion.heading = value,
            Channel::Speed => motion.speed = value,
            Channel::Drift(axis) => motion.drift[axis] = value,
            Channel::Homing => {
                motion.heading += shortest_turn(motion.heading, aim()).clamp(-self.to.abs(), self.to.abs())
            }
        }
        running
    }
}
