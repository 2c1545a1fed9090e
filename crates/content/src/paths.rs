//! Flight paths.

use std::ops::RangeInclusive;

use cloudbreak_patterns::{Ease, heading_vector};
use cloudbreak_source::schema::{Declared, argument, flag, list, non_empty_list, number, pair};
use cloudbreak_source::{choice, record};
use glam::Vec2;

use crate::kind::Kind;
use crate::readers::{OfKind, PLACE, SPEED, ticks};
use crate::spline::Spline;

const MAX_LEGS: usize = 64;
const LEG_TIME: RangeInclusive<f64> = 0.02..=3600.0;

record! {
    /// A way through the air, from wherever a plane enters.
    pub struct FlightPath as "path" {
        /// Flown once
        legs: Vec<Leg> = list(Leg::reader(), MAX_LEGS);
        /// Flown over and over after them
        repeat: Vec<Leg> = list(Leg::reader(), MAX_LEGS);
    }
}

choice! {
    pub enum Leg as "leg" {
        /// Flies a line or a curve
        Move(Move) = Move::reader();
        /// Stands still
        Hold(u32) = argument(ticks(LEG_TIME));
        /// Flies round a point
        Arc(ArcLeg) = ArcLeg::reader();
        /// Flies smoothly through points, at an even pace
        Spline(SplineLeg) = SplineLeg::reader();
        /// Flies straight to a place on the field
        GoTo(GoTo) = GoTo::reader();
        /// Flies toward the nearest player
        Follow(Follow) = Follow::reader();
    }
}

record! {
    pub struct Move as "Move" {
        /// Its end, from its start
        by: Vec2 = pair(PLACE);
        /// How long it takes
        time: u32 = ticks(LEG_TIME);
        /// The point that it bends toward, from its start
        via: Vec2 = pair(PLACE), or_else "half of `by`" => by / 2.0;
        /// How the way is spread over the time
        ease: Ease = Ease::reader(), or Linear;
    }
}

record! {
    pub struct ArcLeg as "Arc" {
        /// The circle's centre, from the leg's start
        around: Vec2 = pair(PLACE);
        /// Degrees clockwise, which may be more than a whole turn
        turn: f32 = number(-36_000.0..=36_000.0);
        /// How long it takes
        time: u32 = ticks(LEG_TIME);
        /// How the way is spread over the time
        ease: Ease = Ease::reader(), or Linear;
    }
}

record! {
    pub struct SplineLeg as "Spline" {
        /// Each from the leg's start. The last is its end
        through: Spline = non_empty_list(pair(PLACE), 64).map(Spline::through);
        /// How long it takes
        time: u32 = ticks(LEG_TIME);
        /// How the way is spread over the time
        ease: Ease = Ease::reader(), or Linear;
    }
}

record! {
    pub struct GoTo as "GoTo" {
        /// From the field's centre. A mirrored plane goes to the other side
        to: Vec2 = pair(PLACE);
        /// How long it takes
        time: u32 = ticks(LEG_TIME);
        /// How the way is spread over the time
        ease: Ease = Ease::reader(), or InOut;
    }
}

record! {
    pub struct Follow as "Follow" {
        /// Its speed
        speed: f32 = number(SPEED);
        /// How long it follows
        time: u32 = ticks(LEG_TIME);
        /// The most that it turns, in degrees a second
        turn: f32 = number(0.0..=100_000.0), or 180;
        /// It keeps its height, and only moves left and right to stay above the player
        across: bool = flag(), or false;
    }
}

impl Leg {
    pub fn ticks(&self) -> u32 {
        self.timing().0
    }

    fn timing(&self) -> (u32, Ease) {
        match *self {
            Self::Move(Move { time, ease, .. })
            | Self::Arc(ArcLeg { time, ease, .. })
            | Self::Spline(SplineLeg { time, ease, .. })
            | Self::GoTo(GoTo { time, ease, .. }) => (time, ease),
            Self::Hold(time) | Self::Follow(Follow { time, .. }) => (time, Ease::Linear),
        }
    }

    /// Where a leg from `start` is, this part of its way along. One that depends on the field doesn't move here.
    fn point(&self, start: Vec2, t: f32) -> Vec2 {
        match self {
            Self::Move(leg) => start + leg.via * (2.0 * t * (1.0 - t)) + leg.by * (t * t),
            Self::Arc(arc) => start + arc.around + heading_vector(f64::from(arc.turn * t)).perp().rotate(arc.around),
            Self::Spline(leg) => start + leg.through.at(t),
            Self::Hold(_) | Self::GoTo(_) | Self::Follow(_) => start,
        }
    }

    /// How far it would go on in `ticks` after its end.
    fn beyond(&self, ticks: u32) -> Vec2 {
        const NEAR_END: f32 = 0.002;
        let (time, ease) = self.timing();
        let end_speed = match ease {
            Ease::Linear => 1.0,
            Ease::In => 2.0,
            Ease::Out | Ease::InOut => 0.0,
        };
        let half_tangent = match self {
            Self::Move(leg) => leg.by - leg.via,
            _ => (self.point(Vec2::ZERO, 1.0) - self.point(Vec2::ZERO, 1.0 - NEAR_END)) / (2.0 * NEAR_END),
        };
        half_tangent * (2.0 * end_speed * ticks as f32 / time as f32)
    }
}

fn duration(legs: &[Leg]) -> u32 {
    legs.iter().map(Leg::ticks).sum()
}

/// The offset after flying `legs` for `age` ticks, and the ticks left over.
fn follow_legs(legs: &[Leg], mut age: u32) -> (Vec2, u32) {
    let mut at = Vec2::ZERO;
    for leg in legs {
        let (time, ease) = leg.timing();
        if age < time {
            return (leg.point(at, ease.at(f64::from(age) / f64::from(time)) as f32), 0);
        }
        (at, age) = (leg.point(at, 1.0), age - time);
    }
    (at, age)
}

impl FlightPath {
    /// The offset from the point of entry, but for what `GoTo` and `Follow` add. Past its end, a path carries straight on.
    pub fn at(&self, age: u32) -> Vec2 {
        let ((at, rest), lap) = (follow_legs(&self.legs, age), duration(&self.repeat));
        at + match (rest.checked_div(lap), self.legs.last()) {
            (Some(laps), _) => follow_legs(&self.repeat, lap).0 * laps as f32 + follow_legs(&self.repeat, rest % lap).0,
            (None, Some(last)) => last.beyond(rest),
            (None, None) => Vec2::ZERO,
        }
    }

    /// The leg of the tick after `age` others, and the ticks done of it. Past the end, that is the last leg.
    pub fn leg_at(&self, age: u32) -> Option<(&Leg, u32)> {
        let lap = age.checked_sub(duration(&self.legs)).and_then(|rest| rest.checked_rem(duration(&self.repeat)));
        let (legs, mut age) = lap.map_or((&self.legs, age), |age| (&self.repeat, age));
        let (last, others) = legs.split_last()?;
        for leg in others {
            let Some(later) = age.checked_sub(leg.ticks()) else { return Some((leg, age)) };
            age = later;
        }
        Some((last, age))
    }
}

impl OfKind for FlightPath {
    const KIND: Kind = Kind::Path;
}
