//! Tests up to 64 points or paths against a box, four at a time. Each gives a bit, the first the lowest.

use std::ops::Range;

use glam::{BVec4A, Vec2, Vec4};

use super::Bounds;

/// The xs and the ys. There are copies of the last point where there are fewer than four.
#[inline(always)]
fn by_axis<T>(items: &[T], at: impl Fn(&T) -> Vec2) -> [Vec4; 2] {
    let [a, b, c, d] = [0, 1, 2, 3].map(|number| at(&items[number.min(items.len() - 1)]));
    [Vec4::new(a.x, b.x, c.x, d.x), Vec4::new(a.y, b.y, c.y, d.y)]
}

/// `test` is given the range of each four. Bits past `count` are 0.
#[inline(always)]
fn mask(count: usize, test: impl Fn(Range<usize>) -> BVec4A) -> u64 {
    let whole = count / 4 * 4;
    let rest = if whole < count { test(whole..count).bitmask() & ((1 << (count - whole)) - 1) } else { 0 };
    (0..count / 4).rfold(rest.into(), |bits, four| bits << 4 | u64::from(test(4 * four..4 * four + 4).bitmask()))
}

impl Bounds {
    /// [`Self::contains`] of each.
    #[inline(always)]
    pub fn contains_each<T>(self, items: &[T], at: impl Fn(&T) -> Vec2) -> u64 {
        mask(items.len(), |four| {
            let [x, y] = by_axis(&items[four], &at);
            let within = |values: Vec4, axis: usize| {
                values.cmpge(Vec4::splat(self.min[axis])) & values.cmple(Vec4::splat(self.max[axis]))
            };
            within(x, 0) & within(y, 1)
        })
    }

    /// Whether the box around each path touches this one.
    #[inline(always)]
    pub fn may_meet_each<A, B>(
        self,
        (starts, from): (&[A], impl Fn(&A) -> Vec2),
        (ends, to): (&[B], impl Fn(&B) -> Vec2),
    ) -> u64 {
        let ends = &ends[..starts.len()];
        mask(starts.len(), |four| {
            let (from, to) = (by_axis(&starts[four.clone()], &from), by_axis(&ends[four], &to));
            let meets = |axis: usize| {
                let (from, to, [low, high]) = (from[axis], to[axis], [self.min[axis], self.max[axis]].map(Vec4::splat));
                (from.cmple(high) | to.cmple(high)) & (from.cmpge(low) | to.cmpge(low))
            };
            meets(0) & meets(1)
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
