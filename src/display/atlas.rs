//! The one texture: art at the display's real pixel density, and glyphs as they are needed.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use cloudbreak_content::{Animation, Art, Content, Kind, Name};

use super::masks::Mask;
use super::packing::{MAX_ART_PIXELS, pack};
use super::pictures::{MAX_PIXELS, Picture, Pictures, Quality, Raster, RasterOrder, drop_idle, drop_long_idle};
use super::preload::{Preload, WantedArt, carry_over};
use super::sheet::{Key, LONG_IDLE_FRAMES, Region, Sheet};
use super::typesetter::Typesetter;
use crate::engine::setup::LoadedContent;
use crate::engine::view::View;
use crate::platform::{IN_BROWSER, Job, Task};

const PLACEHOLDER_ART: &str = "stand-in";
/// In units, of the white square that is drawn if even the placeholder is missing.
const PLAIN_SIZE: Vec2 = Vec2::splat(16.0);
/// In pixels a unit. A page starts with art no finer than this, which is quick to draw, and then sharpens it.
const FIRST_DENSITY_IN_BROWSER: f32 = 1.0;

#[derive(Resource)]
pub(crate) struct Atlas {
    pub(super) sheet: Sheet,
    pub(super) white: Region,
    transparent: Region,
    pictures: Pictures,
    animations: HashMap<Name, Animation>,
    /// Seconds, for the animations that have no age of their own.
    pub(super) time: f32,
    quality: Quality,
    /// The pixels that art may have.
    budget: f32,
    /// The content and density that were last asked for.
    requested: Option<(Arc<Content>, f32)>,
    /// The files whose art was asked for with them.
    requested_roots: Vec<(Kind, String)>,
    /// Something else is needed than is being drawn.
    is_outdated: bool,
    preload: Option<Preload>,
    /// Set when drawing to a window. A new size of a picture is then rasterised by a job, while the nearest is drawn.
    pub(super) is_live: bool,
    rasters_to_draw: Vec<(Name, Art, UVec2)>,
    raster_job: Option<Job<(Name, Raster)>>,
}

impl Default for Atlas {
    fn default() -> Self {
        Self {
            sheet: Sheet::new(1, 0),
            white: Region::default(),
            transparent: Region::default(),
            pictures: HashMap::new(),
            animations: HashMap::new(),
            time: 0.0,
            quality: Quality { pixels_per_unit: 1.0, max_pixels: MAX_PIXELS },
            budget: MAX_ART_PIXELS,
            requested: None,
            requested_roots: Vec::new(),
            is_outdated: false,
            preload: None,
            is_live: false,
            rasters_to_draw: Vec::new(),
            raster_job: None,
        }
    }
}

impl Atlas {
    /// The size in units of some art, or of the placeholder if it is missing.
    pub fn size_of(&self, name: &str) -> Vec2 {
        let picture = self.pictures.get(name).or_else(|| self.pictures.get(PLACEHOLDER_ART));
        picture.map_or(PLAIN_SIZE, |picture| picture.art.size)
    }

    pub fn has(&self, name: &str) -> bool {
        self.pictures.contains_key(name)
    }

    /// Makes art that is no part of the content drawable, until the content changes. Gives the name to draw it by.
    pub fn lend(&mut self, art: &Art, units: Vec2) -> Name {
        let (name, density) = (Name::from(format!("/{:x}", art.fingerprint)), self.quality.pixels_per_unit);
        self.pictures.entry(name.clone()).or_insert_with(|| Picture::new(art, units, density));
        name
    }

    pub(super) fn animation(&self, name: &str) -> Option<&Animation> {
        self.animations.get(name)
    }

    /// The id of the frame to show, for art that has frames.
    pub(super) fn frame_of(&self, name: &str, age: Option<f32>) -> Option<Name> {
        self.animation(name).map(|animation| animation.frames[animation.frame_at(age.unwrap_or(self.time))].clone())
    }

    /// Art by id, or the placeholder if it is missing, for drawing at this size in pixels.
    pub fn art(&mut self, name: &str, drawn: Vec2) -> Region {
        let Some(picture) = self.pictures.get_mut(name) else {
            let plain = Region { extent: PLAIN_SIZE, ..self.white };
            return if name == PLACEHOLDER_ART { plain } else { self.art(PLACEHOLDER_ART, drawn) };
        };
        let drawn = drawn.abs().max(Vec2::ONE);
        let index = picture.find(drawn, self.quality).or_else(|| {
            let ordered = picture.ordered.iter().copied().find(|size| picture.would_suit(*size, drawn));
            let wanted = ordered.unwrap_or_else(|| picture.stepped_size(drawn));
            if !self.is_live || (picture.rasters.is_empty() && !IN_BROWSER) {
                picture.insert(Raster::draw(&picture.art, wanted, self.quality.max_pixels));
            } else if !picture.ordered.contains(&wanted) {
                picture.ordered.push(wanted);
                self.rasters_to_draw.push((name.into(), picture.art.clone(), wanted));
            }
            picture.nearest(drawn)
        });
        let Some(raster) = index.map(|index| &mut picture.rasters[index]) else {
            return Region { extent: picture.art.size, ..self.transparent };
        };
        raster.mark_used(self.sheet.frame);
        let crisp = picture.art.crisp && (drawn + 0.5).cmpge(picture.largest.as_vec2()).any();
        Region { extent: picture.art.size, crisp, colour: raster.colour, ..raster.region(&mut self.sheet) }
    }

