//! A picture's rasters: one for each size at which it is drawn, so that the GPU never has to shrink one by much.

use std::f32::consts::SQRT_2;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use cloudbreak_content::{Art, Name, resized};
use serde::{Deserialize, Serialize};
use tiny_skia::{IntSize, Pixmap};

use super::sheet::{FRAMES_IN_USE, Key, LONG_IDLE_FRAMES, MAX_SIDE, Region, Sheet, is_small};
use crate::platform::Task;

/// Of one raster.
pub(super) const MAX_PIXELS: f32 = 2048.0 * 2048.0;
/// The GPU skips pixels when it shrinks by 2. This leaves a ship, which is chosen at 1.6 times its size, one raster.
const MAX_SHRINKING: f32 = 1.7;

pub(super) type Pictures = HashMap<Name, Picture>;

/// How sharp rasters can be.
#[derive(Clone, Copy)]
pub(super) struct Quality {
    pub pixels_per_unit: f32,
    /// For one raster, so that all fit.
    pub max_pixels: f32,
}

impl Quality {
    /// How many of some pixels on the display must be kept, where there is room: one for each square unit.
    pub fn least(self, pixels: f32) -> f32 {
        pixels / (self.pixels_per_unit * self.pixels_per_unit).max(1.0)
    }
}

#[derive(Clone)]
pub(super) struct Raster {
    /// Shared only by rasters of one picture at one size.
    pub id: u64,
    /// The size that it stands for. It has fewer pixels when the atlas is crowded.
    pub wanted: UVec2,
    pub pixels: Arc<Pixmap>,
    pub colour: [u8; 4],
    /// Kept while it isn't in use.
    pub is_preloaded: bool,
    /// The preloaded one that this is a sharper copy of, which is kept in its place once it is idle.
    coarse: Option<Box<Raster>>,
    pub in_use_until: u64,
}

/// A raster that is to be drawn.
#[derive(Serialize, Deserialize)]
pub(super) struct RasterOrder {
    name: Name,
    art: Art,
    wanted: [u32; 2],
    size: [u32; 2],
}

impl RasterOrder {
    pub fn new(name: Name, art: &Art, wanted: UVec2, max_pixels: f32) -> Self {
        Self { name, art: art.clone(), wanted: wanted.into(), size: limited(wanted, max_pixels).into() }
    }

    pub fn pixels(&self) -> u32 {
        self.size[0] * self.size[1]
    }
}

impl Task for RasterOrder {
    type Output = (Name, Raster);

    fn run(&self) -> Vec<u8> {
        let [width, height] = self.size;
        self.art.rasterise(width, height).map_or_else(|| vec![255; (width * height * 4) as usize], Pixmap::take)
    }

    fn finish(self, bytes: Vec<u8>) -> Self::Output {
        let pixels = IntSize::from_wh(self.size[0], self.size[1]).and_then(|size| Pixmap::from_vec(bytes, size));
        static DRAWN: AtomicU64 = AtomicU64::new(0);
        let (wanted, pixels) = (self.wanted.into(), Arc::new(pixels.expect("a raster is never empty")));
        (
            self.name,
            Raster {
                wanted,
                colour: leading_colour(&pixels),
                pixels,
                id: DRAWN.fetch_add(1, Ordering::Relaxed),
                is_preloaded: false,
                coarse: None,
                in_use_until: 0,
            },
        )
    }
}

