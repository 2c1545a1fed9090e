//! Paints all that lies under the objects, and sets the light that they are seen in.

use bevy::prelude::*;
use cloudbreak_content::{Course, Name, Rgba, Scenery};
use cloudbreak_patterns::{TICKS_PER_SECOND, mix, seconds};

use super::canvas::{Canvas, DrawParams};
use super::cosmetics::Cosmetics;
use super::detail::Detail;
use super::instant::DrawnInstant;
use super::light::rgb;
use super::quads::Surface;
use super::scenery::{SceneryPainter, paint_gradient};
use crate::engine::objects::Presentation;
use crate::engine::setup::LoadedContent;

const SUNLIGHT: Rgba = Rgba::hex(0xffdc_96ff);
const LIGHTNING: Vec3A = Vec3A::new(0.95, 1.0, 1.15);
const FLASH_TICKS: f32 = 24.0;
/// How far the Break's ring moves the picture at most.
const BEND: f32 = 22.0;

/// From 0 to 1. Each flash comes in the first half of its own period, so two are never less than half a period apart.
fn lightning(period: u32, tick: f32) -> f32 {
    let number = (tick / period as f32) as u32;
    let age = tick - (number * period) as f32 - (mix(number.into()) % u64::from(period / 2)) as f32;
    let left = (1.0 - age / FLASH_TICKS).clamp(0.0, 1.0);
    left * left * (age / 2.0).clamp(0.0, 1.0)
}

fn ambient(scenery: Option<&Scenery>, tick: f32, cosmetics: &Cosmetics) -> Vec3A {
    let Some(scenery) = scenery else { return Vec3A::ONE };
    let lift = |period| if cosmetics.no_flashes { 0.2 } else { lightning(period, tick) };
    let Rgba([r, g, b, _]) = scenery.ambient;
    rgb(Rgba([r, g, b, 255])).lerp(LIGHTNING, scenery.lightning.map_or(0.0, lift))
}

