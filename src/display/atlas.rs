//! The one texture: all art at the display's real pixel density, and glyphs as they are needed.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use cloudbreak_content::{Content, Name};
use guillotiere::{AtlasAllocator, size2};
use tiny_skia::Pixmap;

use super::font::Typesetter;
use super::masks::{Mask, MaskPixels};
use crate::engine::objects::Intent;
use crate::engine::pace::TickPacer;
use crate::engine::setup::LoadedContent;
use crate::engine::view::View;
use crate::platform::Job;

/// The largest texture that every GPU we run on takes.
const MAX_SIDE: u32 = 4096;
/// The part of the atlas that art may fill. The rest is for glyphs, and for what packing wastes.
const MAX_ART_SHARE: f32 = 0.62;
const PLACEHOLDER_ART: &str = "stand-in";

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
    masks: HashMap<Mask, Region>,
    rasters: Rasters,
    /// The content and density that were last asked for.
    requested: Option<(Arc<Content>, f32)>,
    /// The job that is drawing art, and what it has drawn so far.
    job: Option<(Job<(Name, Raster)>, Rasters)>,
    full: bool,
    /// Set when drawing to a window. During play, a new mask is then rasterised by a job, and appears a frame or two
    /// late.
    pub(super) is_live: bool,
    in_play: bool,
    masks_to_draw: Vec<Mask>,
    mask_job: Option<Job<(Mask, MaskPixels)>>,
}

impl Default for Atlas {
    fn default() -> Self {
        Self {
            side: 1,
            patches: Vec::new(),
            white: Region::default(),
            allocator: AtlasAllocator::new(size2(1, 1)),
            art: HashMap::new(),
            masks: HashMap::new(),
            rasters: HashMap::new(),
            requested: None,
            job: None,
            full: false,
            is_live: false,
            masks_to_draw: Vec::new(),
            mask_job: None,
            in_play: false,
        }
    }
}

impl Atlas {
    /// Art by id, or the placeholder if it is missing.
    pub fn art(&self, name: &str) -> Region {
        let plain = Region { extent: Vec2::splat(16.0), ..self.white };
        self.art.get(name).or_else(|| self.art.get(PLACEHOLDER_ART)).copied().unwrap_or(plain)
    }

    pub fn has(&self, name: &str) -> bool {
        self.art.contains_key(name)
    }

    /// Whether the art is at the density that the window has now.
    pub fn is_current(&self) -> bool {
        self.job.is_none() && self.requested.is_some()
    }

    /// Has everything sent to the GPU again in the next frame, for a device that has just been opened.
    pub(super) fn resend(&mut self) {
        self.full = true;
    }

    pub(super) fn has_mask(&self, mask: Mask) -> bool {
        self.masks.contains_key(&mask)
    }

    /// Finds a mask, or has it drawn.
    pub(super) fn mask(&mut self, mask: Mask, typesetter: &mut Typesetter) -> Region {
        if let Some(region) = self.masks.get(&mask) {
            return *region;
        }
        if self.in_play && self.is_live {
            self.masks_to_draw.push(mask);
            return *self.masks.entry(mask).or_default();
        }
        self.add_mask(mask, mask.draw(typesetter))
    }

