//! Paints the published scene, interpolating each object between its previous and current position.

use std::f32::consts::TAU;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use cloudbreak_content::{Content, Name, Rgba, Steering};
use cloudbreak_patterns::seconds;

use super::canvas::{Canvas, DrawParams};
use super::effects::{Cosmetics, paint_explosion};
use super::font::Face;
use super::scenery::{CloudHole, paint_scenery};
use super::text::Style;
use crate::engine::clock::{Clock, Module};
use crate::engine::objects::{Controls, Intent, Laser, Life, Place, Plane, Player, Presentation, Ring, Side};
use crate::engine::pace::TickPacer;
use crate::engine::rendering::{DrawnPlane, DrawnShot, Scene};
use crate::engine::run::Run;
use crate::engine::setup::{LoadedContent, Setup};

const SHADOW: Rgba = Rgba::hex(0x0a16_3834);
const SHADOW_OFFSET: Vec2 = Vec2::new(9.0, -15.0);
const SUNLIGHT: Rgba = Rgba::hex(0xffe8_b070);
/// How long a hole in the clouds takes to close.
const HOLE_CLOSING_TICKS: f32 = 68.0;
/// How long a plane shows white after a hit.
const HIT_FLASH_TICKS: f32 = 6.0;

/// An earlier run's plane, which is only drawn: its place and tilt at each tick.
#[derive(Resource, Default)]
pub(crate) struct Ghost(pub Vec<(Vec2, Vec2)>);

/// The instant that this frame shows.
#[derive(SystemParam)]
pub(crate) struct DrawnInstant<'w, 's> {
    pub setup: Res<'w, Setup>,
    pub scene: Res<'w, Scene>,
    clock: Res<'w, Clock>,
    run: Res<'w, Run>,
    pace: Res<'w, TickPacer>,
    intent: Res<'w, Intent>,
    players: Query<'w, 's, (&'static Player, &'static Plane, &'static Place, &'static Controls, &'static Life)>,
}

impl DrawnInstant<'_, '_> {
    /// From 0 at the scene's previous positions to 1 at its current ones.
    pub fn interpolation(&self) -> f32 {
        if self.pace.paused || !self.run.is_simulating(self.clock.tick) {
            return 1.0;
        }
        let passed = self.clock.tick.saturating_sub(self.scene.tick) as f32 + self.pace.fraction();
        (passed / self.clock.period(Module::Rendering) as f32).min(1.0)
    }

    /// Ticks since `tick`.
    fn since(&self, tick: u32) -> f32 {
        self.clock.tick.saturating_sub(tick) as f32 + if self.pace.paused { 0.0 } else { self.pace.fraction() }
    }

    /// Where a plane is drawn. A player's is where the latest input puts it.
    pub fn place(&self, drawn: &DrawnPlane) -> Vec2 {
        let steered = drawn.seat.filter(|_| self.setup.mode().steering != Steering::Tap && !self.intent.ignored);
        let flying = self.players.iter().find(|(player, .., life)| steered == Some(player.seat) && !life.is_dead());
        let Some((player, plane, place, controls, _)) = flying else { return drawn.position.at(self.interpolation()) };
        let so_far = controls.place(place.at, plane, &self.setup);
        let next = self.intent.controls(player.seat, so_far);
        so_far
            .lerp(next.place(so_far, plane, &self.setup), if next.goal.is_some() { 1.0 } else { self.pace.fraction() })
    }

