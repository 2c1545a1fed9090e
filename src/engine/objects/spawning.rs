//! New objects. They are queued, then numbered by their parent's serial and their order, shots first.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use cloudbreak_content::{Id, PickupKind};

use super::firing::{fire_queued, trace_queued};
use super::limits::{enforce_limits, limit_lasers};
use super::new_planes::{count_parts, spawn_boss_parts, spawn_object, spawn_plane, spawn_player};
use super::requests::grant_requests;
use super::{Expiry, Explosion, Life, NewPlane, Pickup, Queue, Serial, Spawn, Trace};
use crate::engine::clock::{Clock, Collision, Movement, Step};
use crate::engine::setup::Setup;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Queue>();
    let queued = |queue: Res<Queue>| !queue.spawns.is_empty();
    let spawn = || {
        let trace = trace_queued.run_if(resource_exists::<Trace>);
        let systems = (sort_queue, limit_lasers, enforce_limits, trace, fire_queued, grant_requests, spawn_non_shots);
        (systems.chain().run_if(queued), count_parts).chain().in_set(Step::Spawn)
    };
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
            // Earlier systems have seen to these.
            Spawn::Shots(..) | Spawn::Request { .. } => {}
            Spawn::Remains(at, velocity, index) => {
                let remains = world.resource::<Queue>().remains[index].clone();
                spawn_object(world, at, velocity, remains);
            }
            Spawn::Parts { boss, phase, has_new_body, grace } => {
                spawn_boss_parts(world, boss, phase, has_new_body, grace)
            }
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
    world.resource_mut::<Queue>().remains.clear();
}

pub(crate) fn spawn_pickup(world: &mut World, kind: Id<PickupKind>, at: Vec2) -> EntityWorldMut<'_> {
    let speed = world.resource::<Setup>().content.pickups[kind].speed;
    spawn_object(world, at, Vec2::NEG_Y * speed, Pickup { kind })
}
