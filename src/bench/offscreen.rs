//! A Bevy app that draws into a small image, with no window, and is stepped by hand.

use std::time::Duration;

use bevy::app::{PluginGroupBuilder, PluginsState, TerminalCtrlCHandlerPlugin};
use bevy::camera::RenderTarget;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy::time::TimeUpdateStrategy;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;

use crate::display::Atlas;
use crate::engine::pace::TickPacer;
use crate::window::{GraphicsPlugin, allowed_backends, check_graphics, with_graphics};

/// Small, since filling pixels is the driver's work and isn't measured.
const PIXELS: UVec2 = UVec2::new(48, 72);

/// Each of its frames is one tick.
pub(super) fn new(plugins: PluginGroupBuilder) -> Result<App, String> {
    let plugins = with_graphics(plugins, GraphicsPlugin { backends: allowed_backends() }).set(WindowPlugin {
        primary_window: None,
        exit_condition: ExitCondition::DontExit,
        ..default()
    });
    let mut app = App::new();
    app.add_plugins(plugins.disable::<WinitPlugin>().disable::<LogPlugin>().disable::<TerminalCtrlCHandlerPlugin>());
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_nanos(16_666_667)));
    app.add_systems(PostStartup, target_cameras_at_image);
    check_graphics(app.world()).map(|()| app)
}

fn target_cameras_at_image(mut targets: Query<&mut RenderTarget>, mut images: ResMut<Assets<Image>>) {
    for mut target in &mut targets {
        *target = images.add(Image::new_target_texture(PIXELS.x, PIXELS.y, TextureFormat::Rgba8UnormSrgb, None)).into();
    }
}

/// Runs the first frame, in which no time passes.
pub(super) fn start(app: &mut App) {
    while app.plugins_state() == PluginsState::Adding {
        bevy::tasks::tick_global_task_pools_on_main_thread();
    }
    app.finish();
    app.cleanup();
    app.update();
    await_driver(app);
}

/// Runs frames with no ticks, until the art that is drawn in the background is there.
pub(super) fn await_art(app: &mut App) {
    while !app.world().resource::<Atlas>().is_current() {
        app.world_mut().resource_mut::<TickPacer>().paused = true;
        app.update();
        await_driver(app);
    }
    app.world_mut().resource_mut::<TickPacer>().paused = false;
}

/// Keeps the driver's threads out of the next frame's time.
pub(super) fn await_driver(app: &App) {
    app.world().resource::<RenderDevice>().poll(PollType::wait_indefinitely()).expect("the GPU is there");
}
