//! Assembles the engine, its display, and the whole game.

use std::sync::Arc;

use bevy::prelude::*;

use crate::content::Content;
use crate::engine::rendering::{gpu_plugin, paint_plugin};
use crate::{audio, director, modes, save, screens, ui, workshop};

/// The simulation: the clock, the five schedules, the objects and the pointer events.
///
/// It needs no other plugin. With Bevy's time it ticks by itself, and without, through [`step`](crate::step).
pub struct EnginePlugin(Arc<Content>);

impl EnginePlugin {
    /// An engine that plays this content.
    pub fn new(content: Content) -> Self {
        Self(Arc::new(content))
    }
}

impl Plugin for EnginePlugin {
    fn build(&self, app: &mut App) {
        modes::add_simulation(app, self.0.clone());
    }
}

/// Draws the run in the primary window, and plays its sound. Add it after `DefaultPlugins` and [`EnginePlugin`].
#[derive(Default)]
#[non_exhaustive]
pub struct DisplayPlugin;

impl Plugin for DisplayPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((paint_plugin, gpu_plugin, audio::plugin));
    }
}

/// The simulation and the developer's tools, painted but not yet shown or heard.
pub(crate) fn add_workshop(app: &mut App, content: Arc<Content>) {
    modes::add_simulation(app, content);
    app.add_plugins((paint_plugin, ui::plugin, workshop::plugin)).init_resource::<director::Director>();
}

/// What a player gets besides: the director and the screens. The app must have its saves.
pub(crate) fn add_game(app: &mut App) {
    app.add_plugins((save::plugin, director::plugin, screens::plugin));
}
