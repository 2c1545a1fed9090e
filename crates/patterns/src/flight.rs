//! The one place where a shot moves. The game, the sandbox and the autopilot's forecast all call it.

use glam::Vec2;

use crate::context::ScriptContext;
use crate::fired_shot::FiredShot;
use crate::limits::LimitExceeded;
use crate::script::Script;
use crate::surroundings::Surroundings;
use crate::time::{TICKS_PER_SECOND, seconds};

/// Where a shot is, and how it moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShotFlight {
    pub at: Vec2,
    /// Units a second.
    pub velocity: Vec2,
    /// The way it points: a unit vector.
    pub direction: Vec2,
}

/// Where a shot with no script is after so many ticks. `velocity` is in units a second.
#[inline(always)]
pub fn fly_straight(at: Vec2, velocity: Vec2, ticks: u32) -> Vec2 {
    at + velocity * seconds(ticks)
}

impl ShotFlight {
    /// A shot that has just been fired.
    #[inline]
    pub fn of(&FiredShot { at, direction, speed, .. }: &FiredShot) -> Self {
        Self { at, velocity: direction * (speed * TICKS_PER_SECOND as f32), direction }
    }

    /// Runs one tick of the shot's script, and then moves the shot. What the script fires is added to `fired`.
    ///
    /// Returns the interpreter steps taken, or `None` if no script ran. `context` is given the shot's position, and is
    /// called only if the script runs.
    #[inline(always)]
    pub fn step<'a>(
        &mut self,
        script: Option<&mut Script>,
        context: impl FnOnce(Vec2) -> ScriptContext<'a>,
        fired: &mut Vec<FiredShot>,
    ) -> Option<Result<u32, LimitExceeded>> {
        let Some(script) = script.and_then(|script| script.poll_awake().then_some(script)) else {
            self.at = fly_straight(self.at, self.velocity, 1);
            return None;
        };
        let context = context(self.at);
        let has_coasted = self.try_coast(script, context.surroundings, |_| context.target);
        Some(if has_coasted { Ok(0) } else { self.interpret(script, &context, fired) })
    }

    /// [`Self::step`] for a script that coasts through this tick, so that it fires nothing and keeps its look. For any
    /// other it returns `false`, and nothing has changed. `target` is given the shot's position.
    #[inline(always)]
    pub fn try_coast(&mut self, script: &mut Script, field: &Surroundings, target: impl Fn(Vec2) -> Vec2) -> bool {
        let has_coasted = script.coast.tick(self.at, field, || target(self.at));
        if has_coasted {
            (self.velocity, self.direction) = script.coast.velocity_and_direction();
            self.at = fly_straight(self.at, self.velocity, 1);
        }
        has_coasted
    }

    #[inline]
    fn interpret(
        &mut self,
        script: &mut Script,
        context: &ScriptContext,
        fired: &mut Vec<FiredShot>,
    ) -> Result<u32, LimitExceeded> {
        let steps = script.advance(context, fired);
        (self.velocity, self.direction) = script.coast.follow(&script.machine);
        if script.idle == 0 {
            script.coast.start(&script.machine);
        }
        if script.jump() != Vec2::ZERO {
            self.at += script.jump();
        }
        self.at = fly_straight(self.at, self.velocity, 1);
        steps
    }
}
