//! What a task does to the world: firing, and changing its owner's motion.

use cloudbreak_source::RulesVersion;
use glam::Vec2;

use crate::change::{Change, Channel, Motion};
use crate::context::ScriptContext;
use crate::expr::{Expr, Scope};
use crate::fired_shot::{Beam, FiredShot};
use crate::heading::{normalize_heading, shorter_way, shortest_turn};
use crate::limits::{LimitExceeded, MANY_SHOTS, MAX_SCRIPT_STEPS};
use crate::program::{Amount, Bullet, ChangeSpec, Direction, Fire, Goal, Laser, ShotOverrides, Volley};
use crate::script::Script;
use crate::task::{Frame, SharedState, SpeedAndHeading, Task};
use crate::{TICKS_PER_SECOND, heading_vector};

/// Ticks. The player needs time to see a laser coming.
const SHORTEST_WARNING: f64 = 6.0;

/// One task of a script, in one tick.
pub(crate) struct TaskExecutor<'a> {
    pub shared: &'a mut SharedState,
    pub task: &'a mut Task,
    pub context: &'a ScriptContext<'a>,
}

impl TaskExecutor<'_> {
    fn rules(&self) -> RulesVersion {
        self.context.programs[self.task.frame.program as usize].rules
    }

    #[inline(always)]
    pub fn value(&mut self, expr: &Expr) -> f64 {
        expr.constant().unwrap_or_else(|| self.evaluate(expr))
    }

    fn evaluate(&mut self, expr: &Expr) -> f64 {
        let ScriptContext { rank, fixed_rand, .. } = *self.context;
        expr.value(&mut Scope { slots: self.task.own_slots(), rank, rng_state: &mut self.shared.rng_state, fixed_rand })
    }

    /// A value rounded down to a whole number.
    pub fn count(&mut self, expr: &Expr) -> u32 {
        (self.value(expr) + 1e-9) as u32
    }

    #[inline(always)]
    fn angle(&mut self, expr: &Expr) -> f64 {
        self.value(expr) * self.shared.mirror_sign
    }

    #[inline(always)]
    fn direction(&mut self, direction: &Direction) -> f64 {
        let (heading, last) = (self.shared.motion.heading, self.task.last_direction);
        normalize_heading(match direction {
            Direction::Aim(turn) => self.angle(turn) + self.context.aim(),
            Direction::Fixed(angle) => match self.angle(angle) {
                // Which way a half turn goes depends on whether up is 0 or 360.
                0.0 if self.shared.mirror_sign < 0.0 && !self.rules().leaves_half_turns_unmirrored() => 360.0,
                angle => angle,
            },
            Direction::Ahead(turn) => self.angle(turn) + heading,
            Direction::Next(turn) => self.angle(turn) + last.unwrap_or(heading),
            Direction::Sequence(turn) => {
                let turn = self.angle(turn);
                last.map_or_else(|| self.context.aim(), |last| last + turn)
            }
        })
    }

    #[inline(always)]
    pub fn next_direction(&mut self, direction: &Direction) -> f64 {
        let heading = self.direction(direction);
        *self.task.last_direction.insert(heading)
    }

    #[inline(always)]
    pub fn next_speed(&mut self, amount: &Amount) -> f64 {
        let speed = match amount {
            Amount::Absolute(speed) => self.value(speed),
            Amount::Relative(more) => self.value(more) + self.shared.motion.speed,
            Amount::Sequence(more) => {
                let more = self.value(more);
                self.task.last_speed.map_or(1.0, |last| last + more)
            }
        };
        *self.task.last_speed.insert(speed)
    }

    #[inline(never)]
    fn attach_script(&self, fired_shot: &mut FiredShot, heading: f64, speed: f64, (start, own_heading): (u32, f64)) {
        let motion = Motion { heading: own_heading, speed, drift: [0.0; 2] };
        let shared = SharedState { motion, shot: fired_shot.shot, vanished: false, ..*self.shared };
        let frame = Frame { next: start, base: 0, ..self.task.frame };
        fired_shot.script = Some(Script::new(shared, (heading, fired_shot.direction), frame, self.task.own_slots()));
    }

    /// Adds a shot. It is filled in place, since a `push` would build it on the stack and then stall copying it.
    /// `then` is where its script starts, and the same heading as that script sees it.
    #[inline(always)]
    fn fire<'o>(
        &self,
        out: &'o mut Vec<FiredShot>,
        shot: u32,
        (speed, heading): (f64, f64),
        then: Option<(u32, f64)>,
    ) -> &'o mut FiredShot {
        let row = out.len();
        out.extend(std::iter::once_with(|| FiredShot::BLANK));
        let fired_shot = &mut out[row];
        (fired_shot.shot, fired_shot.at, fired_shot.speed) =
            (shot, self.context.at, speed.clamp(-1000.0, 1000.0) as f32);
        fired_shot.direction = heading_vector(heading);
        if let Some(then) = then {
            self.attach_script(fired_shot, heading, speed, then);
        }
        fired_shot
    }

    /// Replaces the speed and the heading with those that `overrides` sets.
    #[inline(always)]
    fn apply_overrides(&mut self, overrides: &ShotOverrides, mut resolved: SpeedAndHeading) -> SpeedAndHeading {
        if let Some(speed) = &overrides.speed {
            resolved.0 = Some(self.next_speed(speed));
        }
        if let Some(direction) = &overrides.direction {
            resolved.1 = Some(self.next_direction(direction));
        }
        resolved
    }

    /// Pushes the arguments of a call, and returns the first one's slot.
    #[inline(always)]
    pub fn push_arguments(&mut self, arguments: &[Expr]) -> usize {
        let first = self.task.slots.len();
        // An argument refers only to the caller's slots, so it can't see the arguments pushed before it.
        for argument in arguments {
            let value = self.value(argument);
            self.task.slots.push(value);
        }
        first
    }

    #[inline(never)]
    pub fn prepare(&mut self, overrides: &ShotOverrides) {
        self.task.last_shot = self.apply_overrides(overrides, (None, None));
    }

    /// A bullet's first heading. The reference library leaves the default aim from -180 to 180, which decides the way
    /// of later turns.
    fn first_heading(&self, heading: f64, aimed: bool) -> f64 {
        if self.rules().reads_bulletml_by_its_dtd() {
            normalize_heading(heading)
        } else if aimed && self.shared.mirror_sign < 0.0 && heading < 180.0 {
            heading + 360.0
        } else {
            heading
        }
    }

    /// Fires a BulletML bullet: at speed 1 and aimed, unless it or the fire says otherwise.
    #[inline(always)]
    pub fn fire_bullet(&mut self, fire: &Fire, bullet: &Bullet, out: &mut Vec<FiredShot>) {
        let start = if fire.continues { self.task.last_shot } else { (None, None) };
        let resolved = self.apply_overrides(&fire.overrides, start);
        let (base, slots) = (self.task.frame.base, self.task.slots.len());
        if let Some(arguments) = &fire.arguments {
            self.task.frame.base = self.push_arguments(arguments) as u32;
        }
        let (speed, heading) = self.apply_overrides(&bullet.overrides, resolved);
        let speed = speed.unwrap_or_else(|| *self.task.last_speed.insert(1.0));
        let aimed = heading.is_none();
        let heading = heading.unwrap_or_else(|| *self.task.last_direction.insert(self.context.aim()));
        self.task.last_shot = (Some(speed), Some(heading));
        let then = bullet.then.map(|start| (start, self.first_heading(heading, aimed)));
        self.fire(out, self.shared.shot, (speed, heading), then);
        self.task.frame.base = base;
        self.task.slots.truncate(slots);
    }

    /// Returns `steps` plus the interpreter steps that the volley costs.
    #[inline(never)]
    pub fn volley(&mut self, volley: &Volley, out: &mut Vec<FiredShot>, steps: u32) -> Result<u32, LimitExceeded> {
        let (count, stack) = (self.count(&volley.count), self.count(&volley.stack));
        let steps = steps.saturating_add(count.saturating_mul(stack.max(1)));
        if steps > MAX_SCRIPT_STEPS {
            let many = count.saturating_mul(stack) >= MANY_SHOTS;
            return Err(if many { LimitExceeded::ShotsAtOnce } else { LimitExceeded::Steps });
        }
        let centre = self.next_direction(&volley.direction);
        let (first, gap) = match &volley.spread {
            None => (centre, self.shared.mirror_sign * 360.0 / f64::from(count)),
            Some(_) if count < 2 => (centre, 0.0),
            Some(spread) => {
                let spread = self.angle(spread);
                (centre - spread / 2.0, spread / f64::from(count - 1))
            }
        };
        let faster = self.value(&volley.faster);
        let shot = volley.shot.unwrap_or(self.shared.shot);
        let own_speed = self.context.shot_speeds.get(shot as usize).copied().unwrap_or(100.0);
        let (own_speed, slot) = (f64::from(own_speed) / f64::from(TICKS_PER_SECOND), self.task.slots.len());
        self.task.slots.push(0.0);
        for number in 0..count {
            let heading = first + gap * f64::from(number);
            self.task.slots[slot] = f64::from(number);
            let speed = volley.speed.as_ref().map_or(own_speed, |speed| self.value(speed));
            let offset = Vec2::new(self.angle(&volley.offset[0]) as f32, self.value(&volley.offset[1]) as f32);
            let radius = self.value(&volley.radius) as f32;
            let then = volley.then.map(|start| (start, normalize_heading(heading)));
            for layer in 0..stack {
                let fired_shot = self.fire(out, shot, (speed + faster * f64::from(layer), heading), then);
                fired_shot.at += offset + fired_shot.direction * radius;
            }
        }
        self.task.slots.pop();
        Ok(steps)
    }

    #[inline(never)]
    pub fn laser(&mut self, laser: &Laser, out: &mut Vec<FiredShot>) {
        let heading = self.next_direction(&laser.direction);
        let (mut warning, lasts) = (self.value(&laser.warning), self.value(&laser.lasts));
        let mut burns = true;
        if !self.rules().gives_a_tick_for_no_time() {
            (warning, burns) = (warning.max(SHORTEST_WARNING), lasts > 0.0);
        }
        let ticks = |time: f64| time.clamp(1.0, 3600.0).round() as u32;
        let (warning, lasts) = (ticks(warning), if burns { ticks(lasts) } else { 0 });
        let beam = Beam { warning, lasts, width: self.value(&laser.width).clamp(1.0, 500.0) as f32 };
        self.fire(out, laser.shot.unwrap_or(self.shared.shot), (0.0, heading), None).beam = Some(beam);
    }

    /// Returns the channel, for a change of speed or heading.
    #[inline(never)]
    pub fn change(&mut self, spec: &ChangeSpec) -> Option<Channel> {
        let over = self.value(&spec.over);
        let Motion { heading, speed, drift } = self.shared.motion;
        let (channel, from, to) = match &spec.goal {
            Goal::Speed(Amount::Sequence(each)) => (Channel::Speed, speed, speed + self.value(each) * over),
            Goal::Speed(amount) => (Channel::Speed, speed, self.next_speed(amount)),
            Goal::Heading(direction) => {
                // In the reference library, a later `sequence` direction goes on from this one.
                let to = if spec.eager { self.direction(direction) } else { self.next_direction(direction) };
                // Nor does it wrap a heading, so one that has spun for a while unwinds.
                let wraps = spec.eager || self.rules().reads_bulletml_by_its_dtd();
                let turn = if wraps { shortest_turn(heading, to) } else { shorter_way(to - heading) };
                (Channel::Heading, heading, heading + turn)
            }
            Goal::TurnBy(angle) => (Channel::Heading, heading, heading + self.angle(angle)),
            Goal::Spin(each) => (Channel::Heading, heading, heading + self.angle(each) * over),
            Goal::Home(rate) => {
                let rate = self.value(rate);
                let steers = over > 0.0 || self.rules().gives_a_tick_for_no_time();
                (Channel::Homing, 0.0, if steers { rate } else { 0.0 })
            }
            Goal::Drift(axes) => {
                for (axis, amount) in axes.iter().enumerate() {
                    let sign = if axis == 0 { self.shared.mirror_sign } else { 1.0 };
                    let to = match amount {
                        None => continue,
                        Some(Amount::Absolute(to)) => sign * self.value(to),
                        Some(Amount::Relative(more)) => drift[axis] + sign * self.value(more),
                        Some(Amount::Sequence(each)) => drift[axis] + sign * self.value(each) * over,
                    };
                    self.begin(spec, Channel::Drift(axis), drift[axis], to, over);
                }
                return None;
            }
        };
        self.begin(spec, channel, from, to, over);
        Some(channel)
    }

    fn begin(&mut self, spec: &ChangeSpec, channel: Channel, from: f64, to: f64, over: f64) {
        let change = Change { channel, from, to, start: self.task.clock, over, ease: spec.ease };
        self.task.changes.retain(|running| !running.channel.conflicts_with(channel));
        if spec.eager && over <= 0.0 {
            change.apply(&mut self.shared.motion, change.start, || self.context.aim());
        } else {
            self.task.changes.push(change);
        }
    }
}
