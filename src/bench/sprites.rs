//! The baseline for `draw`: the hail in idiomatic Bevy, with a `Sprite` and a `Transform` a shot.

use bevy::camera::ScalingMode;
use bevy::prelude::*;
use cloudbreak_patterns::seconds;

use super::shot_rain::{ShotRain, Tally};

#[derive(Component)]
struct Drop {
    velocity: Vec2,
    grazed: bool,
}

#[derive(Resource)]
struct Art(Handle<Image>);

pub(super) fn add(app: &mut App, rain: ShotRain) {
    let art = app.world_mut().resource_mut::<Assets<Image>>().add(Image::default());
    app.insert_resource(rain)
        .insert_resource(Art(art))
        .init_resource::<Tally>()
        .add_systems(Update, (fly, fire).chain());
    let scaling_mode = ScalingMode::Fixed { width: 480.0, height: 720.0 };
    let projection =
        Projection::Orthographic(OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() });
    app.world_mut().spawn((Camera2d, Msaa::Off, projection));
}

fn fly(mut commands: Commands, mut tally: ResMut<Tally>, mut drops: Query<(Entity, &mut Drop, &mut Transform)>) {
    for (entity, mut drop, mut transform) in &mut drops {
        transform.translation += (drop.velocity * seconds(1)).extend(0.0);
        if !tally.test(transform.translation.xy(), drop.velocity, &mut drop.grazed) {
            commands.entity(entity).despawn();
        }
    }
}

fn fire(mut commands: Commands, rain: Res<ShotRain>, art: Res<Art>) {
    let drop = |(at, velocity): (Vec2, Vec2)| {
        let sprite = Sprite { image: art.0.clone(), custom_size: Some(Vec2::splat(18.0)), ..default() };
        let turn = Quat::from_rotation_z(Vec2::Y.angle_to(velocity));
        (Drop { velocity, grazed: false }, sprite, Transform::from_translation(at.extend(0.0)).with_rotation(turn))
    };
    commands.spawn_batch(rain.volley().map(drop).collect::<Vec<_>>());
}

pub(super) fn result(world: &mut World) -> (u64, u64) {
    let mut drops = world.query_filtered::<&Transform, With<Drop>>();
    world.resource::<Tally>().result(drops.iter(world).map(|transform| transform.translation.xy()))
}
