//! Skies, and the layers of parallax in them.

use cloudbreak_source::schema::{Declared, Reader, Type, flag, list, non_empty_list, number, pair, unread};
use cloudbreak_source::{Value, record};
use glam::Vec2;

use crate::kind::Kind;
use crate::readers::{OfKind, PLACE, art_id};
use crate::table::Name;

/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rgba(pub [u8; 4]);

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

fn colour<'a>() -> Reader<'a, Rgba> {
    unread(Type::Colour).map(Rgba::read)
}

record! {
    pub struct Scenery as "scenery" {
        /// A gradient, from the top down
        sky: Vec<Rgba> = non_empty_list(colour(), 16);
        /// From far to near
        layers: Vec<Layer> = list(Layer::reader(), 16);
    }
}

record! {
    pub struct Layer as "scenery layer" {
        /// The pictures to choose from
        art: Vec<Name> = non_empty_list(art_id(), 32);
        /// From one picture to the next, along the scroll
        spacing: f32 = number(20.0..=100_000.0);
        /// Its speed, as a multiple of the scroll's
        parallax: f32 = number(0.0..=10.0), or 1;
        /// Moves all its pictures along the scroll
        shift: f32 = number(PLACE), or 0;
        /// Moves each along the scroll at random, by up to this
        jitter: f32 = number(0.0..=1000.0), or 0;
        /// The range of places across the scroll
        across: Vec2 = pair(PLACE), or (0, 0);
        /// The range of sizes
        scale: Vec2 = pair(0.05..=4.0), or (1, 1);
        /// Flips half of them
        mirror: bool = flag(), or false;
        /// Multiplies their colour
        tint: Rgba = colour(), or "#ffffff";
        /// The Break tears it open
        cloud: bool = flag(), or false;
    }
}

impl OfKind for Scenery {
    const KIND: Kind = Kind::Scenery;
}
