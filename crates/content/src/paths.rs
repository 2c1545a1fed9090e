//! Flight paths and formations.

use std::ops::RangeInclusive;

use cloudbreak_patterns::Ease;
use cloudbreak_source::schema::{Declared, argument, flag, list, pair, seconds, whole};
use cloudbreak_source::{choice, record};
use glam::Vec2;

use crate::kind::Kind;
use crate::readers::{OfKind, PLACE, TIME, ticks};

const MAX_LEGS: usize = 64;
const MAX_MEMBERS: u32 = 200;
const LEG_TIME: RangeInclusive<f64> = 0.02..=3600.0;

record! {
    /// A way through the air, from wherever a plane enters.
    pub struct FlightPath as "path" {
        /// Flown once
        legs: Vec<Leg> = list(LegKind::reader().map(LegKind::into_leg), MAX_LEGS);
        /// Flown over and over after them
        repeat: Vec<Leg> = list(LegKind::reader().map(LegKind::into_leg), MAX_LEGS);
    }
}

choice! {
    enum LegKind as "leg" {
        /// Flies a line or a curve
        Move(Leg) = Leg::reader();
        /// Stands still
        Hold(u32) = argument(ticks(LEG_TIME));
    }
}

impl LegKind {
    fn into_leg(self) -> Leg {
        match self {
            Self::Move(leg) => leg,
            Self::Hold(time) => Leg { by: Vec2::ZERO, via: Vec2::ZERO, time, ease: Ease::Linear },
        }
    }
}

record! {
    pub struct Leg as "Move" {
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

/// The offset after flying `legs` for `age` ticks, and the ticks left over.
fn follow_legs(legs: &[Leg], mut age: u32) -> (Vec2, u32) {
    let mut at = Vec2::ZERO;
    for leg in legs {
        if age < leg.time {
            let t = leg.ease.at(f64::from(age) / f64::from(leg.time)) as f32;
            return (at + leg.via * (2.0 * t * (1.0 - t)) + leg.by * (t * t), 0);
        }
        at += leg.by;
        age -= leg.time;
    }
    (at, age)
}

impl FlightPath {
    /// The offset from the point of entry. Past its end, a path carries straight on.
    pub fn at(&self, age: u32) -> Vec2 {
        let (at, rest) = follow_legs(&self.legs, age);
        let lap: u32 = self.repeat.iter().map(|leg| leg.time).sum();
        at + match (rest.checked_div(lap), self.legs.last()) {
            (Some(laps), _) => follow_legs(&self.repeat, lap).0 * laps as f32 + follow_legs(&self.repeat, rest % lap).0,
            (None, Some(last)) => {
                let end_speed = match last.ease {
                    Ease::Linear => 1.0,
                    Ease::In => 2.0,
                    Ease::Out | Ease::InOut => 0.0,
                };
                (last.by - last.via) * (2.0 * end_speed * rest as f32 / last.time as f32)
            }
            (None, None) => Vec2::ZERO,
        }
    }
}

record! {
    /// Where and when each plane of a wave enters.
    pub struct Formation as "formation" {
        /// The shape. Without any, it is one plane
        shape as "members": Vec<Member> = list(Member::reader(), MAX_MEMBERS as usize);
        /// Copies of the shape. There may be 200 planes in all
        count: u32 = whole(1..=MAX_MEMBERS), or 1;
        /// From one copy's place to the next
        step: Vec2 = pair(PLACE), or (0, 0);
        /// Time between copies
        every: f32 = seconds(TIME), or 0;
    }
    also {
        /// The planes of every copy.
        members: Vec<Member>,
    }
    then(fields) {
        let shape = if shape.is_empty() { vec![Member::default()] } else { shape };
        if count * shape.len() as u32 > MAX_MEMBERS {
            fields.whole.fault(format!("a formation may have {MAX_MEMBERS} planes at most"));
        }
        let copy = |n: f32| shape.iter().map(move |member| member.moved(step * n, every * n));
        let members = (0..count).flat_map(|n| copy(n as f32)).collect();
    }
}

record! {
    #[derive(Clone, Copy, Default)]
    pub struct Member as "member" {
        /// From the wave's place
        at: Vec2 = pair(PLACE), or (0, 0);
        /// From the wave's start
        delay: u32 = ticks(TIME), or 0;
        /// Mirrors its path and patterns
        mirror: bool = flag(), or false;
    }
}

impl Member {
    fn moved(self, by: Vec2, seconds_later: f32) -> Self {
        Self { at: self.at + by, delay: self.delay + cloudbreak_patterns::ticks(seconds_later), ..self }
    }
}

impl OfKind for FlightPath {
    const KIND: Kind = Kind::Path;
}

impl OfKind for Formation {
    const KIND: Kind = Kind::Formation;
}
