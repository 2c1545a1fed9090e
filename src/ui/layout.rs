//! Lays out widgets in rows and cells, so that a screen gives their order and not their coordinates.

use bevy::prelude::*;

use crate::engine::space::Bounds;

/// The usual space between two widgets.
const GAP: f32 = 8.0;

/// Rows of one width, centred across the menu, from the top down.
#[derive(Clone, Copy)]
pub(crate) struct Column {
    /// Of the next row.
    top: f32,
    width: f32,
    gap: f32,
}

impl Column {
    pub const fn new(top: f32, width: f32) -> Self {
        Self { top, width, gap: GAP }
    }

    /// With another space between its rows.
    pub const fn spaced(self, gap: f32) -> Self {
        Self { gap, ..self }
    }

    pub fn row(&mut self, height: f32) -> Bounds {
        let row = Bounds::new(-self.width / 2.0, self.top - height, self.width / 2.0, self.top);
        self.top -= height + self.gap;
        row
    }

    /// The next row, as equal cells.
    pub fn cells<const N: usize>(&mut self, height: f32) -> [Bounds; N] {
        row(self.row(height))
    }

    /// The middle of the next row, for a line of text.
    pub fn line(&mut self, height: f32) -> Vec2 {
        self.row(height).centre()
    }

    /// Leaves this much more space before the next row.
    pub fn skip(&mut self, space: f32) -> &mut Self {
        self.top -= space;
        self
    }
}

/// `count` equal cells, side by side.
pub(crate) fn cells(bounds: Bounds, count: usize) -> impl Iterator<Item = Bounds> {
    let size = bounds.size().with_x((bounds.size().x + GAP) / count as f32 - GAP);
    let first = Bounds { max: bounds.min + size, ..bounds };
    (0..count).map(move |n| first.moved(Vec2::X * (size.x + GAP) * n as f32))
}

/// [`cells`] as an array, for destructuring.
pub(crate) fn row<const N: usize>(bounds: Bounds) -> [Bounds; N] {
    let mut cells = cells(bounds, N);
    std::array::from_fn(|_| cells.next().unwrap_or_default())
}

/// Cuts a cell of this width from the right. Gives what is left, and the cell.
pub(crate) fn split_right(bounds: Bounds, width: f32) -> [Bounds; 2] {
    let cut = bounds.max.x - width;
    [Bounds { max: bounds.max.with_x(cut - GAP), ..bounds }, Bounds { min: bounds.min.with_x(cut), ..bounds }]
}
