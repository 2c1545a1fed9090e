//! New objects. They are queued, then numbered by their parent's serial and their order, shots first.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use cloudbreak_content::{Id, MAX_PARTS, PickupKind};

use super::firing::fire_queued;
use super::limits::enforce_limits;
use super::{
    AutoBreak, Controls, Expiry, Explosion, Gun, Life, Mount, NewPlane, Pickup, Pierced, Place, Plane, Player, Queue,
    Route, Serial, Side, Spawn, SweepStart, Velocity,
};
use crate::engine::clock::{Clock, Collision, Movement, Step};
use crate::engine::run::Run;
use crate::engine::setup::Setup;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Queue>();
    let queued = |queue: Res<Queue>| !queue.spawns.is_empty();
    let spawn =
        || (sort_queue, enforce_limits, fire_queued, spawn_non_shots).chain().in_set(Step::Spawn).run_if(queued);
    app.add_systems(Movement, spawn());
    app.add_systems(Collision, spawn());
}

/// Lets a game's systems add objects.
#[derive(SystemParam)]
pub struct Spawns<'w> {
    queue: ResMut<'w, Queue>,
    setup: Res<'w, Setup>,
}

impl Spawns<'_> {
    /// Queues an enemy of the kind with this id, with a velocity in units a second.
    ///
    /// # Errors
    /// A message for the user, if the content has no such plane.
    pub fn enemy(&mut self, kind: &str, at: Vec2, velocity: Vec2) -> Result<(), String> {
        let plane = NewPlane { velocity: Some(velocity), ..NewPlane::new(self.setup.content.planes.find(kind)?, at) };
        self.queue.spawns.push((Serial::default(), Spawn::Plane(plane)));
        Ok(())
    }
}

/// The standard library's stable sort would allocate in every step.
fn sort_queue(mut queue: ResMut<Queue>, mut numbered: Local<Vec<(Serial, usize, Spawn)>>) {
    if !queue.spawns.is_sorted_by_key(|(parent, _)| *parent) {
        numbered.extend(queue.spawns.drain(..).enumerate().map(|(number, (parent, spawn))| (parent, number, spawn)));
        numbered.sort_unstable_by_key(|(parent, number, _)| (*parent, *number));
        queue.spawns.extend(numbered.drain(..).map(|(parent, _, spawn)| (parent, spawn)));
    }
}

fn spawn_non_shots(world: &mut World) {
    let mut queue = std::mem::take(&mut world.resource_mut::<Queue>().spawns);
    let (lasts, tick) = (world.resource::<Setup>().mode().explosion, world.resource::<Clock>().tick);
    for (_, spawn) in queue.drain(..) {
        match spawn {
            Spawn::Plane(plane) => _ = spawn_plane(world, &plane),
            // `fire_queued` has spawned these.
            Spawn::Shots(..) => {}
            Spawn::Pickup(kind, at) => _ = spawn_pickup(world, kind, at),
            Spawn::Ring(at, ring) => _ = spawn_object(world, at, Vec2::ZERO, ring),
            Spawn::Player(seat, power) => spawn_player(world, seat, power),
            Spawn::Explosion(at, size) => {
                let explosion = Explosion { size, born: tick };
                spawn_object(world, at, Vec2::ZERO, explosion).insert((Life::DEAD, Expiry(tick + lasts)));
            }
        }
    }
    world.resource_mut::<Queue>().spawns = queue;
}

/// Spawns an object at once. It takes the next serial, so the calling system must have a fixed order.
pub(crate) fn spawn_object(world: &mut World, at: Vec2, velocity: Vec2, what: impl Bundle) -> EntityWorldMut<'_> {
    let serial = world.resource_mut::<Run>().next_serial();
    world.spawn((serial, Place { at }, SweepStart(at), Velocity(velocity), Life::default(), Expiry(0), what))
}

pub(crate) fn spawn_pickup(world: &mut World, kind: Id<PickupKind>, at: Vec2) -> EntityWorldMut<'_> {
    let speed = world.resource::<Setup>().content.pickups[kind].speed;
    spawn_object(world, at, Vec2::NEG_Y * speed, Pickup { kind })
}

