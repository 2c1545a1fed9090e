//! Skies, and the layers of parallax in them.

use glam::Vec2;

use super::loader::{Definition, Refs};
use super::planes::PLACE;
use super::{Kind, Name};
use crate::source::{Fields, Value};

/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const WHITE: Self = Self::hex(0xffff_ffff);

    pub const fn hex(rgba: u32) -> Self {
        Self(rgba.to_be_bytes())
    }

    /// With its alpha multiplied.
    pub fn faded(self, by: f32) -> Self {
        let [r, g, b, a] = self.0;
        Self([r, g, b, (f32::from(a) * by.clamp(0.0, 1.0)) as u8])
    }

    pub fn blend(self, other: Self, t: f32) -> Self {
        Self(std::array::from_fn(|i| (f32::from(self.0[i]) + (f32::from(other.0[i]) - f32::from(self.0[i])) * t) as u8))
    }

    fn read(value: Value) -> Self {
        let Some(text) = value.text() else { return Self::WHITE };
        let digits =
            text.strip_prefix('#').filter(|digits| digits.bytes().all(|b| b.is_ascii_hexdigit())).unwrap_or("");
        match (digits.len(), u32::from_str_radix(digits, 16)) {
            (6, Ok(rgb)) => Self::hex(rgb << 8 | 0xff),
            (8, Ok(rgba)) => Self::hex(rgba),
            _ => {
                value.fault("expected a colour, as in \"#ffcc00\" or, with opacity, \"#ffcc0080\"");
                Self::WHITE
            }
        }
    }
}

pub(crate) struct Scenery {
    /// From the top down.
    pub sky: Vec<Rgba>,
    /// From far to near.
    pub layers: Vec<Layer>,
}

/// One picture every `spacing` units along the scroll.
pub(crate) struct Layer {
    pub art: Vec<Name>,
    pub parallax: f32,
    pub spacing: f32,
    pub shift: f32,
    pub jitter: f32,
    /// These two are ranges to choose from.
    pub across: Vec2,
    pub scale: Vec2,
    pub mirror: bool,
    pub tint: Rgba,
    /// Whether the Break tears it open.
    pub cloud: bool,
}

impl Definition for Scenery {
    const KIND: Kind = Kind::Scenery;

    fn read(f: &mut Fields, refs: &Refs) -> Self {
        let layer = |f: &mut Fields| Layer {
            art: f.need("art").some(32).map(|art| refs.art(art)).collect(),
            parallax: f.number("parallax", 0.0..=10.0, 1.0),
            spacing: f.need("spacing").number(20.0..=100_000.0),
            shift: f.number("shift", PLACE, 0.0),
            jitter: f.number("jitter", 0.0..=1000.0, 0.0),
            across: f.pair("across", PLACE, Vec2::ZERO),
            scale: f.pair("scale", 0.05..=4.0, Vec2::ONE),
            mirror: f.flag("mirror", false),
            cloud: f.flag("cloud", false),
            tint: f.get("tint").map_or(Rgba::WHITE, Rgba::read),
        };
        Self {
            sky: f.need("sky").some(16).map(Rgba::read).collect(),
            layers: f.list("layers", 16, |value| value.record(layer)),
        }
    }
}
