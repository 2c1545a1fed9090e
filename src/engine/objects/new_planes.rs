//! Builds planes, with their guns and parts.

use bevy::prelude::*;
use cloudbreak_content::{BossKind, GunKind, Id, MAX_PARTS, Part, PlaneKind};
use cloudbreak_patterns::seconds;

use super::trace::{Trace, TracedPlane};
use super::{
    Armament, AutoBreak, Controls, Expiry, Gun, GunList, Life, Mount, NewPlane, Pierced, Place, Plane, Player, Route,
    Scroll, Serial, Side, SweepStart, Velocity,
};
use crate::engine::clock::Clock;
use crate::engine::run::Run;
use crate::engine::setup::Setup;

/// Spawns an object at once. It takes the next serial, so the calling system must have a fixed order.
pub(crate) fn spawn_object(world: &mut World, at: Vec2, velocity: Vec2, what: impl Bundle) -> EntityWorldMut<'_> {
    let serial = world.resource_mut::<Run>().next_serial();
    world.spawn((serial, Place { at }, SweepStart(at), Velocity(velocity), Life::default(), Expiry(0), what))
}

/// The gun that a ship or a wingman enters with. One that has none at first gets a later one, which stays idle.
pub(crate) fn first_gun(kind: &PlaneKind, power: u32, setup: &Setup) -> Option<Id<GunKind>> {
    let later = kind.upgrades.first().or(kind.focus_guns.first()).filter(|_| !setup.rules.ships_lack_some_fields());
    kind.gun_at(power, false).or(later.copied())
}

/// Adds the plane of a seat at once, as [`spawn_object`] does.
pub(crate) fn spawn_player(world: &mut World, seat: usize, power: u32) {
    let setup = world.resource::<Setup>().clone();
    let (ship, mode) = (setup.ships[seat], setup.mode());
    let kind = &setup.content.planes[ship];
    let at = mode.start + Vec2::X * kind.size.x * (2.0 * seat as f32 + 1.0 - setup.ships.len() as f32);
    let gun = first_gun(kind, power, &setup);
    let new = NewPlane { side: Side::Player, velocity: Some(Vec2::ZERO), gun, ..NewPlane::new(ship, at) };
    let Some(entity) = spawn_plane(world, &new) else { return };
    world.resource_mut::<Run>().hp[seat] = setup.full_hp(seat);
    let meter = setup.twist().and_then(|twist| if twist.has_break { twist.meter } else { Some(0) });
    let player = Player { seat, charge: mode.the_break.as_ref().map_or(0, |rule| meter.unwrap_or(rule.start)) };
    if let Some(mut plane) = world.entity_mut(entity).insert((player, Controls::default())).get_mut::<Plane>() {
        (plane.power, plane.hp, plane.full_hp) =
            (power.min(kind.highest_power()), setup.full_hp(seat), setup.full_hp(seat));
    }
}

/// Adds a plane and its parts at once, as [`spawn_object`] does.
pub(crate) fn spawn_plane(world: &mut World, new: &NewPlane) -> Option<Entity> {
    spawn_with_parts(world, new, None, &mut (1 + MAX_PARTS))
}

pub(super) fn spawn_boss_parts(
    world: &mut World,
    boss: Entity,
    (kind, phase): (Id<BossKind>, usize),
    has_new_body: bool,
    grace: u32,
) {
    let content = world.resource::<Setup>().content.clone();
    let (kind, mut parts_left) = (&content.bosses[kind], MAX_PARTS);
    if has_new_body {
        spawn_parts(world, boss, &content.planes[kind.body(phase)].parts, (grace, false), &mut parts_left);
    }
    parts_left = MAX_PARTS;
    spawn_parts(world, boss, &kind.phases[phase].parts, (grace, true), &mut parts_left);
}

