//! The atlas's texture: where there is room in it, and what is yet to be written to it.
//!
//! A raster or a mask is placed when it is first drawn, and gives up its room when it is idle and another needs that.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use guillotiere::{AllocId, Allocation, AtlasAllocator, Point, Size, size2};

use super::glyphs::MaskPixels;
use super::masks::Mask;

/// The largest texture that every GPU we run on takes.
pub(super) const MAX_SIDE: u32 = 4096;
/// What a side grows by. The pixels stay where they are.
const GROWTH: u32 = 1024;
/// A raster is in use for this many frames after it was drawn.
pub(super) const FRAMES_IN_USE: u64 = 120;
/// Then what was drawn at a passing size is unlikely to be drawn again soon.
pub(super) const LONG_IDLE_FRAMES: u64 = 1200;
const PAGE_SIDE: i32 = 512;

/// Whether pixels of this size, with their border, go on a page.
pub(super) fn is_small(size: UVec2) -> bool {
    size.max_element() as i32 + 2 <= PAGE_SIDE / 4
}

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

    pub(super) fn corners(self) -> [Vec2; 2] {
        [self.corner, self.corner + self.pixels]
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

/// What lies in the sheet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Key {
    /// By its id.
    Raster(u64),
    Mask(Mask),
}

pub(super) struct Room {
    corner: Point,
    /// The index of the page that it is on, if it is on one.
    page: Option<usize>,
    id: AllocId,
}

struct Placed {
    /// A mask with no pixels has none.
    room: Option<Room>,
    region: Region,
    last_drawn: u64,
}

pub(super) struct Sheet {
    /// Counts the frames drawn.
    pub frame: u64,
    placed: HashMap<Key, Placed>,
    pub side: u32,
    pub patches: Vec<Patch>,
    /// Something didn't fit, so the atlas is to be packed again before the next frame.
    pub full: bool,
    allocator: AtlasAllocator,
    /// Each with its corner.
    pages: Vec<(Point, AtlasAllocator)>,
    /// Room that is kept for the letters of the frame in which it fills.
    spare: Option<AllocId>,
}

impl Sheet {
    pub fn new(side: u32, frame: u64) -> Self {
        let mut allocator = AtlasAllocator::new(size2(side as i32, side as i32));
        let spare = allocator.allocate(size2(side as i32, side as i32 / 32)).map(|room| room.id);
        Self {
            frame,
            placed: HashMap::new(),
            side,
            patches: Vec::new(),
            full: false,
            allocator,
            pages: Vec::new(),
            spare,
        }
    }

    /// Takes room for pixels of this size and their border.
    pub fn reserve(&mut self, size: UVec2) -> Option<Room> {
        let (is_small, size) = (is_small(size), size2(size.x as i32 + 2, size.y as i32 + 2));
        let room = is_small.then(|| self.on_a_page(size)).flatten().or_else(|| {
            let own = self.allocate(size)?;
            Some(Room { corner: own.rectangle.min, page: None, id: own.id })
        });
        self.full |= room.is_none();
        room
    }

    /// It frees what has long been idle, then grows, and then frees all that isn't being drawn.
    fn allocate(&mut self, size: Size) -> Option<Allocation> {
        let mut room = self.allocator.allocate(size).or_else(|| self.allocate_without_idle(size, FRAMES_IN_USE));
        while room.is_none() && self.side < MAX_SIDE {
            self.side = (self.side + GROWTH).min(MAX_SIDE);
            self.allocator.grow(Size::splat(self.side as i32));
            room = self.allocator.allocate(size);
        }
        room.or_else(|| self.allocate_without_idle(size, 1))
    }

    fn allocate_without_idle(&mut self, size: Size, frames: u64) -> Option<Allocation> {
        self.free_idle(false, frames);
        self.allocator.allocate(size)
    }

    /// Frees what wasn't drawn in the last `frames`, either on the pages or beside them.
    fn free_idle(&mut self, on_pages: bool, frames: u64) {
        let Self { frame, placed, allocator, pages, .. } = self;
        let idle = placed.extract_if(|_, placed| {
            placed.last_drawn + frames < *frame
                && placed.room.as_ref().is_none_or(|room| room.page.is_some()) == on_pages
        });
        for Room { page, id, .. } in idle.filter_map(|(_, idle)| idle.room) {
            page.map_or(&mut *allocator, |page| &mut pages[page].1).deallocate(id);
        }
    }

