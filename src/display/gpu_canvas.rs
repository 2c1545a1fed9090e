//! Draws the canvas: one buffer of instances, a draw call with the light and one without, and nothing that OpenGL ES 3.0 lacks.

use std::mem::offset_of;

use bevy::prelude::{UVec2, default};
use wgpu::{
    BindGroup, BindGroupDescriptor, BindGroupEntry, BindGroupLayout, BindGroupLayoutDescriptor, BindGroupLayoutEntry,
    BindingResource, BindingType, BlendState, Buffer, BufferBindingType, BufferDescriptor, BufferUsages,
    ColorTargetState, CommandEncoder, Device, Extent3d, FilterMode, FragmentState, Origin3d, PipelineLayoutDescriptor,
    PrimitiveState, PrimitiveTopology, Queue, RenderPassColorAttachment, RenderPassDescriptor, RenderPipeline,
    RenderPipelineDescriptor, SamplerBindingType, SamplerDescriptor, ShaderModule, ShaderStages, TexelCopyBufferLayout,
    TexelCopyTextureInfo, Texture, TextureDescriptor, TextureDimension, TextureFormat, TextureSampleType,
    TextureUsages, TextureViewDimension, VertexAttribute, VertexBufferLayout, VertexFormat, VertexState,
    VertexStepMode,
};

use super::light::{FrameUniforms, MAP_SIZE};
use super::quads::{Painting, Quad};
use super::sheet::Patch;

/// Of the atlas and the target. Art is made to be blended in sRGB, as browsers and drawing programs do.
pub(super) const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

pub(super) struct GpuCanvas {
    device: Device,
    queue: Queue,
    layout: BindGroupLayout,
    plain: RenderPipeline,
    with_light: RenderPipeline,
    light_map: Texture,
    uniforms: Buffer,
    atlas: Option<(Texture, BindGroup)>,
    instances: Option<Buffer>,
    /// Of all quads, and of the first, which are lit.
    count: u32,
    lit: u32,
}

fn extent(size: UVec2) -> Extent3d {
    Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

fn texture(device: &Device, label: &str, size: UVec2) -> Texture {
    device.create_texture(&TextureDescriptor {
        label: Some(label),
        size: extent(size),
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format: FORMAT,
        usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST | TextureUsages::COPY_SRC,
        view_formats: &[],
    })
}

fn buffer(device: &Device, label: &str, size: usize, usage: BufferUsages) -> Buffer {
    let (label, size, usage) = (Some(label), size as u64, usage | BufferUsages::COPY_DST);
    device.create_buffer(&BufferDescriptor { label, size, usage, mapped_at_creation: false })
}

fn write_pixels(queue: &Queue, texture: &Texture, (corner, size): (UVec2, UVec2), pixels: &[u8]) {
    let place = TexelCopyTextureInfo { origin: Origin3d { x: corner.x, y: corner.y, z: 0 }, ..texture.as_image_copy() };
    let layout = TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(size.x * 4), rows_per_image: None };
    queue.write_texture(place, pixels, layout, extent(size));
}

fn build_layout(device: &Device) -> BindGroupLayout {
    let (sample_type, view_dimension) = (TextureSampleType::Float { filterable: true }, TextureViewDimension::D2);
    let picture = (BindingType::Texture { sample_type, view_dimension, multisampled: false }, ShaderStages::FRAGMENT);
    let sampler = (BindingType::Sampler(SamplerBindingType::Filtering), ShaderStages::FRAGMENT);
    let uniforms =
        BindingType::Buffer { ty: BufferBindingType::Uniform, has_dynamic_offset: false, min_binding_size: None };
    let entry = |(binding, (ty, visibility))| BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries: Vec<_> =
        (0..).zip([picture, sampler, picture, (uniforms, ShaderStages::VERTEX_FRAGMENT)]).map(entry).collect();
    device.create_bind_group_layout(&BindGroupLayoutDescriptor { label: Some("canvas"), entries: &entries })
}

/// `shader` is the start of the names of its entry points.
fn build_pipeline(
    device: &Device,
    (module, shader): (&ShaderModule, &str),
    layout: &BindGroupLayout,
    target: TextureFormat,
) -> RenderPipeline {
    let fields = [
        (VertexFormat::Float32x2, offset_of!(Quad, corner)),
        (VertexFormat::Float32x4, offset_of!(Quad, across)),
        (VertexFormat::Float32x4, offset_of!(Quad, uvs)),
        (VertexFormat::Unorm8x4, offset_of!(Quad, colours)),
        (VertexFormat::Unorm8x4, offset_of!(Quad, colours) + 4),
        (VertexFormat::Float32, offset_of!(Quad, flash)),
        (VertexFormat::Unorm8x4, offset_of!(Quad, surface)),
        (VertexFormat::Unorm8x4, offset_of!(Quad, dye)),
    ];
    let attribute =
        |(shader_location, (format, offset))| VertexAttribute { format, offset: offset as u64, shader_location };
    let attributes = &(0..).zip(fields).map(attribute).collect::<Vec<_>>();
    let buffers = &[VertexBufferLayout {
        array_stride: size_of::<Quad>() as u64,
        step_mode: VertexStepMode::Instance,
        attributes,
    }];
    let targets = &[Some(ColorTargetState { blend: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..target.into() })];
    device.create_render_pipeline(&RenderPipelineDescriptor {
        label: Some("canvas"),
        layout: Some(
            &device
                .create_pipeline_layout(&PipelineLayoutDescriptor { bind_group_layouts: &[Some(layout)], ..default() }),
        ),
        vertex: VertexState {
            module,
            entry_point: Some(&format!("{shader}_vertex")),
            compilation_options: default(),
            buffers,
        },
        fragment: Some(FragmentState {
            module,
            entry_point: Some(&format!("{shader}_fragment")),
            compilation_options: default(),
            targets,
        }),
        primitive: PrimitiveState { topology: PrimitiveTopology::TriangleStrip, ..default() },
        depth_stencil: None,
        multisample: default(),
        multiview_mask: None,
        cache: None,
    })
}