    fn holes(&self) -> Vec<CloudHole> {
        let hole = |(at, ring): &(Vec2, Ring)| {
            let age = self.since(ring.born);
            let closing = ((age - ring.time as f32) / HOLE_CLOSING_TICKS).clamp(0.0, 1.0);
            CloudHole { at: *at, radius: ring.radius(age), open: 1.0 - closing * closing * (3.0 - 2.0 * closing) }
        };
        self.scene.rings.iter().map(hole).collect()
    }
}

pub(super) fn paint_sky(
    mut canvas: Canvas,
    instant: DrawnInstant,
    (loaded_content, presentation, cosmetics): (Res<LoadedContent>, Res<Presentation>, Res<Cosmetics>),
) {
    let (scene, t, canvas, holes) = (&*instant.scene, instant.interpolation(), &mut canvas, instant.holes());
    let scroll = (
        scene.scroll[0] + (scene.scroll[1] - scene.scroll[0]) * f64::from(t),
        presentation.side_scroll_distance.is_some(),
    );
    let scenery = |name: Option<&Name>| name.and_then(|name| loaded_content.sceneries.get(name));
    match scenery(presentation.scenery.as_ref()) {
        Some(scenery) => paint_scenery(canvas, scenery, scroll, &holes),
        None => canvas.gradient(canvas.view.field, Rgba::hex(0x1c3a_6aff), Rgba::hex(0x3a6a_9cff)),
    }
    if let Some((name, left)) = &presentation.fading
        && let Some(scenery) = scenery(Some(name))
    {
        canvas.set_offset_and_opacity(Vec2::ZERO, *left);
        paint_scenery(canvas, scenery, scroll, &holes);
    }
    canvas.set_offset_and_opacity(Vec2::ZERO, 1.0);
    for hole in holes.iter().filter(|_| !cosmetics.no_flashes) {
        canvas.draw_sprite(
            "glow",
            DrawParams::at(hole.at).sized(Vec2::splat(hole.radius * 2.4)).glowing(SUNLIGHT.faded(hole.open)),
        );
    }
    if cosmetics.dim {
        canvas.fill(canvas.view.field, Rgba::hex(0x0408_1490));
    }
    scene.tiles.iter().for_each(|tile| canvas.tile(&tile.art, tile.position.at(t), tile.upside_down));
}

pub(super) fn paint_objects(
    mut canvas: Canvas,
    instant: DrawnInstant,
    ghost: Res<Ghost>,
    mut cosmetics: ResMut<Cosmetics>,
) {
    let (scene, t, canvas) = (&*instant.scene, instant.interpolation(), &mut canvas);
    let (content, mode) = (&*instant.setup.content, instant.setup.mode());
    canvas.set_offset_and_opacity(cosmetics.shake_offset(), 1.0);
    for (seat, drawn) in scene.planes.iter().filter_map(|drawn| Some((drawn.seat?, drawn))) {
        let lean = (drawn.velocity.x / 300.0).clamp(-1.0, 1.0);
        cosmetics.bank[seat] += (lean - cosmetics.bank[seat]) * (cosmetics.delta_seconds * 12.0).min(1.0);
    }
    let painter = Painter { instant: &instant, content, cosmetics: &cosmetics, t };
    let (ground, air) = scene.planes.split_at(scene.planes.partition_point(|drawn| drawn.plane.ground));
    ground.iter().for_each(|drawn| painter.plane(canvas, drawn));
    for drawn in air.iter().filter(|_| mode.course.is_none()) {
        let body = painter.body(drawn);
        canvas.draw_sprite(
            &content.planes[drawn.plane.kind].art,
            DrawParams { at: body.at + SHADOW_OFFSET, ..body }.scaled(0.9).tinted(SHADOW),
        );
    }
    painter.pickups(canvas);
    painter.shots(canvas, true, !mode.shots_on_top);
    if let Some([(before, _), (now, tilt)]) =
        ghost.0.get(scene.tick.saturating_sub(1) as usize..).and_then(|rest| rest.first_chunk())
    {
        let (ship, params) =
            (instant.setup.ship(), DrawParams { tilt: *tilt, flash: 0.55, ..DrawParams::at(before.lerp(*now, t)) });
        canvas.draw_sprite(&ship.art, params.sized(ship.size).tinted(Rgba::hex(0xd8f0_ff88)));
    }
    air.iter().for_each(|drawn| painter.plane(canvas, drawn));
    for (at, explosion, serial) in &scene.explosions {
        let age = instant.since(explosion.born) / mode.explosion as f32;
        if age < 1.0 {
            paint_explosion(canvas, *at, explosion.size, age, serial.number(), !cosmetics.no_flashes);
        }
    }
    for (at, ring) in &scene.rings {
        let age = instant.since(ring.born);
        let tint = Rgba::WHITE.faded((1.15 - age / ring.time as f32) * 3.0);
        canvas.draw_sprite("break-ring", DrawParams::at(*at).sized(Vec2::splat(ring.radius(age) * 2.0)).tinted(tint));
    }
    cosmetics.paint(canvas);
    for x in &scene.entering_from_below {
        let at = canvas.view.field.grown(-22.0).nearest(Vec2::new(*x, f32::MIN));
        canvas.draw_sprite("incoming", DrawParams::at(at + Vec2::Y * 4.0 * ops::sin(cosmetics.time * 12.0)));
    }
    painter.shots(canvas, false, mode.shots_on_top);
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
    canvas.cover_margins();
}

struct Painter<'a> {
    instant: &'a DrawnInstant<'a, 'a>,
    content: &'a Content,
    cosmetics: &'a Cosmetics,
    t: f32,
}

