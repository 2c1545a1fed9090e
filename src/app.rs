//! Assembles the engine, its display, and the whole game.

use std::sync::Arc;

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::sprite::SpritePlugin;
use bevy::sprite_render::SpriteRenderPlugin;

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

/// Bevy without its sprites, which the canvas replaces. Nor is rendering pipelined: that shows input
/// a frame later, and on a phone a frame could outlive its surface.
pub(crate) fn lean_plugins() -> PluginGroupBuilder {
    let plugins = DefaultPlugins.build();
    plugins.disable::<SpritePlugin>().disable::<SpriteRenderPlugin>().disable::<PipelinedRenderingPlugin>()
}

/// A frame's systems are so small that handing them to other threads costs more than they do.
pub(crate) fn run_on_one_thread(app: &mut App) {
    let set = |world: &mut World| {
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    };
    set(app.world_mut());
    app.get_sub_app_mut(RenderApp).into_iter().for_each(|render| set(render.world_mut()));
}
