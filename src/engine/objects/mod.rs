//! The components in which the five modules meet.

mod controls;
mod cues;
mod firing;
mod life;
mod limits;
mod planes;
mod proximity;
mod serial;
mod shots;
mod spawning;
mod terrain;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub use controls::Controls;
pub(crate) use controls::{Crew, Feed, Intent, SEATS};
pub(crate) use cues::{Backdrop, Caption, Cue, Cues, Probe};
pub(crate) use firing::{Holder, Shooter};
pub use life::Life;
pub(crate) use life::{Expiry, Mark, set_bits};
pub(crate) use planes::{Guard, Mount, Pickup, Route, Side};
pub use planes::{Gun, Plane, Player};
pub(crate) use proximity::ProximityFilter;
pub use serial::Serial;
pub use shots::{Explosion, Shot};
pub(crate) use shots::{Laser, Passing, Pierced, Plain, Pool, Ring, Scripted};
pub use spawning::Spawns;
pub(crate) use spawning::{NewPlane, Queue, Spawn, spawn_object, spawn_pickup, spawn_plane, spawn_player};
pub(crate) use terrain::{Chunk, Tile};

use super::snapshot::SavedState;

/// Where an object is: in units from the centre of the field, y up.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Place {
    /// Its centre.
    pub at: Vec2,
}

/// Where Collision last saw an object. Plain shots do without: their velocity tells.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
#[require(Shown)]
pub(crate) struct Swept(pub Vec2);

/// An object's velocity, in units a second.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Velocity(pub Vec2);

/// Where Rendering last published an object. It is no part of the simulation.
#[derive(Component, Clone, Copy, Default)]
pub(crate) struct Shown(pub Option<Vec2>);

pub(super) fn plugin(app: &mut App) {
    app.save_component::<Place>().save_component::<Velocity>().save_component::<Life>().save_component::<Expiry>();
    app.save_component::<Plane>().save_component::<Gun>().save_component::<Route>().save_component::<Mount>();
    app.save_component::<Shot>().save_component::<Scripted>().save_component::<Laser>();
    app.save_component::<Explosion>().save_component::<Pickup>().save_component::<Chunk>().save_component::<Ring>();
    app.save_component::<Controls>().save_component::<Player>().save_resource::<Backdrop>();
    app.init_resource::<Pool>().init_resource::<Cues>().init_resource::<Probe>();
    app.save_component::<Swept>()
        .save_component::<Pierced>()
        .init_resource::<Passing>()
        .init_resource::<ProximityFilter>();
    app.init_resource::<Feed>().init_resource::<Intent>().add_message::<Cue>();
    app.add_plugins(spawning::plugin);
}
