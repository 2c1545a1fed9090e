//! Shows the canvas straight on the page. Bevy's renderer would add much to the download, and two passes to each frame.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{
    CurrentSurfaceTexture, Device, DeviceDescriptor, Instance, InstanceDescriptor, InstanceFlags, Limits,
    PowerPreference, Queue, RenderPassColorAttachment, RequestAdapterOptions, Surface, SurfaceConfiguration,
    SurfaceTarget,
};

use super::atlas::Atlas;
use super::canvas::Quads;
use super::gpu_canvas::{FORMAT, GpuCanvas};
use crate::platform::{WindowState, page};

struct PageGraphics {
    surface: Surface<'static>,
    configuration: SurfaceConfiguration,
    device: Device,
    queue: Queue,
    canvas: GpuCanvas,
}

pub(crate) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Atlas>().is_live = true;
    match open(app.world().resource()) {
        Ok(graphics) => _ = app.insert_non_send(graphics).add_systems(Last, show.run_if(is_awake)),
        Err(cause) => page::show_no_graphics(&cause.to_string()),
    }
}

fn is_awake(window: Option<Res<WindowState>>) -> bool {
    window.is_none_or(|window| !window.is_resting)
}

fn open(display: &DisplayHandleWrapper) -> Result<PageGraphics, Box<dyn std::error::Error>> {
    let instance = Instance::new(InstanceDescriptor {
        flags: InstanceFlags::empty(),
        display: Some(Box::new(display.0.clone())),
        ..InstanceDescriptor::new_without_display_handle()
    });
    let surface = instance.create_surface(SurfaceTarget::Canvas(page::canvas()))?;
    let adapter = block_on(instance.request_adapter(&RequestAdapterOptions {
        power_preference: PowerPreference::HighPerformance,
        compatible_surface: Some(&surface),
        ..default()
    }))?;
    let required_limits = Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor { required_limits, ..default() }))?;
    device.on_uncaptured_error(Arc::new(|error| page::recover_graphics(&error.to_string())));
    let usual = surface.get_default_config(&adapter, 0, 0).ok_or("the canvas can't be drawn on")?;
    let canvas = GpuCanvas::new(&device, &queue, FORMAT);
    Ok(PageGraphics { surface, configuration: SurfaceConfiguration { format: FORMAT, ..usual }, device, queue, canvas })
}

fn show(mut graphics: NonSendMut<PageGraphics>, window: Single<&Window>, quads: Res<Quads>, mut atlas: ResMut<Atlas>) {
    let PageGraphics { surface, configuration, device, queue, canvas } = &mut *graphics;
    let size = window.physical_size().clamp(UVec2::ONE, UVec2::splat(device.limits().max_texture_dimension_2d));
    if size != UVec2::new(configuration.width, configuration.height) {
        (configuration.width, configuration.height) = size.into();
        surface.configure(device, configuration);
    }
    canvas.write_atlas(atlas.sheet.side, &mut atlas.sheet.patches);
    canvas.write_painting(&quads.painting);
    let CurrentSurfaceTexture::Success(frame) = surface.get_current_texture() else { return };
    let (view, mut encoder) = (&frame.texture.create_view(&default()), device.create_command_encoder(&default()));
    canvas.draw(
        &mut encoder,
        RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops: default() },
    );
    queue.submit([encoder.finish()]);
    frame.present();
}
