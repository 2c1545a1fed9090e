//! Five modules on five schedules. They never import one another, and meet only in [`objects`].

mod checksum;
mod cleanup;
pub(crate) mod clock;
mod collision;
mod generator;
pub(crate) mod input;
mod movement;
pub(crate) mod objects;
pub(crate) mod pace;
pub(crate) mod rendering;
pub(crate) mod rules;
pub(crate) mod run;
pub(crate) mod snapshot;
pub(crate) mod space;
pub(crate) mod view;

use std::sync::Arc;

use bevy::prelude::*;

pub use checksum::checksum;
pub use generator::Dice;

use crate::content::Content;

/// The content that new runs start with, and that all art, sound and text come from.
#[derive(Resource, Clone, Deref)]
pub(crate) struct Library(pub Arc<Content>);

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((clock::plugin, snapshot::plugin, generator::plugin, run::plugin, objects::plugin));
    app.add_plugins((input::plugin, movement::plugin, collision::plugin, cleanup::plugin, rendering::plugin));
    app.add_plugins((view::plugin, pace::plugin));
}
