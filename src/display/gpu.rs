//! Shows the canvas: one buffer of instances, one texture, one draw call, and nothing that OpenGL ES 3.0 lacks.

use std::mem::offset_of;

use bevy::camera::CompositingSpace;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::prelude::*;
use bevy::render::camera::{CameraMainPassTextureFormats, extract_cameras};
use bevy::render::render_resource::{
    BindGroup, BindGroupEntries, BlendState, Buffer, BufferDescriptor, BufferUsages, ColorTargetState, DownlevelFlags,
    Extent3d, FilterMode, Origin3d, PrimitiveState, PrimitiveTopology, RawFragmentState, RawRenderPipelineDescriptor,
    RawVertexBufferLayout, RawVertexState, RenderPassDescriptor, RenderPipeline, SamplerDescriptor,
    ShaderModuleDescriptor, ShaderSource, TexelCopyBufferLayout, TexelCopyTextureInfo, Texture, TextureDescriptor,
    TextureDimension, TextureFormat, TextureUsages, VertexAttribute, VertexFormat, VertexStepMode,
};
use bevy::render::renderer::{RenderAdapter, RenderContext, RenderDevice, RenderQueue, ViewQuery};
use bevy::render::view::{ExtractedView, ViewTarget};
use bevy::render::{ExtractSchedule, MainWorld, Render, RenderApp, RenderStartup, RenderSystems};

use super::atlas::Atlas;
use super::canvas::{Quad, Quads};
use super::sheet::Patch;

/// Of the atlas and the camera's target. Art is made to be blended in sRGB, as browsers and drawing programs do.
const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
/// Bevy asks for an sRGB view of a target in `FORMAT`, which OpenGL ES can't give. It asks for none of this one.
const FORMAT_WITHOUT_VIEWS: TextureFormat = TextureFormat::Rgb10a2Unorm;

/// In the render world: the frame that was painted, and what is yet to be written to the atlas.
#[derive(Resource, Default)]
struct ExtractedCanvas {
    quads: Vec<Quad>,
    side: u32,
    patches: Vec<Patch>,
    /// The atlas texture was lost with its device.
    atlas_lost: bool,
}

#[derive(Resource)]
struct CanvasPipeline {
    pipeline: RenderPipeline,
    target: TextureFormat,
    atlas: Option<(Texture, BindGroup)>,
    instances: Option<Buffer>,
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
        render.add_systems(Render, (write_atlas, write_instances).in_set(RenderSystems::PrepareResources));
        render.add_systems(Core2d, draw.in_set(Core2dSystems::Prepass));
    }
}

/// It runs again for each new device.
fn build_pipeline(
    mut commands: Commands,
    (device, adapter): (Res<RenderDevice>, Res<RenderAdapter>),
    (mut extracted, old): (ResMut<ExtractedCanvas>, Option<Res<CanvasPipeline>>),
) {
    extracted.atlas_lost = old.is_some();
    let has_views = adapter.get_downlevel_capabilities().flags.contains(DownlevelFlags::VIEW_FORMATS);
    let target = if has_views { FORMAT } else { FORMAT_WITHOUT_VIEWS };
    let source = ShaderSource::Wgsl(include_str!("canvas.wgsl").into());
    let module = &device.create_and_validate_shader_module(ShaderModuleDescriptor { label: Some("canvas"), source });
    let fields = [
        (VertexFormat::Float32x2, offset_of!(Quad, corner)),
        (VertexFormat::Float32x4, offset_of!(Quad, across)),
        (VertexFormat::Float32x4, offset_of!(Quad, uvs)),
        (VertexFormat::Unorm8x4, offset_of!(Quad, colours)),
        (VertexFormat::Unorm8x4, offset_of!(Quad, colours) + 4),
        (VertexFormat::Float32x2, offset_of!(Quad, flash)),
    ];
    let attribute =
        |(shader_location, (format, offset))| VertexAttribute { format, offset: offset as u64, shader_location };
    let attributes = &(0..).zip(fields).map(attribute).collect::<Vec<_>>();
    let buffers = &[RawVertexBufferLayout {
        array_stride: size_of::<Quad>() as u64,
        step_mode: VertexStepMode::Instance,
        attributes,
    }];
    let targets = &[Some(ColorTargetState { blend: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..target.into() })];
    let pipeline = device.create_render_pipeline(&RawRenderPipelineDescriptor {
        label: Some("canvas"),
        layout: None,
        vertex: RawVertexState { module, entry_point: Some("vertex"), compilation_options: default(), buffers },
        fragment: Some(RawFragmentState {
            module,
            entry_point: Some("fragment"),
            compilation_options: default(),
            targets,
        }),
        primitive: PrimitiveState { topology: PrimitiveTopology::TriangleStrip, ..default() },
        depth_stencil: None,
        multisample: default(),
        multiview_mask: None,
        cache: None,
    });
    commands.insert_resource(CanvasPipeline { pipeline, target, atlas: None, instances: None });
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
    std::mem::swap(&mut extracted.quads, &mut main.resource_mut::<Quads>().list);
    let mut atlas = main.resource_mut::<Atlas>();
    if std::mem::replace(&mut extracted.side, atlas.sheet.side) != atlas.sheet.side {
        extracted.patches.clear();
    }
    extracted.patches.append(&mut atlas.sheet.patches);
    if std::mem::take(&mut extracted.atlas_lost) {
        atlas.resend();
    }
}

