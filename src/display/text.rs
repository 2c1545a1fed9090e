//! Text on the canvas.

use bevy::prelude::*;
use cloudbreak_content::Rgba;

use super::canvas::Canvas;
use super::font::Face;
use super::masks::Mask;

/// In ems.
const HALF_CAP_HEIGHT: f32 = 0.357;
const MAX_PIXELS: f32 = 300.0;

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
}

impl Style {
    pub const fn new(size: f32, face: Face, colour: Rgba) -> Self {
        Self { size, face, colour, align: Align::Centre, max_width: 440.0, shadow: false }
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

/// The pieces between which a line may break. Chinese breaks anywhere, except beside its punctuation.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let chinese = |c: char| ('\u{2e80}'..='\u{ffef}').contains(&c);
        let can_break = |(before, after): (char, char)| {
            let no_break = "（“《".contains(before) || " ，。、；：！？）”》…—".contains(after);
            !no_break && (" /".contains(before) || chinese(before) || chinese(after))
        };
        let cut =
            rest.chars().zip(rest.char_indices().skip(1)).find(|(before, (_, after))| can_break((*before, *after)));
        let word;
        (word, rest) = rest.split_at(cut.map_or(rest.len(), |(_, (at, _))| at));
        (!word.is_empty()).then_some(word)
    })
}

impl Canvas<'_> {
    pub fn measure(&mut self, text: &str, style: Style) -> f32 {
        self.typesetter.shape(text, style.face).width * style.size
    }

    /// Draws one line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) {
        if style.shadow {
            let colour = Rgba::hex(0x0812_2aa0).faded(f32::from(style.colour.0[3]) / 255.0);
            self.text(text, at + Vec2::new(0.0, -1.0 - style.size / 24.0), Style { shadow: false, colour, ..style });
        }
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
        let colours = [self.premultiplied(style.colour); 2];
        for (glyph, x) in line.placed(start.x, pixels) {
            if !self.atlas.has_mask(Mask::Glyph(glyph)) && text.contains(|c: char| c.is_ascii_digit()) {
                self.prepare_digits(style.face, pixels);
            }
            let region = self.atlas.mask(Mask::Glyph(glyph), &mut self.typesetter);
            let corner = start.with_x(x) + region.extent;
            self.block(corner, corner + region.pixels, region, colours);
        }
    }

    /// Rasterises all digits at once, so that a counter doesn't flicker at each new digit.
    fn prepare_digits(&mut self, face: Face, pixels: f32) {
        let digits = self.typesetter.shape("0123456789,+", face);
        for (glyph, _) in [0.0, 1.0 / 3.0, 2.0 / 3.0].into_iter().flat_map(|left| digits.placed(left, pixels)) {
            self.atlas.mask(Mask::Glyph(glyph), &mut self.typesetter);
        }
    }

    /// Breaks text into lines that fit the style's `max_width`. A word that is too long is broken too.
    pub fn wrap(&mut self, text: &str, style: Style) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines().take(24) {
            let (mut line, mut width) = (String::new(), 0.0);
            for word in words(paragraph).take(400) {
                let whole = self.measure(word, style) <= style.max_width;
                for piece in word.split_inclusive(|_| !whole).take(200) {
                    let more = self.measure(piece, style);
                    if width + self.measure(piece.trim_end(), style) > style.max_width && !line.is_empty() {
                        lines.push(std::mem::take(&mut line).trim_end().into());
                        width = 0.0;
                    }
                    line.push_str(piece);
                    width += more;
                }
            }
            lines.push(line);
        }
        lines
    }
}
