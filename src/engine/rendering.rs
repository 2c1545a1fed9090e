//! Rendering: publishes each visible object's previous and present place, for `display` to draw.

use bevy::prelude::*;
use cloudbreak_content::{Id, Name, PickupKind, ShotKind};
use cloudbreak_patterns::{TICKS_PER_SECOND, seconds};

use super::clock::{Clock, Rendering};
use super::objects::{
    Chunk, Expiry, Explosion, Laser, LastPublished, Life, Mount, Pickup, Place, PlainShotFilter, Plane, Player,
    Presentation, Ring, Serial, Shot, Side, Velocity,
};
use super::setup::Setup;

/// Units a second at which scenery with a parallax of 1 passes under a plane flying up.
const SCROLL_SPEED: f64 = 100.0;
/// How far from its centre a shot, a pickup or a tile can show.
const CULL_MARGIN: f32 = 64.0;

#[derive(Clone, Copy)]
pub(crate) struct Interpolated {
    pub before: Vec2,
    pub now: Vec2,
}

impl Interpolated {
    fn of(place: &Place, last_published: &mut LastPublished) -> Self {
        Self { before: last_published.0.replace(place.at).unwrap_or(place.at), now: place.at }
    }

    pub fn at(self, t: f32) -> Vec2 {
        self.before.lerp(self.now, t)
    }
}

pub(crate) struct DrawnPlane {
    /// The draw order: ground targets first, then players, then parts under their parent, then by age.
    order: (bool, bool, bool, Serial),
    pub position: Interpolated,
    pub plane: Plane,
    pub velocity: Vec2,
    /// For a player's plane.
    pub seat: Option<usize>,
    pub is_wreck: bool,
}

pub(crate) struct DrawnShot {
    pub position: Interpolated,
    pub kind: Id<ShotKind>,
    pub side: Side,
    pub direction: Vec2,
    pub born: u32,
}

impl DrawnShot {
    fn new(&Shot { kind, side, direction, born, .. }: &Shot, position: Interpolated) -> Self {
        Self { position, kind, side, direction, born }
    }
}

pub(crate) struct DrawnTile {
    pub position: Interpolated,
    pub art: Name,
    pub upside_down: bool,
}

/// What is on the field. What is off it is left out.
#[derive(Resource, Default)]
pub(crate) struct Scene {
    pub tick: u32,
    pub planes: Vec<DrawnPlane>,
    pub shots: Vec<DrawnShot>,
    pub lasers: Vec<(DrawnShot, Laser)>,
    pub pickups: Vec<(Interpolated, Id<PickupKind>)>,
    pub explosions: Vec<(Vec2, Explosion, Serial)>,
    pub tiles: Vec<DrawnTile>,
    pub rings: Vec<(Vec2, Ring)>,
    /// The x of each plane that is about to enter from below.
    pub entering_from_below: Vec<f32>,
    /// How far the scenery had scrolled before, and has now.
    pub scroll: [f64; 2],
}

