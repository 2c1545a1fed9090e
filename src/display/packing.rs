//! Fits the rasters that are in use into one texture. If the largest texture is too small, they shrink, the largest before others.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::pictures::{MAX_PIXELS, Pictures, Quality, Raster, drop_idle, limit_within, limited};
use super::sheet::{MAX_SIDE, Sheet};

/// The part of the atlas that art fills at first. The rest is for other sizes, glyphs, and what packing wastes.
const PRELOAD_SHARE: f32 = 0.62;
pub(super) const PRELOAD_PIXELS: f32 = PRELOAD_SHARE * (MAX_SIDE * MAX_SIDE) as f32;
pub(super) const MAX_ART_PIXELS: f32 = 0.7 * (MAX_SIDE * MAX_SIDE) as f32;
const SIDE_STEP: u32 = 512;
/// A smaller sheet would have to grow at once, even in a small window.
const MIN_SIDE: u32 = 1536;

/// Places the rasters that are in use in a new sheet. Lowers `budget` until they fit, and sets the limit that follows
/// from it.
pub(super) fn pack(pictures: &mut Pictures, frame: u64, budget: &mut f32, quality: &mut Quality) -> Sheet {
    drop_idle(pictures, frame);
    let mut pictures: Vec<_> = pictures.iter_mut().collect();
    pictures.sort_by_key(|(name, _)| *name);
    let mut rasters: Vec<&mut Raster> = pictures.into_iter().flat_map(|(_, picture)| &mut picture.rasters).collect();
    rasters.retain(|raster| raster.is_in_use(frame));
    loop {
        // One that is coarse is about to be drawn again, and needs room for that.
        let claim = |raster: &Raster, limit: f32| {
            let least = quality.least(raster.wanted.element_product() as f32);
            least.max(raster.size().element_product() as f32).min(limit)
        };
        let total = |limit| rasters.iter().map(|raster| claim(raster, limit)).sum::<f32>();
        let limit = limit_within(*budget, MAX_PIXELS, total);
        let claimed = total(limit);
        rasters.sort_by_key(|raster| Reverse(limited(raster.size(), limit).y));
        let sizes: Vec<_> = rasters.iter().map(|raster| limited(raster.size(), limit)).collect();
        if let Some(side) = smallest_side(&sizes, claimed) {
            let mut sheet = Sheet::new(side, frame);
            for (raster, size) in rasters.into_iter().zip(sizes) {
                raster.shrink(size);
                raster.region(&mut sheet);
            }
            quality.max_pixels = limit;
            return sheet;
        }
        *budget = claimed * 0.9;
    }
}

/// Of a sheet that takes these sizes, in this order, and a little more. Where it can, it has room for `area`.
fn smallest_side(sizes: &[UVec2], area: f32) -> Option<u32> {
    let least = ((area / PRELOAD_SHARE).sqrt() as u32).next_multiple_of(SIDE_STEP).clamp(MIN_SIDE, MAX_SIDE);
    let fits = |side: &u32| {
        let mut trial = Sheet::new(*side, 0);
        sizes.iter().chain([&UVec2::splat(64)]).all(|size| trial.reserve(*size).is_some()) && trial.side == *side
    };
    (least..=MAX_SIDE).step_by(SIDE_STEP as usize).find(fits)
}
