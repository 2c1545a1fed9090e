//! Tests up to 64 points or paths against a box, four at a time. Each gives a bit, the first the lowest.

use bytemuck::cast;
use glam::Vec2;
use wide::{f32x4, i16x8, i32x4};

use super::Bounds;

#[inline(always)]
pub(super) fn both(a: Vec2, b: Vec2) -> f32x4 {
    f32x4::from_array([a.x, a.y, b.x, b.y])
}

/// `test` takes two items, and says of each axis of each whether it passes. An item passes if both of its axes do.
#[inline(always)]
fn mask<A, B>(ones: &[A], others: &[B], test: impl Fn([&A; 2], [&B; 2]) -> f32x4) -> u64 {
    let four = |[a, b, c, d]: [&A; 4], [e, f, g, h]: [&B; 4]| {
        let axes = i16x8::from_i32x8_saturate(cast([test([a, b], [e, f]), test([c, d], [g, h])]));
        u64::from(cast::<_, i32x4>(axes).simd_eq(i32x4::splat(-1)).to_bitmask())
    };
    let ((ones, rest), (others, other_rest)) = (ones.as_chunks(), others.as_chunks());
    let last = rest.iter().zip(other_rest).rfold(0, |bits, (one, other)| bits << 1 | four([one; 4], [other; 4]) & 1);
    ones.iter().zip(others).rfold(last, |bits, (ones, others)| bits << 4 | four(ones.each_ref(), others.each_ref()))
}

impl Bounds {
    /// [`Self::contains`] of each.
    #[inline(always)]
    pub fn contains_each<T>(self, items: &[T], at: impl Fn(&T) -> Vec2) -> u64 {
        self.may_meet_each((items, &at), (items, &at))
    }

    /// Whether the box around each path touches this one.
    #[inline(always)]
    pub fn may_meet_each<A, B>(
        self,
        (starts, from): (&[A], impl Fn(&A) -> Vec2),
        (ends, to): (&[B], impl Fn(&B) -> Vec2),
    ) -> u64 {
        let (low, high) = (both(self.min, self.min), both(self.max, self.max));
        mask(starts, ends, |[a, b], [c, d]| {
            let (from, to) = (both(from(a), from(b)), both(to(c), to(d)));
            (from.simd_le(high) | to.simd_le(high)) & (from.simd_ge(low) | to.simd_ge(low))
        })
    }
}

#[cfg(test)]
mod tests {
    use cloudbreak_patterns::mix;

    use super::*;

    #[test]
    fn each_bit_is_its_own_items_for_any_count() {
        let area = Bounds::new(-2.0, -1.0, 1.0, 3.0);
        // Whole numbers, so that many lie on an edge.
        let point = |seed: u64| Vec2::from([0, 1].map(|axis| (mix(2 * seed + axis) % 9) as f32 - 4.0));
        for count in 0..=64 {
            let [starts, ends]: [Vec<_>; 2] =
                [0, 100].map(|first| (0..count).map(|n| point(first + count + n)).collect());
            let bits = |is: &dyn Fn(usize) -> bool| (0..starts.len()).map(|n| u64::from(is(n)) << n).sum::<u64>();
            assert_eq!(area.contains_each(&starts, |at| *at), bits(&|n| area.contains(starts[n])));
            let meets = |n: usize| {
                let path = Bounds::between(starts[n], ends[n]);
                path.min.cmple(area.max).all() && path.max.cmpge(area.min).all()
            };
            assert_eq!(area.may_meet_each((&starts, |at| *at), (&ends, |at| *at)), bits(&meets));
        }
    }
}