    /// Small things share pages. Strewn about, they would leave no room for a large picture.
    fn on_a_page(&mut self, size: Size) -> Option<Room> {
        self.on_an_open_page(size)
            .or_else(|| {
                self.free_idle(true, LONG_IDLE_FRAMES);
                self.on_an_open_page(size)
            })
            .or_else(|| {
                let corner = self.allocate(Size::splat(PAGE_SIDE))?.rectangle.min;
                self.pages.push((corner, AtlasAllocator::new(Size::splat(PAGE_SIDE))));
                self.on_an_open_page(size)
            })
    }

    fn on_an_open_page(&mut self, size: Size) -> Option<Room> {
        self.pages.iter_mut().enumerate().rev().find_map(|(index, (corner, page))| {
            let Allocation { id, rectangle } = page.allocate(size)?;
            Some(Room { corner: *corner + rectangle.min.to_vector(), page: Some(index), id })
        })
    }

    /// Where something lies, if it does. It keeps its room through this frame and the next.
    pub fn find(&mut self, key: Key) -> Option<Region> {
        let placed = self.placed.get_mut(&key)?;
        placed.last_drawn = self.frame;
        Some(placed.region)
    }

    pub fn place(&mut self, id: u64, size: UVec2, pixels: &[u8]) -> Option<Region> {
        let (room, region) = self.write(size, pixels)?;
        self.placed.insert(Key::Raster(id), Placed { room: Some(room), region, last_drawn: self.frame });
        Some(region)
    }

    /// A mask can't wait a frame, so it may take the spare room.
    pub fn place_mask(&mut self, mask: Mask, (size, coverage, extent): MaskPixels) -> Region {
        let pixels: Vec<u8> = coverage.iter().flat_map(|alpha| [*alpha; 4]).collect();
        let written = self.write(size, &pixels).or_else(|| {
            self.allocator.deallocate(self.spare.take_if(|_| self.full)?);
            self.write(size, &pixels)
        });
        let (room, region) = written.unzip();
        let region = region.unwrap_or_default().sized(extent);
        self.placed.insert(Key::Mask(mask), Placed { room, region, last_drawn: self.frame });
        region
    }

    /// Adds pixels that stay until the atlas is packed again.
    pub fn add(&mut self, size: UVec2, pixels: &[u8]) -> Option<Region> {
        self.write(size, pixels).map(|(_, region)| region)
    }

    /// Puts pixels inside a border that repeats their edge, so that filtering never shows a neighbour.
    fn write(&mut self, size: UVec2, pixels: &[u8]) -> Option<(Room, Region)> {
        if size.min_element() == 0 {
            return None;
        }
        let room = self.reserve(size)?;
        let corner = UVec2::new(room.corner.x as u32, room.corner.y as u32);
        let rows = || pixels.chunks_exact(size.x as usize * 4);
        let mut padded = Vec::with_capacity((size + 2).element_product() as usize * 4);
        for row in rows().take(1).chain(rows()).chain(rows().next_back()) {
            [&row[..4], row, &row[row.len() - 4..]].iter().for_each(|part| padded.extend_from_slice(part));
        }
        self.patches.push(Patch { corner, size: size + 2, pixels: padded });
        Some((room, Region { corner: (corner + 1).as_vec2(), pixels: size.as_vec2(), ..default() }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(side: u32) -> MaskPixels {
        (UVec2::splat(side), vec![255; (side * side) as usize], Vec2::ZERO)
    }

    #[test]
    fn small_things_that_come_and_go_leave_the_sheet_its_size_and_those_in_use_their_place() {
        let (mut sheet, steady) = (Sheet::new(1536, 0), Mask::Disc(0));
        let corner = sheet.place_mask(steady, square(10)).corner;
        // Together they would fill the sheet several times.
        for number in 1..5000 {
            sheet.frame += 20;
            sheet.place_mask(Mask::Disc(number), square(10 + number % 37));
            let (size, coverage, _) = square(10 + number % 53);
            let region = sheet.place(number.into(), size, &coverage.repeat(4)).unwrap();
            assert!(!Rect::from_corners(region.corner, region.corner + region.pixels).contains(corner));
            assert_eq!(sheet.find(Key::Mask(steady)).map(|region| region.corner), Some(corner));
            sheet.patches.clear();
        }
        assert_eq!((sheet.side, sheet.full), (1536, false));
        assert!(sheet.find(Key::Mask(Mask::Disc(1))).is_none() && sheet.find(Key::Raster(1)).is_none());
    }
}
