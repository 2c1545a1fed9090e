//! Shapes and rasterises Noto Sans, with Noto Sans CJK for what that lacks.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::{Resource, UVec2, Vec2};
use cloudbreak_content::{LATIN_FONTS, chinese_fonts};
use swash::FontRef;
use swash::scale::{Render, ScaleContext, Source};
use swash::shape::ShapeContext;
use swash::zeno::Vector;

/// The cache of shaped lines is cleared when it grows past this.
const MAX_CACHED_LINES: usize = 1000;
/// Glyphs are placed to this fraction of a pixel.
const SUBPIXELS: f32 = 3.0;
const FACES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Regular,
    Bold,
    Display,
}

/// A glyph at one size and one offset within its pixel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    font: usize,
    id: u16,
    quarter_pixels: u32,
    subpixel: u8,
}

/// Glyphs and where each starts, in ems.
pub(crate) struct Line {
    glyphs: Vec<(usize, u16, f32)>,
    pub width: f32,
}

impl Line {
    /// Each glyph and the pixel column of its origin, for a line that starts at `left`.
    pub fn placed(&self, left: f32, pixels: f32) -> impl Iterator<Item = (Glyph, f32)> {
        self.glyphs.iter().map(move |(font, id, start)| {
            let x = left + start * pixels;
            let (quarter_pixels, subpixel) = ((pixels * 4.0) as u32, ((x - x.floor()) * SUBPIXELS) as u8);
            (Glyph { font: *font, id: *id, quarter_pixels, subpixel }, x.floor())
        })
    }
}

#[derive(Resource)]
pub(crate) struct Typesetter {
    /// One for each face, and then the Chinese ones, if they have come.
    fonts: Vec<FontRef<'static>>,
    shaping: ShapeContext,
    scaling: ScaleContext,
    lines: [HashMap<String, Arc<Line>>; FACES],
}

impl Default for Typesetter {
    fn default() -> Self {
        let open = |bytes| FontRef::from_index(bytes, 0).expect("the built-in fonts are sound");
        let fonts = LATIN_FONTS[..FACES].iter().chain(chinese_fonts()).copied().map(open).collect();
        Self { fonts, shaping: ShapeContext::new(), scaling: ScaleContext::new(), lines: Default::default() }
    }
}

impl Typesetter {
    pub fn shape(&mut self, text: &str, face: Face) -> Arc<Line> {
        if self.fonts.len() < FACES + chinese_fonts().len() {
            *self = Self::default();
        }
        let lines = &mut self.lines[face as usize];
        if let Some(line) = lines.get(text) {
            return line.clone();
        }
        let (own, chinese) = (face as usize, FACES + usize::from(face != Face::Regular));
        let font_of = |c: &char| if self.fonts[own].charmap().map(*c) == 0 { chinese } else { own };
        let characters: Vec<_> = text.chars().take(400).map(|c| if c.is_control() { ' ' } else { c }).collect();
        let mut line = Line { glyphs: Vec::new(), width: 0.0 };
        for run in characters.chunk_by(|a, b| font_of(a) == font_of(b)) {
            let font = font_of(&run[0]);
            let Some(found) = self.fonts.get(font) else { continue };
            let mut shaper = self.shaping.builder(*found).size(1.0).build();
            shaper.add_str(&run.iter().collect::<String>());
            shaper.shape_with(|cluster| {
                for glyph in cluster.glyphs {
                    line.glyphs.push((font, glyph.id, line.width + glyph.x));
                    line.width += glyph.advance;
                }
            });
        }
        if lines.len() > MAX_CACHED_LINES {
            lines.clear();
        }
        lines.entry(text.into()).or_insert(Arc::new(line)).clone()
    }

    /// A glyph's size, its coverage, and the offset of its top left corner from its origin, y down.
    pub fn rasterise(&mut self, glyph: Glyph) -> (UVec2, Vec<u8>, Vec2) {
        let mut scaler = self.scaling.builder(self.fonts[glyph.font]).size(glyph.quarter_pixels as f32 / 4.0).build();
        let offset = Vector::new(f32::from(glyph.subpixel) / SUBPIXELS, 0.0);
        let image = Render::new(&[Source::Outline]).offset(offset).render(&mut scaler, glyph.id).unwrap_or_default();
        let place = image.placement;
        (UVec2::new(place.width, place.height), image.data, Vec2::new(place.left as f32, -place.top as f32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use cloudbreak_content::Content;

    #[test]
    fn no_language_has_a_missing_glyph() {
        let (content, mut typesetter) = (&Content::built_in(), Typesetter::default());
        let mut is_whole = |text: &str| {
            [Face::Regular, Face::Bold, Face::Display]
                .iter()
                .all(|face| typesetter.shape(text, *face).glyphs.iter().all(|glyph| glyph.1 != 0))
        };
        assert!(!is_whole("\u{10ffff}"));
        assert!(is_whole("‹›×−·"));
        for (language, id) in
            content.texts.languages().flat_map(|language| content.texts.ids().map(move |id| (language, id)))
        {
            for device in ["mouse", "keyboard", "touch", "gamepad"] {
                let text = content.texts.get(language, id, &[("device", device)]).unwrap();
                assert!(text.lines().all(&mut is_whole), "run scripts/subset-font for {language}: {text}");
            }
        }
    }
}