impl Painter<'_> {
    fn body(&self, drawn: &DrawnPlane) -> DrawParams {
        let plane = &drawn.plane;
        let banks = !plane.boss
            && !plane.ground
            && plane.tilt == Vec2::X
            && self.instant.setup.mode().steering != Steering::Tap;
        let bank = match (banks, drawn.seat) {
            (false, _) => 0.0,
            (true, Some(seat)) => self.cosmetics.bank[seat],
            (true, None) => -(drawn.velocity.x / 300.0).clamp(-1.0, 1.0),
        };
        let tilt = plane.tilt.rotate(Vec2::from_angle(-bank * 0.1));
        let scale = plane.mirror_sign() * Vec2::new(1.0 - bank.abs() * 0.22, 1.0) * plane.scale;
        DrawParams { scale, tilt, ..DrawParams::at(self.instant.place(drawn)) }.sized(plane.size)
    }

    fn plane(&self, canvas: &mut Canvas, drawn: &DrawnPlane) {
        let (plane, time, tick) = (&drawn.plane, self.cosmetics.time, self.instant.clock.tick);
        let (kind, mut body) = (&self.content.planes[plane.kind], self.body(drawn));
        let hit_flash =
            plane.last_hit.map_or(0.0, |hit| (1.0 - self.instant.since(hit.tick) / HIT_FLASH_TICKS).max(0.0));
        // Something large is hit many times a second, and mustn't strobe.
        body.flash = if drawn.is_wreck { 0.8 } else { hit_flash * if plane.full_hp > 20 { 0.22 } else { 0.85 } };
        let flicker = f32::from(!self.cosmetics.no_flashes);
        body.flash *= flicker;
        if drawn.seat.is_some() && tick < plane.safe_until {
            body.tint = Rgba::WHITE.faded(0.6 + 0.25 * flicker * ops::sin(time * 16.0));
        }
        canvas.draw_sprite(&kind.art, body);
        for trim in &kind.trim {
            let turn = -trim.angle.to_radians() - trim.spin.unwrap_or(0.0) * time * TAU;
            let propeller_width =
                if trim.spin.is_some() { 1.0 } else { 0.45 + 0.55 * ops::sin(time * 43.0 + trim.at.x).abs() };
            let (at, tilt) =
                (body.at + body.tilt.rotate(trim.at * body.scale), body.tilt.rotate(Vec2::from_angle(turn)));
            let scale = Vec2::new(propeller_width, 1.0) * trim.scale * plane.scale;
            canvas.draw_sprite(&trim.art, DrawParams { at, tilt, scale, size: None, ..body });
        }
        if tick < plane.shield_until {
            let ending = seconds(plane.shield_until - tick) < 2.0;
            let strength = if ending { 0.5 + 0.4 * flicker * ops::sin(time * 14.0) } else { 0.9 };
            canvas.draw_sprite("shield", DrawParams::at(body.at).tinted(Rgba::hex(0x9ce8_ffff).faded(strength)));
        }
    }

    fn pickups(&self, canvas: &mut Canvas) {
        let pulse = ops::sin(self.cosmetics.time * 6.0);
        for (position, kind) in &self.instant.scene.pickups {
            let (params, art) = (DrawParams::at(position.at(self.t)), &self.content.pickups[*kind].art);
            canvas.draw_sprite("glow", params.sized(canvas.atlas.size_of(art) * 2.0).glowing(Rgba::hex(0xffd0_6050)));
            canvas.draw_sprite(art, params.scaled(1.0 + 0.05 * pulse));
        }
    }

    /// One layer of shots: the players', the enemies', both or neither.
    fn shots(&self, canvas: &mut Canvas, players: bool, enemies: bool) {
        let wanted = |shot: &DrawnShot| if shot.side == Side::Player { players } else { enemies };
        let (scene, kinds) = (&*self.instant.scene, &self.content.shots.items);
        let mut regions = Vec::with_capacity(2 * kinds.len());
        for art in kinds.iter().map(|kind| &kind.art) {
            let size = if canvas.atlas.has(art) { canvas.atlas.size_of(art) } else { Vec2::splat(16.0) };
            regions.push(canvas.region(art, size));
        }
        for (shot, laser) in scene.lasers.iter().filter(|(shot, _)| wanted(shot)) {
            self.laser(canvas, shot, laser, &kinds[shot.kind.0 as usize].art);
        }
        for kind in (0..kinds.len()).filter(|_| self.cosmetics.contrast) {
            regions.push(canvas.region("shot-contrast", regions[kind].extent.max(Vec2::splat(14.0))));
        }
        let place = |shot: &DrawnShot| {
            let (kind, at, tilt) = (shot.kind.0 as usize, shot.position.at(self.t), -shot.direction.perp());
            match kinds[kind].spin {
                _ if self.cosmetics.contrast && shot.side == Side::Enemy => (kinds.len() + kind, at, tilt),
                Some(spin) => (kind, at, Vec2::from_angle(-spin * TAU * seconds(1) * self.instant.since(shot.born))),
                None => (kind, at, tilt),
            }
        };
        canvas.draw_sprites(&regions, scene.shots.iter().filter(|shot| wanted(shot)).map(place));
    }

    fn laser(&self, canvas: &mut Canvas, shot: &DrawnShot, laser: &Laser, art: &str) {
        let (at, age) = (shot.position.at(self.t), self.instant.since(shot.born));
        let (params, active_ticks) = (DrawParams::at(at).pointing(shot.direction), age - laser.warning as f32);
        let open = (active_ticks / 4.0).min((laser.lasts as f32 - active_ticks) / 4.0).clamp(0.25, 1.0);
        let (width, strength) =
            if active_ticks < 0.0 { (4.5, 0.7 + 0.25 * age / laser.warning as f32) } else { (laser.width * open, 1.0) };
        let beam = DrawParams { at: at + shot.direction * Laser::LENGTH / 2.0, ..params }
            .sized(Vec2::new(width, Laser::LENGTH));
        canvas.draw_sprite(art, beam.tinted(Rgba::WHITE.faded(strength)));
        canvas.draw_sprite("glow", params.sized(Vec2::splat(24.0 + width * 2.5)).glowing(Rgba::hex(0xffc0_e0ff)));
    }
}
