//! After a GPU error or a lost device: saves the run, logs the cause, opens a new device and tells the player.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::settings::RenderResources;
use bevy::render::view::{ExtractedWindows, WindowSurfaces, prepare_windows};
use bevy::render::{Render, RenderApp, RenderStartup, RenderSystems};
use cloudbreak_content::Cause;
use wgpu::{BufferDescriptor, BufferSize, BufferUsages, Texture};

use super::first_frames;
use super::graphics::{Graphics, no_graphics};
use crate::engine::tick::run_now;
use crate::save::Saves;
use crate::screens::{self, Screen};

/// A back end is given up when it fails this often, with less than `FAULT_WINDOW` from one time to the next.
const MAX_FAULTS: u32 = 3;
const FAULT_WINDOW: Duration = Duration::from_secs(60);

#[derive(Resource, Default)]
pub(super) struct Recovery {
    faults: u32,
    /// In the time since the app began.
    last_fault: Option<Duration>,
    /// Set when no back end is left. It outlives the app.
    pub fatal_error: Arc<OnceLock<String>>,
}

/// Written to, to learn whether the device is still there.
#[derive(Resource)]
struct DeviceProbe(bevy::render::render_resource::Buffer);

/// The device that was opened after the latest fault.
#[derive(Resource)]
struct NewDevice(RenderResources);

/// The window's texture in the latest frame.
#[derive(Resource, Default)]
struct LastFrame(Option<Texture>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recovery>().insert_resource(RenderErrorHandler(recover));
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.init_resource::<LastFrame>().add_systems(RenderStartup, make_probe);
        render.add_systems(Render, remember_frame.after(prepare_windows).in_set(RenderSystems::PrepareViews));
        render.configure_sets(Render, (RenderSystems::Prepare, RenderSystems::Render).run_if(device_is_alive));
    }
}

fn make_probe(mut commands: Commands, device: Res<RenderDevice>) {
    let probe =
        BufferDescriptor { label: Some("probe"), size: 4, usage: BufferUsages::COPY_DST, mapped_at_creation: false };
    commands.insert_resource(DeviceProbe(device.create_buffer(&probe)));
}

/// Bevy looks for errors between frames, and panics if it writes to a device that was lost as this frame began.
fn device_is_alive(probe: Res<DeviceProbe>, queue: Res<RenderQueue>) -> bool {
    queue.write_buffer_with(&probe.0, 0, const { BufferSize::new(4).unwrap() }).is_some()
}

fn remember_frame(windows: Res<ExtractedWindows>, mut last: ResMut<LastFrame>) {
    if let Some(frame) = windows.values().find_map(|window| window.swap_chain_texture.as_ref()) {
        last.0 = Some(frame.texture.clone());
    }
}

/// A window takes one surface at a time. On a lost device, wgpu panics if a frame is dropped unshown, and if a
/// surface is dropped while it holds a frame that couldn't be shown.
fn release_window(render: &mut World) {
    if let Some(mut windows) = render.get_resource_mut::<ExtractedWindows>() {
        windows.drain().for_each(|(_, mut window)| window.present());
    }
    render.resource_mut::<LastFrame>().0.take().inspect(|frame| frame.destroy());
    render.insert_resource(WindowSurfaces::default());
}

fn recover(error: &RenderError, world: &mut World, render: &mut World) -> RenderErrorPolicy {
    let Some(&backend) = world.resource::<Graphics>().backends.first() else { return RenderErrorPolicy::StopRendering };
    // One fault can be reported twice, as a loss and as an error, before Bevy has taken up the new device.
    if let Some(NewDevice(opened)) = render.get_resource()
        && !Arc::ptr_eq(&opened.1.0, &render.resource::<RenderQueue>().0)
    {
        return RenderErrorPolicy::Recover(opened.clone().into());
    }
    // First of all, since the driver may not survive being opened again.
    if world.contains_resource::<State<Screen>>() {
        run_now(world, screens::pause_and_save);
    }
    let (id, cause) = match error.ty {
        ErrorType::DeviceLost => ("cause-device-lost", "the device was lost"),
        ErrorType::OutOfMemory => ("cause-device-memory", "it ran out of memory"),
        ErrorType::Validation | ErrorType::Internal => ("cause-device-error", "it reported an error"),
    };
    let log = world.resource::<Saves>().log_fault(&format!("The GPU failed under {backend:?}: {cause}\n{error:?}"));
    release_window(render);

    let now = world.resource::<Time<Real>>().elapsed();
    let mut recovery = world.resource_mut::<Recovery>();
    let again = recovery.last_fault.replace(now).is_some_and(|last| now - last < FAULT_WINDOW);
    recovery.faults = if again { recovery.faults + 1 } else { 1 };
    if recovery.faults == MAX_FAULTS || first_frames::is_pending() {
        recovery.faults = 0;
        world.resource_mut::<Graphics>().drop_backend(cause);
    }
    let Some(opened) = world.resource_mut::<Graphics>().open() else {
        _ = world.resource::<Recovery>().fatal_error.set(no_graphics(world));
        world.write_message(AppExit::error());
        return RenderErrorPolicy::StopRendering;
    };
    world.resource_mut::<Saves>().notify_first(
        "notice-graphics-reset",
        log,
        Cause::new(id, &[("driver", &format!("{backend:?}"))]),
    );
    render.insert_resource(NewDevice(opened.clone()));
    RenderErrorPolicy::Recover(opened.into())
}
