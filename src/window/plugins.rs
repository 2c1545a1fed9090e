//! Which of Bevy's plugins a desktop's or a phone's window has.

use bevy::a11y::AccessibilityPlugin;
use bevy::app::{PanicHandlerPlugin, PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::camera::CameraPlugin;
use bevy::core_pipeline::CorePipelinePlugin;
use bevy::diagnostic::{DiagnosticsPlugin, FrameCountPlugin};
use bevy::input::InputPlugin;
use bevy::log::LogPlugin;
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::state::app::StatesPlugin;
use bevy::time::TimePlugin;
use bevy::winit::WinitPlugin;

use super::graphics::GraphicsPlugin;

/// Bevy without its sprites, which the canvas replaces. Nor is rendering pipelined: that shows input a frame later, and
/// on a phone a frame could outlive its surface. They are listed, since a plugin that is only disabled is still linked.
pub(crate) fn lean_plugins() -> PluginGroupBuilder {
    let plugins = PluginGroupBuilder::start::<DefaultPlugins>()
        .add(PanicHandlerPlugin)
        .add(LogPlugin::default())
        .add(TaskPoolPlugin::default())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(TransformPlugin)
        .add(DiagnosticsPlugin)
        .add(InputPlugin)
        .add(WindowPlugin::default())
        .add(AccessibilityPlugin)
        .add(TerminalCtrlCHandlerPlugin)
        .add(AssetPlugin::default())
        .add(WinitPlugin::default())
        .add(RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(MeshPlugin)
        .add(CameraPlugin)
        .add(CorePipelinePlugin);
    #[cfg(not(target_os = "android"))]
    let plugins = plugins.add(GilrsPlugin);
    plugins.add(StatesPlugin)
}

/// Bevy's plugins, with a graphics device of our own choosing.
pub(crate) fn with_graphics(plugins: PluginGroupBuilder, graphics: GraphicsPlugin) -> PluginGroupBuilder {
    plugins.add_before::<RenderPlugin>(graphics).disable::<RenderPlugin>()
}
