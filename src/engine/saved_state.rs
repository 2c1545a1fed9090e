//! The list of components and resources that a snapshot holds.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::serial::Serial;

pub(super) type Objects = BTreeMap<Serial, Entity>;

#[derive(Clone, Copy)]
pub(super) struct Column {
    pub(super) save: fn(&World, &Objects) -> postcard::Result<Vec<u8>>,
    pub(super) load: fn(&mut World, &Objects, &[u8]) -> postcard::Result<()>,
    pub(super) reset: fn(&mut World),
}

#[derive(Resource, Clone, Default)]
pub(super) struct Columns(pub Vec<Column>);

/// Makes a game's own state part of every [`Snapshot`](crate::Snapshot).
pub trait SavedState {
    /// Saves this component of objects.
    fn save_component<T: Component + Serialize + DeserializeOwned>(&mut self) -> &mut Self;

    /// Adds this resource, saves it, and resets it to its default when a run starts.
    fn save_resource<T: Resource + Default + Serialize + DeserializeOwned>(&mut self) -> &mut Self;
}

impl SavedState for App {
    fn save_component<T: Component + Serialize + DeserializeOwned>(&mut self) -> &mut Self {
        self.world_mut().resource_mut::<Columns>().0.push(Column {
            save: |world, objects| {
                let rows = objects.iter().filter_map(|(serial, entity)| Some((serial, world.get::<T>(*entity)?)));
                postcard::to_stdvec(&rows.collect::<Vec<_>>())
            },
            load: |world, objects, bytes| {
                for (serial, component) in postcard::from_bytes::<Vec<(Serial, T)>>(bytes)? {
                    world.entity_mut(*objects.get(&serial).ok_or(postcard::Error::SerdeDeCustom)?).insert(component);
                }
                Ok(())
            },
            reset: |_| {},
        });
        self
    }

    fn save_resource<T: Resource + Default + Serialize + DeserializeOwned>(&mut self) -> &mut Self {
        self.world_mut().resource_mut::<Columns>().0.push(Column {
            save: |world, _| postcard::to_stdvec(world.resource::<T>()),
            load: |world, _, bytes| postcard::from_bytes::<T>(bytes).map(|resource| world.insert_resource(resource)),
            reset: |world| world.insert_resource(T::default()),
        });
        self.init_resource::<T>()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Columns>();
}
