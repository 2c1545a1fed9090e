//! The plane's physics. The game, the generator and the search all use these.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Canyon;
use crate::content::{Course, seconds};
use crate::engine::clock::Clock;
use crate::engine::objects::{Backdrop, Controls, Cues, Life, Place, Plane, Velocity};
use crate::engine::run::{Run, Setup};
use crate::engine::space::Bounds;

/// Distance is a whole number of these parts of a unit, so it is as exact after ten hours as at the start.
const PARTS: u64 = 256;
/// The distance over which one scenery fades into the next.
const FADE: f64 = 500.0;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Flight {
    parts: u64,
    pub y: f32,
    pub climb: f32,
}

impl Flight {
    pub fn distance(&self) -> f64 {
        self.parts as f64 / PARTS as f64
    }
}

/// A course, with the field and the plane that it is flown with.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    pub course: &'a Course,
    pub field: Bounds,
    pub hitbox: Vec2,
    /// Where across the field the plane stays.
    pub x: f32,
}

impl<'a> Rules<'a> {
    pub fn of(setup: &'a Setup) -> Option<Self> {
        let (course, hitbox) = (setup.mode().course.as_ref()?, setup.ship().hitbox);
        Some(Self { course, field: setup.field(), hitbox, x: setup.mode().start.x })
    }

    pub fn rows(&self) -> u32 {
        (self.field.size().y / self.course.cell.y).ceil() as u32
    }

    /// The height of a row's lower edge.
    pub fn row_y(&self, row: u32) -> f32 {
        self.field.min.y + row as f32 * self.course.cell.y
    }

    /// Where on the field a column's left edge is.
    pub fn column_x(&self, column: u64, flight: &Flight) -> f32 {
        let parts = (column * self.course.cell.x as u64 * PARTS) as i64 - flight.parts as i64;
        self.field.min.x + parts as f32 / PARTS as f32
    }

    /// How far one tap lifts the plane.
    pub fn hop(&self) -> f32 {
        self.course.lift * self.course.lift / (2.0 * self.course.gravity)
    }

    /// One tick later.
    pub fn step(&self, flight: Flight, tap: bool) -> Flight {
        let (course, dt) = (self.course, seconds(1));
        let parts = flight.parts + (course.ramped(course.speed, flight.distance()) * dt * PARTS as f32) as u64;
        let climb = (if tap { course.lift } else { flight.climb } - course.gravity * dt).max(-course.fall);
        // The floor is just inside the ground, where only an invulnerable plane comes to rest.
        let (floor, ceiling) = (self.row_y(course.ground_rows), self.field.max.y - self.hitbox.y / 2.0);
        let y = flight.y + climb * dt;
        Flight { parts, y: y.min(ceiling).max(floor), climb: if (floor..=ceiling).contains(&y) { climb } else { 0.0 } }
    }
}

pub(super) fn take_off(setup: Res<Setup>, mut canyon: ResMut<Canyon>, mut backdrop: ResMut<Backdrop>) {
    canyon.flight.y = setup.mode().start.y;
    if let Some(course) = &setup.mode().course {
        show_scenery(course, 0.0, &mut backdrop);
    }
}

pub(super) fn fly(
    (setup, clock): (Res<Setup>, Res<Clock>),
    (mut canyon, mut run): (ResMut<Canyon>, ResMut<Run>),
    (mut cues, mut backdrop): (ResMut<Cues>, ResMut<Backdrop>),
    mut players: Query<(&Controls, &Life, &mut Plane, &mut Place, &mut Velocity)>,
) {
    let player = players.iter_mut().find(|(_, life, ..)| !life.is_dead());
    let (Some(rules), Some((controls, _, mut plane, mut place, mut velocity))) = (Rules::of(&setup), player) else {
        return;
    };
    let (course, canyon, mut tap) = (rules.course, &mut *canyon, controls.tapped());
    cues.sound(course.lift_sound.as_ref().filter(|_| tap));
    for _ in clock.moving() {
        canyon.flight = rules.step(canyon.flight, std::mem::take(&mut tap));
    }
    let Flight { y, climb, .. } = canyon.flight;
    (place.at.y, velocity.0.y) = (y, climb);
    let pitch = Vec2::new(course.lift * 1.8, climb).normalize();
    plane.tilt = plane.tilt.lerp(pitch, (clock.movement_seconds() * 20.0).min(1.0)).normalize_or(pitch);
    for gate in &canyon.gates {
        if gate.column > canyon.scored && rules.column_x(gate.column + 1, &canyon.flight) < rules.x {
            canyon.scored = gate.column;
            run.score += u64::from(course.trunk_score);
            cues.sound(course.pass_sound.as_ref());
        }
    }
    show_scenery(course, canyon.flight.distance(), &mut backdrop);
}

fn show_scenery(course: &Course, distance: f64, backdrop: &mut Backdrop) {
    let length = f64::from(course.scenery_length);
    let (turn, into) = ((distance / length) as usize, distance % length);
    let scenery = |turn: usize| course.sceneries.get(turn.checked_rem(course.sceneries.len())?).cloned();
    backdrop.sideways = Some(distance);
    backdrop.scenery = scenery(turn).or(backdrop.scenery.take());
    backdrop.fading =
        turn.checked_sub(1).filter(|_| into < FADE).and_then(scenery).map(|last| (last, (1.0 - into / FADE) as f32));
}
