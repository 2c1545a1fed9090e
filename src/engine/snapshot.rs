//! Saves and restores a run's whole state.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::clock::{Clock, Rendering};
use super::generator::Generator;
use super::objects::{Expiry, Life, Pool, Queue, Serial};
use super::saved_state::{Column, Columns, Objects};

/// A run's state at one tick. It fits only an app with the same plugins that was started with the
/// same content and options, in the same release.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    pub(crate) tick: u32,
    generator: Generator,
    serials: Vec<Serial>,
    columns: Vec<Vec<u8>>,
}

impl Snapshot {
    /// About how much memory it takes.
    pub(crate) fn bytes(&self) -> usize {
        self.columns.iter().map(Vec::len).sum::<usize>() + size_of_val(&self.serials[..])
    }
}

/// Saves the run as it stands between two ticks.
///
/// # Panics
/// If a type given to [`SavedState`](crate::SavedState) refuses to be serialised.
pub fn snapshot(world: &mut World) -> Snapshot {
    let tick = world.resource::<Clock>().tick;
    let mut all = world.query::<(Entity, &Serial, &Life, Option<&Expiry>)>();
    let kept = all.iter(world).filter(|(.., life, expiry)| !life.is_gone(*expiry, tick));
    let objects: Objects = kept.map(|(entity, serial, ..)| (*serial, entity)).collect();
    let save = |column: &Column| (column.save)(world, &objects).expect("saved state is plain data");
    let columns = world.resource::<Columns>().0.iter().map(save).collect();
    Snapshot { tick, generator: Generator::of(world).clone(), serials: objects.into_keys().collect(), columns }
}

/// Puts the run back as it was. Objects are new entities afterwards, so bind observers to them
/// from an `On<Add, _>` observer.
///
/// # Panics
/// If the snapshot is of another app.
pub fn restore(world: &mut World, snapshot: &Snapshot) {
    clear(world);
    *Generator::of(world) = snapshot.generator.clone();
    let objects: Objects = snapshot.serials.iter().map(|serial| (*serial, world.spawn(*serial).id())).collect();
    let columns = world.resource::<Columns>().clone().0;
    assert_eq!(columns.len(), snapshot.columns.len(), "the snapshot is of another app");
    for (column, bytes) in columns.iter().zip(&snapshot.columns) {
        (column.load)(world, &objects, bytes).expect("the snapshot is of another app");
    }
    world.flush();
    world.run_schedule(Rendering);
}

/// Removes every object and resets all saved state, which stops the simulation.
pub(crate) fn clear(world: &mut World) {
    let objects: Vec<_> = world.query_filtered::<Entity, With<Serial>>().iter(world).collect();
    for entity in objects {
        world.despawn(entity);
    }
    world.insert_resource(Pool::default());
    world.insert_resource(Queue::default());
    world.resource::<Columns>().clone().0.iter().for_each(|column| (column.reset)(world));
}
