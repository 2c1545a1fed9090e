//! Carries what is mounted on a plane, turns turrets, and has wingmen join their ship.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use cloudbreak_content::Turret;
use cloudbreak_patterns::{heading_of, heading_vector, shortest_turn};

use super::flight::fly_pickups;
use crate::engine::clock::{Clock, Movement, Step};
use crate::engine::objects::{
    Life, Mount, NewPlane, Place, Plane, Player, Queue, Route, ScriptInputs, Serial, Shot, Side, Spawn, Velocity,
    first_gun,
};
use crate::engine::setup::Setup;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Movement,
        (call_wingmen, turn_free_turrets, carry_mounts).chain().after(fly_pickups).in_set(Step::Fly),
    );
}

/// The cosine and sine of a turn clockwise.
fn rotation(degrees: f64) -> Vec2 {
    -heading_vector(degrees).perp()
}

fn call_wingmen(
    setup: Res<Setup>,
    mut queue: ResMut<Queue>,
    mut ships: Query<(&Serial, &mut Plane, &Place, &Life), With<Player>>,
) {
    for (&ship, mut plane, place, _) in
        ships.iter_mut().filter(|(_, plane, _, life)| plane.next_wingmen <= plane.power && !life.is_dead())
    {
        let levels = plane.next_wingmen..=plane.power;
        plane.next_wingmen = plane.power + 1;
        for wingman in setup.content.planes[plane.kind].wingmen.iter().filter(|wingman| levels.contains(&wingman.power))
        {
            let new = NewPlane {
                side: Side::Player,
                velocity: Some(Vec2::ZERO),
                mirrored: wingman.mirror,
                gun: first_gun(&setup.content.planes[wingman.plane], plane.power, &setup),
                mount: Some(Mount { wing: Some((wingman.focus_at, wingman.lag)), ..Mount::new(ship, wingman.at) }),
                ..NewPlane::new(wingman.plane, place.at)
            };
            queue.spawns.push((ship, Spawn::Plane(new)));
        }
    }
}

/// Turns a plane from `rest`, its tilt with the turret straight, toward its target.
fn turn_turret(plane: &mut Plane, turret: &Turret, (at, rest): (Vec2, Vec2), inputs: &ScriptInputs, clock: &Clock) {
    let wanted =
        shortest_turn(heading_of(rest.rotate(plane.forward())), heading_of(inputs.target(at, plane.side) - at));
    let (limit, most) = (f64::from(turret.limit), f64::from(turret.speed * clock.movement_seconds()));
    let turn = if limit < 180.0 {
        wanted.clamp(-limit, limit) - plane.turret_angle
    } else {
        shortest_turn(plane.turret_angle, wanted)
    };
    plane.turret_angle = shortest_turn(0.0, plane.turret_angle + turn.clamp(-most, most));
    plane.tilt = rest.rotate(rotation(plane.turret_angle));
}

fn turn_free_turrets(
    (setup, clock, inputs): (Res<Setup>, Res<Clock>, Res<ScriptInputs>),
    mut planes: Query<(&mut Plane, &Place), Without<Mount>>,
) {
    for (mut plane, place) in &mut planes {
        if let Some(turret) = &setup.content.planes[plane.kind].turret {
            turn_turret(&mut plane, turret, (place.at, Vec2::X), &inputs, &clock);
        }
    }
}

/// What an object hands down to those that ride on it.
#[derive(Clone, Copy)]
struct Carrier {
    at: Vec2,
    tilt: Vec2,
    scale: f32,
    power: u32,
    focused: bool,
}

impl Carrier {
    fn of(&Place { at }: &Place, plane: Option<&Plane>) -> Self {
        match plane {
            Some(&Plane { tilt, scale, power, focused, .. }) => Self { at, tilt, scale, power, focused },
            None => Self { at, tilt: Vec2::X, scale: 1.0, power: 0, focused: false },
        }
    }

    fn to_field(self, offset: Vec2) -> Vec2 {
        self.at + self.tilt.rotate(offset * self.scale)
    }

    fn to_local(self, at: Vec2) -> Vec2 {
        Vec2::new(self.tilt.x, -self.tilt.y).rotate(at - self.at) / self.scale
    }
}

/// Brings mounted objects into field coordinates.
fn carry_mounts(
    (setup, clock, inputs): (Res<Setup>, Res<Clock>, Res<ScriptInputs>),
    roots: Query<(&Serial, &Life, &Place, Option<&Plane>), (Without<Mount>, Without<Shot>)>,
    mut mounted: Query<(
        (Entity, &Serial),
        &Mount,
        &mut Life,
        &mut Place,
        &mut Velocity,
        Option<&mut Plane>,
        Option<&mut Route>,
    )>,
    (mut children, mut carriers): (Local<Vec<(Serial, Entity)>>, Local<HashMap<Serial, Carrier>>),
) {
    let living = mounted.iter().filter(|(_, _, life, ..)| !life.is_dead());
    children.extend(living.map(|((entity, serial), ..)| (*serial, entity)));
    if children.is_empty() {
        return;
    }
    let living = roots.iter().filter(|(_, life, ..)| !life.is_dead());
    carriers.clear();
    for (serial, _, place, plane) in living {
        carriers.insert(*serial, Carrier::of(place, plane));
    }
    // A parent is always older than what rides on it.
    children.sort_unstable();
    for (serial, entity) in children.drain(..) {
        let Ok((_, mount, mut life, mut place, mut velocity, mut plane, route)) = mounted.get_mut(entity) else {
            continue;
        };
        let Some(&parent) = carriers.get(&mount.parent) else {
            life.end();
            continue;
        };
        let age = plane.as_ref().map_or(0.0, |plane| f64::from(clock.tick - plane.born));
        let mut offset = mount.offset;
        if let Some((mut route, plane)) = route.zip(plane.as_ref()) {
            let target = parent.to_local(inputs.target(place.at, plane.side));
            offset = route.fly(&setup.content, clock.moving(), plane.mirror_sign(), target);
        }
        if mount.orbit != 0.0 {
            offset = rotation(f64::from(mount.orbit) * age).rotate(offset);
        }
        let to = match mount.wing {
            None => parent.to_field(offset),
            Some((focus_offset, lag)) => {
                let post = setup.field().nearest(parent.to_field(if parent.focused { focus_offset } else { offset }));
                place.at.lerp(post, clock.movement_seconds() / (lag + clock.movement_seconds()))
            }
        };
        velocity.0 = (to - place.at) / clock.movement_seconds();
        place.at = to;
        if let Some(plane) = &mut plane {
            let turn = f64::from(mount.angle) + f64::from(mount.spin) * age;
            let tilt = if turn == 0.0 { parent.tilt } else { parent.tilt.rotate(rotation(turn)) };
            (plane.tilt, plane.scale) = (tilt, (parent.scale * mount.scale).min(16.0));
            (plane.power, plane.focused) = (parent.power, parent.focused);
            if let Some(turret) = &setup.content.planes[plane.kind].turret {
                turn_turret(plane, turret, (to, tilt), &inputs, &clock);
            }
        }
        carriers.insert(serial, Carrier::of(&place, plane.as_deref()));
    }
}