fn spawn_with_parts(
    world: &mut World,
    new: &NewPlane,
    parent: Option<&Plane>,
    parts_left: &mut usize,
) -> Option<Entity> {
    *parts_left = parts_left.checked_sub(1)?;
    let (content, tick) = (world.resource::<Setup>().content.clone(), world.resource::<Clock>().tick);
    let (kind, run) = (&content.planes[new.kind], world.resource::<Run>());
    let hp = if new.side == Side::Enemy { run.scaled_hp(kind.hp) } else { kind.hp };
    let wingman = new.mount.filter(|mount| mount.wing.is_some());
    let plane = Plane {
        hp,
        full_hp: hp,
        ground: kind.ground || parent.is_some_and(|parent| parent.ground),
        auto_break: AutoBreak::Off,
        killed_at: None,
        size: kind.size,
        hitbox: kind.hitbox,
        scale: parent.zip(new.mount).map_or(1.0, |(parent, mount)| (parent.scale * mount.scale).min(16.0)),
        kind: new.kind,
        name: content.planes.name(new.kind).clone(),
        side: new.side,
        tilt: Vec2::X,
        mirrored: new.mirrored,
        boss: new.boss,
        born: tick,
        entered: false,
        safe_until: if kind.intangible || wingman.is_some() { u32::MAX } else { tick + new.grace },
        shield_until: 0,
        last_hit: None,
        power: 0,
        drop: new.drop,
        group: parent.map(|parent| parent.group).or(wingman.map(|mount| mount.parent)).unwrap_or(run.coming_serial()),
        called_by: new.called_by,
        parts: 0,
        is_shielded: false,
        in_transit: new.boss && parent.is_none(),
        focused: false,
        is_wingman: wingman.is_some(),
        next_wingmen: 0,
        turret_angle: 0.0,
    };
    if new.side == Side::Enemy && !kind.intangible {
        world.resource_mut::<Run>().spawned[new.kind.0 as usize] += 1;
    }
    let is_ally = new.side == Side::Player
        && (new.mount.is_some() || new.called_by.is_some())
        && !world.resource::<Setup>().rules.ship_parts_count_as_players();
    let own_velocity = if kind.scrolls { Vec2::ZERO } else { Vec2::NEG_Y * kind.speed };
    let mut velocity = new.velocity.unwrap_or(own_velocity);
    if kind.scrolls {
        velocity.y -= world.resource::<Scroll>().moved / world.resource::<Clock>().movement_seconds();
    }
    let serial = world.resource::<Run>().coming_serial();
    if let Some(mut trace) = world.get_resource_mut::<Trace>() {
        trace.add_plane(TracedPlane { serial, kind: new.kind, group: plane.group, maker: new.maker }, tick);
    }
    let mut entity = spawn_object(world, new.at, velocity, plane);
    if let Some(gun) = new.gun.or(kind.gun).map(|gun| Gun::new(gun, &content)) {
        entity.insert(Gun { wait: gun.wait + new.grace, ..gun });
    }
    if !kind.guns.is_empty() || kind.own_break.gun.is_some() {
        entity.insert(Armament::new(GunList::Plane(new.kind), &content, new.grace));
    }
    if new.path.is_some() {
        entity.insert(Route::new(new.path, new.mount.map_or(new.at, |mount| mount.offset), tick));
    }
    if let Some(mount) = new.mount {
        entity.insert(mount);
    }
    if is_ally {
        entity.insert(Pierced::default());
    }
    let entity = entity.id();
    spawn_parts(world, entity, &kind.parts, (new.grace, false), parts_left);
    Some(entity)
}

fn spawn_parts(
    world: &mut World,
    parent: Entity,
    parts: &[Part],
    (grace, of_phase): (u32, bool),
    parts_left: &mut usize,
) {
    let found = world.entity(parent).get_components::<(&Serial, &Plane, &Place)>().ok().filter(|_| !parts.is_empty());
    let Some((parent, plane, at)) = found.map(|(serial, plane, place)| (*serial, plane.clone(), place.at)) else {
        return;
    };
    let sign = plane.mirror_sign();
    for part in parts {
        let [spin, orbit] = [part.spin, part.orbit].map(|turns| turns * sign.x * 360.0 * seconds(1));
        let &Part { scale, under, shields, parent_gun, .. } = part;
        let (offset, angle) = (part.at * sign, part.angle * sign.x);
        let mount =
            Mount { parent, offset, scale, under, angle, spin, orbit, shields, parent_gun, of_phase, wing: None };
        let child = NewPlane {
            side: plane.side,
            velocity: Some(Vec2::ZERO),
            path: part.path,
            mirrored: plane.mirrored != part.mirror,
            boss: plane.boss,
            grace,
            mount: Some(mount),
            called_by: plane.called_by,
            ..NewPlane::new(part.plane, at + offset * plane.scale)
        };
        spawn_with_parts(world, &child, Some(&plane), parts_left);
    }
}

/// Tells each plane how many of its parts live, and whether one shields it.
pub(super) fn count_parts(
    mut planes: Query<(&Serial, &mut Plane, &Life, Option<&Mount>)>,
    mut parents: Local<Vec<(Serial, bool)>>,
) {
    let living = planes.iter().filter(|(_, plane, life, _)| !life.is_dead() && !plane.is_wingman);
    parents.clear();
    parents.extend(living.filter_map(|(.., mount)| mount).map(|mount| (mount.parent, mount.shields)));
    parents.sort_unstable();
    for (serial, mut plane, ..) in &mut planes {
        let own = &parents[parents.partition_point(|(parent, _)| parent < serial)..];
        let own = &own[..own.partition_point(|(parent, _)| parent == serial)];
        let plane = plane.bypass_change_detection();
        (plane.parts, plane.is_shielded) = (own.len() as u32, own.last().is_some_and(|(_, shields)| *shields));
    }
}
