//! Upright rectangles.

use glam::{Vec2, Vec4};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bounds {
    pub min: Vec2,
    pub max: Vec2,
}

impl Bounds {
    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    pub fn between(a: Vec2, b: Vec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    pub fn new(left: f32, bottom: f32, right: f32, top: f32) -> Self {
        Self { min: Vec2::new(left, bottom), max: Vec2::new(right, top) }
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn grown(self, by: f32) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn nearest(self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }

    /// Edges count.
    pub fn contains(self, point: Vec2) -> bool {
        Vec4::from((self.min, point)).cmple(Vec4::from((point, self.max))).all()
    }

    /// Merely touching doesn't count.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x && other.min.x < self.max.x && self.min.y < other.max.y && other.min.y < self.max.y
    }

    /// The part of the way, from 0 to 1, at which a point going `from`..`to` is first inside.
    /// The right and top edges are outside, so a shot between two lanes is in only one.
    #[inline]
    pub fn entry(self, from: Vec2, to: Vec2) -> Option<f32> {
        let (mut enter, mut leave) = (0f32, 1f32);
        for (from, to, min, max) in [(from.x, to.x, self.min.x, self.max.x), (from.y, to.y, self.min.y, self.max.y)] {
            if (from < min && to < min) || (from >= max && to >= max) {
                return None;
            }
            if from != to {
                let (a, b) = ((min - from) / (to - from), (max - from) / (to - from));
                (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
            }
        }
        // Adding zero turns -0, which `max` may give on one platform and not another, into 0.
        (enter <= leave).then_some(enter + 0.0)
    }
}
