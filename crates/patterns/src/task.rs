//! The state of one thread of a script. Each branch of a `Together` is one.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::change::Change;
use crate::context::ScriptContext;
use crate::expr::{Expr, Scope};
use crate::facts::ScriptView;
use crate::motion::Motion;
use crate::owner::Owner;
use crate::pool::{List, PooledBox, pooled};
use crate::program::{Frame, Slots};
use crate::request::Request;
use crate::steering::Steering;

/// A speed and a heading, each `None` until something sets it.
pub(crate) type SpeedAndHeading = (Option<f64>, Option<f64>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Task {
    pub frame: Frame,
    pub callers: List<[Frame; 1]>,
    pub slots: Slots,
    /// The script's age at which this task resumes. Fractions carry over, so short waits don't drift.
    pub clock: f64,
    /// The earliest age at which it may resume, after a yield.
    pub not_before: u32,
    pub yielded: bool,
    pub last_direction: Option<f64>,
    pub last_speed: Option<f64>,
    /// That of the last BulletML shot. Unlike the two above, a change of speed or direction leaves it as it is.
    pub last_shot: SpeedAndHeading,
    /// The tick in which it last heard a signal. It hears one a tick, so that a loop of `WaitFor` ends.
    pub heard_at: Option<u32>,
    pub changes: List<[Change; 2]>,
    pub id: u32,
    pub parent: Option<u32>,
    pub children: u32,
    pub joining: bool,
    pub done: bool,
}

pooled!(Vec<Task>, Vec<(Arc<str>, f64)>, Vec<Request>);

impl Task {
    #[inline(always)]
    pub fn new(frame: Frame, slots: &[f64]) -> Self {
        Self { frame, slots: List::of(slots), ..Self::default() }
    }

    #[inline(always)]
    pub fn is_ready(&self, age: u32) -> bool {
        self.clock <= f64::from(age) + 1e-6 && !self.done && !self.joining && self.not_before <= age
    }

    /// The slots that the running routine sees.
    #[inline]
    pub fn own_slots(&self) -> &[f64] {
        &self.slots[self.frame.base as usize..]
    }
}

/// What the tasks of a script share.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct SharedState {
    pub motion: Motion,
    /// The kind fired where a step names none.
    pub shot: u32,
    /// 1, or -1 to swap left and right.
    pub mirror_sign: f64,
    pub rng_state: u64,
    pub vanished: bool,
    pub owner: Owner,
    pub tint: Option<[u8; 4]>,
    pub variables: List<[(Arc<str>, f64); 0]>,
    /// Few shots have any, so it is boxed.
    pub steering: Option<PooledBox<Steering>>,
    /// The script's age in the tick that is running.
    pub age: u32,
    /// Made in the last tick that it ran.
    #[serde(skip)]
    pub requests: List<[Request; 0]>,
}

impl SharedState {
    pub fn evaluate(&mut self, expr: &Expr, slots: &[f64], context: &ScriptContext) -> f64 {
        let Self { motion, owner, variables, rng_state, mirror_sign, age, .. } = self;
        let &ScriptContext { surroundings, at, target, .. } = context;
        let script = Some(ScriptView {
            surroundings,
            at,
            target,
            motion,
            owner,
            variables,
            mirror_sign: *mirror_sign,
            age: *age,
        });
        expr.value(&mut Scope { slots, rank: context.rank, rng_state, fixed_rand: context.fixed_rand, script })
    }

    pub fn steering_mut(&mut self) -> &mut Steering {
        self.steering.get_or_insert_with(|| PooledBox::new(Steering::default()))
    }
}
