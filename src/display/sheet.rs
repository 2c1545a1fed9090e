//! The atlas's texture: where there is room in it, and what is yet to be written to it.

use bevy::prelude::*;
use guillotiere::{AllocId, AtlasAllocator, size2};

/// The largest texture that every GPU we run on takes.
pub(super) const MAX_SIDE: u32 = 4096;

/// A picture's place in the atlas.
#[derive(Clone, Copy, Default)]
pub(crate) struct Region {
    pub corner: Vec2,
    pub pixels: Vec2,
    /// For art, its size in units. For a glyph, the offset of its corner in pixels.
    pub extent: Vec2,
    /// Whether it is sampled with no smoothing.
    pub crisp: bool,
    /// For art, the colour of its light.
    pub colour: [u8; 4],
}

impl Region {
    /// A part of it, whose corners are given from (0, 0) at the top left to (1, 1).
    pub(super) fn part(self, from: Vec2, to: Vec2) -> Self {
        let (corner, size) = (self.corner + self.pixels * from, to - from);
        Self { corner, pixels: self.pixels * size, extent: self.extent * size, ..self }
    }

    pub(super) fn sized(self, extent: Vec2) -> Self {
        Self { extent, ..self }
    }
}

/// Pixels waiting to go to the GPU.
pub(super) struct Patch {
    pub corner: UVec2,
    pub size: UVec2,
    pub pixels: Vec<u8>,
}

pub(super) struct Sheet {
    pub side: u32,
    pub patches: Vec<Patch>,
    /// Something didn't fit, so the atlas is to be packed again before the next frame.
    pub full: bool,
    allocator: AtlasAllocator,
    /// Room that is kept for the letters of the frame in which it fills.
    spare: Option<AllocId>,
}

impl Sheet {
    pub fn new(side: u32) -> Self {
        let mut allocator = AtlasAllocator::new(size2(side as i32, side as i32));
        let spare = allocator.allocate(size2(side as i32, side as i32 / 32)).map(|room| room.id);
        Self { side, patches: Vec::new(), full: false, allocator, spare }
    }

    /// As [`Self::add`], for what can't wait a frame.
    pub fn add_now(&mut self, size: UVec2, pixels: &[u8]) -> Option<Region> {
        self.add(size, pixels).or_else(|| {
            self.allocator.deallocate(self.spare.take_if(|_| self.full)?);
            self.add(size, pixels)
        })
    }

    /// Takes room for pixels of this size and their border, and gives the border's corner.
    pub fn reserve(&mut self, size: UVec2) -> Option<UVec2> {
        let place = self.allocator.allocate(size2(size.x as i32 + 2, size.y as i32 + 2));
        self.full |= place.is_none();
        place.map(|place| UVec2::new(place.rectangle.min.x as u32, place.rectangle.min.y as u32))
    }

    /// Adds pixels inside a border that repeats their edge, so that filtering never shows a neighbour.
    pub fn add(&mut self, size: UVec2, pixels: &[u8]) -> Option<Region> {
        if size.min_element() == 0 {
            return None;
        }
        let corner = self.reserve(size)?;
        let rows = || pixels.chunks_exact(size.x as usize * 4);
        let mut padded = Vec::with_capacity((size + 2).element_product() as usize * 4);
        for row in rows().take(1).chain(rows()).chain(rows().next_back()) {
            [&row[..4], row, &row[row.len() - 4..]].iter().for_each(|part| padded.extend_from_slice(part));
        }
        self.patches.push(Patch { corner, size: size + 2, pixels: padded });
        Some(Region { corner: (corner + 1).as_vec2(), pixels: size.as_vec2(), ..default() })
    }
}
