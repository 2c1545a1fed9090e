//! The public items that wrap the game's own: its content, and its two plugins.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_content::ContentStack;
use cloudbreak_source::Fault;

use crate::display::paint_plugin;
use crate::platform::storage::SystemDisk;
use crate::{app, modes};

/// Checked content: all of the game's rules, art, sound and text.
pub struct Content(pub(crate) Arc<cloudbreak_content::Content>);

impl Content {
    /// The content that is compiled into the game.
    pub fn built_in() -> Self {
        Self(Arc::new(cloudbreak_content::Content::built_in()))
    }

    /// The built-in content with the given mod folders laid over it, in order.
    ///
    /// # Errors
    /// Every fault that was found, if any is an error.
    pub fn load<P: AsRef<Path>>(mods: impl IntoIterator<Item = P>) -> Result<Self, Vec<Fault>> {
        let mods = mods.into_iter().map(|folder| PathBuf::from(folder.as_ref())).collect();
        let files = ContentStack { mods, ..ContentStack::default() }.files(&SystemDisk);
        cloudbreak_content::Content::read(files).map(|content| Self(Arc::new(content)))
    }
}

/// The simulation: the clock, the five schedules, the objects and the pointer events.
///
/// It needs no other plugin. With Bevy's time it ticks by itself, and without, through [`step`](crate::step).
pub struct EnginePlugin(Content);

impl EnginePlugin {
    /// An engine that plays this content.
    pub fn new(content: Content) -> Self {
        Self(content)
    }
}

impl Plugin for EnginePlugin {
    fn build(&self, app: &mut App) {
        modes::add_simulation(app, self.0.0.clone());
    }
}

/// Draws the run in the primary window, and plays its sound. Add it after `DefaultPlugins` and [`EnginePlugin`].
#[derive(Default)]
#[non_exhaustive]
pub struct DisplayPlugin;

impl Plugin for DisplayPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((paint_plugin, app::output_plugin));
    }
}
