//! Swat: planes close in on your gyro from all sides. Click or tap them before they reach it.
//!
//! A whole game on the public API alone. Run it with `cargo run --example swat`.

use std::f32::consts::TAU;

use bevy::prelude::*;
use cloudbreak::schedules::Movement;
use cloudbreak::{
    Bind, Clock, Content, Dice, DisplayPlugin, EnginePlugin, Field, GameRules, Life, Outcome, Plane, Player,
};
use cloudbreak::{PointerAction, PointerEvent, Run, RunOptions, SavedState, Spawns, start_run};
use serde::{Deserialize, Serialize};

/// Where raiders start: just outside the field.
const HORIZON: Vec2 = Vec2::new(330.0, 450.0);

/// The game's own state. It is reset when a run starts, and is part of every snapshot.
#[derive(Resource, Default, Serialize, Deserialize)]
struct Raid {
    next_tick: u32,
    sent: u32,
}

/// The planes that were pressed since the last tick. An observer notes intent, and a schedule acts on it.
#[derive(Resource, Default)]
struct Swatted(Vec<Entity>);

fn main() -> AppExit {
    // The folder adds a mode and a plane to the built-in content.
    let content = match Content::load([concat!(env!("CARGO_MANIFEST_DIR"), "/examples/swat")]) {
        Ok(content) => content,
        Err(faults) => {
            faults.iter().for_each(|fault| eprintln!("{fault}"));
            return AppExit::error();
        }
    };
    let window = Window { resolution: (480, 720).into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins((EnginePlugin::new(content), DisplayPlugin::default()))
        .save_resource::<Raid>()
        .init_resource::<Swatted>()
        .add_observer(bind_raider)
        .add_systems(Startup, (bind_field, new_run))
        .add_systems(Movement, (send_raiders, knock_down).chain().in_set(GameRules))
        .add_systems(Update, show_score)
        .run()
}

fn new_run(world: &mut World) -> Result {
    let seed = world.resource::<Time<Real>>().elapsed().as_millis() as u64;
    Ok(start_run(world, &RunOptions::new("swat", seed))?)
}

/// A click anywhere starts again, once the run is lost.
fn bind_field(mut commands: Commands, field: Single<Entity, With<Field>>) {
    commands.bind(*field, |event: On<PointerEvent>, run: Res<Run>, mut commands: Commands| {
        if event.action == PointerAction::Click && run.outcome() == Outcome::Lost {
            commands.queue(new_run);
        }
    });
}

/// Gives each new plane an observer of its own.
fn bind_raider(added: On<Add, Plane>, mut commands: Commands) {
    commands.bind(added.entity, |event: On<PointerEvent>, mut swatted: ResMut<Swatted>| {
        if event.action == PointerAction::Press {
            swatted.0.push(event.entity);
        }
    });
}

/// Raiders come sooner and faster as the run goes on.
fn send_raiders(clock: Res<Clock>, mut raid: ResMut<Raid>, mut dice: Dice, mut spawns: Spawns) -> Result {
    if clock.tick() >= raid.next_tick {
        raid.sent += 1;
        raid.next_tick = clock.tick() + 80u32.saturating_sub(raid.sent).max(25);
        let at = (Vec2::from_angle(dice.fraction() as f32 * TAU) * 1000.0).clamp(-HORIZON, HORIZON);
        spawns.enemy("dart", at, -at.normalize() * (70.0 + 2.0 * raid.sent as f32))?;
    }
    Ok(())
}

/// Collision finds the planes that have no hit points, and does the rest: explosion, sound and score.
fn knock_down(mut swatted: ResMut<Swatted>, mut raiders: Query<(&mut Plane, &Life), Without<Player>>) {
    for entity in swatted.0.drain(..) {
        if let Ok((mut plane, life)) = raiders.get_mut(entity)
            && !life.is_dead()
        {
            plane.hp = 0;
        }
    }
}

fn show_score(run: Res<Run>, player: Query<&Plane, With<Player>>, mut window: Single<&mut Window>) {
    let title = match player.iter().find(|plane| plane.hp > 0) {
        Some(plane) => format!("Swat: score {}, {} hit points", run.score, plane.hp),
        None => format!("Swat: score {}. Click to play again", run.score),
    };
    if window.title != title {
        window.title = title;
    }
}
