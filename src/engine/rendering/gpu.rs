//! Shows the canvas: one mesh, one texture, one draw call.

use bevy::asset::{RenderAssetUsages, uuid_handle};
use bevy::camera::CompositingSpace;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::mesh::{Indices, MeshVertexAttribute, MeshVertexBufferLayoutRef, PrimitiveTopology, VertexAttributeValues};
use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    AsBindGroup, BlendState, Extent3d, Origin3d, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    TexelCopyBufferLayout, TexelCopyTextureInfo, TextureDimension, TextureFormat, VertexFormat,
};
use bevy::render::renderer::RenderQueue;
use bevy::render::texture::GpuImage;
use bevy::render::{ExtractSchedule, MainWorld, Render, RenderApp, RenderSystems};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use super::atlas::{Atlas, Patch};
use super::canvas::Quads;
use crate::engine::pace::Frame;

const SHADER: Handle<Shader> = uuid_handle!("6c0d8b1e-52a7-4c39-9f41-7be3a0c5d218");
const INK: MeshVertexAttribute = MeshVertexAttribute::new("Ink", 734_019_552, VertexFormat::Unorm8x4);

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct CanvasMaterial {
    #[texture(0)]
    #[sampler(1)]
    atlas: Handle<Image>,
}

impl Material2d for CanvasMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let attributes = [
            Mesh::ATTRIBUTE_POSITION.at_shader_location(0),
            Mesh::ATTRIBUTE_UV_0.at_shader_location(1),
            INK.at_shader_location(2),
        ];
        descriptor.vertex.buffers = vec![layout.0.get_layout(&attributes)?];
        for target in descriptor.fragment.iter_mut().flat_map(|fragment| &mut fragment.targets).flatten() {
            target.blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        }
        Ok(())
    }
}

#[derive(Resource)]
struct Sheet {
    mesh: Handle<Mesh>,
    image: Handle<Image>,
    side: u32,
}

/// In the render world: what is yet to be written to the atlas.
#[derive(Resource, Default)]
struct Uploads(AssetId<Image>, Vec<Patch>);

pub(crate) fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("canvas.wgsl"), "canvas.wgsl");
    app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader).expect("a uuid is always a valid id");
    app.add_plugins(Material2dPlugin::<CanvasMaterial>::default());
    app.add_systems(Startup, spawn_sheet).add_systems(Update, (size_texture, fill_mesh).in_set(Frame::Present));
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.init_resource::<Uploads>().add_systems(ExtractSchedule, take_patches);
        render.add_systems(Render, write_patches.in_set(RenderSystems::PrepareResources));
    }
}

fn spawn_sheet(mut commands: Commands, meshes: Res<Assets<Mesh>>) {
    // Art is made to be blended in sRGB, as browsers and drawing programs do.
    commands.spawn((Camera2d, CompositingSpace::Srgb, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    commands.insert_resource(Sheet { mesh: meshes.reserve_handle(), image: Handle::default(), side: 0 });
}

fn size_texture(
    mut commands: Commands,
    (atlas, mut sheet): (Res<Atlas>, ResMut<Sheet>),
    (mut images, mut materials): (ResMut<Assets<Image>>, ResMut<Assets<CanvasMaterial>>),
    old: Query<Entity, With<Mesh2d>>,
) {
    if sheet.side != atlas.side {
        let size = Extent3d { width: atlas.side, height: atlas.side, depth_or_array_layers: 1 };
        let image =
            Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba8Unorm, RenderAssetUsages::RENDER_WORLD);
        (sheet.side, sheet.image) = (atlas.side, images.add(image));
        old.iter().for_each(|entity| commands.entity(entity).despawn());
        let material = materials.add(CanvasMaterial { atlas: sheet.image.clone() });
        commands.spawn((Mesh2d(sheet.mesh.clone()), MeshMaterial2d(material), NoFrustumCulling));
    }
}

fn fill_mesh(quads: Res<Quads>, sheet: Res<Sheet>, mut meshes: ResMut<Assets<Mesh>>) {
    if quads.positions.is_empty() {
        return;
    }
    let indices =
        (0..quads.positions.len() as u32).step_by(4).flat_map(|first| [0, 2, 1, 0, 3, 2].map(|corner| first + corner));
    let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, quads.positions.clone())
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, quads.uvs.clone())
        .with_inserted_attribute(INK, VertexAttributeValues::Unorm8x4(quads.colours.clone()))
        .with_inserted_indices(Indices::U32(indices.collect()));
    meshes.insert(&sheet.mesh, mesh).expect("the sheet keeps its handle alive");
}

fn take_patches(mut main: ResMut<MainWorld>, mut uploads: ResMut<Uploads>) {
    let Some(image) = main.get_resource::<Sheet>().map(|sheet| sheet.image.id()) else { return };
    if uploads.0 != image {
        *uploads = Uploads(image, Vec::new());
    }
    uploads.1.append(&mut main.resource_mut::<Atlas>().patches);
}

fn write_patches(mut uploads: ResMut<Uploads>, images: Res<RenderAssets<GpuImage>>, queue: Res<RenderQueue>) {
    let Some(image) = images.get(uploads.0) else { return };
    for Patch { corner, size, pixels } in uploads.1.drain(..) {
        let place = TexelCopyTextureInfo {
            origin: Origin3d { x: corner.x, y: corner.y, z: 0 },
            ..image.texture.as_image_copy()
        };
        let layout = TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(size.x * 4), rows_per_image: None };
        queue.write_texture(
            place,
            &pixels,
            layout,
            Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        );
    }
}
