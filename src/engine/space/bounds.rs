//! Axis-aligned rectangles.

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
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        Vec4::from((self.min, point)).cmple(Vec4::from((point, self.max))).all()
    }

    /// Merely touching doesn't count.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x && other.min.x < self.max.x && self.min.y < other.max.y && other.min.y < self.max.y
    }

    /// The fraction of the path `from`..`to` at which a point is first inside. The right and top edges are outside, so
    /// a shot between two lanes is in only one.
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

    /// As [`Self::entry`], for a circle whose centre goes `from`..`to`.
    #[inline]
    pub fn circle_entry(self, from: Vec2, to: Vec2, radius: f32) -> Option<f32> {
        let (time, delta) = (self.grown(radius).entry(from, to)?, to - from);
        let at = from + delta * time;
        let corner = self.nearest(at);
        // Beside an edge, the circle and its square touch at the same moment.
        if radius == 0.0 || corner.x == at.x || corner.y == at.y {
            return Some(time);
        }
        // From beside a corner, the way to either edge leads through that corner's circle.
        let offset = at - corner;
        let (outside, closing) = (offset.length_squared() - radius * radius, -offset.dot(delta));
        if outside <= 0.0 {
            return Some(time);
        }
        let discriminant = closing * closing - delta.length_squared() * outside;
        (closing > 0.0 && discriminant >= 0.0)
            .then(|| time + outside / (closing + discriminant.sqrt()))
            .filter(|time| *time <= 1.0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_circle_enters_when_it_first_comes_within_its_radius(
            ends in prop::array::uniform4(-60f32..60.0),
            (width, height, radius) in (0f32..30.0, 0f32..30.0, 0f32..40.0),
        ) {
            let (from, to) = (Vec2::from_slice(&ends), Vec2::from_slice(&ends[2..]));
            let bounds = Bounds::around(Vec2::ZERO, Vec2::new(width, height));
            let gap = |time: f32| bounds.nearest(from.lerp(to, time)).distance(from.lerp(to, time));
            let entry = bounds.circle_entry(from, to, radius);
            prop_assert!(entry.is_none_or(|time| gap(time) < radius + 0.01));
            for time in (0..=200u8).map(|step| f32::from(step) / 200.0).filter(|time| *time < entry.unwrap_or(2.0)) {
                prop_assert!(gap(time) > radius - 0.01);
            }
        }
    }
}