impl Raster {
    pub fn draw(art: &Art, wanted: UVec2, max_pixels: f32) -> Self {
        let order = RasterOrder::new(default(), art, wanted, max_pixels);
        let pixels = order.run();
        order.finish(pixels).1
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.pixels.width(), self.pixels.height())
    }

    pub fn mark_used(&mut self, frame: u64) {
        self.in_use_until = frame + FRAMES_IN_USE;
    }

    pub fn is_in_use(&self, frame: u64) -> bool {
        self.in_use_until > frame
    }

    /// Finds it in the sheet, or puts it there. In the middle of a frame nothing can be moved, so it takes what room
    /// there is, for a smaller copy if need be.
    pub fn region(&self, sheet: &mut Sheet) -> Region {
        let place = |sheet: &mut Sheet, raster: &Self| sheet.place(self.id, raster.size(), raster.pixels.data());
        if let Some(region) = sheet.find(Key::Raster(self.id)).or_else(|| place(sheet, self)) {
            return region;
        }
        let mut copy = self.clone();
        while copy.size() != UVec2::ONE {
            copy.shrink((copy.size() / 2).max(UVec2::ONE));
            if let Some(region) = place(sheet, &copy) {
                return region;
            }
        }
        Region::default()
    }

    pub fn shrink(&mut self, size: UVec2) {
        if size != self.size() {
            self.pixels = Arc::new(resized(&self.pixels, size).expect("a raster is never empty"));
        }
    }
}

#[derive(Clone)]
pub(super) struct Picture {
    pub art: Art,
    /// The largest raster that it may have.
    pub largest: UVec2,
    pub rasters: Vec<Raster>,
    /// The sizes that a job is to draw.
    pub ordered: Vec<UVec2>,
}

impl Picture {
    /// `units` is the largest size at which it is to be sharp.
    pub fn new(art: &Art, units: Vec2, pixels_per_unit: f32) -> Self {
        let pixels = whole_pixels(if art.crisp { art.pixels } else { units * pixels_per_unit });
        let largest = limited(pixels, MAX_PIXELS).min(UVec2::splat(MAX_SIDE - 2));
        Self { art: art.clone(), largest, rasters: Vec::new(), ordered: Vec::new() }
    }

    /// The raster for something that is always drawn at one size.
    pub fn exact_size(&self, drawn: Vec2) -> UVec2 {
        let is_near = self.largest.as_vec2().cmplt(drawn * MAX_SHRINKING);
        UVec2::select(is_near, self.largest, whole_pixels(drawn))
    }

    /// The raster for something whose size may change. Each step is 0.7 of the last, so a few serve every size.
    pub fn stepped_size(&self, drawn: Vec2) -> UVec2 {
        let side = |largest: f32, drawn: f32| {
            let mut side = largest;
            while largest >= drawn * MAX_SHRINKING && side >= drawn * SQRT_2 {
                side /= SQRT_2;
            }
            side
        };
        whole_pixels(Vec2::new(side(self.largest.x as f32, drawn.x), side(self.largest.y as f32, drawn.y)))
    }

    /// Whether a raster that stands for one size, and has another, is neither too coarse nor too fine.
    fn suits(&self, (wanted, size): (UVec2, UVec2), drawn: Vec2) -> bool {
        (wanted + 1).as_vec2().cmpge(drawn.min(self.largest.as_vec2())).all()
            && size.as_vec2().cmplt(drawn * MAX_SHRINKING + 1.0).all()
    }

    /// The same, of one that is yet to be drawn.
    pub fn would_suit(&self, size: UVec2, drawn: Vec2) -> bool {
        self.suits((size, size), drawn)
    }

    /// The raster to draw at this size in pixels, if there is a good one.
    pub fn find(&self, drawn: Vec2, quality: Quality) -> Option<usize> {
        let is_sharp = |raster: &Raster| {
            let possible = || limited(raster.wanted, quality.max_pixels).element_product() as f32;
            let needed = || quality.least(drawn.min(raster.wanted.as_vec2()).element_product()).min(possible());
            raster.size() == raster.wanted || raster.size().element_product() as f32 >= 0.7 * needed()
        };
        self.rasters.iter().position(|raster| self.suits((raster.wanted, raster.size()), drawn) && is_sharp(raster))
    }

    /// The raster to draw until there is a good one.
    pub fn nearest(&self, drawn: Vec2) -> Option<usize> {
        let misfit = |index: &usize| {
            let ratio = self.rasters[*index].size().as_vec2() / drawn;
            ratio.max(ratio.recip()).element_product()
        };
        (0..self.rasters.len()).min_by(|a, b| misfit(a).total_cmp(&misfit(b)))
    }

