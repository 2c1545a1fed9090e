//! The atlas's texture: where there is room in it, and what is yet to be written to it.
//!
//! A raster is placed when it is first drawn, and gives up its room when it is idle and another needs that.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use guillotiere::{AllocId, Allocation, AtlasAllocator, size2};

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

struct Placed {
    room: AllocId,
    region: Region,
    in_use_until: u64,
}

pub(super) struct Sheet {
    pub frame: u64,
    /// By the raster's id.
    placed: HashMap<u64, Placed>,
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
        Self { frame: 0, placed: HashMap::new(), side, patches: Vec::new(), full: false, allocator, spare }
    }

    /// As [`Self::add`], for what can't wait a frame.
    pub fn add_now(&mut self, size: UVec2, pixels: &[u8]) -> Option<Region> {
        self.add(size, pixels).or_else(|| {
            self.allocator.deallocate(self.spare.take_if(|_| self.full)?);
            self.add(size, pixels)
        })
    }

    /// Takes room for pixels of this size and their border.
    pub fn reserve(&mut self, size: UVec2) -> Option<Allocation> {
        let Self { frame, placed, allocator, .. } = self;
        let size = size2(size.x as i32 + 2, size.y as i32 + 2);
        let room = allocator.allocate(size).or_else(|| {
            let idle = placed.extract_if(|_, placed| placed.in_use_until <= *frame);
            idle.for_each(|(_, idle)| allocator.deallocate(idle.room));
            allocator.allocate(size)
        });
        self.full |= room.is_none();
        room
    }

    /// Where a raster lies, if it does. It keeps its room until the frame that is given.
    pub fn find(&mut self, id: u64, in_use_until: u64) -> Option<Region> {
        let placed = self.placed.get_mut(&id)?;
        placed.in_use_until = in_use_until;
        Some(placed.region)
    }

    pub fn place(&mut self, id: u64, in_use_until: u64, size: UVec2, pixels: &[u8]) -> Option<Region> {
        let (room, region) = self.write(size, pixels)?;
        self.placed.insert(id, Placed { room, region, in_use_until });
        Some(region)
    }

    /// Adds pixels that stay until the atlas is packed again.
    pub fn add(&mut self, size: UVec2, pixels: &[u8]) -> Option<Region> {
        self.write(size, pixels).map(|(_, region)| region)
    }

    /// Puts pixels inside a border that repeats their edge, so that filtering never shows a neighbour.
    fn write(&mut self, size: UVec2, pixels: &[u8]) -> Option<(AllocId, Region)> {
        if size.min_element() == 0 {
            return None;
        }
        let room = self.reserve(size)?;
        let corner = UVec2::new(room.rectangle.min.x as u32, room.rectangle.min.y as u32);
        let rows = || pixels.chunks_exact(size.x as usize * 4);
        let mut padded = Vec::with_capacity((size + 2).element_product() as usize * 4);
        for row in rows().take(1).chain(rows()).chain(rows().next_back()) {
            [&row[..4], row, &row[row.len() - 4..]].iter().for_each(|part| padded.extend_from_slice(part));
        }
        self.patches.push(Patch { corner, size: size + 2, pixels: padded });
        Some((room.id, Region { corner: (corner + 1).as_vec2(), pixels: size.as_vec2(), ..default() }))
    }
}
