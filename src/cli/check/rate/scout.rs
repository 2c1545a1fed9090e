//! The first flight of a stage, which keeps the start of each part, and the search for safe spots from there.

use bevy::prelude::*;
use cloudbreak_patterns::TICKS_PER_SECOND;

use crate::autopilot::rated_flight::fly;
use crate::autopilot::{Part, Skill};
use crate::engine::objects::{ControlFeed, Life, Place, Player, Shot, Side};
use crate::engine::run::Run;
use crate::engine::setup::Setup;
use crate::engine::snapshot::{Snapshot, restore, snapshot};
use crate::engine::tick::step_without_rendering;
use crate::modes::headless;

/// Places are tried on a grid of this many cells a side.
const GRID: usize = 40;
const PLACES_TRIED: usize = 32;
/// The least distance between two places that are tried, in cells.
const SPACING: f32 = 4.0;
/// How long a plane must sit unhit: at least the first, and the whole part or the second.
const SIT_TICKS: (u32, u32) = (8 * TICKS_PER_SECOND, 30 * TICKS_PER_SECOND);

pub(super) struct ScoutedPart {
    pub part: Part,
    pub start: Snapshot,
    pub ticks: u32,
    /// How often an enemy shot was seen in each cell.
    exposure: Vec<u32>,
}

/// The skilled pilot flies until a part for which `is_last` holds is over, or else to the stage's end.
pub(super) fn scout(setup: &Setup, is_last: impl Fn(Part) -> bool) -> Vec<ScoutedPart> {
    let (mut world, mut parts) = (headless(setup), Vec::<ScoutedPart>::new());
    let (mut shots, room) = (world.query::<(&Shot, &Place, &Life)>(), setup.player_bounds(setup.ship().size));
    let mut last = None;
    fly(&mut world, (Skill::Skilled, 0), |world, part| {
        if last.is_some_and(|last: Part| last.is_over_at(part)) && !is_last(part) {
            return false;
        }
        let index = parts.iter().position(|known| known.part == part).unwrap_or(parts.len());
        if index == parts.len() {
            parts.push(ScoutedPart { part, start: snapshot(world), ticks: 0, exposure: vec![0; GRID * GRID] });
            last = is_last(part).then_some(part).or(last);
        }
        let scouted = &mut parts[index];
        scouted.ticks += 1;
        for (shot, place, life) in shots.iter(world).filter(|_| scouted.ticks < SIT_TICKS.1) {
            if shot.side == Side::Enemy && !life.is_dead() && room.contains(place.at) {
                let cell = ((place.at - room.min) / room.size() * (GRID - 1) as f32).round().as_uvec2();
                scouted.exposure[cell.y as usize * GRID + cell.x as usize] += 1;
            }
        }
        true
    });
    parts
}

impl ScoutedPart {
    /// The places that the fewest shots came by, the lowest first.
    pub fn likely_safe_spots(&self, setup: &Setup) -> Vec<Vec2> {
        if self.ticks < SIT_TICKS.0 || self.exposure.iter().all(|seen| *seen == 0) {
            return Vec::new();
        }
        let mut cells: Vec<_> = (0..GRID * GRID).collect();
        cells.sort_by_key(|cell| self.exposure[*cell]);
        let mut chosen = Vec::<Vec2>::new();
        for cell in cells.into_iter().map(|cell| Vec2::new((cell % GRID) as f32, (cell / GRID) as f32)) {
            if chosen.len() < PLACES_TRIED && chosen.iter().all(|other| other.distance(cell) >= SPACING) {
                chosen.push(cell);
            }
        }
        let room = setup.player_bounds(setup.ship().size);
        chosen
            .into_iter()
            .map(|cell| room.nearest((room.min + cell / (GRID - 1) as f32 * room.size()).round()))
            .collect()
    }

    pub fn is_safe_spot(&self, setup: &Setup, at: Vec2) -> bool {
        let mut world = headless(setup);
        restore(&mut world, &self.start);
        world.query_filtered::<&mut Place, With<Player>>().iter_mut(&mut world).for_each(|mut place| place.at = at);
        let hits = world.resource::<Run>().hits_taken;
        for tick in 0..SIT_TICKS.1 {
            if Part::current(&world) != Some(self.part) {
                return tick >= SIT_TICKS.0;
            }
            world.resource_mut::<ControlFeed>().given = Some(default());
            step_without_rendering(&mut world);
            if world.resource::<Run>().hits_taken > hits {
                return false;
            }
        }
        true
    }
}
