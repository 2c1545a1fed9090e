//! Fits all the rasters into one texture. It grows first, and then they shrink: the largest and the idle before others.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::pictures::{MAX_PIXELS, Pictures, Quality, Raster, limit_within, limited};
use super::sheet::{MAX_SIDE, Sheet};

/// The part of the atlas that art fills at first. The rest is for other sizes, glyphs, and what packing wastes.
const PRELOAD_SHARE: f32 = 0.62;
pub(super) const PRELOAD_PIXELS: f32 = PRELOAD_SHARE * (MAX_SIDE * MAX_SIDE) as f32;
pub(super) const MAX_ART_PIXELS: f32 = 0.7 * (MAX_SIDE * MAX_SIDE) as f32;
/// The limit of a raster that isn't in use, as a part of the limit of one that is.
const IDLE_SHARE: f32 = 1.0 / 16.0;
const SIDE_STEP: u32 = 512;

/// Drops the rasters that are no longer needed, and places the rest in a new sheet. Lowers `budget` until they fit,
/// and sets the limit that follows from it.
pub(super) fn pack(pictures: &mut Pictures, frame: u64, budget: &mut f32, quality: &mut Quality) -> Sheet {
    let is_in_use = |raster: &Raster| raster.in_use_until > frame;
    let mut pictures: Vec<_> = pictures.iter_mut().collect();
    pictures.sort_by_key(|(name, _)| *name);
    let mut rasters: Vec<&mut Raster> = Vec::new();
    for (_, picture) in pictures {
        picture.rasters.retain(|raster| raster.is_preloaded || is_in_use(raster));
        rasters.extend(&mut picture.rasters);
    }
    let own_limit = |raster: &Raster, limit: f32| if is_in_use(raster) { limit } else { limit * IDLE_SHARE };
    let size_under = |raster: &Raster, limit: f32| limited(raster.size(), own_limit(raster, limit));
    loop {
        // One that is in use but coarse is about to be drawn again, and needs room for that.
        let claim = |raster: &Raster, limit: f32| {
            let least = if is_in_use(raster) { quality.least(raster.wanted.element_product() as f32) } else { 0.0 };
            least.max(raster.size().element_product() as f32).min(own_limit(raster, limit))
        };
        let total = |limit| rasters.iter().map(|raster| claim(raster, limit)).sum::<f32>();
        let limit = limit_within(*budget, MAX_PIXELS / IDLE_SHARE, total);
        let claimed = total(limit);
        rasters.sort_by_key(|raster| Reverse(size_under(raster, limit).y));
        let sizes: Vec<_> = rasters.iter().map(|raster| size_under(raster, limit)).collect();
        if let Some(mut sheet) = smallest_sheet(&sizes) {
            for (raster, size) in rasters.into_iter().zip(sizes) {
                raster.shrink(size);
                raster.place(&mut sheet);
            }
            quality.max_pixels = limit;
            return sheet;
        }
        *budget = claimed * 0.9;
    }
}

/// An empty sheet that takes these sizes, in this order, and a little more.
fn smallest_sheet(sizes: &[UVec2]) -> Option<Sheet> {
    let area: f32 = sizes.iter().map(|size| size.element_product() as f32).sum();
    let least = ((area / PRELOAD_SHARE).sqrt() as u32).next_multiple_of(SIDE_STEP).clamp(1024, MAX_SIDE);
    let fits = |side: &u32| {
        let mut trial = Sheet::new(*side);
        sizes.iter().chain([&UVec2::splat(64)]).all(|size| trial.reserve(*size).is_some())
    };
    (least..=MAX_SIDE).step_by(SIDE_STEP as usize).find(fits).map(Sheet::new)
}