    fn add_mask(&mut self, mask: Mask, (size, coverage, extent): MaskPixels) -> Region {
        let pixels: Vec<u8> = coverage.iter().flat_map(|alpha| [*alpha; 4]).collect();
        let region = Region { extent, ..self.add(size, &pixels) };
        self.masks.insert(mask, region);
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
        self.side = ((area as f32 / MAX_ART_SHARE).sqrt() as u32).next_multiple_of(512).clamp(1024, MAX_SIDE);
        loop {
            (self.allocator, self.full) = (AtlasAllocator::new(size2(self.side as i32, self.side as i32)), false);
            self.patches.clear();
            self.masks.clear();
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

/// Rasterises what has changed since `old`, one picture per item.
fn rasterise(
    content: Arc<Content>,
    pixels_per_unit: f32,
    old: Rasters,
) -> impl Iterator<Item = Option<(Name, Raster)>> {
    let mut sizes: HashMap<&Name, Vec2> = content.art.iter().map(|(name, art)| (name, art.size)).collect();
    // A ship is shown larger where it is chosen.
    for plane in &content.planes.items {
        sizes
            .entry(&plane.art)
            .and_modify(|size| *size = size.max(plane.size * if plane.selectable { 1.6 } else { 1.0 }));
    }
    // If it won't all fit, the largest pictures lose resolution first: they are soft backgrounds.
    let pixels = |size: Vec2, max_pixels: f32| {
        let fit = (max_pixels / size.element_product()).sqrt().min(MAX_SIDE as f32 / 2.0 / size.max_element());
        (size * pixels_per_unit.min(fit) - 0.01).ceil().as_uvec2().max(UVec2::ONE)
    };
    let pixel_budget = MAX_ART_SHARE * (MAX_SIDE * MAX_SIDE) as f32;
    let mut max_pixels = pixel_budget;
    while sizes.values().map(|size| pixels(*size, max_pixels).element_product() as f32).sum::<f32>() > pixel_budget {
        max_pixels *= 0.8;
    }
    let sizes: Vec<_> = sizes.into_iter().map(|(name, size)| (name.clone(), pixels(size, max_pixels))).collect();
    sizes.into_iter().map(move |(name, size)| {
        let art = &content.art[&name];
        let cached = old.get(&name).filter(|old| {
            (old.fingerprint, old.pixels.width(), old.pixels.height()) == (art.fingerprint, size.x, size.y)
        });
        let pixels = cached.map(|old| old.pixels.clone()).or_else(|| art.rasterise(size.x, size.y).map(Arc::new))?;
        Some((name, Raster { fingerprint: art.fingerprint, size: art.size, pixels }))
    })
}

/// Redraws the art in the background when it or the window changes. The old art is used until then.
pub(super) fn refresh(loaded_content: Res<LoadedContent>, view: Res<View>, mut atlas: ResMut<Atlas>) {
    let first = atlas.requested.is_none();
    let same = |(content, pixels_per_unit): &(Arc<Content>, f32)| {
        Arc::ptr_eq(content, &loaded_content.0) && *pixels_per_unit == view.pixels_per_unit
    };
    if atlas.job.is_none() && !atlas.requested.as_ref().is_some_and(same) {
        let (content, pixels_per_unit, old) = (loaded_content.0.clone(), view.pixels_per_unit, atlas.rasters.clone());
        atlas.requested = Some((content.clone(), pixels_per_unit));
        atlas.job = Some((Job::start(rasterise(content, pixels_per_unit, old)), Rasters::new()));
    }
    if let Some((job, drawn)) = &mut atlas.job {
        drawn.extend(if first { job.wait() } else { job.poll() });
    }
    if let Some((_, rasters)) = atlas.job.take_if(|(job, _)| job.is_done()) {
        atlas.rasters = rasters;
        atlas.pack();
    } else if atlas.full {
        atlas.pack();
    }
}

pub(super) fn collect_masks(pace: Res<TickPacer>, intent: Res<Intent>, mut atlas: ResMut<Atlas>) {
    atlas.in_play = !pace.paused && !intent.ignored;
    for (mask, drawn) in atlas.mask_job.as_mut().map(Job::poll).unwrap_or_default() {
        atlas.add_mask(mask, drawn);
    }
}

/// Starts to draw the masks that this frame lacked.
pub(super) fn start_mask_job(mut atlas: ResMut<Atlas>) {
    if !atlas.masks_to_draw.is_empty() && atlas.mask_job.as_ref().is_none_or(Job::is_done) {
        let (masks, mut typesetter) = (std::mem::take(&mut atlas.masks_to_draw), None);
        let draw = move |mask: Mask| Some((mask, mask.draw(typesetter.get_or_insert_default())));
        atlas.mask_job = Some(Job::start(masks.into_iter().map(draw)));
    }
}
