//! Draws quads from the atlas, in field coordinates. What is drawn later lies on top.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use cloudbreak_content::Rgba;

use super::atlas::Atlas;
use super::light::Lighting;
use super::masks::Mask;
use super::quads::{Painting, Quad, Surface};
use super::sheet::Region;
use super::typesetter::Typesetter;
use crate::engine::space::Bounds;
use crate::engine::view::View;

fn dye_bytes(dye: Option<Rgba>) -> [u8; 4] {
    dye.map_or([0; 4], |dye| dye.0)
}

/// This frame's quads, and how the next are laid out.
#[derive(Resource, Default)]
pub(crate) struct Quads {
    pub(super) painting: Painting,
    surface: Surface,
    shift: Vec2,
    opacity: f32,
    centre: Vec2,
    zoom: Vec2,
    clip: Option<Bounds>,
    #[cfg(test)]
    pub marks: Vec<super::marks::Mark>,
}

/// The frame that has been painted.
#[derive(SystemParam)]
pub(crate) struct Picture<'w> {
    quads: Res<'w, Quads>,
    atlas: Res<'w, Atlas>,
}

impl Picture<'_> {
    /// The same for two frames that look the same. There is none while the atlas has art for the GPU.
    pub fn fingerprint(&self) -> Option<u32> {
        let (Painting { quads, lighting, .. }, mut hasher) = (&self.quads.painting, crc32fast::Hasher::new());
        hasher.update(bytemuck::cast_slice(quads));
        hasher.update(bytemuck::bytes_of(&lighting.uniforms));
        self.atlas.sheet.patches.is_empty().then(|| hasher.finalize())
    }
}

pub(super) fn clear(mut quads: ResMut<Quads>, view: Res<View>) {
    #[cfg(test)]
    quads.marks.clear();
    quads.painting.quads.clear();
    quads.painting.lighting.clear(&view);
    (quads.painting.lit, quads.surface) = (0, Surface::Overlay);
    (quads.shift, quads.opacity, quads.centre, quads.zoom) = (Vec2::ZERO, 1.0, Vec2::ZERO, Vec2::ONE);
}

/// Where and how a sprite is drawn.
#[derive(Clone, Copy)]
pub(crate) struct DrawParams {
    pub at: Vec2,
    /// The art's own size by default.
    pub size: Option<Vec2>,
    pub scale: Vec2,
    /// The cosine and sine of its rotation.
    pub tilt: Vec2,
    pub tint: Rgba,
    pub flash: f32,
    pub glowing: bool,
    /// Recolours it, where `tint` multiplies its colour. This is what content calls a tint.
    pub dye: Option<Rgba>,
    /// Seconds into its animation, if it has frames. By default they go by the display's clock.
    pub age: Option<f32>,
}

impl DrawParams {
    pub fn at(at: Vec2) -> Self {
        Self {
            at,
            size: None,
            scale: Vec2::ONE,
            tilt: Vec2::X,
            tint: Rgba::WHITE,
            flash: 0.0,
            glowing: false,
            dye: None,
            age: None,
        }
    }

    pub fn sized(self, size: Vec2) -> Self {
        Self { size: Some(size), ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { scale: self.scale * scale, ..self }
    }

    /// Turned so that the art's top points along a unit vector.
    pub fn pointing(self, direction: Vec2) -> Self {
        Self { tilt: -direction.perp(), ..self }
    }

    pub fn tinted(self, tint: Rgba) -> Self {
        Self { tint, ..self }
    }

    /// Uses additive blending.
    pub fn glowing(self, tint: Rgba) -> Self {
        Self { tint, glowing: true, ..self }
    }
}

#[derive(SystemParam)]
pub(crate) struct Canvas<'w> {
    pub view: Res<'w, View>,
    pub atlas: ResMut<'w, Atlas>,
    pub(super) typesetter: ResMut<'w, Typesetter>,
    quads: ResMut<'w, Quads>,
}