impl Scene {
    /// The tick to interpolate from: the last scene's if that was recent, or else `tick` itself.
    fn interpolation_start(&self, tick: u32) -> u32 {
        if tick > self.tick && seconds(tick - self.tick) <= 0.25 { self.tick } else { tick }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scene>();
    app.add_systems(Rendering, (publish_planes, publish_shots, publish_other_objects).chain());
}

fn publish_planes(
    (setup, clock): (Res<Setup>, Res<Clock>),
    mut scene: ResMut<Scene>,
    mut planes: Query<(
        &Serial,
        &Plane,
        &Place,
        &Velocity,
        (&Life, &Expiry),
        &mut LastPublished,
        Option<&Mount>,
        Option<&Player>,
    )>,
) {
    scene.planes.clear();
    scene.entering_from_below.clear();
    for (serial, plane, place, velocity, (life, expiry), mut last_published, mount, player) in &mut planes {
        let position = Interpolated::of(place, &mut last_published);
        let near = setup.field().grown((plane.size * plane.scale).max_element());
        if !life.is_gone(Some(expiry), clock.tick) && near.contains(place.at) {
            let order = (!plane.ground, plane.side == Side::Enemy, !mount.is_some_and(|mount| mount.under), *serial);
            let (plane, velocity) = (plane.clone(), velocity.0);
            scene.planes.push(DrawnPlane {
                order,
                position,
                plane,
                velocity,
                seat: player.map(|player| player.seat),
                is_wreck: life.is_dead(),
            });
        }
        if !life.is_dead() && velocity.0.y > 0.0 && place.at.y < setup.field().min.y && mount.is_none() {
            scene.entering_from_below.push(place.at.x);
        }
    }
    scene.planes.sort_unstable_by_key(|drawn| drawn.order);
}

fn publish_shots(
    (setup, clock): (Res<Setup>, Res<Clock>),
    mut scene: ResMut<Scene>,
    plain: Query<(&Shot, &Place, &Velocity, &Life), PlainShotFilter>,
    mut others: Query<(&Shot, &Place, &Life, &mut LastPublished, Option<&Laser>)>,
) {
    // A mode that keeps shots alive far outside the field may have large ones.
    let near = setup.field().grown(CULL_MARGIN.max(setup.mode().shot_margin));
    let flown = clock.flown_since(scene.interpolation_start(clock.tick));
    let Scene { shots, lasers, .. } = &mut *scene;
    shots.clear();
    lasers.clear();
    plain.iter().for_each(|(shot, &Place { at }, velocity, life)| {
        if !life.is_dead() && near.contains(at) {
            shots.push(DrawnShot::new(
                shot,
                Interpolated { before: at - velocity.0 * seconds(flown(shot.born)), now: at },
            ));
        }
    });
    for (shot, place, _, mut last_published, laser) in others.iter_mut().filter(|(_, _, life, ..)| !life.is_dead()) {
        let drawn = DrawnShot::new(shot, Interpolated::of(place, &mut last_published));
        match laser {
            Some(laser) => lasers.push((drawn, *laser)),
            None => shots.extend(near.contains(place.at).then_some(drawn)),
        }
    }
}

fn publish_other_objects(
    (setup, clock, presentation): (Res<Setup>, Res<Clock>, Res<Presentation>),
    mut scene: ResMut<Scene>,
    mut objects: Query<
        (&Serial, &Place, (&Life, &Expiry), &mut LastPublished, AnyOf<(&Pickup, &Explosion, &Chunk, &Ring)>),
        (Without<Shot>, Without<Plane>),
    >,
) {
    let near = setup.field().grown(CULL_MARGIN);
    let scene = &mut *scene;
    scene.pickups.clear();
    scene.explosions.clear();
    scene.tiles.clear();
    scene.rings.clear();
    for (serial, place, (life, expiry), mut last_published, (pickup, explosion, chunk, ring)) in &mut objects {
        let position = Interpolated::of(place, &mut last_published);
        if life.is_gone(Some(expiry), clock.tick) {
            continue;
        }
        scene.pickups.extend(pickup.filter(|_| near.contains(place.at)).map(|pickup| (position, pickup.kind)));
        scene.explosions.extend(explosion.map(|explosion| (place.at, *explosion, *serial)));
        scene.rings.extend(ring.map(|ring| (place.at, ring.clone())));
        for tile in chunk.iter().flat_map(|chunk| &chunk.tiles).filter(|tile| near.contains(place.at + tile.at)) {
            let position = Interpolated { before: position.before + tile.at, now: position.now + tile.at };
            scene.tiles.push(DrawnTile { position, art: tile.art.clone(), upside_down: tile.upside_down });
        }
    }
    scene.explosions.sort_unstable_by_key(|(.., serial)| *serial);
    let scroll =
        presentation.side_scroll_distance.unwrap_or(f64::from(clock.tick) * SCROLL_SPEED / f64::from(TICKS_PER_SECOND));
    let is_continuous = scene.interpolation_start(clock.tick) < clock.tick;
    scene.scroll = [if is_continuous { scene.scroll[1] } else { scroll }, scroll];
    scene.tick = clock.tick;
}
