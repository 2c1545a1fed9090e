//! Turns one frame of an app into pixels.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use tiny_skia::Pixmap;

use crate::display::CpuRenderer;

/// Paints the app's run, if it has one, and then lets `painter` paint over it.
pub(super) fn render<M>(mut app: App, painter: impl IntoSystem<(), (), M>) -> Pixmap {
    app.update();
    app.world_mut().run_system_once(painter).expect("the app has every resource that painting needs");
    CpuRenderer::default().render(app.world_mut())
}
