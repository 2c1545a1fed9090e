//! What a frame's painting comes to: quads, and their light.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

use super::light::Lighting;

/// One instance for the GPU.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Quad {
    /// In clip space: its top left corner, and its edges from there.
    pub corner: Vec2,
    pub across: Vec2,
    pub down: Vec2,
    /// Its top left and bottom right in the atlas. They are in texels, as the atlas may grow later in the frame.
    pub uvs: [Vec2; 2],
    /// For the top and the bottom. Premultiplied, so that an alpha of 0 adds light.
    pub colours: [[u8; 4]; 2],
    /// How white it is flashed.
    pub flash: f32,
    /// From [`Surface::bytes`].
    pub surface: [u8; 4],
    /// Recolours it, as `Rgba::dye` does.
    pub dye: [u8; 4],
}

/// How what is drawn takes the light, and whether it ends at the field's edge.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Surface {
    /// Words, instruments and menus.
    #[default]
    Overlay,
    Sky,
    /// Scenery that stays on the field, and smoke.
    Ground,
    /// Never quite dark.
    Plane,
    /// Shots, pickups and fire, which are neither lit nor bent.
    Bright,
}

impl Surface {
    pub fn is_lit(self) -> bool {
        matches!(self, Self::Sky | Self::Ground | Self::Plane)
    }

    /// Whether it is sampled with no smoothing, is clipped, and is lit and bent, and how much the dark counts.
    pub fn bytes(self, is_crisp: bool) -> [u8; 4] {
        let is_clipped = !matches!(self, Self::Overlay | Self::Sky);
        let [crisp, clipped, lit] = [is_crisp, is_clipped, self.is_lit()].map(|flag| u8::from(flag) * 255);
        [crisp, clipped, lit, if self == Self::Plane { 120 } else { 255 }]
    }
}

#[derive(Default)]
pub(super) struct Painting {
    /// What is later lies on top.
    pub quads: Vec<Quad>,
    /// How many of the first are drawn with the light.
    pub lit: usize,
    pub lighting: Lighting,
}
