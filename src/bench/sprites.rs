//! The baseline for `draw`: the shot rain in idiomatic Bevy, with a `Sprite` and a `Transform` per shot.

use bevy::camera::ScalingMode;
use bevy::prelude::*;
use cloudbreak_patterns::seconds;

use super::shot_rain::{HitCounts, ShotRain};

#[derive(Component)]
struct SpriteShot {
    velocity: Vec2,
    grazed: bool,
}

#[derive(Resource)]
struct Art(Handle<Image>);

pub(super) fn add(app: &mut App, rain: ShotRain) {
    let art = app.world_mut().resource_mut::<Assets<Image>>().add(Image::default());
    app.insert_resource(rain)
        .insert_resource(Art(art))
        .init_resource::<HitCounts>()
        .add_systems(Update, (move_shots, fire).chain());
    let scaling_mode = ScalingMode::Fixed { width: 480.0, height: 720.0 };
    let projection =
        Projection::Orthographic(OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() });
    app.world_mut().spawn((Camera2d, Msaa::Off, projection));
}

fn move_shots(
    mut commands: Commands,
    mut counts: ResMut<HitCounts>,
    mut shots: Query<(Entity, &mut SpriteShot, &mut Transform)>,
) {
    for (entity, mut shot, mut transform) in &mut shots {
        transform.translation += (shot.velocity * seconds(1)).extend(0.0);
        if !counts.test(transform.translation.xy(), shot.velocity, &mut shot.grazed) {
            commands.entity(entity).despawn();
        }
    }
}

fn fire(mut commands: Commands, rain: Res<ShotRain>, art: Res<Art>) {
    let shot = |(at, velocity): (Vec2, Vec2)| {
        let sprite = Sprite { image: art.0.clone(), custom_size: Some(Vec2::splat(18.0)), ..default() };
        let turn = Quat::from_rotation_z(Vec2::Y.angle_to(velocity));
        (
            SpriteShot { velocity, grazed: false },
            sprite,
            Transform::from_translation(at.extend(0.0)).with_rotation(turn),
        )
    };
    commands.spawn_batch(rain.volley().map(shot).collect::<Vec<_>>());
}

pub(super) fn result(world: &mut World) -> (u64, u64) {
    let mut shots = world.query_filtered::<&Transform, With<SpriteShot>>();
    world.resource::<HitCounts>().result(shots.iter(world).map(|transform| transform.translation.xy()))
}
