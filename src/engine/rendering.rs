//! Rendering: publishes each visible object's previous and present place, for `display` to draw.

use std::ops::Range;

use bevy::prelude::*;
use cloudbreak_content::{Id, Name, PickupKind, ShotKind};
use cloudbreak_patterns::{Beam, BeamSegment, Look, Sign, seconds};

use super::clock::{Clock, Module, Rendering};
use super::objects::{
    Chunk, Expiry, Explosion, Laser, LastPublished, Life, LifeFlag, Mount, Pickup, Place, PlainShotFilter, Plane,
    Player, Presentation, Remains, Ring, Scripted, Scroll, Serial, Shot, ShownSign, Side, Velocity,
};
use super::setup::Setup;

/// How far from its centre a shot, a pickup or a tile can show.
const CULL_MARGIN: f32 = 64.0;

#[derive(Clone, Copy)]
pub(crate) struct Interpolated {
    pub before: Vec2,
    pub now: Vec2,
}

impl Interpolated {
    #[inline]
    fn since(last_published: &LastPublished, place: &Place) -> Self {
        Self { before: last_published.0.unwrap_or(place.at), now: place.at }
    }

    /// The same, and notes the place as published.
    #[inline]
    fn of(place: &Place, last_published: &mut LastPublished) -> Self {
        Self::since(&std::mem::replace(last_published, LastPublished(Some(place.at))), place)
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

#[derive(Clone, Copy)]
pub(crate) struct DrawnShot {
    pub position: Interpolated,
    pub kind: Id<ShotKind>,
    pub side: Side,
    pub direction: Vec2,
    pub born: u32,
}

impl DrawnShot {
    const BLANK: Self = Self {
        position: Interpolated { before: Vec2::ZERO, now: Vec2::ZERO },
        kind: Id::new(0),
        side: Side::Enemy,
        direction: Vec2::ZERO,
        born: 0,
    };

    #[inline]
    fn new(&Shot { kind, side, direction, born, .. }: &Shot, position: Interpolated) -> Self {
        Self { position, kind, side, direction, born }
    }
}

pub(crate) struct DrawnLaser {
    pub shot: DrawnShot,
    pub owner: Serial,
    pub look: Look,
    pub beam: Beam,
    /// Its own in [`Scene::laser_pieces`], as they lie at its present position.
    pub pieces: Range<usize>,
}

pub(crate) struct DrawnWreck {
    pub position: Interpolated,
    pub plane: Plane,
    pub born: u32,
    pub serial: Serial,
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
    /// The shots whose scripts have changed their size or colour, which aren't among `shots`.
    pub restyled_shots: Vec<(DrawnShot, Look)>,
    pub lasers: Vec<DrawnLaser>,
    pub laser_pieces: Vec<BeamSegment>,
    pub wrecks: Vec<DrawnWreck>,
    /// Each with the tick at which it appeared.
    pub signs: Vec<(Interpolated, Sign, u32)>,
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
    app.add_systems(Rendering, (publish_planes, publish_shots, publish_other_objects, publish_signs).chain());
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
    mut others: Query<(&Shot, &Place, &Life, &mut LastPublished, Option<&Laser>, Option<&Scripted>)>,
) {
    // A mode that keeps shots alive far outside the field may have large ones.
    let near = setup.field().grown(CULL_MARGIN.max(setup.mode().shot_margin));
    let start = scene.interpolation_start(clock.tick);
    let (flown, old_before) = (clock.flown_since(start), start.saturating_sub(2 * clock.period(Module::Movement)));
    // All but the newest have flown for the same time.
    let usual = seconds(flown(0));
    let Scene { shots, restyled_shots, lasers, laser_pieces, .. } = &mut *scene;
    let mut count = 0;
    restyled_shots.clear();
    lasers.clear();
    laser_pieces.clear();
    for (all, places, velocities, lives) in plain.contiguous_iter().expect("shots are stored in tables") {
        let rows = all.iter().zip(places).zip(velocities).zip(lives).map(|(((shot, place), velocity), life)| {
            let time = if shot.born < old_before { usual } else { seconds(flown(shot.born)) };
            let position = Interpolated { before: place.at - velocity.0 * time, now: place.at };
            (DrawnShot::new(shot, position), !life.is_dead() & near.contains(place.at))
        });
        count = write_shown(shots, count, rows);
    }
    for columns in others.contiguous_iter_mut().expect("shots are stored in tables") {
        let (all, places, lives, mut last_published, beams, scripted) = columns;
        let last_published = last_published.bypass_change_detection();
        let look = |row: usize| Scripted::look_of(scripted.map(|scripted| &scripted[row]));
        if let Some(beams) = beams {
            Life::living(lives, |row| {
                let (body, look, first) = (&beams[row].body, look(row), laser_pieces.len());
                body.segments(places[row].at, all[row].direction, look, |piece| laser_pieces.push(piece));
                let pieces = first..laser_pieces.len();
                let shot = DrawnShot::new(&all[row], Interpolated::of(&places[row], &mut last_published[row]));
                lasers.push(DrawnLaser { shot, owner: all[row].owner, look, beam: body.beam, pieces });
            });
            continue;
        }
        let drawn = |row: usize| DrawnShot::new(&all[row], Interpolated::since(&last_published[row], &places[row]));
        Life::living_with(LifeFlag::Restyled, lives, |row| restyled_shots.push((drawn(row), look(row))));
        let rows = all.iter().zip(places).zip(last_published).zip(lives).map(|(((shot, place), last), life)| {
            let is_shown = !life.is_dead() & !life.has(LifeFlag::Restyled) & near.contains(place.at);
            (DrawnShot::new(shot, Interpolated::of(place, last)), is_shown)
        });
        count = write_shown(shots, count, rows);
    }
    shots.truncate(count);
}

/// Writes the shots that are shown into `list` from `first` on, and returns where they end. Each is written, and the next
/// goes over it unless it is shown, since a branch for each would often be mispredicted.
#[inline(never)]
fn write_shown(
    list: &mut Vec<DrawnShot>,
    first: usize,
    rows: impl ExactSizeIterator<Item = (DrawnShot, bool)>,
) -> usize {
    if list.len() < first + rows.len() {
        list.resize(first + rows.len(), DrawnShot::BLANK);
    }
    let list = &mut list[..];
    rows.fold(first, |next, (shot, is_shown)| {
        list[next] = shot;
        next + usize::from(is_shown)
    })
}

fn publish_other_objects(
    (setup, clock, presentation, scroll): (Res<Setup>, Res<Clock>, Res<Presentation>, Res<Scroll>),
    mut scene: ResMut<Scene>,
    mut objects: Query<
        (&Serial, &Place, (&Life, &Expiry), &mut LastPublished, AnyOf<(&Pickup, &Explosion, &Chunk, &Ring, &Remains)>),
        (Without<Shot>, Without<Plane>),
    >,
) {
    let near = setup.field().grown(CULL_MARGIN);
    let scene = &mut *scene;
    scene.pickups.clear();
    scene.explosions.clear();
    scene.tiles.clear();
    scene.rings.clear();
    scene.wrecks.clear();
    for (serial, place, (life, expiry), mut last_published, (pickup, explosion, chunk, ring, remains)) in &mut objects {
        let position = Interpolated::of(place, &mut last_published);
        if life.is_gone(Some(expiry), clock.tick) {
            continue;
        }
        scene.pickups.extend(pickup.filter(|_| near.contains(place.at)).map(|pickup| (position, pickup.kind)));
        scene.explosions.extend(explosion.map(|explosion| (place.at, *explosion, *serial)));
        scene.rings.extend(ring.map(|ring| (place.at, ring.clone())));
        let wreck = |Remains { plane, born, .. }: &Remains| DrawnWreck {
            position,
            plane: plane.clone(),
            born: *born,
            serial: *serial,
        };
        scene.wrecks.extend(remains.map(wreck));
        for tile in chunk.iter().flat_map(|chunk| &chunk.tiles).filter(|tile| near.contains(place.at + tile.at)) {
            let position = Interpolated { before: position.before + tile.at, now: position.now + tile.at };
            scene.tiles.push(DrawnTile { position, art: tile.art.clone(), upside_down: tile.upside_down });
        }
    }
    scene.explosions.sort_unstable_by_key(|(.., serial)| *serial);
    scene.wrecks.sort_unstable_by_key(|wreck| wreck.serial);
    let scroll = presentation.side_scroll_distance.unwrap_or(scroll.distance);
    let is_continuous = scene.interpolation_start(clock.tick) < clock.tick;
    scene.scroll = [if is_continuous { scene.scroll[1] } else { scroll }, scroll];
    scene.tick = clock.tick;
}

/// A sign on a plane goes when the plane does.
fn publish_signs(presentation: Res<Presentation>, mut scene: ResMut<Scene>) {
    let Scene { signs, planes, .. } = &mut *scene;
    let position = |shown: &ShownSign| {
        let Some((serial, offset)) = shown.on_plane else {
            return Some(Interpolated { before: shown.sign.at, now: shown.sign.at });
        };
        let Interpolated { before, now } = planes.iter().find(|drawn| drawn.order.3 == serial)?.position;
        Some(Interpolated { before: before + offset, now: now + offset })
    };
    signs.clear();
    signs.extend(presentation.signs.iter().filter_map(|shown| Some((position(shown)?, shown.sign, shown.since))));
}
