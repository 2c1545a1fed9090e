//! A laser's timing and shape. The game, the tools and the pilots all take its segments from here.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::heading::heading_vector;
use crate::motion::Look;
use crate::pool::{List, pooled};

/// The length of a piece of a laser that bends, and the most pieces.
const BENT_PIECE: f32 = 16.0;
const MAX_BENT_PIECES: u32 = 80;
/// The least distance between two points of a tail.
const TAIL_SPACING: f32 = 8.0;
/// The distance over which each end of a tail narrows.
const TAPER: f32 = 28.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Beam {
    /// Ticks for which it is harmless.
    pub warning: u32,
    /// Ticks for which it then does damage.
    pub lasts: u32,
    pub width: f32,
    pub length: f32,
    pub kind: BeamKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum BeamKind {
    /// It moves with the plane that fired it.
    OnPlane,
    /// Only its own script moves it.
    Free,
    /// Its head flies as a shot does, and its body follows.
    Flying,
}

impl Beam {
    /// Reaches beyond any field.
    pub const FULL_LENGTH: f32 = 3000.0;
    /// Longer than any run.
    pub const FOR_EVER: u32 = u32::MAX / 2;
}

/// A straight piece of a laser.
#[derive(Clone, Copy, Debug)]
pub struct BeamSegment {
    pub from: Vec2,
    pub to: Vec2,
    pub width: f32,
}

impl BeamSegment {
    /// How near to a hitbox its middle must come: less than it looks, in the player's favour.
    pub fn reach(&self) -> f32 {
        self.width * 0.3
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BeamBody {
    pub beam: Beam,
    /// Where a flying laser's head has been, the latest first, and whether it jumped from there.
    tail: List<[(Vec2, bool); 0]>,
}

pooled!(Vec<(Vec2, bool)>);

impl BeamBody {
    pub fn new(beam: Beam) -> Self {
        Self { beam, tail: List::default() }
    }

    /// Notes the place that a flying laser's head is leaving. A jump leaves a gap in its body.
    pub fn follow(&mut self, from: Vec2, has_jumped: bool) {
        let has_moved = || self.tail.first().is_none_or(|(last, _)| last.distance(from) >= TAIL_SPACING);
        if self.beam.kind == BeamKind::Flying && (has_jumped || has_moved()) {
            self.tail.push((from, has_jumped));
            self.tail.rotate_right(1);
            self.tail.truncate(2 + (self.beam.length / TAIL_SPACING) as usize);
        }
    }

    /// Visits its pieces, from its start or its head.
    pub fn segments(&self, at: Vec2, direction: Vec2, look: Look, mut visit: impl FnMut(BeamSegment)) {
        let (Beam { length, kind, .. }, width) = (self.beam, self.beam.width * look.size);
        if kind == BeamKind::Flying {
            return self.tail_segments(at, width, visit);
        }
        if look.bend == 0.0 {
            return visit(BeamSegment { from: at, to: at + direction * length, width });
        }
        let turn = -heading_vector(f64::from(look.bend * BENT_PIECE / 100.0)).perp();
        let (mut from, mut direction) = (at, direction);
        for piece in 0..((length / BENT_PIECE).ceil() as u32).min(MAX_BENT_PIECES) {
            let to = from + direction * (length - piece as f32 * BENT_PIECE).min(BENT_PIECE);
            visit(BeamSegment { from, to, width });
            (from, direction) = (to, turn.rotate(direction));
        }
    }

    fn tail_segments(&self, head: Vec2, width: f32, mut visit: impl FnMut(BeamSegment)) {
        let (mut from, mut covered, length) = (head, 0.0, self.beam.length);
        for (point, has_jumped) in self.tail.iter() {
            let step = if *has_jumped { 0.0 } else { from.distance(*point).min(length - covered) };
            if step > 0.01 {
                let middle = covered + step / 2.0;
                let taper = (0.3 + middle.min(length - middle) / TAPER).min(1.0);
                visit(BeamSegment { from, to: from.move_towards(*point, step), width: width * taper });
            }
            (from, covered) = (*point, covered + step);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flying_lasers_body_follows_its_head_through_a_wrap() {
        let mut body = BeamBody::new(Beam { warning: 0, lasts: 99, width: 8.0, length: 100.0, kind: BeamKind::Flying });
        (10..=24u8).for_each(|step| body.follow(Vec2::X * 10.0 * f32::from(step), step == 24));
        body.follow(Vec2::X * -240.0, false);
        let mut lengths = [0.0; 2];
        body.segments(Vec2::X * -210.0, Vec2::X, Look::default(), |piece| {
            lengths[usize::from(piece.from.x > 0.0)] += piece.from.distance(piece.to)
        });
        assert_eq!(lengths, [30.0, 70.0]);
    }
}