impl Canvas<'_> {
    /// Applies to everything that is drawn from now on.
    pub fn set_offset_and_opacity(&mut self, shift: Vec2, opacity: f32) {
        (self.quads.shift, self.quads.opacity) = (shift, opacity);
    }

    /// Applies to everything that is drawn from now on.
    pub(super) fn set_surface(&mut self, surface: Surface) {
        if std::mem::replace(&mut self.quads.surface, surface).is_lit() {
            self.quads.painting.lit = self.quads.painting.quads.len();
        }
    }

    pub(super) fn lighting(&mut self) -> &mut Lighting {
        &mut self.quads.painting.lighting
    }

    /// Ends the painting of the field. With no `is_lit`, the GPU skips all light.
    pub(super) fn finish_field(&mut self, is_lit: bool) {
        self.set_surface(Surface::Overlay);
        if is_lit { self.lighting().finish() } else { self.quads.painting.lit = 0 }
    }

    /// Sets the origin and scale of what is drawn from now on. Positions and panels scale by both axes of `zoom`; art
    /// and text keep their shape, and scale by x.
    pub fn set_transform(&mut self, centre: Vec2, zoom: Vec2) {
        (self.quads.centre, self.quads.zoom) = (centre, zoom);
    }

    /// Clips later panels and text above and below an area, given in local coordinates.
    pub fn set_clip(&mut self, area: Option<Bounds>) {
        self.quads.clip = area;
    }

    /// The part of a box that is inside the clip area.
    pub fn clipped(&self, bounds: Bounds) -> Bounds {
        self.quads.clip.map_or(bounds, |clip| Bounds { min: bounds.min.max(clip.min), max: bounds.max.min(clip.max) })
    }

    pub fn zoom(&self) -> Vec2 {
        self.quads.zoom
    }

    /// Converts field coordinates to those of the current transform.
    pub fn to_local(&self, at: Vec2) -> Vec2 {
        (at - self.quads.centre) / self.quads.zoom
    }

    pub(super) fn pixel(&self, at: Vec2) -> Vec2 {
        self.view.to_pixels(self.quads.centre + (at + self.quads.shift) * self.quads.zoom)
    }

    pub(super) fn premultiplied(&self, colour: Rgba) -> [u8; 4] {
        let [r, g, b, a] = colour.faded(self.quads.opacity).0;
        let times = |channel: u8| ((u16::from(channel) * u16::from(a) + 127) / 255) as u8;
        [times(r), times(g), times(b), a]
    }

    #[cfg(test)]
    pub(super) fn note(&mut self, whole: Rect, drawn: super::marks::Drawn, colour: Rgba) {
        let clip = self.quads.clip.map(|clip| self.snapped(clip)).map(|(from, to)| Rect::from_corners(from, to));
        let (pixels, opacity) =
            (clip.map_or(whole, |clip| whole.intersect(clip)), f32::from(self.premultiplied(colour)[3]) / 255.0);
        if !pixels.is_empty() && matches!(self.quads.surface, Surface::Overlay) {
            self.quads.marks.push(super::marks::Mark { pixels, drawn, opacity, is_cut: pixels != whole });
        }
    }

    /// Corners are in pixels, from the top left and clockwise. `colours` is for the top and the bottom.
    fn quad(&mut self, corners: [Vec2; 4], region: Region, colours: [[u8; 4]; 2], (flash, dye): (f32, Option<Rgba>)) {
        let (low, high) = corners.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), c| (low.min(*c), high.max(*c)));
        if high.min_element() < 0.0 || low.cmpgt(self.view.pixels).any() || region.pixels == Vec2::ZERO {
            return;
        }
        let scale = Vec2::new(2.0, -2.0) / self.view.pixels;
        let [across, down] = [1, 3].map(|end| (corners[end] - corners[0]) * scale);
        let (corner, uvs) = (corners[0] * scale + Vec2::new(-1.0, 1.0), region.corners());
        let (surface, dye) = (self.quads.surface.bytes(region.crisp), dye_bytes(dye));
        self.quads.painting.quads.push(Quad { corner, across, down, uvs, colours, flash, surface, dye });
    }

    /// Draws many sprites, with the shared arithmetic done once. Each is an index in `art`, a position and a rotation.
    pub(super) fn draw_sprites(
        &mut self,
        art: &[(Region, Option<Rgba>)],
        sprites: impl Iterator<Item = (usize, Vec2, Vec2)>,
    ) {
        let art: Vec<_> = art
            .iter()
            .map(|(region, dye)| {
                (region.extent, region.corners(), self.quads.surface.bytes(region.crisp), dye_bytes(*dye))
            })
            .collect();
        let origin = self.pixel(Vec2::ZERO) * Vec2::new(2.0, -2.0) / self.view.pixels + Vec2::new(-1.0, 1.0);
        let (scale, colours) =
            (2.0 * self.view.pixels_per_unit * self.zoom() / self.view.pixels, [self.premultiplied(Rgba::WHITE); 2]);
        let list = &mut self.quads.painting.quads;
        sprites.for_each(|(number, at, tilt)| {
            let (size, uvs, surface, dye) = art[number];
            let (across, down) = (tilt * size.x * scale, -tilt.perp() * size.y * scale);
            let corner = origin + at * scale - (across + down) / 2.0;
            list.push(Quad { corner, across, down, uvs, colours, flash: 0.0, surface, dye });
        });
    }

    /// An upright quad between two pixels.
    pub(super) fn block(&mut self, mut from: Vec2, mut to: Vec2, mut region: Region, colours: [[u8; 4]; 2]) {
        if let Some((top_left, bottom_right)) = self.quads.clip.map(|clip| self.snapped(clip)) {
            let (top, bottom) = (from.y.max(top_left.y), to.y.min(bottom_right.y));
            if top >= bottom {
                return;
            }
            let texels_a_pixel = region.pixels.y / (to.y - from.y);
            region.corner.y += (top - from.y) * texels_a_pixel;
            (region.pixels.y, from.y, to.y) = ((bottom - top) * texels_a_pixel, top, bottom);
        }
        self.quad([from, Vec2::new(to.x, from.y), to, Vec2::new(from.x, to.y)], region, colours, (0.0, None));
    }

    /// Art, for drawing at this size in units.
    pub(super) fn region(&mut self, art: &str, size: Vec2) -> Region {
        let pixels = size * self.view.pixels_per_unit * self.zoom().x;
        Region { extent: size, ..self.atlas.art(art, pixels) }
    }

    pub fn draw_sprite(&mut self, art: &str, params: DrawParams) {
        let size = params.size.unwrap_or_else(|| self.atlas.size_of(art)) * params.scale;
        let frame = self.atlas.frame_of(art, params.age);
        let region = self.region(frame.as_deref().unwrap_or(art), size);
        self.draw_region(region, params);
    }

    /// Draws at the region's `extent`, whatever size `params` has. This takes no other raster as a size changes.
    pub(super) fn draw_region(&mut self, region: Region, params: DrawParams) {
        let half = region.extent / 2.0;
        let (centre, scale) = (self.pixel(params.at), Vec2::new(1.0, -1.0) * self.view.pixels_per_unit * self.zoom().x);
        let corner = |x: f32, y: f32| centre + params.tilt.rotate(half * Vec2::new(x, y)) * scale;
        let corners = [corner(-1.0, 1.0), corner(1.0, 1.0), corner(1.0, -1.0), corner(-1.0, -1.0)];
        let mut colour = self.premultiplied(params.tint);
        if params.glowing {
            colour[3] = 0;
        }
        self.quad(corners, region, [colour; 2], (params.flash, params.dye));
    }

    /// Draws a tile on whole pixels. Its size was rounded up, so neighbours never leave a gap.
    pub fn tile(&mut self, art: &str, at: Vec2, upside_down: bool) {
        let frame = self.atlas.frame_of(art, None);
        let region = self.region(frame.as_deref().unwrap_or(art), self.atlas.size_of(art));
        let from = (self.pixel(at) - region.extent * self.view.pixels_per_unit / 2.0 + 0.005).floor();
        let to = from + (region.extent * self.view.pixels_per_unit - 0.01).ceil();
        let colours = [self.premultiplied(Rgba::WHITE); 2];
        if upside_down {
            self.block(from.with_y(to.y), to.with_y(from.y), region, colours);
        } else {
            self.block(from, to, region, colours);
        }
    }

    fn snapped(&self, bounds: Bounds) -> (Vec2, Vec2) {
        let from = self.pixel(Vec2::new(bounds.min.x, bounds.max.y)).round();
        (from, self.pixel(Vec2::new(bounds.max.x, bounds.min.y)).round())
    }

    pub fn gradient(&mut self, bounds: Bounds, top: Rgba, bottom: Rgba) {
        let (from, to) = self.snapped(bounds);
        self.block(from, to, self.atlas.white, [self.premultiplied(top), self.premultiplied(bottom)]);
    }

    /// The same, from left to right.
    pub fn gradient_across(&mut self, bounds: Bounds, left: Rgba, right: Rgba) {
        let ((from, to), colours) = (self.snapped(bounds), [self.premultiplied(left), self.premultiplied(right)]);
        self.quad([to.with_x(from.x), from, from.with_x(to.x), to], self.atlas.white, colours, (0.0, None));
    }

    /// Draws a picture as large as fits in a box.
    pub fn fit_sprite(&mut self, art: &str, bounds: Bounds, tint: Rgba) {
        let room = bounds.size() * self.zoom() / self.zoom().x;
        let scale = (room / self.atlas.size_of(art)).min_element();
        self.draw_sprite(art, DrawParams::at(bounds.centre()).scaled(scale).tinted(tint));
    }

    pub fn fill(&mut self, bounds: Bounds, colour: Rgba) {
        self.gradient(bounds, colour, colour);
    }

    /// A frame one unit wide, and at least one pixel.
    pub fn outline(&mut self, bounds: Bounds, colour: Rgba) {
        let ((from, to), width) = (self.snapped(bounds), self.view.pixels_per_unit.round().max(1.0));
        let (white, colours) = (self.atlas.white, [self.premultiplied(colour); 2]);
        self.block(from, to.with_y(from.y + width), white, colours);
        self.block(from.with_y(to.y - width), to, white, colours);
        self.block(from, to.with_x(from.x + width), white, colours);
        self.block(from.with_x(to.x - width), to, white, colours);
    }

    /// A box with round corners, shaded from top to bottom.
    pub fn panel(&mut self, bounds: Bounds, radius: f32, top: Rgba, bottom: Rgba) {
        let (from, to) = self.snapped(bounds);
        #[cfg(test)]
        self.note(Rect::from_corners(from, to), super::marks::Drawn::Panel, top);
        let radius = (radius * self.view.pixels_per_unit * self.zoom().x).min((to - from).min_element() / 2.0).floor();
        if radius < 1.0 {
            return self.gradient(bounds, top, bottom);
        }
        let disc = self.atlas.mask(Mask::Disc(radius as u32), &mut self.typesetter);
        let edges = |from: f32, to: f32| [from, from + radius, to - radius, to];
        let (xs, ys, cuts) =
            (edges(from.x, to.x), edges(from.y, to.y), [0.0, radius, radius + 2.0, 2.0 * radius + 2.0]);
        let colours = ys.map(|y| self.premultiplied(top.blend(bottom, (y - from.y) / (to.y - from.y))));
        for (x, y) in (0..9).map(|slice| (slice % 3, slice / 3)).filter(|_| disc.pixels != Vec2::ZERO) {
            let (corner, end) = (Vec2::new(cuts[x], cuts[y]), Vec2::new(cuts[x + 1], cuts[y + 1]));
            let slice = Region { corner: disc.corner + corner, pixels: end - corner, ..disc };
            self.block(Vec2::new(xs[x], ys[y]), Vec2::new(xs[x + 1], ys[y + 1]), slice, [colours[y], colours[y + 1]]);
        }
    }
}
