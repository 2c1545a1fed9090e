//! What is rasterised when it is first needed: glyphs and round corners.

use bevy::prelude::*;

use super::glyphs::{Glyph, MaskPixels};
use super::typesetter::Typesetter;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Mask {
    Glyph(Glyph),
    /// A white disc of this radius in pixels.
    Disc(u32),
}

impl Mask {
    pub fn draw(self, typesetter: &mut Typesetter) -> MaskPixels {
        match self {
            Self::Glyph(glyph) => typesetter.glyphs.rasterise(glyph),
            Self::Disc(radius) => disc(radius as f32),
        }
    }
}

/// A disc with two straight pixels across its middle, which a panel stretches.
fn disc(radius: f32) -> MaskPixels {
    let side = 2 * radius as u32 + 2;
    let coverage = |pixel: u32| {
        let from_centre = (Vec2::new((pixel % side) as f32, (pixel / side) as f32) + 0.5 - (radius + 1.0)).abs();
        ((radius + 0.5 - (from_centre - 1.0).max(Vec2::ZERO).length()).clamp(0.0, 1.0) * 255.0) as u8
    };
    (UVec2::splat(side), (0..side * side).map(coverage).collect(), Vec2::ZERO)
}
