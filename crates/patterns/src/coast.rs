//! What a shot does between two wakings of its script: up to two changes of its course, and a watch on the edges.
//!
//! It lies in the script itself, so that such a tick reads no other memory. It gives the bits that the machine would.

use glam::Vec2;
use prefetch_index::prefetch_index;
use serde::{Deserialize, Serialize};

use crate::change::{Change, Channel};
use crate::heading::{heading_of, heading_vector};
use crate::machine::Machine;
use crate::steering::{OUTWARD, edges_passed};
use crate::surroundings::Surroundings;
use crate::time::{TICKS_PER_SECOND, seconds};

/// Units a tick. Keeps positions finite whatever a script does.
const MAX_SPEED: f32 = 1000.0;
/// Over this many ticks, the rounding of a place comes to well under a unit.
const MAX_STRAIGHT_TICKS: u32 = 500;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[repr(C)]
struct Course {
    /// The unit vector of `heading`.
    direction: Vec2,
    speed: f64,
    heading: f64,
    drift: [f64; 2],
}

impl Course {
    #[inline(always)]
    fn turn_to(&mut self, heading: f64) {
        if self.heading != heading {
            (self.heading, self.direction) = (heading, heading_vector(heading));
        }
    }

    /// Units a tick.
    #[inline(always)]
    fn velocity(&self) -> Vec2 {
        self.direction * self.speed as f32 + Vec2::new(self.drift[0] as f32, -self.drift[1] as f32)
    }
}

#[inline(always)]
fn per_second(velocity: Vec2) -> Vec2 {
    velocity.clamp(Vec2::splat(-MAX_SPEED), Vec2::splat(MAX_SPEED)) * TICKS_PER_SECOND as f32
}

/// What most ticks read comes first.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[repr(C)]
pub(crate) struct Coast {
    /// While it coasts, these stand for the machine's own. Otherwise `until` is 0.
    age: u32,
    until: u32,
    edges: u8,
    change_count: u8,
    course: Course,
    changes: [Change; 2],
}

impl Coast {
    /// It takes any heading and its vector, to save working that out again.
    #[inline(always)]
    pub fn new((heading, direction): (f64, Vec2)) -> Self {
        let course = Course { direction, speed: 0.0, heading, drift: [0.0; 2] };
        Self { age: 0, until: 0, edges: 0, change_count: 0, course, changes: [Change::NONE; 2] }
    }

    /// Takes the machine's course after a tick. Returns the velocity in units a second, and the way that it points.
    #[inline]
    pub fn follow(&mut self, machine: &Machine) -> (Vec2, Vec2) {
        let (motion, course) = (&machine.shared.motion, &mut self.course);
        (course.speed, course.drift) = (motion.speed, motion.drift);
        course.turn_to(motion.facing());
        let (mut velocity, mut direction) = (course.velocity(), course.direction);
        if motion.sway != Vec2::ZERO {
            velocity += motion.sway;
            direction = velocity.try_normalize().filter(|_| motion.speed != 0.0).unwrap_or(direction);
        }
        (per_second(velocity), direction)
    }

    /// Takes over from a machine that it has just followed, if it can do all that goes on until a task wakes.
    #[inline]
    pub fn start(&mut self, machine: &Machine) {
        let (shared, mut count) = (&machine.shared, 0);
        let edges = shared.steering.as_ref().map_or(Some(0), |steering| steering.only_edges());
        let Some(edges) = edges.filter(|_| shared.motion.sway == Vec2::ZERO && shared.motion.jump == Vec2::ZERO) else {
            return;
        };
        for change in machine.tasks.iter().flat_map(|task| task.changes.iter()) {
            if count == self.changes.len() || matches!(change.channel, Channel::Size | Channel::Bend) {
                return;
            }
            (self.changes[count], count) = (*change, count + 1);
        }
        if edges != 0 || count > 0 {
            (self.age, self.until, self.edges, self.change_count) = (machine.age, machine.wake_age, edges, count as u8);
        }
    }

    /// Hands back to the machine.
    #[inline]
    pub fn stop(&mut self, machine: &mut Machine) {
        if std::mem::take(&mut self.until) != 0 {
            let (motion, Course { heading, speed, drift, .. }) = (&mut machine.shared.motion, self.course);
            (machine.age, motion.heading, motion.speed, motion.drift) = (self.age, heading, speed, drift);
        }
    }

    /// How many of the coming ticks certainly change nothing but the place of a shot that flies as it does.
    #[inline]
    pub fn straight_ticks(&self, at: Vec2, field: &Surroundings) -> u32 {
        if self.has_changes() {
            return 0;
        }
        let (here, step) = (at - field.centre, self.velocity_and_direction().0 * seconds(1));
        let margin = 1.0 + (self.course.speed as f32).abs();
        let to_edge = |(_, outward): (u8, Vec2)| {
            let room = field.half_size.dot(outward.abs()) - here.dot(outward) - margin;
            (room / step.dot(outward).max(1e-3)) as u32
        };
        let edges = (0..).zip(OUTWARD).filter(|(bit, _)| self.edges >> bit & 1 == 1);
        edges.map(to_edge).fold(self.until.saturating_sub(self.age).min(MAX_STRAIGHT_TICKS), u32::min)
    }

    /// Passes no more than [`Self::straight_ticks`].
    #[inline]
    pub fn skip(&mut self, ticks: u32) {
        self.age += ticks;
    }

    #[inline]
    pub fn prefetch(&self) {
        prefetch_index(std::slice::from_ref(&self.course), 0);
        [0, 1].into_iter().for_each(|change| prefetch_index(&self.changes[..], change));
    }

    #[inline(always)]
    fn has_changes(&self) -> bool {
        self.change_count > 0
    }

    /// The velocity in units a second, and the way that it points.
    #[inline(always)]
    pub fn velocity_and_direction(&self) -> (Vec2, Vec2) {
        (per_second(self.course.velocity()), self.course.direction)
    }

    #[inline(always)]
    fn meets_edge(&self, course: &Course, at: Vec2, field: &Surroundings) -> bool {
        let next = at - field.centre + course.direction * course.speed as f32;
        edges_passed(next, field.half_size) & self.edges != 0
    }

    /// Runs a tick, if it can. If not, nothing has changed, and the machine must run it.
    #[inline(always)]
    pub fn tick(&mut self, at: Vec2, field: &Surroundings, target: impl Fn() -> Vec2) -> bool {
        if self.age >= self.until {
            return false;
        }
        let (now, mut course) = (f64::from(self.age), self.course);
        for change in self.changes.iter().take(self.change_count.into()) {
            if !change.is_running(now) {
                return false;
            }
            match change.channel {
                Channel::Speed => course.speed = change.value_at(now),
                Channel::Heading => course.turn_to(change.value_at(now)),
                Channel::Homing => course.turn_to(change.homed(course.heading, heading_of(target() - at))),
                Channel::Drift(0) => course.drift[0] = change.value_at(now),
                Channel::Drift(_) => course.drift[1] = change.value_at(now),
                Channel::Size | Channel::Bend => return false,
            }
        }
        if self.meets_edge(&course, at, field) {
            return false;
        }
        (self.age, self.course) = (self.age + 1, course);
        true
    }
}
