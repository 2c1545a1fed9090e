//! Draws the canvas as the GPU would, for pictures that are made with no display.

use bevy::prelude::*;
use cloudbreak_content::Rgba;
use tiny_skia::{IntSize, Pixmap};

use super::atlas::Atlas;
use super::canvas::Quads;
use super::sheet::Patch;
use crate::engine::view::View;

/// Keeps its own copy of the atlas, as the GPU would.
#[derive(Default)]
pub(crate) struct CpuRenderer {
    side: usize,
    texels: Vec<[u8; 4]>,
}

#[inline(always)]
fn colour([r, g, b, a]: [u8; 4]) -> Vec4 {
    Vec4::new(r.into(), g.into(), b.into(), a.into()) * (1.0 / 255.0)
}

impl CpuRenderer {
    /// The frame that was last painted.
    pub fn render(&mut self, world: &mut World) -> Pixmap {
        self.take_patches(&mut world.resource_mut());
        let (painting, view) = (&world.resource::<Quads>().painting, world.resource::<View>());
        let (size, lighting) = (view.pixels, &painting.lighting);
        let (window, width) = (view.window(), size.x as usize);
        let on_field =
            |pixel: Vec2| Vec2::new(window.min.x, window.max.y) + pixel * Vec2::new(1.0, -1.0) / view.pixels_per_unit;
        let mut frame = vec![Vec4::W; size.element_product() as usize];
        // For each pixel: its light, and how far away the Break fetches it from.
        let lit_pixel = |number: usize| {
            let at = on_field(Vec2::new((number % width) as f32, (number / width) as f32) + 0.5);
            (lighting.light_at(at), lighting.displacement(at) * Vec2::new(1.0, -1.0) * view.pixels_per_unit)
        };
        let lights: Vec<_> = (0..if painting.lit > 0 { frame.len() } else { 0 }).map(lit_pixel).collect();
        let field = [view.field.min.with_y(view.field.max.y), view.field.max.with_y(view.field.min.y)]
            .map(|at| view.to_pixels(at).round());
        for (number, quad) in painting.quads.iter().enumerate() {
            let scale = Vec2::new(0.5, -0.5) * size;
            let (origin, across, down) = (quad.corner * scale + size / 2.0, quad.across * scale, quad.down * scale);
            let (sides, corners) =
                (Mat2::from_cols(across, down), [origin, origin + across, origin + down, origin + across + down]);
            if sides.determinant().abs() < 1e-3 {
                continue;
            }
            let [is_crisp, is_clipped, is_lit, _] = quad.surface.map(|flag| flag > 0);
            let (is_lit, darkens) = (is_lit && number < painting.lit, f32::from(quad.surface[3]) / 255.0);
            let [least, most] = if is_clipped { field } else { [Vec2::ZERO, size] };
            let margin = if is_lit { lighting.uniforms.bend * view.pixels_per_unit } else { 0.0 };
            let low = (corners.into_iter().fold(size, Vec2::min) - margin).max(least.max(Vec2::ZERO)).as_uvec2();
            let high = (corners.into_iter().fold(Vec2::ZERO, Vec2::max) + margin).ceil().min(most.min(size)).as_uvec2();
            let (inverse, [from, to], [top, bottom]) = (sides.inverse(), quad.uvs, quad.colours.map(colour));
            for y in low.y..high.y {
                for x in low.x..high.x {
                    let number = y as usize * width + x as usize;
                    let (light, moved) = if is_lit { lights[number] } else { (Vec3A::ZERO, Vec2::ZERO) };
                    let within = inverse * (Vec2::new(x as f32, y as f32) + 0.5 + moved - origin);
                    if within.min_element() < 0.0 || within.max_element() >= 1.0 {
                        continue;
                    }
                    let Some(texel) = self.sample(from + (to - from) * within, is_crisp) else { continue };
                    let texel = if quad.dye[3] > 0 { Rgba(quad.dye).dye(texel) } else { texel };
                    let paint = texel.lerp(Vec4::splat(texel.w), quad.flash) * top.lerp(bottom, within.y);
                    let paint = if is_lit && paint.w > 0.0 { lighting.shade(paint, light, darkens) } else { paint };
                    frame[number] = (paint + frame[number] * (1.0 - paint.w)).min(Vec4::ONE);
                }
            }
        }
        let bytes = frame.iter().flat_map(|pixel| pixel.with_w(1.0).to_array().map(|part| (part * 255.0 + 0.5) as u8));
        let size = IntSize::from_wh(size.x as u32, size.y as u32).expect("a view is never empty");
        Pixmap::from_vec(bytes.collect(), size).expect("the frame is the view's size")
    }

    fn take_patches(&mut self, atlas: &mut Atlas) {
        let old_side = std::mem::replace(&mut self.side, atlas.sheet.side as usize);
        if old_side != self.side {
            let old = std::mem::replace(&mut self.texels, vec![[0; 4]; self.side * self.side]);
            let kept = old_side.min(self.side);
            for (row, old) in self.texels.chunks_mut(self.side).zip(old.chunks(old_side.max(1))) {
                row[..kept].copy_from_slice(&old[..kept]);
            }
        }
        for Patch { corner, size, pixels } in atlas.sheet.patches.drain(..) {
            for (y, row) in (corner.y as usize..).zip(pixels.as_chunks().0.chunks(size.x as usize)) {
                self.texels[y * self.side + corner.x as usize..][..row.len()].copy_from_slice(row);
            }
        }
    }

    /// Nothing where the atlas is clear.
    fn sample(&self, at: Vec2, crisp: bool) -> Option<Vec4> {
        let at = if crisp { at.floor() } else { at - 0.5 }.clamp(Vec2::ZERO, Vec2::splat(self.side as f32 - 1.001));
        let (x, y) = (at.x as usize, at.y as usize);
        let (first, between) = (y * self.side + x, at - Vec2::new(x as f32, y as f32));
        let (a, b, c, d) = (
            self.texels[first],
            self.texels[first + 1],
            self.texels[first + self.side],
            self.texels[first + self.side + 1],
        );
        let row = |left, right| colour(left).lerp(colour(right), between.x);
        (a[3] | b[3] | c[3] | d[3] > 0).then(|| row(a, b).lerp(row(c, d), between.y))
    }
}
