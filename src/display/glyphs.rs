//! Turns a glyph into pixels.

use bevy::prelude::{UVec2, Vec2};
use parley::FontData;
use swash::scale::image::Content;
use swash::scale::{Render, ScaleContext, Source, StrikeWith};
use swash::zeno::Vector;
use swash::{CacheKey, FontRef};

/// Glyphs are placed to this fraction of a pixel.
pub(super) const SUBPIXELS: f32 = 3.0;
/// In ems. A mod's font may have a glyph of any size.
const MAX_EXTENT: f32 = 8.0;

/// A mask's size, its coverage and its offset.
pub(super) type MaskPixels = (UVec2, Vec<u8>, Vec2);

/// A glyph at one size and one offset within its pixel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    pub(super) source: usize,
    pub(super) id: u16,
    pub(super) quarter_pixels: u32,
    pub(super) subpixel: u8,
}

enum GlyphSource {
    /// With the settings of its axes.
    Font(FontData, Vec<i16>, CacheKey),
    /// Some letters that the browser draws, and whether they are bold.
    #[cfg(target_family = "wasm")]
    Page(String, bool),
}

/// Sources are only ever added, so that the atlas can keep its glyphs.
#[derive(Default)]
pub(super) struct Glyphs {
    sources: Vec<GlyphSource>,
    scaling: ScaleContext,
}

impl Glyphs {
    fn number_of(&mut self, is_it: impl Fn(&GlyphSource) -> bool, new: impl FnOnce() -> GlyphSource) -> usize {
        self.sources.iter().position(is_it).unwrap_or_else(|| {
            self.sources.push(new());
            self.sources.len() - 1
        })
    }

    pub fn of_font(&mut self, font: &FontData, axes: &[i16]) -> usize {
        self.number_of(
            |source| matches!(source, GlyphSource::Font(own, own_axes, _) if own == font && own_axes == axes),
            || GlyphSource::Font(font.clone(), axes.into(), CacheKey::new()),
        )
    }

    #[cfg(target_family = "wasm")]
    pub fn of_page(&mut self, letters: &str, is_bold: bool) -> usize {
        self.number_of(
            |source| matches!(source, GlyphSource::Page(own, bold) if own == letters && *bold == is_bold),
            || GlyphSource::Page(letters.into(), is_bold),
        )
    }

    /// Whether it leaves any mark. Some formats of emoji leave none.
    pub fn is_visible(&mut self, source: usize, id: u16) -> bool {
        !self.rasterise(Glyph { source, id, quarter_pixels: 48, subpixel: 0 }).1.is_empty()
    }

    /// Its offset is that of its top left corner from its origin, y down.
    pub fn rasterise(&mut self, glyph: Glyph) -> MaskPixels {
        let pixels = glyph.quarter_pixels as f32 / 4.0;
        match &self.sources[glyph.source] {
            GlyphSource::Font(data, axes, key) => {
                let Some(font) = FontRef::from_index(data.data.data(), data.index as usize) else {
                    return Default::default();
                };
                let mut scaler =
                    self.scaling.builder(FontRef { key: *key, ..font }).size(pixels).normalized_coords(axes).build();
                let bounds = scaler.scale_outline(glyph.id).map(|outline| outline.bounds());
                if bounds.is_some_and(|bounds| bounds.width().max(bounds.height()) > MAX_EXTENT * pixels) {
                    return Default::default();
                }
                let sources = [Source::ColorOutline(0), Source::ColorBitmap(StrikeWith::BestFit), Source::Outline];
                let offset = Vector::new(f32::from(glyph.subpixel) / SUBPIXELS, 0.0);
                let image = Render::new(&sources).offset(offset).render(&mut scaler, glyph.id).unwrap_or_default();
                let coverage = if image.content == Content::Color { in_one_colour(&image.data) } else { image.data };
                let place = image.placement;
                (UVec2::new(place.width, place.height), coverage, Vec2::new(place.left as f32, -place.top as f32))
            }
            #[cfg(target_family = "wasm")]
            GlyphSource::Page(letters, is_bold) => {
                let coverage = in_one_colour(&crate::platform::page::draw_letters(letters, pixels, *is_bold));
                let (margin, height) = ((pixels / 4.0).ceil(), (pixels * 1.75).ceil() as u32);
                (
                    UVec2::new(coverage.len() as u32 / height, height),
                    coverage,
                    -Vec2::new(margin, (pixels * 1.25).ceil()),
                )
            }
        }
    }
}

/// An emoji takes the text's colour, and keeps its light and dark.
fn in_one_colour(rgba: &[u8]) -> Vec<u8> {
    let cover = |[r, g, b, a]: &[u8; 4]| (u32::from(*a) * (64 + u32::from(*r.max(g).max(b)) * 3 / 4) / 255) as u8;
    rgba.as_chunks().0.iter().map(cover).collect()
}
