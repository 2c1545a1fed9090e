//! The plane's physics and the course's measures. The game, the generator and the search all use these.

use bevy::prelude::*;
use cloudbreak_content::Course;
use cloudbreak_patterns::seconds;
use serde::{Deserialize, Serialize};

use crate::engine::setup::Setup;
use crate::engine::space::Bounds;

/// Distance is fixed-point, with this many steps to a unit, so it is as exact after ten hours as at the start.
const SUBUNITS: u64 = 256;
/// How far beyond either edge of the field a change of chunk happens, out of sight.
pub(super) const OFF_SCREEN: f32 = 120.0;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct CanyonFlight {
    subunits: u64,
    pub y: f32,
    pub climb: f32,
}

impl CanyonFlight {
    pub fn distance(&self) -> f64 {
        self.subunits as f64 / SUBUNITS as f64
    }
}

/// A course, with the field and the plane that it is flown with.
#[derive(Clone, Copy)]
pub(crate) struct CoursePhysics<'a> {
    pub course: &'a Course,
    pub field: Bounds,
    pub hitbox: Vec2,
    /// The plane's fixed x.
    pub x: f32,
}

impl<'a> CoursePhysics<'a> {
    pub fn of(setup: &'a Setup) -> Option<Self> {
        let (course, hitbox) = (setup.mode().course.as_ref()?, setup.ship().hitbox);
        Some(Self { course, field: setup.field(), hitbox, x: setup.mode().start.x })
    }

    pub fn rows(&self) -> u32 {
        (self.field.size().y / self.course.cell.y).ceil() as u32
    }

    /// The width of a chunk of tiles, in columns.
    pub fn chunk_columns(&self) -> u64 {
        ((self.field.size().x + 2.0 * OFF_SCREEN) / self.course.cell.x).ceil() as u64
    }

    /// The height of a row's lower edge.
    pub fn row_y(&self, row: u32) -> f32 {
        self.field.min.y + row as f32 * self.course.cell.y
    }

    /// Where on the field a column's left edge is.
    pub fn column_x(&self, column: u64, flight: &CanyonFlight) -> f32 {
        let subunits = (column * self.course.cell.x as u64 * SUBUNITS) as i64 - flight.subunits as i64;
        self.field.min.x + subunits as f32 / SUBUNITS as f32
    }

    /// How far one tap lifts the plane.
    pub fn tap_height(&self) -> f32 {
        self.course.lift * self.course.lift / (2.0 * self.course.gravity)
    }

    /// One tick later.
    pub fn step(&self, flight: CanyonFlight, tap: bool) -> CanyonFlight {
        let (course, dt) = (self.course, seconds(1));
        let subunits = flight.subunits + (course.ramped(course.speed, flight.distance()) * dt * SUBUNITS as f32) as u64;
        let climb = (if tap { course.lift } else { flight.climb } - course.gravity * dt).max(-course.fall);
        // The floor is just inside the ground, where only an invulnerable plane comes to rest.
        let (floor, ceiling) = (self.row_y(course.ground_rows), self.field.max.y - self.hitbox.y / 2.0);
        let y = flight.y + climb * dt;
        CanyonFlight {
            subunits,
            y: y.min(ceiling).max(floor),
            climb: if (floor..=ceiling).contains(&y) { climb } else { 0.0 },
        }
    }
}
