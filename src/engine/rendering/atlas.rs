//! The one texture: all art at the display's real pixel density, and glyphs as they are needed.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use guillotiere::{AtlasAllocator, size2};
use tiny_skia::Pixmap;

use super::font::Typesetter;
use super::marks::{Drawn, GlyphWorker, Mark};
use crate::content::{Content, Name};
use crate::engine::Library;
use crate::engine::objects::Intent;
use crate::engine::pace::Pace;
use crate::engine::view::View;

/// The largest texture that every GPU we run on takes.
const MAX_SIDE: u32 = 4096;
/// The part of the atlas that art may fill. The rest is for glyphs, and for what packing wastes.
const FILL: f32 = 0.62;
const STAND_IN: &str = "stand-in";

/// A picture's place in the atlas.
#[derive(Clone, Copy, Default)]
pub(crate) struct Region {
    pub corner: Vec2,
    pub pixels: Vec2,
    /// For art, its size in units. For a glyph, the offset of its corner in pixels.
    pub extent: Vec2,
}

/// Pixels waiting to go to the GPU.
pub(super) struct Patch {
    pub corner: UVec2,
    pub size: UVec2,
    pub pixels: Vec<u8>,
}

#[derive(Clone)]
struct Raster {
    fingerprint: u64,
    size: Vec2,
    pixels: Arc<Pixmap>,
}

type Rasters = HashMap<Name, Raster>;

#[derive(Resource)]
pub(crate) struct Atlas {
    pub(super) side: u32,
    pub(super) patches: Vec<Patch>,
    pub(super) white: Region,
    allocator: AtlasAllocator,
    art: HashMap<Name, Region>,
    marks: HashMap<Mark, Region>,
    rasters: Rasters,
    /// The content and density that were last asked for.
    wanted: Option<(Arc<Content>, f32)>,
    job: Option<JoinHandle<Rasters>>,
    full: bool,
    /// Only a game that is shown as it runs has one.
    pub(super) worker: Option<GlyphWorker>,
    in_play: bool,
}

impl Default for Atlas {
    fn default() -> Self {
        Self {
            side: 1,
            patches: Vec::new(),
            white: Region::default(),
            allocator: AtlasAllocator::new(size2(1, 1)),
            art: HashMap::new(),
            marks: HashMap::new(),
            rasters: HashMap::new(),
            wanted: None,
            job: None,
            full: false,
            worker: None,
            in_play: false,
        }
    }
}

impl Atlas {
    /// Art by id, or the stand-in for art that isn't there.
    pub fn art(&self, name: &str) -> Region {
        let plain = Region { extent: Vec2::splat(16.0), ..self.white };
        self.art.get(name).or_else(|| self.art.get(STAND_IN)).copied().unwrap_or(plain)
    }

    pub fn has(&self, name: &str) -> bool {
        self.art.contains_key(name)
    }

    /// Whether the art is at the density that the window has now.
    pub fn is_current(&self) -> bool {
        self.job.is_none() && self.wanted.is_some()
    }

    /// Has everything sent to the GPU again in the next frame, for a device that has just been opened.
    pub(super) fn resend(&mut self) {
        self.full = true;
    }

    pub(super) fn has_mark(&self, mark: Mark) -> bool {
        self.marks.contains_key(&mark)
    }

    /// Finds a mark, or has it drawn.
    pub(super) fn mark(&mut self, mark: Mark, typesetter: &mut Typesetter) -> Region {
        if let Some(region) = self.marks.get(&mark) {
            return *region;
        }
        if self.in_play && self.worker.as_ref().is_some_and(|worker| worker.orders.send(mark).is_ok()) {
            return *self.marks.entry(mark).or_default();
        }
        self.add_mark(mark, mark.draw(typesetter))
    }

    fn add_mark(&mut self, mark: Mark, (size, coverage, extent): Drawn) -> Region {
        let pixels: Vec<u8> = coverage.iter().flat_map(|alpha| [*alpha; 4]).collect();
        let region = Region { extent, ..self.add(size, &pixels) };
        self.marks.insert(mark, region);
        region
    }

    /// Adds pixels inside a border that repeats their edge, so that filtering never shows a neighbour.
    fn add(&mut self, size: UVec2, pixels: &[u8]) -> Region {
        if size.min_element() == 0 {
            return Region::default();
        }
        let Some(place) = self.allocator.allocate(size2(size.x as i32 + 2, size.y as i32 + 2)) else {
            self.full = true;
            return Region::default();
        };
        let rows = || pixels.chunks_exact(size.x as usize * 4);
        let mut padded = Vec::with_capacity((size + 2).element_product() as usize * 4);
        for row in rows().take(1).chain(rows()).chain(rows().next_back()) {
            [&row[..4], row, &row[row.len() - 4..]].iter().for_each(|part| padded.extend_from_slice(part));
        }
        let corner = UVec2::new(place.rectangle.min.x as u32, place.rectangle.min.y as u32);
        self.patches.push(Patch { corner, size: size + 2, pixels: padded });
        Region { corner: (corner + 1).as_vec2(), pixels: size.as_vec2(), extent: Vec2::ZERO }
    }

