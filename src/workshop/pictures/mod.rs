//! Pictures that are made with no display, by the game's own painting.

mod flight;
mod specimen;

use std::sync::Arc;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use tiny_skia::Pixmap;

pub(crate) use flight::{Pacing, picture_of_place};
pub(crate) use specimen::{EMITTER, Specimen};

use crate::content::Content;
use crate::engine::pace::Pace;
use crate::engine::rendering::{CpuRenderer, paint_plugin};
use crate::engine::view::{Insets, View};
use crate::modes::add_simulation;
use crate::ui;

/// An app that paints one frame.
struct PictureApp(App);

impl PictureApp {
    /// The picture shows `size` units, with `density` pixels to each.
    fn new(content: Arc<Content>, size: Vec2, density: f32) -> Self {
        let mut app = App::new();
        add_simulation(&mut app, content);
        app.init_resource::<Time<Real>>().add_plugins((paint_plugin, ui::plugin));
        app.insert_resource(View::new((size * density).round(), 1.0, size, Insets::NONE));
        app.world_mut().resource_mut::<Pace>().paused = true;
        Self(app)
    }

    /// Paints the run, if there is one, and then lets `painter` paint over it.
    fn paint<M>(mut self, painter: impl IntoSystem<(), (), M>) -> Pixmap {
        self.0.update();
        self.0.world_mut().run_system_once(painter).expect("the app has every resource that painting needs");
        CpuRenderer::default().render(self.0.world_mut())
    }
}
