//! Text on the canvas.

use bevy::prelude::*;
use cloudbreak_content::{Rgba, format_number};

use super::canvas::Canvas;
use super::fonts::Face;
use super::masks::Mask;

/// In ems.
const HALF_CAP_HEIGHT: f32 = 0.357;
const MAX_PIXELS: f32 = 300.0;
/// In units. No text of the game's own is set smaller.
pub(crate) const READING_SIZE: f32 = 10.5;
/// The setting for larger text gives its whole share to the first of these sizes, and none to the second.
const ENLARGED_SIZES: (f32, f32) = (12.0, 28.0);
/// From one line of a paragraph to the next, in ems.
pub(crate) const LEADING: f32 = 1.4;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub size: f32,
    pub face: Face,
    pub colour: Rgba,
    pub align: Align,
    /// Text that would be wider is set smaller.
    pub max_width: f32,
    pub shadow: bool,
    /// The setting for larger text has been applied.
    pub is_enlarged: bool,
}

impl Style {
    pub const fn new(size: f32, face: Face, colour: Rgba) -> Self {
        Self { size, face, colour, align: Align::Centre, max_width: 440.0, shadow: false, is_enlarged: false }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub const fn max_width(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }

    pub const fn coloured(self, colour: Rgba) -> Self {
        Self { colour, ..self }
    }

    pub const fn shadowed(self) -> Self {
        Self { shadow: true, ..self }
    }
}

impl Canvas<'_> {
    /// A score or a count, as the language writes it.
    pub fn number(&self, number: impl Into<u64>) -> String {
        format_number(self.typesetter.language(), number.into())
    }

    /// With the size that the player's setting gives it.
    pub fn enlarged(&self, style: Style) -> Style {
        let (small, large) = ENLARGED_SIZES;
        let share = if style.is_enlarged { 0.0 } else { ((large - style.size) / (large - small)).clamp(0.0, 1.0) };
        Style { size: style.size + small * (self.typesetter.text_size - 1.0) * share, is_enlarged: true, ..style }
    }

    pub fn measure(&mut self, text: &str, style: Style) -> f32 {
        self.typesetter.shape(text, style.face).width * self.enlarged(style).size
    }

    /// Draws one line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) {
        let style = self.enlarged(style);
        if style.shadow {
            let colour = Rgba::hex(0x0812_2aa0).faded(f32::from(style.colour.0[3]) / 255.0);
            self.paint_line(text, at + Vec2::new(0.0, -1.0 - style.size / 24.0), Style { colour, ..style });
        }
        let _ink = self.paint_line(text, at, style);
        #[cfg(test)]
        {
            let size = style.size.min(style.max_width / self.typesetter.shape(text, style.face).width);
            self.note(_ink, super::marks::Drawn::Text { text: text.into(), size }, style.colour);
        }
    }

    /// Gives the pixels that it covers.
    fn paint_line(&mut self, text: &str, at: Vec2, style: Style) -> Rect {
        let line = self.typesetter.shape(text, style.face);
        let pixels = (style.size.min(style.max_width / line.width) * self.view.pixels_per_unit * self.zoom().x)
            .clamp(1.0, MAX_PIXELS);
        let pixels = (pixels * 4.0).floor() / 4.0;
        let anchor = match style.align {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        };
        let start = (self.pixel(at) + Vec2::new(-line.width * anchor, HALF_CAP_HEIGHT) * pixels).round();
        let (colours, mut ink) = ([self.premultiplied(style.colour); 2], Rect::EMPTY);
        for (glyph, origin) in line.placed(start, pixels) {
            let region = self.atlas.mask(Mask::Glyph(glyph), &mut self.typesetter);
            let corner = origin + region.extent;
            self.block(corner, corner + region.pixels, region, colours);
            ink = if region.pixels == Vec2::ZERO {
                ink
            } else {
                ink.union(Rect::from_corners(corner, corner + region.pixels))
            };
        }
        ink
    }

    /// Breaks text into lines that fit the style's `max_width`. A word that is too long is broken too.
    pub fn wrap(&mut self, text: &str, style: Style) -> Vec<String> {
        let width = style.max_width / self.enlarged(style).size;
        self.typesetter.wrap(text, style.face, width).lines.clone()
    }

    /// The style, shrunk until the text's wrapped lines are no higher than `height`, or as far as it can be read.
    pub fn fitted(&mut self, text: &str, style: Style, height: f32) -> Style {
        let mut style = self.enlarged(style);
        while style.size > READING_SIZE {
            let wrapped = self.typesetter.wrap(text, style.face, style.max_width / style.size);
            if !wrapped.breaks_a_word && wrapped.lines.len() as f32 * style.size * LEADING <= height + 0.01 {
                break;
            }
            style.size = (style.size - 0.5).max(READING_SIZE);
        }
        style
    }
}
