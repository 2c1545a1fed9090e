//! Marks objects that have left the field as dead.

use bevy::prelude::*;
use cloudbreak_patterns::{BeamKind, TICKS_PER_SECOND};

use crate::engine::clock::{Clock, Module, Movement, Step};
use crate::engine::objects::{
    Cues, Laser, Life, Mount, Pickup, Place, Plane, Player, Presentation, Remains, Scripted, Serial, Shot, Side,
    SweepStart,
};
use crate::engine::run::Run;
use crate::engine::setup::Setup;
use crate::engine::space::Bounds;

/// How long a plane that spawns far outside the field has to enter it.
const MAX_APPROACH_TICKS: u32 = 20 * TICKS_PER_SECOND;
/// How long a last volley may go on.
const MAX_VOLLEY_TICKS: u32 = 10 * TICKS_PER_SECOND;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Movement,
        (drop_shots, update_lasers, drop_planes, drop_remains, drop_pickups, drop_signs).chain().in_set(Step::Leave),
    );
}

/// Skips plain shots: Collision drops those, since it reads their positions anyway.
fn drop_shots(setup: Res<Setup>, mut shots: Query<(&Place, &SweepStart, &mut Life), (With<Shot>, Without<Laser>)>) {
    let (limits, field) = (setup.shot_limits(), setup.field());
    for (places, swept, mut lives) in shots.contiguous_iter_mut().expect("shots are stored in tables") {
        // Collision must first sweep the end of its path, or a fast shot would skip what it crossed.
        Life::end_outside(lives.bypass_change_detection(), places, limits, |row| !field.contains(swept[row].0));
    }
}

fn update_lasers(
    setup: Res<Setup>,
    clock: Res<Clock>,
    mut cues: ResMut<Cues>,
    mut lasers: Query<(&Shot, &Place, &Laser, Option<&Scripted>, &mut Life)>,
) {
    for (shot, place, laser, scripted, mut life) in lasers.iter_mut().filter(|(.., life)| !life.is_dead()) {
        let (age, beam, limits) = (clock.tick - shot.born, laser.body.beam, setup.shot_limits());
        if beam.kind == BeamKind::Flying {
            let mut is_near = limits.contains(place.at);
            laser.body.segments(place.at, shot.direction, Scripted::look_of(scripted), |piece| {
                is_near |= limits.contains(piece.to)
            });
            life.end_if(!is_near);
        } else if (beam.warning..beam.warning + clock.period(Module::Movement)).contains(&age) {
            cues.sound(setup.mode().sounds.laser.as_ref());
        }
        life.end_if(age >= beam.warning + beam.lasts);
    }
}

fn drop_planes(
    setup: Res<Setup>,
    (clock, mut run): (Res<Clock>, ResMut<Run>),
    mut planes: Query<(&mut Plane, &Place, &mut Life), (Without<Player>, Without<Mount>)>,
    mut bosses: Local<Vec<Serial>>,
) {
    let limits = setup.field().grown(setup.mode().enemy_margin);
    bosses.clear();
    bosses.extend(planes.iter().filter(|(plane, ..)| plane.boss).map(|(plane, ..)| plane.group));
    for (mut plane, place, mut life) in planes.iter_mut().filter(|(plane, _, life)| !life.is_dead() && !plane.boss) {
        let kind = &setup.content.planes[plane.kind];
        if kind.scrolls {
            // It may be longer than the field, and wait far above it for the scroll.
            let parts =
                kind.parts.iter().map(|part| part.at.abs() + setup.content.planes[part.plane].size * part.scale / 2.0);
            let near = Bounds::around(Vec2::ZERO, limits.size() + 2.0 * parts.fold(kind.size / 2.0, Vec2::max));
            life.end_if(place.at.y < near.min.y || (plane.entered && !near.contains(place.at)));
            plane.entered |= near.contains(place.at);
        } else if limits.contains(place.at) {
            plane.entered = true;
        } else if plane.entered || clock.tick - plane.born > MAX_APPROACH_TICKS {
            life.end();
        }
        if life.is_dead() && plane.entered && plane.side == Side::Enemy && !kind.intangible {
            // What a boss calls in is a part of its attack, and may be too fast to shoot.
            run.missed += u32::from(!plane.called_by.is_some_and(|caller| bosses.contains(&caller)));
        }
    }
}

fn drop_remains(setup: Res<Setup>, clock: Res<Clock>, mut remains: Query<(&Remains, &mut Life)>) {
    for (remains, mut life) in &mut remains {
        let seen = setup.content.planes[remains.plane.kind].death.wreck.as_ref().map_or(0, |wreck| wreck.time);
        life.end_if(clock.tick - remains.born >= seen.max(if remains.gun.is_some() { MAX_VOLLEY_TICKS } else { 0 }));
    }
}

fn drop_signs(clock: Res<Clock>, mut presentation: ResMut<Presentation>) {
    presentation.bypass_change_detection().signs.retain(|shown| clock.tick < shown.since + shown.sign.ticks);
}

fn drop_pickups(setup: Res<Setup>, mut pickups: Query<(&Place, &mut Life), (With<Pickup>, Without<Mount>)>) {
    let limits = setup.field().grown(setup.mode().enemy_margin);
    pickups.iter_mut().filter(|(place, _)| !limits.contains(place.at)).for_each(|(_, mut life)| life.end());
}
