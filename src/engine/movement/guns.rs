//! Guns fire when their reload time has passed.

use bevy::prelude::*;
use cloudbreak_patterns::{
    FiredShot, LimitExceeded, MAX_STEPS, Script, ScriptContext, heading_of, heading_vector, mix, seconds,
};

use super::shots::{PlayerPlaces, Targets, fly_scripted_shots};
use crate::engine::clock::{Clock, Movement, Step};
use crate::engine::objects::{Cues, Gun, Life, OwnerPose, Place, Plane, Queue, Serial, Shot, ShotSource, Side};
use crate::engine::run::Run;
use crate::engine::setup::Setup;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Movement, fire_guns.after(fly_scripted_shots).in_set(Step::Fire));
}

fn fire_guns(
    setup: Res<Setup>,
    clock: Res<Clock>,
    targets: Targets,
    (mut run, mut queue, mut cues): (ResMut<Run>, ResMut<Queue>, ResMut<Cues>),
    mut guns: Query<(Entity, &Serial, &Plane, &Place, &Life, &mut Gun)>,
    mut order: Local<Vec<(Serial, Entity)>>,
) {
    let can_fire = |place: &Place, life: &Life, gun: &Gun| {
        gun.enabled && !gun.idle && !life.is_dead() && setup.field().contains(place.at)
    };
    order.clear();
    order.extend(
        guns.iter()
            .filter(|(.., place, life, gun)| can_fire(place, life, gun))
            .map(|(entity, serial, ..)| (*serial, entity)),
    );
    if run.is_over() || order.is_empty() {
        return;
    }
    order.sort_unstable();
    let players = targets.players();
    for born in clock.moving() {
        let mut steps = 0;
        for &(serial, entity) in &*order {
            let Ok((_, _, plane, place, _, mut gun)) = guns.get_mut(entity) else { continue };
            let kind = &setup.content.guns[gun.kind];
            let pattern = kind.pattern.map(|pattern| pattern.0);
            if pattern.is_some_and(|pattern| run.stopped.contains_key(&pattern)) {
                continue;
            }
            let muzzle = place.at + plane.tilt.rotate(kind.muzzle * plane.mirror_sign() * plane.scale);
            let context = targets.script_context(muzzle, plane.side, players, run.rank);
            let first = queue.fired.len();
            let result = tick_gun(&mut gun, plane, serial, &setup, &context, &mut queue.fired).and_then(|taken| {
                steps += taken;
                if taken > 0 && steps > MAX_STEPS { Err(LimitExceeded::AllSteps) } else { Ok(()) }
            });
            if let (Err(cause), Some(pattern)) = (result, pattern) {
                run.stopped.insert(pattern, cause);
                queue.fired.truncate(first);
            }
            if queue.fired.len() == first || holds_fire(plane, place.at, players, &setup) {
                queue.fired.truncate(first);
                continue;
            }
            cues.sound(kind.sound.as_ref());
            let (pattern, owner_pose) =
                (pattern.unwrap_or(Shot::NO_PATTERN), OwnerPose { at: place.at, tilt: plane.tilt, scale: plane.scale });
            queue.add_shots(
                serial,
                first,
                ShotSource { owner: serial, side: plane.side, born, pattern, owner_pose: Some(owner_pose) },
            );
        }
    }
}

/// Enemies don't fire from close to a player or from below one, since the player couldn't react.
fn holds_fire(plane: &Plane, at: Vec2, players: PlayerPlaces, setup: &Setup) -> bool {
    let unfair = |near: f32| players.all().any(|player| at.y < player.y || at.distance(player) < near);
    plane.side == Side::Enemy && !plane.boss && setup.mode().hold_fire.is_some_and(unfair)
}

/// Returns the interpreter steps taken.
fn tick_gun(
    gun: &mut Gun,
    plane: &Plane,
    serial: Serial,
    setup: &Setup,
    context: &ScriptContext,
    fired: &mut Vec<FiredShot>,
) -> Result<u32, LimitExceeded> {
    let kind = &setup.content.guns[gun.kind];
    if gun.script.is_none() {
        gun.wait = gun.wait.saturating_sub(1);
        if gun.wait > 0 {
            return Ok(0);
        }
        (gun.wait, gun.firings) = (gun.reload, gun.firings + 1);
        let heading = heading_of(plane.tilt.rotate(if plane.side == Side::Player { Vec2::Y } else { Vec2::NEG_Y }));
        let Some(pattern) = kind.pattern else {
            let speed = setup.content.shots[kind.shot].speed * seconds(1);
            fired.push(FiredShot {
                shot: kind.shot.0,
                at: context.at,
                direction: heading_vector(heading),
                speed,
                script: None,
                beam: None,
            });
            return Ok(0);
        };
        let script = Script::start(context.programs, pattern.0, kind.shot.0, (heading + 360.0) % 360.0, plane.mirrored);
        gun.script = Some(script.seeded(setup.options.seed ^ mix(gun.firings), serial.number()));
    }
    let steps = gun.script.as_mut().map_or(Ok(0), |script| script.advance(context, fired));
    gun.script.take_if(|script| script.is_done());
    steps
}