/// Adds the plane of a seat at once, as [`spawn_object`] does.
pub(crate) fn spawn_player(world: &mut World, seat: usize, power: u32) {
    let setup = world.resource::<Setup>().clone();
    let (ship, mode) = (setup.ships[seat], setup.mode());
    let kind = &setup.content.planes[ship];
    let at = mode.start + Vec2::X * kind.size.x * (2.0 * seat as f32 + 1.0 - setup.ships.len() as f32);
    let later_gun = kind.upgrades.first().or(kind.focus_guns.first()).filter(|_| !setup.rules.ships_lack_some_fields());
    let new = NewPlane {
        side: Side::Player,
        velocity: Some(Vec2::ZERO),
        gun: kind.gun_at(power, false).or(later_gun.copied()),
        ..NewPlane::new(ship, at)
    };
    let Some(entity) = spawn_plane(world, &new) else { return };
    world.resource_mut::<Run>().hp[seat] = kind.hp;
    let player = Player { seat, charge: mode.the_break.as_ref().map_or(0, |rule| rule.start) };
    if let Some(mut plane) = world.entity_mut(entity).insert((player, Controls::default())).get_mut::<Plane>() {
        plane.power = power.min(kind.upgrades.len() as u32);
    }
}

/// Adds a plane and its parts at once, as [`spawn_object`] does.
pub(crate) fn spawn_plane(world: &mut World, new: &NewPlane) -> Option<Entity> {
    spawn_with_parts(world, new, (1.0, false), &mut (1 + MAX_PARTS))
}

fn spawn_with_parts(
    world: &mut World,
    new: &NewPlane,
    (scale, ground): (f32, bool),
    parts_left: &mut usize,
) -> Option<Entity> {
    *parts_left = parts_left.checked_sub(1)?;
    let (content, tick) = (world.resource::<Setup>().content.clone(), world.resource::<Clock>().tick);
    let kind = &content.planes[new.kind];
    let hp = if new.side == Side::Enemy { world.resource::<Run>().scaled_hp(kind.hp) } else { kind.hp };
    let ground = ground || kind.ground;
    let plane = Plane {
        hp,
        full_hp: hp,
        ground,
        auto_break: AutoBreak::Off,
        killed_at: None,
        size: kind.size,
        hitbox: kind.hitbox,
        scale,
        kind: new.kind,
        name: content.planes.name(new.kind).clone(),
        side: new.side,
        tilt: Vec2::X,
        mirrored: new.mirrored,
        boss: new.boss,
        born: tick,
        entered: false,
        safe_until: if kind.intangible { u32::MAX } else { tick + new.grace },
        shield_until: 0,
        last_hit: None,
        power: 0,
        drop: new.drop,
    };
    let mirror_sign = plane.mirror_sign();
    if new.side == Side::Enemy && !kind.intangible {
        world.resource_mut::<Run>().spawned[new.kind.0 as usize] += 1;
    }
    let is_ship_part = new.side == Side::Player
        && new.mount.is_some()
        && !world.resource::<Setup>().rules.ship_parts_count_as_players();
    let mut entity = spawn_object(world, new.at, new.velocity.unwrap_or(Vec2::NEG_Y * kind.speed), plane);
    if let Some(gun) = new.gun.or(kind.gun).map(|gun| Gun::new(gun, &content)) {
        entity.insert(Gun { wait: gun.wait + new.grace, ..gun });
    }
    if let Some(path) = new.path {
        entity.insert(Route { path, origin: new.at, since: tick });
    }
    if let Some(mount) = new.mount {
        entity.insert(mount);
    }
    if is_ship_part {
        entity.insert(Pierced::default());
    }
    let (parent, entity) = (*entity.get::<Serial>()?, entity.id());
    for part in &kind.parts {
        let offset = part.at * mirror_sign;
        let child = NewPlane {
            side: new.side,
            velocity: Some(Vec2::ZERO),
            mirrored: new.mirrored != part.mirror,
            boss: new.boss,
            grace: new.grace,
            mount: Some(Mount { parent, offset, scale: part.scale, under: part.under }),
            ..NewPlane::new(part.plane, new.at + offset * scale)
        };
        spawn_with_parts(world, &child, ((scale * part.scale).min(16.0), ground), parts_left);
    }
    Some(entity)
}
