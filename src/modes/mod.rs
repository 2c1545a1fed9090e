//! The kinds of game. Each adds systems to the five schedules, and acts in any mode whose rules ask for it.

pub(crate) mod campaign;
pub(crate) mod canyon;
mod classic;

use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_content::Content;

use crate::engine;
use crate::engine::setup::{LoadedContent, Setup};
use crate::engine::start::begin;

/// The whole simulation: the engine, and every kind of game on it.
pub(crate) fn add_simulation(app: &mut App, content: Arc<Content>) {
    app.insert_resource(LoadedContent(content));
    app.add_plugins((engine::plugin, classic::plugin, campaign::plugin, canyon::plugin));
}

/// A run at its first tick, with no window, frames or sound.
pub(crate) fn headless(setup: &Setup) -> World {
    let mut app = App::new();
    add_simulation(&mut app, setup.content.clone());
    let mut world = std::mem::take(app.world_mut());
    begin(&mut world, setup.clone());
    world
}
