//! Flies the player's plane along the course, and scores the gates that it passes.

use bevy::prelude::*;
use cloudbreak_content::Course;

use super::{Canyon, CanyonFlight, CoursePhysics};
use crate::engine::clock::Clock;
use crate::engine::objects::{Controls, Cues, Life, Place, Plane, Presentation, Velocity};
use crate::engine::run::Run;
use crate::engine::setup::Setup;

/// The distance over which one scenery fades into the next.
const FADE_DISTANCE: f64 = 500.0;

pub(super) fn start_flight(setup: Res<Setup>, mut canyon: ResMut<Canyon>, mut presentation: ResMut<Presentation>) {
    canyon.flight.y = setup.mode().start.y;
    if let Some(course) = &setup.mode().course {
        show_scenery(course, 0.0, &mut presentation);
    }
}

pub(super) fn fly(
    (setup, clock): (Res<Setup>, Res<Clock>),
    (mut canyon, mut run): (ResMut<Canyon>, ResMut<Run>),
    (mut cues, mut presentation): (ResMut<Cues>, ResMut<Presentation>),
    mut players: Query<(&Controls, &Life, &mut Plane, &mut Place, &mut Velocity)>,
) {
    let player = players.iter_mut().find(|(_, life, ..)| !life.is_dead());
    let (Some(physics), Some((controls, _, mut plane, mut place, mut velocity))) = (CoursePhysics::of(&setup), player)
    else {
        return;
    };
    let (course, canyon, mut tap) = (physics.course, &mut *canyon, controls.tapped());
    cues.sound(course.lift_sound.as_ref().filter(|_| tap));
    for _ in clock.moving() {
        canyon.flight = physics.step(canyon.flight, std::mem::take(&mut tap));
    }
    let CanyonFlight { y, climb, .. } = canyon.flight;
    (place.at.y, velocity.0.y) = (y, climb);
    let pitch = Vec2::new(course.lift * 1.8, climb).normalize();
    plane.tilt = plane.tilt.lerp(pitch, (clock.movement_seconds() * 20.0).min(1.0)).normalize_or(pitch);
    for gate in &canyon.gates {
        if gate.column > canyon.scored && physics.column_x(gate.column + 1, &canyon.flight) < physics.x {
            canyon.scored = gate.column;
            run.score += u64::from(course.trunk_score);
            cues.sound(course.pass_sound.as_ref());
        }
    }
    show_scenery(course, canyon.flight.distance(), &mut presentation);
}

fn show_scenery(course: &Course, distance: f64, presentation: &mut Presentation) {
    let length = f64::from(course.scenery_length);
    let (turn, into) = ((distance / length) as usize, distance % length);
    let scenery = |turn: usize| course.sceneries.get(turn.checked_rem(course.sceneries.len())?).cloned();
    presentation.side_scroll_distance = Some(distance);
    presentation.scenery = scenery(turn).or(presentation.scenery.take());
    presentation.fading = turn
        .checked_sub(1)
        .filter(|_| into < FADE_DISTANCE)
        .and_then(scenery)
        .map(|last| (last, (1.0 - into / FADE_DISTANCE) as f32));
}