impl GpuCanvas {
    pub fn new(device: &Device, queue: &Queue, target: TextureFormat) -> Self {
        let (module, layout) = (device.create_shader_module(wgpu::include_wgsl!("canvas.wgsl")), build_layout(device));
        let [plain, with_light] =
            ["plain", "lit"].map(|shader| build_pipeline(device, (&module, shader), &layout, target));
        Self {
            device: device.clone(),
            queue: queue.clone(),
            layout,
            plain,
            with_light,
            light_map: texture(device, "light", MAP_SIZE),
            uniforms: buffer(device, "frame", size_of::<FrameUniforms>(), BufferUsages::UNIFORM),
            atlas: None,
            instances: None,
            count: 0,
            lit: 0,
        }
    }

    /// An atlas that has grown keeps its pixels. One that has shrunk starts empty.
    pub fn write_atlas(&mut self, side: u32, patches: &mut Vec<Patch>) {
        let Self { device, queue, layout, light_map, uniforms, atlas, .. } = self;
        let old = atlas.take_if(|(texture, _)| texture.width() != side);
        let (texture, _) = atlas.get_or_insert_with(|| {
            let texture = texture(device, "atlas", UVec2::splat(side));
            if let Some((old, _)) = old.filter(|(old, _)| old.width() < side) {
                let mut encoder = device.create_command_encoder(&default());
                encoder.copy_texture_to_texture(old.as_image_copy(), texture.as_image_copy(), old.size());
                queue.submit([encoder.finish()]);
            }
            let smooth =
                SamplerDescriptor { mag_filter: FilterMode::Linear, min_filter: FilterMode::Linear, ..default() };
            let [art, light] = [&texture, &*light_map].map(|texture| texture.create_view(&default()));
            let sampler = device.create_sampler(&smooth);
            let entries = &[
                BindGroupEntry { binding: 0, resource: BindingResource::TextureView(&art) },
                BindGroupEntry { binding: 1, resource: BindingResource::Sampler(&sampler) },
                BindGroupEntry { binding: 2, resource: BindingResource::TextureView(&light) },
                BindGroupEntry { binding: 3, resource: uniforms.as_entire_binding() },
            ];
            (texture, device.create_bind_group(&BindGroupDescriptor { label: Some("canvas"), layout, entries }))
        });
        patches
            .drain(..)
            .for_each(|Patch { corner, size, pixels }| write_pixels(queue, texture, (corner, size), &pixels));
    }

    pub fn write_painting(&mut self, Painting { quads, lit, lighting }: &Painting) {
        let bytes: &[u8] = bytemuck::cast_slice(quads);
        self.instances.take_if(|buffer| buffer.size() < bytes.len() as u64);
        let size = bytes.len().next_power_of_two().max(1 << 18);
        let instances = self.instances.get_or_insert_with(|| buffer(&self.device, "quads", size, BufferUsages::VERTEX));
        self.queue.write_buffer(instances, 0, bytes);
        self.queue.write_buffer(&self.uniforms, 0, bytemuck::bytes_of(&lighting.uniforms));
        if *lit > 0 {
            write_pixels(&self.queue, &self.light_map, (UVec2::ZERO, MAP_SIZE), lighting.texels.as_flattened());
        }
        (self.count, self.lit) = (quads.len() as u32, *lit as u32);
    }

    pub fn draw(&self, encoder: &mut CommandEncoder, target: RenderPassColorAttachment) {
        let (Some((_, bindings)), Some(instances)) = (&self.atlas, &self.instances) else { return };
        let color_attachments = &[Some(target)];
        let mut pass =
            encoder.begin_render_pass(&RenderPassDescriptor { label: Some("canvas"), color_attachments, ..default() });
        for (pipeline, first, count) in
            [(&self.with_light, 0, self.lit), (&self.plain, self.lit, self.count - self.lit)]
        {
            if count > 0 {
                pass.set_pipeline(pipeline);
                pass.set_bind_group(0, bindings, &[]);
                // OpenGL ES 3.0 has no first instance.
                pass.set_vertex_buffer(0, instances.slice(u64::from(first) * size_of::<Quad>() as u64..));
                pass.draw(0..4, 0..count);
            }
        }
    }
}
