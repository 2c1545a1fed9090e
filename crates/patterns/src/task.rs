//! The state of one thread of a script. Each branch of a `Together` is one.

use serde::{Deserialize, Serialize};

use crate::change::{Change, Motion};

/// A speed and a heading, each `None` until something sets it.
pub(crate) type SpeedAndHeading = (Option<f64>, Option<f64>);

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Frame {
    pub program: u32,
    pub next: u32,
    /// Where this routine's slots start.
    pub base: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Task {
    pub frame: Frame,
    pub callers: Vec<Frame>,
    pub slots: Vec<f64>,
    /// The script's age at which this task resumes. Fractions carry over, so short waits don't drift.
    pub clock: f64,
    /// The earliest age at which it may resume, after a yield.
    pub not_before: u32,
    pub yielded: bool,
    pub last_direction: Option<f64>,
    pub last_speed: Option<f64>,
    /// That of the last BulletML shot. Unlike the two above, a change of speed or direction leaves it as it is.
    pub last_shot: SpeedAndHeading,
    pub changes: Vec<Change>,
    pub id: u32,
    pub parent: Option<u32>,
    pub children: u32,
    pub joining: bool,
    pub done: bool,
}

impl Task {
    /// With enough memory for most scripts, whichever of them it is later reused for.
    #[cold]
    pub fn preallocated() -> Self {
        let (callers, slots, changes) = (Vec::with_capacity(4), Vec::with_capacity(8), Vec::with_capacity(2));
        Self { callers, slots, changes, ..Self::default() }
    }

    /// Resets it, reusing its memory.
    #[inline]
    pub fn restart(&mut self, frame: Frame, slots: &[f64]) {
        self.callers.clear();
        self.changes.clear();
        self.slots.clear();
        slots.iter().for_each(|slot| self.slots.push(*slot));
        (self.frame, self.clock, self.not_before, self.yielded) = (frame, 0.0, 0, false);
        (self.last_direction, self.last_speed, self.last_shot) = (None, None, (None, None));
        (self.id, self.parent, self.children, self.joining, self.done) = (0, None, 0, false, false);
    }

    /// The slots that the running routine sees.
    #[inline]
    pub fn own_slots(&self) -> &[f64] {
        &self.slots[self.frame.base as usize..]
    }
}

/// What the tasks of a script share.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct SharedState {
    pub motion: Motion,
    /// The kind fired where a step names none.
    pub shot: u32,
    /// 1, or -1 to swap left and right.
    pub mirror_sign: f64,
    pub rng_state: u64,
    pub vanished: bool,
}
