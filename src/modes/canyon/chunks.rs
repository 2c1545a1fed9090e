//! Two chunks of tiles alternate: the one that has scrolled out is rebuilt ahead.

use std::collections::VecDeque;

use bevy::prelude::*;
use cloudbreak_content::{BroadPhase, Id, Name, PickupKind, PlaneKind};
use cloudbreak_patterns::mix;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::gates::Mover;
use super::physics::OFF_SCREEN;
use super::{Canyon, CoursePhysics, Gate};
use crate::engine::objects::{
    Chunk, Life, Mount, NewPlane, Place, Serial, Tile, spawn_object, spawn_pickup, spawn_plane,
};
use crate::engine::setup::Setup;
use crate::engine::space::Bounds;

/// Which part of the map a chunk holds.
#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub(super) struct MapSegment {
    number: u64,
    built: bool,
}

#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Swing(Mover);

impl MapSegment {
    fn is_out(self, physics: &CoursePhysics, canyon: &Canyon) -> bool {
        physics.column_x((self.number + 1) * physics.chunk_columns(), &canyon.flight) < physics.field.min.x - OFF_SCREEN
    }
}

pub(super) fn spawn_chunks(world: &mut World) {
    for number in 0..2 {
        spawn_object(world, Vec2::ZERO, Vec2::ZERO, (Chunk::default(), MapSegment { number, built: false }));
    }
}

pub(super) fn one_has_scrolled_out(setup: Res<Setup>, canyon: Res<Canyon>, segments: Query<&MapSegment>) -> bool {
    CoursePhysics::of(&setup).is_some_and(|physics| segments.iter().any(|segment| segment.is_out(&physics, &canyon)))
}

/// What enters with a chunk, and is carried by it.
pub(super) struct Rider {
    mount: Mount,
    at: Vec2,
    kind: RiderKind,
}

enum RiderKind {
    Ring(Id<PickupKind>),
    Mover(Id<PlaneKind>, Mover),
}

type Riders = SmallVec<[Rider; 16]>;

/// Gives the new chunks' riders, for [`spawn_riders`].
pub(super) fn rebuild_chunks(
    (setup, canyon): (Res<Setup>, Res<Canyon>),
    mut chunks: Query<(&Serial, &mut MapSegment, &mut Place, &mut Chunk)>,
    mut children: Query<(&Mount, &mut Life)>,
) -> Riders {
    let mut riders = Riders::new();
    let Some(physics) = CoursePhysics::of(&setup) else { return riders };
    let mut both: SmallVec<[_; 2]> = chunks.iter_mut().collect();
    both.sort_unstable_by_key(|(_, segment, ..)| segment.number);
    for (&serial, mut segment, mut place, mut chunk) in both {
        while segment.is_out(&physics, &canyon) {
            *segment = MapSegment { number: segment.number + 2, built: false };
        }
        if std::mem::replace(&mut segment.built, true) {
            continue;
        }
        let span = segment.number * physics.chunk_columns()..(segment.number + 1) * physics.chunk_columns();
        place.at = Vec2::X * physics.column_x(span.start, &canyon.flight);
        children.iter_mut().filter(|(mount, _)| mount.parent == serial).for_each(|(_, mut life)| life.end());
        build(&mut chunk, &physics, span.start, &canyon.gates, setup.mode().broad_phase);
        let mut add = |kind, column: u64, y: f32| {
            let offset = Vec2::new(((column - span.start) as f32 + 0.5) * physics.course.cell.x, y);
            riders.push(Rider { mount: Mount::new(serial, offset), at: place.at + offset, kind });
        };
        for gate in &canyon.gates {
            if let (Some(rings), Some(y), true) = (&physics.course.rings, gate.ring, span.contains(&gate.column)) {
                add(RiderKind::Ring(rings.pickup), gate.column, y);
            }
            if let (Some(movers), Some(mover)) =
                (&physics.course.movers, gate.mover.filter(|mover| span.contains(&mover.column)))
            {
                add(RiderKind::Mover(movers.plane, mover), mover.column, mover.y(movers, &physics, &canyon.flight));
            }
        }
    }
    riders
}

pub(super) fn spawn_riders(In(riders): In<Riders>, world: &mut World) {
    for Rider { mount, at, kind } in riders {
        match kind {
            RiderKind::Ring(pickup) => _ = spawn_pickup(world, pickup, at).insert(mount),
            RiderKind::Mover(plane, mover) => {
                if let Some(plane) = spawn_plane(world, &NewPlane { mount: Some(mount), ..NewPlane::new(plane, at) }) {
                    world.entity_mut(plane).insert(Swing(mover));
                }
            }
        }
    }
}

/// Fills a chunk's pool of tiles, and works out each box once.
fn build(chunk: &mut Chunk, physics: &CoursePhysics, first: u64, gates: &VecDeque<Gate>, broad_phase: BroadPhase) {
    let (course, art, cell) = (physics.course, &physics.course.tiles, physics.course.cell);
    let (ground, top, span) = (course.ground_rows, physics.rows() - 1, first..first + physics.chunk_columns());
    chunk.tiles.clear();
    let mut lay = |art: &Name, column: u64, row: u32, upside_down: bool, solid_width: Option<f32>| {
        let at = Vec2::new(((column - first) as f32 + 0.5) * cell.x, physics.row_y(row) + cell.y / 2.0);
        let solid = solid_width.map(|width| Bounds::around(at, cell.with_x(width)));
        chunk.tiles.push(Tile { art: art.clone(), at, upside_down, solid });
    };
    for gate in gates.iter().filter(|gate| span.contains(&gate.column)) {
        for row in (ground..gate.low).chain(gate.high..=top) {
            let piece = match row {
                _ if row + 1 == gate.low || row == gate.high => &art.cap,
                _ if row == ground || row == top => &art.root,
                _ => &art.middles[(mix(gate.column << 8 | u64::from(row)) % art.middles.len() as u64) as usize],
            };
            lay(piece, gate.column, row, row >= gate.high, Some(course.trunk_width));
        }
    }
    for column in span {
        (0..ground - 1).for_each(|row| lay(&art.ground_fill, column, row, false, Some(cell.x)));
        lay(&art.ground_top, column, ground - 1, false, Some(cell.x));
        lay(&art.canopy, column, top, false, None);
    }
    chunk.area = Bounds::new(0.0, physics.field.min.y, physics.chunk_columns() as f32 * cell.x, physics.row_y(top + 1));
    // Shrunk slightly, so that a tile that fills its cell isn't indexed in the neighbouring cells too.
    let solid = (0..).zip(&chunk.tiles).filter_map(|(number, tile)| Some((number, tile.solid?.grown(-0.001))));
    chunk.index.fill(broad_phase, chunk.area, solid);
}

pub(super) fn scroll(
    (setup, canyon): (Res<Setup>, Res<Canyon>),
    mut chunks: Query<(&MapSegment, &mut Place)>,
    mut movers: Query<(&Swing, &mut Mount)>,
) {
    let Some(physics) = CoursePhysics::of(&setup) else { return };
    for (segment, mut place) in &mut chunks {
        place.at.x = physics.column_x(segment.number * physics.chunk_columns(), &canyon.flight);
    }
    if let Some(kind) = &physics.course.movers {
        movers.iter_mut().for_each(|(swing, mut mount)| mount.offset.y = swing.0.y(kind, &physics, &canyon.flight));
    }
}