pub(super) fn paint_sky(
    mut canvas: Canvas,
    instant: DrawnInstant,
    (loaded_content, presentation, cosmetics): (Res<LoadedContent>, Res<Presentation>, Res<Cosmetics>),
) {
    let (scene, t, canvas, holes) = (&*instant.scene, instant.interpolation(), &mut canvas, instant.holes());
    let painter = SceneryPainter {
        scroll: instant.scroll(),
        seconds: (f64::from(scene.tick) + f64::from(t)) / f64::from(TICKS_PER_SECOND),
        is_sideways: presentation.side_scroll_distance.is_some(),
        layers_beside: if cosmetics.detail == Detail::Low { 2 } else { usize::MAX },
        holes: &holes,
        landmarks: &presentation.landmarks,
    };
    let sceneries = if cosmetics.has_sceneries_in_run { &instant.setup.content } else { &loaded_content.0 };
    let scenery = |name: Option<&Name>| name.and_then(|name| sceneries.sceneries.get(name));
    canvas.set_surface(Surface::Sky);
    let (now, tick) = (scenery(presentation.scenery.as_ref()), instant.since(0));
    match now {
        Some(scenery) => painter.paint(canvas, scenery),
        None => {
            paint_gradient(canvas, &[Rgba::hex(0x1c3a_6aff), Rgba::hex(0x3a6a_9cff)]);
            painter.paint_landmarks(canvas, 0.0..f32::INFINITY);
        }
    }
    let mut light = ambient(now, tick, &cosmetics);
    if let Some((name, left)) = &presentation.fading
        && let Some(scenery) = scenery(Some(name))
    {
        canvas.set_offset_and_opacity(Vec2::ZERO, *left);
        painter.paint(canvas, scenery);
        light = light.lerp(ambient(Some(scenery), tick, &cosmetics), *left);
    }
    canvas.set_offset_and_opacity(Vec2::ZERO, 1.0);
    canvas.lighting().set_ambient(light);
    for hole in &holes {
        let (sun, at) = (SUNLIGHT.faded(hole.open * cosmetics.flash()), DrawParams::at(hole.at));
        let rays = canvas.region("rays", Vec2::splat(256.0)).sized(Vec2::splat(hole.radius * 2.8));
        canvas.draw_region(
            rays,
            DrawParams { tilt: Vec2::from_angle(tick * seconds(1) * 0.3), ..at }.glowing(sun.faded(0.5)),
        );
        canvas.draw_sprite(
            "glow",
            at.sized(Vec2::splat(hole.radius * 2.2))
                .glowing(Rgba::hex(0xffb8_50ff).faded(0.28 * hole.open * cosmetics.flash())),
        );
        canvas.lighting().add_lamp(hole.at, hole.radius * 1.7, rgb(sun) * 1.1);
    }
    if let Some((at, ring)) = scene.rings.last().filter(|_| !cosmetics.no_shake) {
        let (age, uniforms) = (instant.since(ring.born), &mut canvas.lighting().uniforms);
        let strength = (age / 6.0).min(4.0 * (1.0 - age / ring.time as f32)).clamp(0.0, 1.0);
        (uniforms.bend_centre, uniforms.bend_radius, uniforms.bend) = (*at, ring.radius(age), BEND * strength);
    }
    // With no light, the dark is a veil.
    let dark = if cosmetics.detail == Detail::Low { 0.85 * (1.0 - light.y) } else { 0.0 };
    let veil = dark.max(if cosmetics.dim || cosmetics.is_coached { 0.56 } else { 0.0 });
    if veil > 0.0 {
        canvas.set_surface(Surface::Overlay);
        canvas.fill(canvas.view.window(), Rgba::hex(0x0408_14ff).faded(veil));
        canvas.set_surface(Surface::Sky);
    }
    instant.setup.mode().course.iter().for_each(|course| paint_ground_beyond_field(canvas, &instant, course));
    canvas.set_surface(Surface::Ground);
    scene.tiles.iter().for_each(|tile| canvas.tile(&tile.art, tile.position.at(t), tile.upside_down));
}

/// A course's ground and canopy go on beside and below the field. Its trunks don't, which would show what is coming.
fn paint_ground_beyond_field(canvas: &mut Canvas, instant: &DrawnInstant, course: &Course) {
    let (field, window, tiles, cell) = (canvas.view.field, canvas.view.window(), &course.tiles, course.cell);
    let find = |art: &Name| instant.scene.tiles.iter().find(|tile| tile.art == *art);
    let (Some(ground), Some(canopy)) = (find(&tiles.ground_top), find(&tiles.canopy)) else { return };
    let (first, top) = (ground.position.at(instant.interpolation()), canopy.position.now.y);
    let (from, to) =
        (((window.min - first) / cell).floor().as_ivec2(), ((window.max - first) / cell).ceil().as_ivec2());
    for x in (from.x..=to.x).map(|column| first.x + cell.x * column as f32) {
        let rows = (from.y..=0)
            .map(|row| (if row == 0 { &tiles.ground_top } else { &tiles.ground_fill }, first.y + cell.y * row as f32));
        for (art, y) in rows.chain([(&tiles.canopy, top)]) {
            if x.abs() + cell.x / 2.0 > field.max.x && window.max.x > field.max.x + 1.0 || y < field.min.y {
                canvas.tile(art, Vec2::new(x, y), false);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_frequent_lightning_flashes_at_most_twice_in_any_second() {
        let starts: Vec<_> = (1..6000u16)
            .filter(|tick| lightning(60, f32::from(tick - 1)) == 0.0 && lightning(60, f32::from(*tick)) > 0.0)
            .collect();
        assert!(starts.len() >= 99 && starts.windows(3).all(|three| three[2] - three[0] > 60), "{starts:?}");
    }
}
