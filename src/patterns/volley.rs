//! What a task does to the world: firing, and changing its owner's motion.

use glam::Vec2;

use super::change::{Change, Channel, Motion, normal, short_way};
use super::expr::Expr;
use super::machine::{Body, MAX_SCRIPT_STEPS, Task};
use super::program::{Amount, ChangeOrder, Direction, Goal, Laser, Volley};
use super::script::{Beam, Emission, Runaway, Script, Surroundings};
use super::{TICKS_PER_SECOND, along, fraction, mix};

/// One task of a script, in one tick.
pub(super) struct Actor<'a> {
    pub body: &'a mut Body,
    pub task: &'a mut Task,
    pub around: &'a Surroundings<'a>,
}

impl Actor<'_> {
    pub fn value(&mut self, expr: &Expr) -> f64 {
        let (dice, fixed) = (&mut self.body.dice, self.around.fixed_rand);
        expr.value(&self.task.slots[self.task.frame.base as usize..], self.around.rank, &mut || {
            *dice = mix(*dice);
            fixed.unwrap_or(fraction(*dice))
        })
    }

    /// A value rounded down to a whole number.
    pub fn count(&mut self, expr: &Expr) -> u32 {
        (self.value(expr) + 1e-9) as u32
    }

    fn angle(&mut self, expr: &Expr) -> f64 {
        self.value(expr) * self.body.hand
    }

    fn direction(&mut self, direction: &Direction) -> f64 {
        let (heading, last) = (self.body.motion.heading, self.task.last_direction);
        normal(match direction {
            Direction::Aim(turn) => self.angle(turn) + self.around.aim(),
            Direction::Fixed(angle) => self.angle(angle),
            Direction::Ahead(turn) => self.angle(turn) + heading,
            Direction::Next(turn) => self.angle(turn) + last.unwrap_or(heading),
            Direction::Sequence(turn) => {
                let turn = self.angle(turn);
                last.map_or_else(|| self.around.aim(), |last| last + turn)
            }
        })
    }

    pub fn next_direction(&mut self, direction: &Direction) -> f64 {
        let heading = self.direction(direction);
        *self.task.last_direction.insert(heading)
    }

    pub fn next_speed(&mut self, amount: &Amount) -> f64 {
        let speed = match amount {
            Amount::Absolute(speed) => self.value(speed),
            Amount::Relative(more) => self.value(more) + self.body.motion.speed,
            Amount::Sequence(more) => {
                let more = self.value(more);
                self.task.last_speed.map_or(1.0, |last| last + more)
            }
        };
        *self.task.last_speed.insert(speed)
    }

    fn emission(&self, shot: u32, heading: f64, speed: f64, then: Option<u32>) -> Emission {
        let script = then.map(|start| {
            let motion = Motion { heading: normal(heading), speed, drift: [0.0; 2] };
            Script::new(Body { motion, shot, vanished: false, ..*self.body }, self.task.branch(start))
        });
        let speed = speed.clamp(-1000.0, 1000.0) as f32;
        Emission { shot, at: self.around.at, direction: along(heading), speed, script, beam: None }
    }

    /// Fires a BulletML bullet: at speed 1 and aimed, unless primed otherwise.
    pub fn launch(&mut self, (speed, heading): (Option<f64>, Option<f64>), then: Option<u32>) -> Emission {
        let speed = speed.unwrap_or_else(|| *self.task.last_speed.insert(1.0));
        let heading = heading.unwrap_or_else(|| *self.task.last_direction.insert(self.around.aim()));
        self.emission(self.body.shot, heading, speed, then)
    }

    pub fn volley(&mut self, volley: &Volley, out: &mut Vec<Emission>, steps: &mut u32) -> Result<(), Runaway> {
        let (count, stack) = (self.count(&volley.count), self.count(&volley.stack));
        *steps = steps.saturating_add(count.saturating_mul(stack.max(1)));
        if *steps > MAX_SCRIPT_STEPS {
            return Err(Runaway::Steps);
        }
        let centre = self.next_direction(&volley.direction);
        let (first, gap) = match &volley.spread {
            None => (centre, self.body.hand * 360.0 / f64::from(count)),
            Some(_) if count < 2 => (centre, 0.0),
            Some(spread) => {
                let spread = self.angle(spread);
                (centre - spread / 2.0, spread / f64::from(count - 1))
            }
        };
        let faster = self.value(&volley.faster);
        let shot = volley.shot.unwrap_or(self.body.shot);
        let own_speed = self.around.shot_speeds.get(shot as usize).copied().unwrap_or(100.0);
        for number in 0..count {
            let heading = first + gap * f64::from(number);
            self.task.slots.push(f64::from(number));
            let speed = match &volley.speed {
                Some(speed) => self.value(speed),
                None => f64::from(own_speed) / f64::from(TICKS_PER_SECOND),
            };
            let offset = Vec2::new(self.angle(&volley.offset[0]) as f32, self.value(&volley.offset[1]) as f32);
            let radius = self.value(&volley.radius) as f32;
            for layer in 0..stack {
                let mut emission = self.emission(shot, heading, speed + faster * f64::from(layer), volley.then);
                emission.at += offset + emission.direction * radius;
                out.push(emission);
            }
            self.task.slots.pop();
        }
        Ok(())
    }

    pub fn laser(&mut self, laser: &Laser) -> Emission {
        let heading = self.next_direction(&laser.direction);
        let mut ticks = |expr| self.value(expr).clamp(1.0, 3600.0).round() as u32;
        let (warning, lasts) = (ticks(&laser.warning), ticks(&laser.lasts));
        let beam = Beam { warning, lasts, width: self.value(&laser.width).clamp(1.0, 500.0) as f32 };
        Emission { beam: Some(beam), ..self.emission(laser.shot.unwrap_or(self.body.shot), heading, 0.0, None) }
    }

    pub fn change(&mut self, order: &ChangeOrder) {
        let over = self.value(&order.over);
        let Motion { heading, speed, drift } = self.body.motion;
        let (channel, from, to) = match &order.goal {
            Goal::Speed(Amount::Sequence(each)) => (Channel::Speed, speed, speed + self.value(each) * over),
            Goal::Speed(amount) => (Channel::Speed, speed, self.next_speed(amount)),
            Goal::Heading(direction) => {
                // In the reference library, a later `sequence` direction goes on from this one.
                let to = if order.eager { self.direction(direction) } else { self.next_direction(direction) };
                (Channel::Heading, heading, heading + short_way(heading, to))
            }
            Goal::TurnBy(angle) => (Channel::Heading, heading, heading + self.angle(angle)),
            Goal::Spin(each) => (Channel::Heading, heading, heading + self.angle(each) * over),
            Goal::Home(rate) => (Channel::Homing, 0.0, self.value(rate)),
            Goal::Drift(axes) => {
                for (axis, amount) in axes.iter().enumerate() {
                    let sign = if axis == 0 { self.body.hand } else { 1.0 };
                    let to = match amount {
                        None => continue,
                        Some(Amount::Absolute(to)) => sign * self.value(to),
                        Some(Amount::Relative(more)) => drift[axis] + sign * self.value(more),
                        Some(Amount::Sequence(each)) => drift[axis] + sign * self.value(each) * over,
                    };
                    self.begin(order, Channel::Drift(axis), drift[axis], to, over);
                }
                return;
            }
        };
        self.begin(order, channel, from, to, over);
    }

    fn begin(&mut self, order: &ChangeOrder, channel: Channel, from: f64, to: f64, over: f64) {
        let change = Change { channel, from, to, start: self.task.clock, over, ease: order.ease };
        self.task.changes.retain(|running| !running.channel.clashes(channel));
        if order.eager && over <= 0.0 {
            change.apply(&mut self.body.motion, change.start, || self.around.aim());
        } else {
            self.task.changes.push(change);
        }
    }
}
