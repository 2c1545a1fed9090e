//! One checked picture, which is decoded each time that it is drawn.

use std::borrow::Cow;
use std::sync::Arc;

use cloudbreak_source::decode;
use glam::{UVec2, Vec2};
use serde::{Deserialize, Serialize};
use tiny_skia::Pixmap;

use super::bitmap::{self, Format};
use super::options::ArtOptions;
use super::svg;

/// A picture with a longer side, in units, is scaled down to this. Scenery's work grows with its pictures' size.
const MAX_UNITS: f32 = 8192.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Art {
    /// In units.
    pub size: Vec2,
    /// Its size in its file.
    pub pixels: Vec2,
    /// Pixel art, which isn't smoothed when it is enlarged.
    pub crisp: bool,
    /// The same for pictures that rasterise alike.
    pub fingerprint: u64,
    bytes: Arc<Cow<'static, [u8]>>,
}

impl Art {
    pub(super) fn new(bytes: Cow<'static, [u8]>, hash: u64, pixels: Vec2, options: ArtOptions) -> Self {
        let size = pixels / options.pixels_per_unit.max(pixels.max_element() / MAX_UNITS);
        let ArtOptions { crisp, .. } = options;
        Self { size, pixels, crisp, fingerprint: hash ^ u64::from(crisp), bytes: Arc::new(bytes) }
    }

    /// Renders the picture, stretched to this size in pixels.
    pub fn rasterise(&self, width: u32, height: u32) -> Option<Pixmap> {
        let size = Some(UVec2::new(width, height)).filter(|size| size.min_element() > 0)?;
        match Format::of(&self.bytes) {
            Some(format) => bitmap::draw_upright(format, &self.bytes, size, self.crisp),
            None => svg::draw(&decode("", &self.bytes).ok()?, size),
        }
    }
}