    fn pack(&mut self) {
        let mut rasters: Vec<_> = self.rasters.iter().map(|(name, raster)| (name.clone(), raster.clone())).collect();
        rasters.sort_by_key(|(name, raster)| (std::cmp::Reverse(raster.pixels.height()), name.clone()));
        let area: u32 = rasters.iter().map(|(_, raster)| raster.pixels.width() * raster.pixels.height()).sum();
        self.side = ((area as f32 / FILL).sqrt() as u32).next_multiple_of(512).clamp(1024, MAX_SIDE);
        loop {
            (self.allocator, self.full) = (AtlasAllocator::new(size2(self.side as i32, self.side as i32)), false);
            self.patches.clear();
            self.marks.clear();
            self.art.clear();
            self.white = self.add(UVec2::ONE, &[255; 4]);
            for (name, Raster { size, pixels, .. }) in &rasters {
                let region = self.add(UVec2::new(pixels.width(), pixels.height()), pixels.data());
                self.art.insert(name.clone(), Region { extent: *size, ..region });
            }
            if !std::mem::take(&mut self.full) || self.side == MAX_SIDE {
                return;
            }
            self.side += 512;
        }
    }
}

/// Draws what has changed since `old`.
fn rasterise(content: &Content, density: f32, old: &Rasters) -> Rasters {
    let mut sizes: HashMap<&Name, Vec2> = content.art.iter().map(|(name, art)| (name, art.size)).collect();
    // A ship is shown larger where it is chosen.
    for plane in &content.planes.items {
        sizes
            .entry(&plane.art)
            .and_modify(|size| *size = size.max(plane.size * if plane.selectable { 1.6 } else { 1.0 }));
    }
    // If it won't all fit, the largest pictures give way: they are soft backgrounds.
    let pixels = |size: Vec2, most: f32| {
        let fit = (most / size.element_product()).sqrt().min(MAX_SIDE as f32 / 2.0 / size.max_element());
        (size * density.min(fit) - 0.01).ceil().as_uvec2().max(UVec2::ONE)
    };
    let room = FILL * (MAX_SIDE * MAX_SIDE) as f32;
    let mut most = room;
    while sizes.values().map(|size| pixels(*size, most).element_product() as f32).sum::<f32>() > room {
        most *= 0.8;
    }
    let raster = |(name, art): (&Name, &crate::content::Art)| {
        let size = pixels(sizes[name], most);
        let kept = old.get(name).filter(|old| {
            (old.fingerprint, old.pixels.width(), old.pixels.height()) == (art.fingerprint, size.x, size.y)
        });
        let pixels = kept.map(|old| old.pixels.clone()).or_else(|| art.rasterise(size.x, size.y).map(Arc::new))?;
        Some((name.clone(), Raster { fingerprint: art.fingerprint, size: art.size, pixels }))
    };
    content.art.iter().filter_map(raster).collect()
}

/// Redraws the art on another thread when it or the window changes. The old art serves meanwhile.
pub(super) fn refresh(library: Res<Library>, view: Res<View>, mut atlas: ResMut<Atlas>) {
    let first = atlas.wanted.is_none();
    let same = |(content, density): &(Arc<Content>, f32)| Arc::ptr_eq(content, &library.0) && *density == view.density;
    if atlas.job.is_none() && !atlas.wanted.as_ref().is_some_and(same) {
        let (content, density, old) = (library.0.clone(), view.density, atlas.rasters.clone());
        atlas.wanted = Some((content.clone(), density));
        atlas.job = Some(thread::spawn(move || rasterise(&content, density, &old)));
    }
    if let Some(Ok(rasters)) = atlas.job.take_if(|job| first || job.is_finished()).map(JoinHandle::join) {
        atlas.rasters = rasters;
        atlas.pack();
    } else if atlas.full {
        atlas.pack();
    }
}

pub(super) fn collect_marks(pace: Res<Pace>, intent: Res<Intent>, mut atlas: ResMut<Atlas>) {
    atlas.in_play = !pace.paused && !intent.ignored;
    while let Some((mark, drawn)) = atlas.worker.as_mut().and_then(GlyphWorker::collect) {
        atlas.add_mark(mark, drawn);
    }
}
