//! Chooses the one thing to say of a hit. Each reason holds only if its facts were seen.

use bevy::prelude::*;
use cloudbreak_content::Value;
use cloudbreak_patterns::TICKS_PER_SECOND;

use crate::engine::space::Bounds;

/// A player this near to a side, for the last half second, has no room there.
const EDGE: f32 = 14.0;
const HALF_SECOND: usize = TICKS_PER_SECOND as usize / 2;
/// In shots near the player.
const THICK_CROWD: usize = 14;
/// In degrees.
const SHARP_TURN: f32 = 30.0;
/// A shot that passes this far from a place would have missed a player there.
const WIDE_MISS: f32 = 18.0;

pub(super) enum Culprit {
    /// With its age in ticks, and the degrees by which it has turned.
    Shot {
        age: u32,
        turn: f32,
        is_aimed: bool,
    },
    Laser {
        warning: u32,
    },
    Plane,
    Terrain,
    /// It hit in the tick in which it appeared.
    Unseen,
}

/// Both paths end in the tick before the hit.
pub(super) struct Facts {
    pub culprit: Culprit,
    pub culprit_path: Vec<Vec2>,
    pub own_path: Vec<Vec2>,
    pub room: Bounds,
    pub crowd: usize,
    pub is_break_ready: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    Terrain,
    Rammed,
    Sudden,
    /// With the ticks of its warning.
    Laser(u32),
    Cornered,
    /// With the shots nearby.
    BreakReady(u32),
    Aimed,
    Curved,
    FlewInto,
    /// Both with the shot's age in ticks.
    KeptStill(u32),
    InView(u32),
}

impl Reason {
    /// The id of its sentence, and that sentence's `value`.
    pub fn text(self) -> (&'static str, Value) {
        let seconds = |ticks| Value::Tenths(cloudbreak_patterns::seconds(ticks).into());
        let none = Value::Number(0.0);
        match self {
            Self::Terrain => ("why-terrain", none),
            Self::Rammed => ("why-rammed", none),
            Self::Sudden => ("why-sudden", none),
            Self::Laser(ticks) => ("why-laser", seconds(ticks)),
            Self::Cornered => ("why-cornered", none),
            Self::BreakReady(crowd) => ("why-break-ready", Value::Number(crowd as f64)),
            Self::Aimed => ("why-aimed", none),
            Self::Curved => ("why-curved", none),
            Self::FlewInto => ("why-flew-into", none),
            Self::KeptStill(ticks) => ("why-kept-still", seconds(ticks)),
            Self::InView(ticks) => ("why-in-view", seconds(ticks)),
        }
    }
}

fn last(path: &[Vec2], ticks: usize) -> &[Vec2] {
    &path[path.len().saturating_sub(ticks)..]
}

impl Facts {
    pub fn reason(&self) -> Reason {
        let (age, turn, is_aimed) = match self.culprit {
            Culprit::Shot { age, turn, is_aimed } => (age, turn, is_aimed),
            Culprit::Laser { warning } => return Reason::Laser(warning),
            Culprit::Plane => return Reason::Rammed,
            Culprit::Terrain => return Reason::Terrain,
            Culprit::Unseen => return Reason::Sudden,
        };
        let own = last(&self.own_path, HALF_SECOND);
        if own.iter().all(|at| (at.x - self.room.min.x).min(self.room.max.x - at.x) < EDGE) {
            Reason::Cornered
        } else if self.is_break_ready && self.crowd >= THICK_CROWD {
            Reason::BreakReady(self.crowd as u32)
        } else if self.would_have_missed(own[0]) {
            Reason::FlewInto
        } else if is_aimed {
            Reason::Aimed
        } else if turn > SHARP_TURN {
            Reason::Curved
        } else if own.iter().all(|at| at.distance(own[0]) < 3.0) {
            Reason::KeptStill(age)
        } else {
            Reason::InView(age)
        }
    }

    /// By its last half second, and as much again in a straight line.
    fn would_have_missed(&self, place: Vec2) -> bool {
        let flown = last(&self.culprit_path, HALF_SECOND);
        let [.., before, now] = *flown else { return false };
        let ahead = (0..HALF_SECOND).map(|ticks| now + (now - before) * ticks as f32);
        flown.iter().copied().chain(ahead).all(|at| at.distance(place) > WIDE_MISS)
    }
}
