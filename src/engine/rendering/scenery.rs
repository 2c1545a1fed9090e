//! Paints a sky and its layers of parallax.

use bevy::prelude::*;

use super::canvas::{Canvas, Stamp};
use crate::content::Scenery;
use crate::engine::space::Bounds;
use crate::patterns::{fraction, mix};

/// Paints `area`, with the view `scroll` units along. The same scroll always gives the same picture.
pub(crate) fn paint_scenery(canvas: &mut Canvas, scenery: &Scenery, area: Bounds, scroll: f64, sideways: bool) {
    let bands = (scenery.sky.len() - 1).max(1);
    let height = |band: usize| area.max.y - area.size().y * band as f32 / bands as f32;
    for band in 0..bands {
        let strip = Bounds::new(area.min.x, height(band + 1), area.max.x, height(band));
        canvas.gradient(strip, scenery.sky[band], scenery.sky[(band + 1).min(scenery.sky.len() - 1)]);
    }
    let along = |point: Vec2| if sideways { point.x } else { point.y };
    // Layers are made for a field's width; a wider area gets more of them side by side.
    let width = canvas.view.field.size().x;
    let columns = if sideways { 0 } else { ((area.size().x / width - 1.2) / 2.0).ceil().max(0.0) as i64 };
    for (number, layer) in (0u64..).zip(&scenery.layers) {
        let longest = layer.art.iter().map(|art| along(canvas.atlas.art(art).extent)).fold(0.0, f32::max);
        let reach = longest * layer.scale.max_element() / 2.0 + layer.jitter;
        let (passed, spacing) = (scroll * f64::from(layer.parallax) - f64::from(layer.shift), f64::from(layer.spacing));
        let slot = |edge: f32| (passed + f64::from(edge)) / spacing;
        let slots = slot(along(area.min) - reach).ceil() as i64..=slot(along(area.max) + reach).floor() as i64;
        for (slot, column) in slots.rev().flat_map(|slot| (-columns..=columns).map(move |column| (slot, column))) {
            let mut bits = mix(mix(number ^ (column as u64) << 8) ^ slot as u64);
            let mut roll = || {
                bits = mix(bits);
                fraction(bits) as f32
            };
            let art = &layer.art[(roll() * layer.art.len() as f32) as usize % layer.art.len()];
            let ahead = (slot as f64 * spacing - passed) as f32 + (roll() * 2.0 - 1.0) * layer.jitter;
            let across = layer.across.x.lerp(layer.across.y, roll()) + column as f32 * width;
            let at = if sideways { Vec2::new(ahead, across) } else { Vec2::new(across, ahead) };
            let scale = Vec2::new(if layer.mirror && roll() < 0.5 { -1.0 } else { 1.0 }, 1.0);
            let stamp = Stamp { scale, ..Stamp::at(at) }.scaled(layer.scale.x.lerp(layer.scale.y, roll()));
            if Bounds::around(at, canvas.atlas.art(art).extent * stamp.scale.abs()).overlaps(area) {
                canvas.stamp(art, stamp.tinted(layer.tint));
            }
        }
    }
}
