//! Lays out the course: each gap is within the plane's reach from the one before.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use bevy::prelude::*;
use cloudbreak_content::Movers;
use serde::{Deserialize, Serialize};

use super::{CanyonFlight, CoursePhysics};
use crate::engine::Dice;
use crate::engine::setup::Setup;

/// The fastest tapping that a course may call for.
const TAPS_A_SECOND: f32 = 5.0;
/// The part of the plane's true reach that a course may use.
const REACH_USED: f32 = 0.75;
/// A gap's least spare height in units, beyond the plane's height and one tap's rise.
const HEADROOM: f32 = 20.0;
/// Columns added to make room for a mover.
const MOVER_COLUMNS: u64 = 3;
/// How far from a trunk's end the centre of a ring is.
const RING_INSET: f32 = 34.0;

/// A trunk from below and one from above, and what comes with them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Gate {
    pub column: u64,
    /// The first open row, and the first closed one above it.
    pub low: u32,
    pub high: u32,
    /// The height of a ring in the gap.
    pub ring: Option<f32>,
    /// A plane that swings up and down before the gate.
    pub mover: Option<Mover>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Mover {
    pub column: u64,
    middle: f32,
    /// In turns.
    phase: f32,
}

impl Mover {
    /// It swings with distance and not with time, so a course is the same however it is flown.
    pub fn y(&self, movers: &Movers, physics: &CoursePhysics, flight: &CanyonFlight) -> f32 {
        let turns = (physics.column_x(self.column, flight) / movers.swing + self.phase) as f64;
        self.middle + movers.reach * libm::sin(turns * TAU) as f32
    }
}

impl Gate {
    pub fn after(last: Option<&Self>, physics: &CoursePhysics, random: &mut impl FnMut() -> f64) -> Self {
        let (course, cell) = (physics.course, physics.course.cell);
        let distance = last.map_or(0.0, |last| last.column as f64 * f64::from(cell.x));
        let room = physics.rows() - course.ground_rows - 4;
        let tightest = ((physics.tap_height() + physics.hitbox.y + HEADROOM) / cell.y).ceil() as u32;
        // A fraction of a row or column is the chance of a whole one.
        let mut dithered = |pair| (course.ramped(pair, distance) + random() as f32) as u32;
        let (gap, columns) = (dithered(course.gap).max(tightest).min(room), u64::from(dithered(course.spacing)));
        let (lowest, highest) = (course.ground_rows + 2, physics.rows() - 2 - gap);
        let Some(last) = last else {
            let (column, low) = ((physics.field.size().x * 1.2 / cell.x).ceil() as u64, (lowest + highest) / 2);
            return Self { column, low, high: low + gap, ring: None, mover: None };
        };
        let movers =
            course.movers.as_ref().filter(|movers| random() < movers.chance && distance >= f64::from(movers.from));
        let column = last.column + columns + movers.map_or(0, |_| MOVER_COLUMNS);

        let open = (columns as f32 * cell.x - course.trunk_width - physics.hitbox.x).max(0.0);
        let time =
            open / course.ramped(course.speed, distance).max(course.ramped(course.speed, distance + f64::from(open)));
        let up = (course.lift - course.gravity / (2.0 * TAPS_A_SECOND)).max(0.0) * time;
        let falling = time.min(course.fall / course.gravity);
        let down = course.gravity * falling * falling / 2.0 + course.fall * (time - falling);
        let rows = |reach: f32| (reach * REACH_USED * if movers.is_some() { 0.5 } else { 1.0 } / cell.y) as u32;
        let level = ((last.low + last.high).saturating_sub(gap) / 2).clamp(lowest, highest);
        let (from, to) = (level.saturating_sub(rows(down)).max(lowest), (level + rows(up)).min(highest));
        let low = from + (random() * f64::from(to - from + 1)) as u32;

        let ring = course.rings.as_ref().filter(|rings| random() < rings.chance);
        let ring = ring.map(|_| {
            if random() < 0.5 { physics.row_y(low) + RING_INSET } else { physics.row_y(low + gap) - RING_INSET }
        });
        let middle = (physics.row_y(low + gap) + physics.row_y(last.low)) / 2.0;
        let mover = movers.map(|_| Mover { column: (last.column + column) / 2, middle, phase: random() as f32 });
        Self { column, low, high: low + gap, ring, mover }
    }
}

/// Generates gates three chunks ahead, and drops those left behind.
pub(super) fn generate_gates(setup: Res<Setup>, mut canyon: ResMut<Canyon>, mut dice: Dice) {
    let Some(physics) = CoursePhysics::of(&setup) else { return };
    let Canyon { flight, gates, .. } = &mut *canyon;
    let ahead = 3.0 * physics.chunk_columns() as f32 * physics.course.cell.x;
    while gates.back().is_none_or(|last| physics.column_x(last.column, flight) < physics.field.min.x + ahead) {
        gates.push_back(Gate::after(gates.back(), &physics, &mut || dice.fraction()));
    }
    while gates.front().is_some_and(|first| physics.column_x(first.column + 2, flight) < physics.field.min.x) {
        gates.pop_front();
    }
}

/// The state of the course.
#[derive(Resource, Default, Serialize, Deserialize)]
pub(crate) struct Canyon {
    pub flight: CanyonFlight,
    /// From the last that was passed to beyond the far chunk.
    pub gates: VecDeque<Gate>,
    /// The column of the last gate that was scored.
    pub(super) scored: u64,
}