    /// Replaces the raster that stands for the same size.
    pub fn insert(&mut self, mut raster: Raster) {
        self.ordered.retain(|size| *size != raster.wanted);
        match self.rasters.iter_mut().find(|old| old.wanted == raster.wanted) {
            Some(old) => {
                raster.is_preloaded = old.is_preloaded;
                let mut replaced = std::mem::replace(old, raster);
                old.coarse = replaced.coarse.take().or(old.is_preloaded.then(|| Box::new(replaced)));
            }
            None => self.rasters.push(raster),
        }
    }
}

/// Drops the rasters that were drawn on demand and are no longer in use.
pub(super) fn drop_idle(pictures: &mut Pictures, frame: u64) {
    drop_on_demand(pictures, |raster| !raster.is_in_use(frame));
}

/// Drops those that have long been idle, so that a long run doesn't gather them. Small ones stay, as they take little
/// memory.
pub(super) fn drop_long_idle(pictures: &mut Pictures, frame: u64) {
    drop_on_demand(pictures, |raster| raster.in_use_until + LONG_IDLE_FRAMES <= frame && !is_small(raster.size()));
}

fn drop_on_demand(pictures: &mut Pictures, is_idle: impl Fn(&Raster) -> bool) {
    for picture in pictures.values_mut() {
        picture.rasters.retain(|raster| raster.is_preloaded || !is_idle(raster));
        for raster in picture.rasters.iter_mut().filter(|raster| is_idle(raster)) {
            if let Some(coarse) = raster.coarse.take() {
                *raster = *coarse;
            }
        }
    }
}

/// The mean of a picture's colours, each by its saturation, at full brightness.
fn leading_colour(picture: &Pixmap) -> [u8; 4] {
    let pixels = picture.data().as_chunks::<4>().0;
    let weighed = |&[r, g, b, _]: &[u8; 4]| {
        let colour = Vec3::new(r.into(), g.into(), b.into());
        colour * (1.0 + colour.max_element() - colour.min_element())
    };
    let sum: Vec3 = pixels.iter().step_by((pixels.len() / 512) | 1).map(weighed).sum();
    (sum * 255.0 / sum.max_element().max(1.0)).extend(255.0).to_array().map(|part| part as u8)
}

fn whole_pixels(size: Vec2) -> UVec2 {
    (size - 0.01).ceil().as_uvec2().max(UVec2::ONE)
}

/// The same shape, with no more than `max_pixels`.
pub(super) fn limited(size: UVec2, max_pixels: f32) -> UVec2 {
    let scale = (max_pixels / size.as_vec2().element_product()).sqrt().min(1.0);
    (size.as_vec2() * scale).as_uvec2().max(UVec2::ONE)
}

/// The highest limit, from `highest` down, under which the rasters come to no more than `budget`.
pub(super) fn limit_within(budget: f32, highest: f32, total_under: impl Fn(f32) -> f32) -> f32 {
    let mut limit = highest;
    while limit > 1.0 && total_under(limit) > budget {
        limit *= 0.8;
    }
    limit
}

#[cfg(test)]
mod tests {
    use cloudbreak_content::Content;

    use super::*;

    #[test]
    fn what_has_long_been_idle_goes_back_to_what_was_preloaded() {
        let art = &Content::built_in().art["orb"];
        let draw = |side, max_pixels| Raster::draw(art, UVec2::splat(side), max_pixels);
        let mut picture = Picture::new(art, Vec2::splat(400.0), 1.0);
        picture.insert(Raster { is_preloaded: true, ..draw(400, 100.0 * 100.0) });
        for side in [400, 200, 20] {
            let mut raster = draw(side, MAX_PIXELS);
            raster.mark_used(0);
            picture.insert(raster);
        }
        let mut pictures = Pictures::from([("orb".into(), picture)]);
        let mut sides_at = |frame| {
            drop_long_idle(&mut pictures, frame);
            pictures["orb"].rasters.iter().map(|raster| raster.size().x).collect::<Vec<_>>()
        };
        assert_eq!(sides_at(LONG_IDLE_FRAMES), [400, 200, 20]);
        assert_eq!(sides_at(LONG_IDLE_FRAMES + FRAMES_IN_USE), [100, 20]);
    }
}
