//! Gathers what scripts see in this step.

use bevy::prelude::*;
use cloudbreak_patterns::{PlaneFacts, fly_straight};

use crate::engine::clock::{Clock, Module, Movement, Step};
use crate::engine::objects::{
    Life, LifeFlag, Place, Plane, Player, PlayerPlaces, ScriptInputs, Scripted, Serial, Side, Velocity,
};
use crate::engine::setup::Setup;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Movement, (hear_signals.before(Step::Enter), gather.after(Step::Fly).before(Step::Fire)));
}

fn hear_signals(mut inputs: ResMut<ScriptInputs>) {
    let ScriptInputs { surroundings, sent, .. } = &mut *inputs;
    surroundings.hear(sent);
}

fn gather(
    (setup, clock, mut inputs): (Res<Setup>, Res<Clock>, ResMut<ScriptInputs>),
    players: Query<(&Player, &Place, &Life)>,
    planes: Query<(&Serial, &Plane, &Place, &Velocity, &Life)>,
    shots: Query<(&Serial, &Place, &Velocity, &Life), With<Scripted>>,
    mut targets: Local<Vec<(Serial, Vec2)>>,
) {
    let (inputs, field) = (&mut *inputs, setup.field());
    let around = &mut inputs.surroundings;
    (around.tick, around.phase_age, around.half_size) = (clock.tick, clock.tick - inputs.phase_start, field.max);
    around.planes.clear();
    for (serial, plane, &Place { at }, velocity, _) in planes.iter().filter(|(.., life)| !life.is_dead()) {
        let (id, age, speed, health) = (serial.number(), clock.tick - plane.born, velocity.0.length(), plane.health());
        around.planes.push(PlaneFacts {
            id,
            at,
            tilt: plane.tilt,
            speed,
            age,
            health,
            parts: plane.parts,
            power: plane.power,
        });
        if plane.side == Side::Enemy && !setup.is_scenery(plane.kind) && !plane.is_shielded && field.contains(at) {
            targets.push((*serial, at));
        }
    }
    around.planes.sort_unstable_by_key(|plane| plane.id);
    around.emitters.clear();
    for (serials, places, velocities, lives) in shots.contiguous_iter().expect("shots are stored in tables") {
        Life::living_with(LifeFlag::HasFired, lives, |row| {
            let next = fly_straight(places[row].at, velocities[row].0, clock.period(Module::Movement));
            around.emitters.push((serials[row].number(), next));
        });
    }
    around.emitters.sort_unstable_by_key(|(id, _)| *id);
    targets.sort_unstable_by_key(|(serial, _)| *serial);
    inputs.enemies.clear();
    inputs.enemies.extend(targets.drain(..).map(|(_, at)| at));
    inputs.players = PlayerPlaces::of(players);
}