fn extent(size: UVec2) -> Extent3d {
    Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

fn write_atlas(
    mut extracted: ResMut<ExtractedCanvas>,
    mut canvas: ResMut<CanvasPipeline>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let CanvasPipeline { pipeline, atlas, .. } = &mut *canvas;
    atlas.take_if(|(texture, _)| texture.width() != extracted.side);
    let (texture, _) = atlas.get_or_insert_with(|| {
        let texture = device.create_texture(&TextureDescriptor {
            label: Some("atlas"),
            size: extent(UVec2::splat(extracted.side)),
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format: FORMAT,
            usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
            view_formats: &[],
        });
        let smooth = SamplerDescriptor { mag_filter: FilterMode::Linear, min_filter: FilterMode::Linear, ..default() };
        let (view, sampler) = (texture.create_view(&default()), device.create_sampler(&smooth));
        let layout = pipeline.get_bind_group_layout(0).into();
        (texture, device.create_bind_group("atlas", &layout, &BindGroupEntries::sequential((&view, &sampler))))
    });
    for Patch { corner, size, pixels } in extracted.patches.drain(..) {
        let place =
            TexelCopyTextureInfo { origin: Origin3d { x: corner.x, y: corner.y, z: 0 }, ..texture.as_image_copy() };
        let layout = TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(size.x * 4), rows_per_image: None };
        queue.write_texture(place, &pixels, layout, extent(size));
    }
}

fn write_instances(
    extracted: Res<ExtractedCanvas>,
    mut canvas: ResMut<CanvasPipeline>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let bytes: &[u8] = bytemuck::cast_slice(&extracted.quads);
    canvas.instances.take_if(|buffer| buffer.size() < bytes.len() as u64);
    let buffer = canvas.instances.get_or_insert_with(|| {
        let (size, usage) =
            (bytes.len().next_power_of_two().max(1 << 18) as u64, BufferUsages::VERTEX | BufferUsages::COPY_DST);
        device.create_buffer(&BufferDescriptor { label: Some("quads"), size, usage, mapped_at_creation: false })
    });
    queue.write_buffer(buffer, 0, bytes);
}

/// Before Bevy's own passes, so what a game adds through Bevy lies on top.
fn draw(
    view: ViewQuery<&ViewTarget>,
    extracted: Res<ExtractedCanvas>,
    canvas: Res<CanvasPipeline>,
    mut context: RenderContext,
) {
    let target = view.into_inner();
    let CanvasPipeline { pipeline, atlas: Some((_, atlas)), instances: Some(instances), .. } = &*canvas else { return };
    if target.main_texture_format() != canvas.target {
        return;
    }
    let color_attachments = &[Some(target.get_color_attachment())];
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("canvas"),
        color_attachments,
        ..default()
    });
    pass.set_render_pipeline(pipeline);
    pass.set_bind_group(0, atlas, &[]);
    pass.set_vertex_buffer(0, instances.slice(..));
    pass.draw(0..4, 0..extracted.quads.len() as u32);
}
