//! The Rendering schedule: each visible object's previous and present place, published together.

use bevy::prelude::*;

use crate::content::{Id, Name, PickupKind, ShotKind, seconds};
use crate::engine::clock::{Clock, Rendering};
use crate::engine::objects::{
    Backdrop, Chunk, Explosion, Laser, Life, Mount, Pickup, Place, Plane, Player, Serial, Shot, Shown, Side, Velocity,
};
use crate::engine::run::Setup;
use crate::patterns::TICKS_PER_SECOND;

/// Units a second at which scenery with a parallax of 1 passes under a plane flying up.
const SCROLL_SPEED: f64 = 100.0;
/// How far from its centre a shot, a pickup or a tile can show.
const REACH: f32 = 64.0;

#[derive(Clone, Copy)]
pub(crate) struct Trail {
    pub before: Vec2,
    pub now: Vec2,
}

impl Trail {
    fn of(place: &Place, shown: &mut Shown) -> Self {
        Self { before: shown.0.replace(place.at).unwrap_or(place.at), now: place.at }
    }

    pub fn at(self, t: f32) -> Vec2 {
        self.before.lerp(self.now, t)
    }
}

pub(crate) struct PlaneFigure {
    /// Players first, then what lies under its parent, then by age.
    order: (bool, bool, Serial),
    pub trail: Trail,
    pub plane: Plane,
    pub velocity: Vec2,
    pub is_player: bool,
    pub is_wreck: bool,
}

pub(crate) struct ShotFigure {
    pub trail: Trail,
    pub kind: Id<ShotKind>,
    pub side: Side,
    pub direction: Vec2,
    pub born: u32,
    pub laser: Option<Laser>,
}

pub(crate) struct TileFigure {
    pub trail: Trail,
    pub art: Name,
    pub upside_down: bool,
}

/// What is on the field. What is off it is left out.
#[derive(Resource, Default)]
pub(crate) struct Scene {
    pub tick: u32,
    pub planes: Vec<PlaneFigure>,
    pub shots: Vec<ShotFigure>,
    pub pickups: Vec<(Trail, Id<PickupKind>)>,
    pub explosions: Vec<(Vec2, Explosion, Serial)>,
    pub tiles: Vec<TileFigure>,
    /// How far the scenery had scrolled before, and has now.
    pub scroll: [f64; 2],
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scene>();
    app.add_systems(Rendering, (publish_planes, publish_shots, publish_the_rest).chain());
}

fn publish_planes(
    (setup, clock): (Res<Setup>, Res<Clock>),
    mut scene: ResMut<Scene>,
    mut planes: Query<(&Serial, &Plane, &Place, &Velocity, &Life, &mut Shown, Option<&Mount>, Has<Player>)>,
) {
    scene.planes.clear();
    for (serial, plane, place, velocity, life, mut shown, mount, is_player) in &mut planes {
        let trail = Trail::of(place, &mut shown);
        let near = setup.field().grown((plane.size * plane.scale).max_element());
        if !life.is_gone(clock.tick) && near.contains(place.at) {
            let order = (plane.side == Side::Enemy, !mount.is_some_and(|mount| mount.under), *serial);
            let (plane, velocity) = (plane.clone(), velocity.0);
            scene.planes.push(PlaneFigure { order, trail, plane, velocity, is_player, is_wreck: life.dead });
        }
    }
    scene.planes.sort_unstable_by_key(|figure| figure.order);
}

fn publish_shots(
    setup: Res<Setup>,
    mut scene: ResMut<Scene>,
    mut shots: Query<(&Shot, &Place, &Life, &mut Shown, Option<&Laser>)>,
) {
    let near = setup.field().grown(REACH);
    scene.shots.clear();
    for (shot, place, _, mut shown, laser) in shots.iter_mut().filter(|(_, _, life, ..)| !life.dead) {
        let (trail, &Shot { kind, side, direction, born, .. }) = (Trail::of(place, &mut shown), shot);
        if near.contains(place.at) || laser.is_some() {
            scene.shots.push(ShotFigure { trail, kind, side, direction, born, laser: laser.copied() });
        }
    }
}

fn publish_the_rest(
    (setup, clock, backdrop): (Res<Setup>, Res<Clock>, Res<Backdrop>),
    mut scene: ResMut<Scene>,
    mut objects: Query<
        (&Serial, &Place, &Life, &mut Shown, AnyOf<(&Pickup, &Explosion, &Chunk)>),
        (Without<Shot>, Without<Plane>),
    >,
) {
    let near = setup.field().grown(REACH);
    let scene = &mut *scene;
    scene.pickups.clear();
    scene.explosions.clear();
    scene.tiles.clear();
    for (serial, place, life, mut shown, (pickup, explosion, chunk)) in &mut objects {
        let trail = Trail::of(place, &mut shown);
        if life.is_gone(clock.tick) {
            continue;
        }
        scene.pickups.extend(pickup.filter(|_| near.contains(place.at)).map(|pickup| (trail, pickup.kind)));
        scene.explosions.extend(explosion.map(|explosion| (place.at, *explosion, *serial)));
        for tile in chunk.iter().flat_map(|chunk| &chunk.tiles).filter(|tile| near.contains(place.at + tile.at)) {
            let trail = Trail { before: trail.before + tile.at, now: trail.now + tile.at };
            scene.tiles.push(TileFigure { trail, art: tile.art.clone(), upside_down: tile.upside_down });
        }
    }
    scene.explosions.sort_unstable_by_key(|(.., serial)| *serial);
    let scroll = backdrop.sideways.unwrap_or(f64::from(clock.tick) * SCROLL_SPEED / f64::from(TICKS_PER_SECOND));
    let follows_on = clock.tick > scene.tick && seconds(clock.tick - scene.tick) <= 0.25;
    scene.scroll = [if follows_on { scene.scroll[1] } else { scroll }, scroll];
    scene.tick = clock.tick;
}
