//! The broad phases. Lanes, a grid and all pairs differ only in how they cut up an area.

use cloudbreak_content::BroadPhase;
use glam::{UVec2, Vec2};
use serde::{Deserialize, Serialize};
use wide::f32x4;

use super::Bounds;
use super::masks::both;

/// Allows for rounding in the sums that find the ends of a range.
const ROUNDING_MARGIN: f32 = 0.01;

/// Boxes, stored in every lane or cell that they touch. Those outside the area go in the cells at its edge.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Index {
    origin: Vec2,
    /// Cells per unit. For lanes, y is in bands: 64ths of a lane's height.
    scale: Vec2,
    /// The last cell, or band.
    last: Vec2,
    counts: UVec2,
    /// Lanes are kept in order of height, so that a search can skip to the height it wants.
    sorted: bool,
    cells: Vec<Cell>,
    /// The cells in use, so that a large empty grid costs nothing to clear.
    filled: Vec<u32>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Cell {
    entries: Vec<Entry>,
    tallest: f32,
    /// A bit for each 64th of a lane's height that its boxes touch. Most searches end at these.
    bands: u64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Entry {
    item: u32,
    bottom: f32,
    /// The first cell that the box is stored in.
    first_cell: UVec2,
}

impl Index {
    /// Rebuilds the index from `boxes`, reusing its memory.
    pub fn fill(&mut self, kind: BroadPhase, area: Bounds, boxes: impl IntoIterator<Item = (u32, Bounds)>) {
        for cell in self.filled.drain(..) {
            let cell = &mut self.cells[cell as usize];
            cell.entries.clear();
            (cell.tallest, cell.bands) = (0.0, 0);
        }
        let cell;
        (cell, self.counts) = match kind {
            BroadPhase::AllPairs => (area.size(), UVec2::ONE),
            BroadPhase::Lanes(lanes) => (area.size() / Vec2::new(lanes as f32, 1.0), UVec2::new(lanes, 1)),
            BroadPhase::Grid(cell) => (cell, (area.size() / cell).ceil().as_uvec2().max(UVec2::ONE)),
        };
        (self.origin, self.sorted) = (area.min, matches!(kind, BroadPhase::Lanes(_)));
        let cuts = UVec2::new(1, if self.sorted { u64::BITS } else { 1 });
        (self.scale, self.last) = (cuts.as_vec2() / cell, (cuts * self.counts - 1).as_vec2());
        self.cells.resize_with(self.counts.element_product() as usize, Cell::default);
        for (item, bounds) in boxes {
            let (first_cell, last, bands) = self.span(bounds);
            for y in first_cell.y..=last.y {
                for number in y * self.counts.x + first_cell.x..=y * self.counts.x + last.x {
                    let cell = &mut self.cells[number as usize];
                    if cell.entries.is_empty() {
                        self.filled.push(number);
                    }
                    cell.entries.push(Entry { item, bottom: bounds.min.y, first_cell });
                    (cell.tallest, cell.bands) = (cell.tallest.max(bounds.size().y), cell.bands | bands);
                }
            }
        }
        if self.sorted {
            for cell in &self.filled {
                self.cells[*cell as usize].entries.sort_unstable_by(|a, b| a.bottom.total_cmp(&b.bottom));
            }
        }
    }

    /// The first and last cell that `bounds` touches, and its bands.
    #[inline]
    fn span(&self, bounds: Bounds) -> (UVec2, UVec2, u64) {
        let places = (both(bounds.min, bounds.max) - both(self.origin, self.origin)) * both(self.scale, self.scale);
        let whole = places.max(f32x4::ZERO).fast_min(both(self.last, self.last)).fast_trunc_int();
        let [left, bottom, right, top] = whole.to_array().map(i32::cast_unsigned);
        if self.sorted {
            (UVec2::new(left, 0), UVec2::new(right, 0), u64::MAX << bottom & u64::MAX >> (u64::BITS - 1 - top))
        } else {
            (UVec2::new(left, bottom), UVec2::new(right, top), u64::MAX)
        }
    }

    /// Visits, once each, the items that could touch `bounds`.
    #[inline]
    pub fn near(&self, bounds: Bounds, mut visit: impl FnMut(u32)) {
        if self.filled.is_empty() {
            return;
        }
        let bounds = bounds.grown(ROUNDING_MARGIN);
        let (first, last, bands) = self.span(bounds);
        for y in first.y..last.y + 1 {
            for x in first.x..last.x + 1 {
                let cell = &self.cells[(y * self.counts.x + x) as usize];
                if cell.bands & bands == 0 {
                    continue;
                }
                let mut entries = &cell.entries[..];
                if self.sorted {
                    entries = &entries[entries.partition_point(|entry| entry.bottom + cell.tallest < bounds.min.y)..];
                    // Few are left in reach, and a second search would cost more than walking them.
                    entries = &entries[..entries.iter().take_while(|entry| entry.bottom <= bounds.max.y).count()];
                }
                // A box that shares several cells with `bounds` is visited in the first of them.
                for entry in entries.iter().filter(|entry| entry.first_cell.max(first) == UVec2::new(x, y)) {
                    visit(entry.item);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const AREA: Bounds = Bounds { min: Vec2::new(-240.0, -360.0), max: Vec2::new(240.0, 360.0) };

    /// Half are on multiples of 12, so that edges often lie exactly on those of lanes and cells.
    fn point(reach: f32) -> impl Strategy<Value = Vec2> {
        (-reach..reach, -reach..reach, any::<bool>())
            .prop_map(|(x, y, snap)| if snap { (Vec2::new(x, y) / 12.0).round() * 12.0 } else { Vec2::new(x, y) })
    }

    fn found(kind: BroadPhase, boxes: &[Bounds], path: Bounds, hits: impl Fn(Bounds) -> bool) -> Vec<u32> {
        let (mut index, mut found) = (Index::default(), Vec::new());
        index.fill(BroadPhase::Lanes(3), AREA, [(999, AREA)]);
        index.fill(kind, AREA, (0..).zip(boxes.iter().copied()));
        index.near(path, |item| found.extend(hits(boxes[item as usize]).then_some(item)));
        found.sort_unstable();
        found
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn lanes_and_grid_find_exactly_the_hits_of_all_pairs(
            corners in prop::collection::vec((point(450.0), point(120.0)), 0..40),
            from in point(450.0), by in point(400.0), lanes in 1..24u32, cell in 16..200u32,
        ) {
            let boxes: Vec<_> = corners.iter().map(|(at, size)| Bounds::between(*at, *at + *size)).collect();
            let path = Bounds::between(from, from + by);
            let tests: [&dyn Fn(Bounds) -> bool; 2] = [&|b| b.entry(from, from + by).is_some(), &|b| b.overlaps(path)];
            for hits in tests {
                let all: Vec<u32> = (0..).zip(&boxes).filter(|(_, b)| hits(**b)).map(|(item, _)| item).collect();
                for kind in [BroadPhase::AllPairs, BroadPhase::Lanes(lanes), BroadPhase::Grid(Vec2::new(cell as f32, 36.0))] {
                    prop_assert_eq!(&found(kind, &boxes, path, hits), &all, "{:?}", kind);
                }
            }
        }
    }

    #[test]
    fn a_shot_meets_only_its_own_lane_at_its_own_height() {
        let enemy = |x, y| Bounds::around(Vec2::new(x, y), Vec2::splat(40.0));
        let boxes = [enemy(24.0, 0.0), enemy(24.0, 200.0), enemy(120.0, 0.0), enemy(48.0, 10.0)];
        let path = Bounds::new(20.0, -10.0, 20.0, 10.0);
        assert_eq!(found(BroadPhase::Lanes(10), &boxes, path, |_| true), [0, 3]);
    }
}
