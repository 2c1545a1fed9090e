//! Flight paths and formations.

use glam::Vec2;

use super::loader::{Definition, Refs};
use super::planes::{PLACE, TIME};
use super::{Kind, ticks};
use crate::patterns::Ease;
use crate::source::{Fields, Value};

const MAX_LEGS: usize = 64;
const MAX_MEMBERS: u32 = 200;

/// A way through the air, from wherever a plane enters.
pub(crate) struct FlightPath {
    legs: Vec<Leg>,
    /// Flown over and over after `legs`.
    repeat: Vec<Leg>,
}

struct Leg {
    by: Vec2,
    /// The point that the leg bends toward.
    via: Vec2,
    ticks: u32,
    ease: Ease,
}

impl Leg {
    fn read(value: Value) -> Option<Self> {
        let time = |value: Value| ticks(value.number(0.02..=3600.0));
        Some(match value.tag("leg", &["Move", "Hold"])? {
            "Hold" => Self { by: Vec2::ZERO, via: Vec2::ZERO, ticks: time(value.only()), ease: Ease::Linear },
            _ => value.record(|f| {
                let by = f.need("by").pair(PLACE);
                Self {
                    by,
                    via: f.pair("via", PLACE, by / 2.0),
                    ticks: time(f.need("time")),
                    ease: Ease::read(f.get("ease")),
                }
            }),
        })
    }
}

/// Where `legs` lead in `age` ticks, and the ticks left over.
fn fly(legs: &[Leg], mut age: u32) -> (Vec2, u32) {
    let mut at = Vec2::ZERO;
    for leg in legs {
        if age < leg.ticks {
            let t = leg.ease.at(f64::from(age) / f64::from(leg.ticks)) as f32;
            return (at + leg.via * (2.0 * t * (1.0 - t)) + leg.by * (t * t), 0);
        }
        at += leg.by;
        age -= leg.ticks;
    }
    (at, age)
}

impl FlightPath {
    /// The offset from the point of entry. Past its end, a path carries straight on.
    pub fn at(&self, age: u32) -> Vec2 {
        let (at, rest) = fly(&self.legs, age);
        let lap: u32 = self.repeat.iter().map(|leg| leg.ticks).sum();
        at + match (rest.checked_div(lap), self.legs.last()) {
            (Some(laps), _) => fly(&self.repeat, lap).0 * laps as f32 + fly(&self.repeat, rest % lap).0,
            (None, Some(last)) => {
                let pace = match last.ease {
                    Ease::Linear => 1.0,
                    Ease::In => 2.0,
                    Ease::Out | Ease::InOut => 0.0,
                };
                (last.by - last.via) * (2.0 * pace * rest as f32 / last.ticks as f32)
            }
            (None, None) => Vec2::ZERO,
        }
    }
}

impl Definition for FlightPath {
    const KIND: Kind = Kind::Path;

    fn read(f: &mut Fields, _: &Refs) -> Self {
        let [legs, repeat] =
            ["legs", "repeat"].map(|name| f.list(name, MAX_LEGS, Leg::read).into_iter().flatten().collect());
        Self { legs, repeat }
    }
}

/// Where and when each plane of a wave enters.
pub(crate) struct Formation {
    pub members: Vec<Member>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Member {
    pub at: Vec2,
    pub delay: u32,
    pub mirror: bool,
}

impl Definition for Formation {
    const KIND: Kind = Kind::Formation;

    fn read(f: &mut Fields, _: &Refs) -> Self {
        let member = |f: &mut Fields| Member {
            at: f.pair("at", PLACE, Vec2::ZERO),
            delay: ticks(f.number("delay", TIME, 0.0)),
            mirror: f.flag("mirror", false),
        };
        let mut shape = f.list("members", MAX_MEMBERS as usize, |value| value.record(member));
        if shape.is_empty() {
            shape.push(Member::default());
        }
        let count = f.count("count", 1..=MAX_MEMBERS, 1);
        let (step, every) = (f.pair("step", PLACE, Vec2::ZERO), f.number("every", TIME, 0.0));
        if count * shape.len() as u32 > MAX_MEMBERS {
            f.whole.fault(format!("a formation may have {MAX_MEMBERS} planes at most"));
        }
        let copy =
            |n: f32| shape.iter().map(move |m| Member { at: m.at + step * n, delay: m.delay + ticks(every * n), ..*m });
        Self { members: (0..count).flat_map(|n| copy(n as f32)).collect() }
    }
}
