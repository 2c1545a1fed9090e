//! Shows the canvas through Bevy's renderer, so that a game or a tool can draw over it.

use bevy::camera::CompositingSpace;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::prelude::*;
use bevy::render::camera::{CameraMainPassTextureFormats, extract_cameras};
use bevy::render::render_resource::{DownlevelFlags, PipelineCache, RenderPassDescriptor, TextureFormat};
use bevy::render::renderer::{RenderAdapter, RenderContext, RenderDevice, RenderQueue, ViewQuery};
use bevy::render::view::{ExtractedView, ViewTarget};
use bevy::render::{ExtractSchedule, MainWorld, Render, RenderApp, RenderStartup, RenderSystems};

use super::atlas::Atlas;
use super::canvas::Quads;
use super::gpu_canvas::{FORMAT, GpuCanvas};
use super::quads::Painting;
use super::sheet::Patch;

/// Bevy asks for an sRGB view of a target in `FORMAT`, which OpenGL ES can't give. It asks for none of this one.
const FORMAT_WITHOUT_VIEWS: TextureFormat = TextureFormat::Rgb10a2Unorm;

/// In the render world: the frame that was painted, and what is yet to be written to the atlas.
#[derive(Resource, Default)]
struct ExtractedCanvas {
    painting: Painting,
    side: u32,
    patches: Vec<Patch>,
    /// The atlas texture was lost with its device.
    atlas_lost: bool,
}

#[derive(Resource)]
struct CanvasPipeline {
    gpu: GpuCanvas,
    target: TextureFormat,
}

pub(crate) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Atlas>().is_live = true;
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Camera2d, CompositingSpace::Srgb, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    });
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render
            .init_resource::<ExtractedCanvas>()
            .add_systems(RenderStartup, build_pipeline)
            .add_systems(ExtractSchedule, (extract_canvas, set_main_pass_format.after(extract_cameras)));
        render.add_systems(
            Render,
            set_target_format.after(RenderSystems::ExtractCommands).before(RenderSystems::PrepareMeshes),
        );
        render.add_systems(Render, write_canvas.in_set(RenderSystems::PrepareResources));
        render.add_systems(Core2d, (draw, blank_while_loading).chain().in_set(Core2dSystems::Prepass));
    }
}

/// It runs again for each new device.
fn build_pipeline(
    mut commands: Commands,
    (device, queue, adapter): (Res<RenderDevice>, Res<RenderQueue>, Res<RenderAdapter>),
    (mut extracted, old): (ResMut<ExtractedCanvas>, Option<Res<CanvasPipeline>>),
) {
    extracted.atlas_lost = old.is_some();
    let has_views = adapter.get_downlevel_capabilities().flags.contains(DownlevelFlags::VIEW_FORMATS);
    let target = if has_views { FORMAT } else { FORMAT_WITHOUT_VIEWS };
    commands.insert_resource(CanvasPipeline { gpu: GpuCanvas::new(device.wgpu_device(), &queue, target), target });
}

/// Bevy keeps a camera's format in two places, and its mesh pipelines read this one.
fn set_main_pass_format(mut formats: ResMut<CameraMainPassTextureFormats>, canvas: Res<CanvasPipeline>) {
    formats.values_mut().filter(|format| **format == FORMAT).for_each(|format| *format = canvas.target);
}

fn set_target_format(mut views: Query<&mut ExtractedView>, canvas: Res<CanvasPipeline>) {
    views
        .iter_mut()
        .filter(|view| view.target_format == FORMAT)
        .for_each(|mut view| view.target_format = canvas.target);
}

fn extract_canvas(mut main: ResMut<MainWorld>, mut extracted: ResMut<ExtractedCanvas>) {
    std::mem::swap(&mut extracted.painting, &mut main.resource_mut::<Quads>().painting);
    let mut atlas = main.resource_mut::<Atlas>();
    if std::mem::replace(&mut extracted.side, atlas.sheet.side) > atlas.sheet.side {
        extracted.patches.clear();
    }
    extracted.patches.append(&mut atlas.sheet.patches);
    if std::mem::take(&mut extracted.atlas_lost) {
        atlas.resend();
    }
}

fn write_canvas(mut extracted: ResMut<ExtractedCanvas>, mut canvas: ResMut<CanvasPipeline>) {
    canvas.gpu.write_atlas(extracted.side, &mut extracted.patches);
    canvas.gpu.write_painting(&extracted.painting);
}

/// Before Bevy's own passes, so what a game adds through Bevy lies on top.
fn draw(view: ViewQuery<&ViewTarget>, canvas: Res<CanvasPipeline>, mut context: RenderContext) {
    let target = view.into_inner();
    if target.main_texture_format() == canvas.target {
        canvas.gpu.draw(context.command_encoder(), target.get_color_attachment());
    }
}

/// Until the shader that copies to the window has loaded, Bevy shows the window's memory as it finds it.
fn blank_while_loading(view: ViewQuery<&ViewTarget>, pipelines: Res<PipelineCache>, mut context: RenderContext) {
    if pipelines.waiting_pipelines().next().is_some()
        && let Some(window) = view.into_inner().out_texture_color_attachment(Some(LinearRgba::BLACK))
    {
        let color_attachments = &[Some(window)];
        context.command_encoder().begin_render_pass(&RenderPassDescriptor { color_attachments, ..default() });
    }
}