    /// Only in a browser are there frames before it is.
    #[cfg(target_family = "wasm")]
    pub fn is_loaded(&self) -> bool {
        !self.pictures.is_empty()
    }

    /// Whether the art is at the density that the window has now, and at the sizes at which it was last drawn.
    pub fn is_current(&self) -> bool {
        let is_drawing = self.preload.is_some() || self.raster_job.is_some() || !self.rasters_to_draw.is_empty();
        self.requested.is_some() && !self.is_outdated && !is_drawing && !self.sheet.full
    }

    /// Has everything sent to the GPU again in the next frame, for a device that has just been opened.
    pub(super) fn resend(&mut self) {
        self.sheet.full = true;
    }

    /// Finds a mask, or draws it now, so that no letter is a frame late.
    pub(super) fn mask(&mut self, mask: Mask, typesetter: &mut Typesetter) -> Region {
        self.sheet.find(Key::Mask(mask)).unwrap_or_else(|| self.sheet.place_mask(mask, mask.draw(typesetter)))
    }

    fn replace_pictures(&mut self, mut pictures: Pictures, pixels_per_unit: f32) {
        carry_over(std::mem::take(&mut self.pictures), &mut pictures);
        drop_idle(&mut pictures, self.sheet.frame);
        // The sheet has grown for one density, and any limit on rasters was set for the art that was in use.
        let Quality { pixels_per_unit: old_density, max_pixels } = self.quality;
        self.sheet.full |= self.white.pixels == Vec2::ZERO || old_density != pixels_per_unit || max_pixels < MAX_PIXELS;
        (self.pictures, self.budget, self.quality.pixels_per_unit) = (pictures, MAX_ART_PIXELS, pixels_per_unit);
        self.raster_job = None;
        self.rasters_to_draw.clear();
    }

    fn collect_rasters(&mut self) {
        for (name, mut raster) in self.raster_job.as_mut().map(Job::poll).unwrap_or_default() {
            let Some(picture) = self.pictures.get_mut(&name) else { continue };
            raster.mark_used(self.sheet.frame);
            picture.insert(raster);
        }
        self.raster_job.take_if(|job| job.is_done());
    }
}

/// Redraws the art in the background when it, the window or the stage changes. The old art is used until then.
pub(super) fn refresh(
    (loaded_content, view, wanted): (Res<LoadedContent>, Res<View>, WantedArt),
    mut atlas: ResMut<Atlas>,
) {
    let atlas = &mut *atlas;
    atlas.sheet.frame += 1;
    let first = atlas.requested.is_none();
    let same = |(content, pixels_per_unit): &(Arc<Content>, f32)| {
        Arc::ptr_eq(content, &loaded_content.0) && *pixels_per_unit == view.pixels_per_unit
    };
    let is_requested =
        |(kind, id): (Kind, &Name)| atlas.requested_roots.iter().any(|root| root.0 == kind && *root.1 == **id);
    atlas.is_outdated = !(atlas.requested.as_ref().is_some_and(same) && wanted.roots().all(is_requested));
    if atlas.preload.is_none() && std::mem::take(&mut atlas.is_outdated) {
        atlas.requested_roots = wanted.all_roots(&loaded_content);
        let density = view.pixels_per_unit.min(if first && IN_BROWSER { FIRST_DENSITY_IN_BROWSER } else { f32::MAX });
        atlas.requested = Some((loaded_content.0.clone(), density));
        atlas.preload = Some(Preload::start(&loaded_content.0, &atlas.requested_roots, density, &atlas.pictures));
    }
    let finished = atlas.preload.as_mut().and_then(|preload| preload.collect(first && !atlas.is_live && !IN_BROWSER));
    atlas.preload.take_if(|_| finished.is_some());
    // A window's first frames rasterise what they show, and don't wait for the rest.
    let unfinished = atlas.preload.as_ref().filter(|_| first && !IN_BROWSER).map(Preload::unfinished);
    if let Some(pictures) = finished.or(unfinished) {
        atlas.animations = atlas.requested.iter().flat_map(|(content, _)| content.animations.clone()).collect();
        atlas.replace_pictures(pictures, atlas.requested.as_ref().map_or(1.0, |(_, density)| *density));
    }
    atlas.collect_rasters();
    if atlas.sheet.frame.is_multiple_of(LONG_IDLE_FRAMES / 4) {
        drop_long_idle(&mut atlas.pictures, atlas.sheet.frame);
    }
    if atlas.sheet.full {
        atlas.sheet = pack(&mut atlas.pictures, atlas.sheet.frame, &mut atlas.budget, &mut atlas.quality);
        atlas.white = atlas.sheet.add(UVec2::ONE, &[255; 4]).unwrap_or_default();
        atlas.transparent = atlas.sheet.add(UVec2::ONE, &[0; 4]).unwrap_or_default();
    }
}

/// Starts to draw the rasters that this frame lacked.
pub(super) fn start_jobs(mut atlas: ResMut<Atlas>) {
    if !atlas.rasters_to_draw.is_empty() && atlas.raster_job.is_none() {
        let (orders, max_pixels) = (std::mem::take(&mut atlas.rasters_to_draw), atlas.quality.max_pixels);
        let order = |(name, art, size)| RasterOrder::new(name, &art, size, max_pixels);
        atlas.raster_job = Some(Task::start_all(orders.into_iter().map(order).collect()));
    }
}
