//! Fires shots and lasers.

use super::TaskExecutor;
use crate::beam::{Beam, BeamKind};
use crate::change::{Change, Channel};
use crate::expr::Expr;
use crate::fired_shot::FiredShot;
use crate::heading::{heading_vector, normalize_heading};
use crate::limits::{LimitExceeded, MANY_SHOTS, MAX_SCRIPT_STEPS, MAX_SIZE};
use crate::machine::Machine;
use crate::motion::Motion;
use crate::owner::Owner;
use crate::program::{Bullet, Fire, Frame, Laser, ShotOverrides, Volley};
use crate::script::Script;
use crate::step_id::StepId;
use crate::task::{SharedState, SpeedAndHeading};
use crate::time::TICKS_PER_SECOND;

/// Ticks. The player needs time to see a laser coming.
const SHORTEST_WARNING: f64 = 6.0;

fn machine_of(fired_shot: &mut FiredShot) -> Option<&mut Machine> {
    fired_shot.script.as_mut().map(|script| &mut *script.machine)
}

impl TaskExecutor<'_> {
    #[inline(never)]
    fn attach_script(&self, fired_shot: &mut FiredShot, heading: f64, speed: f64, (start, own_heading): (u32, f64)) {
        let SharedState { mirror_sign, rng_state, owner, ref variables, .. } = *self.shared;
        let origin = self.context.at;
        let plane = if owner.is_shot { None } else { self.context.surroundings.plane(owner.id) };
        let muzzle = origin - plane.map_or(origin, |plane| plane.at);
        let shared = SharedState {
            motion: Motion::new(own_heading, speed),
            shot: fired_shot.shot,
            mirror_sign,
            rng_state,
            owner: Owner { is_shot: true, emitter: owner.id, origin, muzzle, ..owner },
            variables: variables.clone(),
            ..SharedState::default()
        };
        let frame = Frame { next: start, base: 0, ..self.task.frame };
        fired_shot.script = Some(Script::new(shared, (heading, fired_shot.direction), frame, self.task.own_slots()));
    }

    /// Adds a shot. It is filled in place, since a `push` would build it on the stack and then stall copying it.
    /// `then` is where its script starts, and the same heading as that script sees it.
    #[inline(always)]
    fn fire<'o>(
        &self,
        out: &'o mut Vec<FiredShot>,
        (shot, step): (u32, StepId),
        (speed, heading): (f64, f64),
        then: Option<(u32, f64)>,
    ) -> &'o mut FiredShot {
        let row = out.len();
        out.extend(std::iter::once_with(|| FiredShot::BLANK));
        let fired_shot = &mut out[row];
        (fired_shot.shot, fired_shot.at, fired_shot.speed) =
            (shot, self.context.at, speed.clamp(-1000.0, 1000.0) as f32);
        (fired_shot.direction, fired_shot.step) = (heading_vector(heading), step);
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
        self.fire(out, (self.shared.shot, fire.step), (speed, heading), then);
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
            let (offset, radius) = (self.offset(&volley.offset), self.value(&volley.radius) as f32);
            let size = volley.size.as_ref().map_or(1.0, |size| self.value(size).clamp(0.0, MAX_SIZE) as f32);
            let tail = volley.tail.as_ref().map(|tail| self.tail(tail));
            let then = volley.then.map(|start| (start, normalize_heading(heading)));
            for layer in 0..stack {
                let fired_shot =
                    self.fire(out, (shot, volley.step), (speed + faster * f64::from(layer), heading), then);
                fired_shot.at += offset + fired_shot.direction * radius;
                fired_shot.beam = tail;
                if let Some(Machine { shared, .. }) = machine_of(fired_shot) {
                    (shared.motion.size, shared.tint) = (size, volley.tint);
                }
            }
        }
        self.task.slots.pop();
        Ok(steps)
    }

    fn tail(&mut self, [length, width]: &[Expr; 2]) -> Beam {
        let (length, width) =
            (self.value(length).clamp(10.0, 1000.0) as f32, self.value(width).clamp(1.0, 500.0) as f32);
        Beam { warning: 0, lasts: Beam::FOR_EVER, width, length, kind: BeamKind::Flying }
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
        let width = self.value(&laser.width).clamp(1.0, 500.0) as f32;
        let length = (self.value(&laser.length) as f32).clamp(1.0, Beam::FULL_LENGTH);
        let offset = self.offset(&laser.offset) + heading_vector(heading) * self.value(&laser.radius) as f32;
        let sweep = laser.sweep.as_ref().map(|(by, ease)| (self.angle(by), *ease));
        let bend = laser.bend.as_ref().map_or(0.0, |bend| self.angle(bend).clamp(-360.0, 360.0) as f32);
        let (owner, slots) = (self.shared.owner, self.task.slots.len());
        let follows = laser.follows.unwrap_or(!owner.is_shot);
        for ticks in [warning, lasts] {
            self.task.slots.push(f64::from(ticks) / f64::from(TICKS_PER_SECOND));
        }
        let then = laser.then.map(|start| (start, heading));
        let fired_shot = self.fire(out, (laser.shot.unwrap_or(self.shared.shot), laser.step), (0.0, heading), then);
        self.task.slots.truncate(slots);
        let kind = if follows && !owner.is_shot { BeamKind::OnPlane } else { BeamKind::Free };
        fired_shot.beam = Some(Beam { warning, lasts, width, length, kind });
        fired_shot.at += offset;
        let Some(Machine { shared, tasks, .. }) = machine_of(fired_shot) else { return };
        (shared.motion.bend, shared.tint) = (bend, laser.tint);
        if follows && owner.is_shot {
            shared.steering_mut().rides_at = Some(offset);
        }
        if let Some(plane) = self.context.surroundings.plane(owner.plane).filter(|_| laser.turns) {
            shared.steering_mut().first_tilt = Some(plane.tilt);
        }
        if let Some((by, ease)) = sweep {
            let (start, over) = (warning.into(), lasts.max(1).into());
            tasks[0].changes.push(Change {
                channel: Channel::Heading,
                from: heading,
                to: heading + by,
                start,
                over,
                ease,
            });
        }
    }
}
