//! Applies a script's steering in one tick, and runs the steps that an edge or a death sets off.

use glam::Vec2;
use smallvec::SmallVec;

use crate::change::Channel;
use crate::context::ScriptContext;
use crate::heading::heading_of;
use crate::interpreter::TickState;
use crate::limits::{LimitExceeded, MAX_TASKS};
use crate::machine::Machine;
use crate::program::EdgeAction;
use crate::program::Op;
use crate::steering::{Guide, Handler, Steering, Way};
use crate::task::{SharedState, Task};
use crate::time::TICKS_PER_SECOND;

/// What a tick of steering counts for, in interpreter steps. Watching the edges is free.
const STEERING_STEPS: u32 = 4;

/// No more than one for each edge.
type Handlers = SmallVec<[Handler; 4]>;

impl SharedState {
    /// A point of a curve, `ticks` after its start.
    pub fn curve_point(&mut self, op: &mut Handler, axes: [Vec2; 2], ticks: u32, context: &ScriptContext) -> Vec2 {
        let Op::Steer(step) = &context.programs[op.frame.program as usize].ops[op.frame.next as usize] else {
            unreachable!("a curve holds the address of its own step")
        };
        let time = op.slots.len() - 1;
        op.slots[time] = f64::from(ticks) / f64::from(TICKS_PER_SECOND);
        let mut offset = Vec2::ZERO;
        for (axis, formula) in axes.into_iter().zip(step.curve_formulas()) {
            offset += axis * self.evaluate(formula, &op.slots, context) as f32;
        }
        offset
    }

    /// Returns whether the guide goes on.
    fn follow(&mut self, guide: &mut Guide, context: &ScriptContext) -> bool {
        if guide.done >= guide.ticks {
            if matches!(guide.way, Way::Glide(_)) {
                self.motion.speed = 0.0;
            }
            return false;
        }
        let step = match &mut guide.way {
            Way::Orbit(orbit) => orbit.next_place(&self.owner, context) - context.at,
            Way::Curve { op, origin, axes } => {
                *origin + self.curve_point(op, *axes, guide.done + 1, context) - context.at
            }
            Way::Glide(glide) => glide.step(context.at, guide.done),
        };
        guide.done += 1;
        self.motion.set_velocity(step);
        true
    }

    /// Clears what held for the last tick alone, and follows the plane's turn.
    pub fn begin_steering(&mut self, context: &ScriptContext) {
        (self.motion.sway, self.motion.jump) = (Vec2::ZERO, Vec2::ZERO);
        if let Some(first) = self.steering.as_ref().and_then(|steering| steering.first_tilt)
            && let Some(plane) = context.surroundings.plane(self.owner.plane)
        {
            self.motion.turned = heading_of(plane.tilt) - heading_of(first);
        }
    }
}

impl Machine {
    /// Returns whether the script must also run in the next tick.
    #[inline(never)]
    pub fn steer(&mut self, tick: &mut TickState) -> Result<bool, LimitExceeded> {
        let Some(mut steering) = self.shared.steering.take() else { return Ok(false) };
        let (is_active, turns) =
            (steering.moves_its_shot(), steering.first_tilt.is_some() && self.shared.owner.is_shot);
        let mut handlers = Handlers::new();
        if is_active && !self.shared.vanished {
            tick.steps += if steering.pulls_its_shot() { STEERING_STEPS } else { 0 };
            self.move_shot(&mut steering, tick.context, &mut handlers);
        }
        self.shared.steering = Some(steering);
        handlers.iter().try_for_each(|handler| self.run_handler(handler, tick))?;
        let is_dying = self.shared.vanished;
        if let Some(handler) =
            self.shared.steering.as_mut().and_then(|steering| steering.at_death.take_if(|_| is_dying))
        {
            self.run_handler(&handler, tick)?;
        }
        Ok(is_active || turns)
    }

    fn move_shot(&mut self, steering: &mut Steering, context: &ScriptContext, handlers: &mut Handlers) {
        let shared = &mut self.shared;
        steering.guide.take_if(|guide| !shared.follow(guide, context));
        steering.fall.iter().for_each(|fall| fall.pull(&mut shared.motion));
        steering.weave.iter_mut().for_each(|weave| shared.motion.sway += weave.sway(shared.motion.heading));
        if let Some(offset) = steering.rides_at {
            match context.surroundings.place_of(shared.owner.emitter) {
                Some(emitter) => shared.motion.sway = emitter + offset - context.at,
                None => shared.vanished = true,
            }
        }
        for rule in steering.edges.iter_mut() {
            if !rule.meet(&mut shared.motion, context) {
                continue;
            }
            handlers.extend(rule.steps.clone());
            if rule.action != EdgeAction::Pass {
                steering.guide = None;
            }
            // A turn that is under way would undo the bounce.
            for task in self.tasks.iter_mut().filter(|_| rule.action == EdgeAction::Bounce) {
                task.changes.retain(|change| change.channel != Channel::Heading);
            }
        }
        steering.edges.retain(|rule| rule.times > 0);
    }

    fn run_handler(&mut self, handler: &Handler, tick: &mut TickState) -> Result<(), LimitExceeded> {
        if self.tasks.len() >= MAX_TASKS {
            return Err(LimitExceeded::Tasks);
        }
        self.forks += 1;
        let (mut index, id, now) = (self.tasks.len(), self.forks, f64::from(self.age));
        self.tasks.push(Task { id, clock: now, ..Task::new(handler.frame, &handler.slots) });
        while index < self.tasks.len() {
            let woken = if self.tasks[index].is_ready(self.age) { self.run_task(index, tick)? } else { None };
            index = woken.unwrap_or(index + 1);
        }
        Ok(())
    }
}
