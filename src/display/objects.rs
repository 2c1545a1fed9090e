//! Paints the published scene, interpolating each object between its previous and current position.

use bevy::prelude::*;
use cloudbreak_content::Rgba;
use cloudbreak_patterns::seconds;

use super::canvas::{Canvas, DrawParams};
use super::cosmetics::Cosmetics;
use super::detail::Detail;
use super::explosions::Blast;
use super::fonts::Face;
use super::ghost::Ghost;
use super::hidden::{paint_darkness, paint_secret};
use super::instant::DrawnInstant;
use super::planes::PlanePainter;
use super::quads::Surface;
use super::shot_light::{light_shots, smoking_shots};
use super::shots::paint_shots;
use super::signs::paint_signs;
use super::text::Style;
use crate::engine::objects::{Presentation, Side};

/// In enemy shots.
const THICK_SKY: usize = 160;

pub(super) fn paint_objects(
    mut canvas: Canvas,
    instant: DrawnInstant,
    (ghost, presentation): (Res<Ghost>, Res<Presentation>),
    mut cosmetics: ResMut<Cosmetics>,
) {
    let (scene, canvas) = (&*instant.scene, &mut canvas);
    let (content, mode) = (&*instant.setup.content, instant.setup.mode());
    canvas.set_offset_and_opacity(cosmetics.shake_offset(), 1.0);
    for (seat, drawn) in scene.planes.iter().filter_map(|drawn| Some((drawn.seat?, drawn))) {
        let lean = (drawn.velocity.x / 300.0).clamp(-1.0, 1.0);
        cosmetics.bank[seat] += (lean - cosmetics.bank[seat]) * (cosmetics.delta_seconds * 12.0).min(1.0);
    }
    let (passed, detail) = (cosmetics.delta_seconds, cosmetics.detail);
    cosmetics.particles.add_smoke(passed, smoking_shots(&instant).filter(|_| detail > Detail::Low));
    let own_blasts = scene.explosions.iter().filter(|(at, ..)| !cosmetics.wrecks.has_boss_at(*at));
    let blasts = own_blasts.map(|(at, explosion, serial)| {
        let age = instant.since(explosion.born) / mode.explosion as f32;
        Blast { at: *at, size: explosion.size, age, seed: serial.number() }
    });
    let blasts = || blasts.clone().filter(|blast| blast.age < 1.0).chain(cosmetics.wrecks.blasts());
    let painter = PlanePainter { instant: &instant, cosmetics: &cosmetics };
    let (ground, air) = scene.planes.split_at(scene.planes.partition_point(|drawn| drawn.plane.ground));
    let wrecks = |on_ground: bool| scene.wrecks.iter().filter(move |wreck| wreck.plane.ground == on_ground);
    cosmetics.wrecks.paint_craters(canvas, instant.scroll());
    canvas.set_surface(Surface::Plane);
    // A wreck of a part lies on its parent.
    ground.iter().for_each(|drawn| painter.plane(canvas, drawn));
    wrecks(true).chain(wrecks(false)).for_each(|wreck| painter.wreck(canvas, wreck));
    air.iter().filter(|_| mode.course.is_none()).for_each(|drawn| painter.shadow(canvas, drawn));
    cosmetics.wrecks.paint_pieces(canvas, [0, 4, 9][detail as usize]);
    cosmetics.particles.paint_smoke(canvas);
    canvas.set_surface(Surface::Bright);
    paint_pickups(canvas, &instant, cosmetics.time);
    light_shots(canvas, &instant, &cosmetics);
    // The thicker the sky, the fainter the player's own fire.
    let hostile = || {
        scene.shots.iter().filter(|shot| shot.side == Side::Enemy).take(THICK_SKY).count() + scene.restyled_shots.len()
    };
    let thickness = if mode.shots_on_top { hostile().min(THICK_SKY) as f32 / THICK_SKY as f32 } else { 0.0 };
    canvas.set_offset_and_opacity(cosmetics.shake_offset(), 1.0 - 0.55 * thickness);
    paint_shots(canvas, &instant, &cosmetics, (true, !mode.shots_on_top));
    canvas.set_offset_and_opacity(cosmetics.shake_offset(), 1.0);
    ghost.paint(canvas, &instant);
    presentation.secret.iter().for_each(|secret| paint_secret(canvas, &instant, secret));
    canvas.set_surface(Surface::Plane);
    // No explosion hides a plane that has shots to dodge.
    let air_where = |on_top| air.iter().filter(move |drawn| (drawn.seat.is_some() && mode.shots_on_top) == on_top);
    air_where(false).for_each(|drawn| painter.plane(canvas, drawn));
    blasts().for_each(|blast| blast.paint_smoke(canvas));
    canvas.set_surface(Surface::Bright);
    cosmetics.wrecks.paint_fire(canvas, cosmetics.flash());
    blasts().for_each(|blast| blast.paint_fire(canvas, cosmetics.flash()));
    canvas.set_surface(Surface::Plane);
    air_where(true).for_each(|drawn| painter.plane(canvas, drawn));
    canvas.set_surface(Surface::Bright);
    for (at, ring) in &scene.rings {
        let age = instant.since(ring.born);
        let tint = Rgba::WHITE.faded((1.15 - age / ring.time as f32) * 3.0);
        let (own, params) =
            (&content.planes[ring.ship].own_break, DrawParams::at(*at).sized(Vec2::splat(ring.radius(age) * 2.0)));
        let params = DrawParams { dye: own.tint, age: Some(age * seconds(1)), ..params.tinted(tint) };
        canvas.draw_sprite(own.art.as_deref().unwrap_or("break-ring"), params);
    }
    cosmetics.particles.paint_sparks(canvas);
    cosmetics
        .particles
        .paint_gold(canvas, air.iter().find(|drawn| drawn.seat.is_some()).map(|drawn| instant.place(drawn)));
    paint_signs(canvas, &instant, &cosmetics);
    for x in &scene.entering_from_below {
        let at = canvas.view.field.grown(-22.0).nearest(Vec2::new(*x, f32::MIN));
        canvas.draw_sprite("incoming", DrawParams::at(at + Vec2::Y * 4.0 * ops::sin(cosmetics.time * 12.0)));
    }
    paint_shots(canvas, &instant, &cosmetics, (false, mode.shots_on_top));
    for drawn in air.iter().filter(|drawn| drawn.seat.is_some() && drawn.plane.hitbox.x * 3.0 < drawn.plane.size.x) {
        let at = instant.place(drawn);
        canvas.draw_sprite("hit-dot", DrawParams::at(at));
        if let Some(seat) = drawn.seat.filter(|_| instant.setup.ships.len() > 1) {
            canvas.text(
                &(seat + 1).to_string(),
                at + Vec2::new(24.0, -24.0),
                Style::new(16.0, Face::Display, Rgba::WHITE).shadowed(),
            );
        }
    }
    canvas.set_offset_and_opacity(Vec2::ZERO, 1.0);
    canvas.finish_field(detail > Detail::Low);
    paint_darkness(canvas, &instant);
    canvas.dim_margins();
}

fn paint_pickups(canvas: &mut Canvas, instant: &DrawnInstant, time: f32) {
    for (position, kind) in &instant.scene.pickups {
        let (params, art) =
            (DrawParams::at(position.at(instant.interpolation())), &instant.setup.content.pickups[*kind].art);
        canvas.draw_sprite("glow", params.sized(canvas.atlas.size_of(art) * 2.0).glowing(Rgba::hex(0xffd0_6050)));
        canvas.draw_sprite(art, params.scaled(1.0 + 0.05 * ops::sin(time * 6.0)));
    }
}
