//! Changes how the script's own shot flies and looks.

use glam::Vec2;

use super::TaskExecutor;
use crate::change::{Change, Channel};
use crate::expr::Expr;
use crate::heading::{heading_of, heading_vector, shorter_way, shortest_turn};
use crate::limits::MAX_SIZE;
use crate::motion::Motion;
use crate::pool::List;
use crate::program::{Amount, Centre, ChangeSpec, Frame, Goal, Steer};
use crate::steering::{EdgeRule, Fall, Guide, Handler, Orbit, Way, Weave};

impl TaskExecutor<'_> {
    /// `address` is the step's own.
    #[inline(never)]
    pub fn steer(&mut self, step: &Steer, address: u32) {
        if !self.shared.owner.is_shot {
            return;
        }
        match step {
            Steer::Edges { action, edges, times, steps } => {
                let swapped = edges & 0b1100 | (edges & 1) << 1 | edges >> 1 & 1;
                let edges = if self.shared.mirror_sign < 0.0 { swapped } else { *edges };
                let (times, steps) = (self.count(times), steps.map(|start| self.handler(start)));
                let rules = &mut self.shared.steering_mut().edges;
                rules.iter_mut().for_each(|rule| rule.edges &= !edges);
                rules.push(EdgeRule { edges, action: *action, times, steps });
                rules.retain(|rule| rule.edges != 0 && rule.times > 0);
            }
            Steer::AtDeath(start) => self.shared.steering_mut().at_death = Some(self.handler(*start)),
            Steer::Orbit { centre, turn, radius, speed, over } => {
                let orbit = self.orbit(centre, turn, radius.as_ref(), speed);
                let ticks = self.ticks(over);
                self.guide(Way::Orbit(orbit), ticks);
            }
            Steer::Fall { direction, gravity, most } => {
                let (direction, gravity) = (heading_vector(self.direction(direction)), self.value(gravity) as f32);
                let (direction, most) = (direction * gravity.signum(), self.value(most) as f32);
                self.shared.steering_mut().fall =
                    (gravity != 0.0).then_some(Fall { direction, gravity: gravity.abs(), most });
            }
            Steer::Weave { reach, period } => {
                let (reach, rate) = (self.angle(reach) as f32, 360.0 / self.value(period).max(3.0));
                self.shared.steering_mut().weave = (reach != 0.0).then_some(Weave { reach, rate, angle: 0.0 });
            }
            Steer::Curve { direction, over, .. } => {
                let (along, mut op) = (heading_vector(self.direction(direction)), self.handler(address));
                let axes = [-along.perp() * self.shared.mirror_sign as f32, along];
                op.slots.push(0.0);
                let origin = self.context.at - self.shared.curve_point(&mut op, axes, 0, self.context);
                let ticks = self.ticks(over);
                self.guide(Way::Curve { op, origin, axes }, ticks);
            }
            Steer::Become { shot, tint } => {
                (self.shared.shot, self.shared.tint) = (shot.unwrap_or(self.shared.shot), tint.or(self.shared.tint));
            }
        }
    }

    fn handler(&self, start: u32) -> Handler {
        Handler { frame: Frame { next: start, base: 0, ..self.task.frame }, slots: List::of(self.task.own_slots()) }
    }

    pub(super) fn guide(&mut self, way: Way, ticks: u32) {
        self.shared.steering_mut().guide = Some(Guide { way, done: 0, ticks });
    }

    fn orbit(&mut self, centre: &Centre, turn: &Expr, radius: Option<&Expr>, speed: &Expr) -> Orbit {
        let (owner, follows_emitter) = (self.shared.owner, matches!(centre, Centre::Emitter));
        // In its first tick it still lies as it was fired, though its emitter has moved on.
        let emitter = self.context.surroundings.place_of(owner.emitter).filter(|_| self.shared.age > 0);
        let centre = match centre {
            Centre::Emitter => emitter.map_or(owner.origin, |at| at + owner.muzzle),
            Centre::Origin => owner.origin,
            Centre::Point(place) => self.place(place),
        };
        let offset: Vec2 = self.context.at - centre;
        let angle = if offset.length() < 0.01 { self.shared.motion.heading } else { heading_of(offset) };
        let (turn, distance) = (self.angle(turn), offset.length());
        let final_radius = radius.map_or(distance, |radius| self.value(radius).max(0.0) as f32);
        Orbit {
            centre,
            follows_emitter,
            angle,
            turn,
            radius: distance,
            final_radius,
            speed: self.value(speed).abs() as f32,
        }
    }

    /// Returns the channel, unless it is a change of drift.
    #[inline(never)]
    pub fn change(&mut self, spec: &ChangeSpec) -> Option<Channel> {
        let over = self.value(&spec.over);
        let Motion { heading, speed, drift, size, bend, .. } = self.shared.motion;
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
            Goal::Size(to) => (Channel::Size, size.into(), self.value(to).clamp(0.0, MAX_SIZE)),
            Goal::Bend(to) => (Channel::Bend, bend.into(), self.angle(to).clamp(-360.0, 360.0)),
            Goal::Drift(axes) => {
                for (axis, amount) in axes.iter().enumerate() {
                    let sign = if axis == 0 { self.shared.mirror_sign } else { 1.0 };
                    let to = match amount {
                        None => continue,
                        Some(Amount::Absolute(to)) => sign * self.value(to),
                        Some(Amount::Relative(more)) => drift[axis] + sign * self.value(more),
                        Some(Amount::Sequence(each)) => drift[axis] + sign * self.value(each) * over,
                    };
                    self.begin(spec, Channel::Drift(axis as u8), drift[axis], to, over);
                }
                return None;
            }
        };
        if let Some(steering) =
            self.shared.steering.as_mut().filter(|_| !matches!(channel, Channel::Size | Channel::Bend))
        {
            steering.guide = None;
        }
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
