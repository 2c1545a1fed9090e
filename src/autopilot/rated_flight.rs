//! One flight of a pilot, and what befell it in each part.

use bevy::prelude::*;
use cloudbreak_patterns::TICKS_PER_SECOND;

use super::part::Part;
use super::{Autopilot, Pilot, Skill};
use crate::engine::clock::Clock;
use crate::engine::objects::{ControlFeed, Life, Place, Plane, Player, Shot, Side};
use crate::engine::run::{Outcome, Run};
use crate::engine::setup::Setup;
use crate::engine::tick::step_without_rendering;

const MAX_TICKS: u32 = 20 * 60 * TICKS_PER_SECOND;
const MAX_ATTACK_TICKS: u32 = 3 * 60 * TICKS_PER_SECOND;
/// Added to the plane's hit points, so that the flight goes on after it would have been lost.
const SPARE_HP: u32 = 1 << 30;
/// How often the field is checked for being empty, in ticks.
const IDLE_CHECK: u32 = 15;

#[derive(Default)]
pub(crate) struct PartLog {
    pub ticks: u32,
    /// Where the plane was at each hit.
    pub hits: Vec<Vec2>,
    /// The longest time with no enemy and no enemy shot on the field.
    pub idle_ticks: u32,
    /// The flight was given up in it.
    pub is_unfinished: bool,
}

#[derive(Default)]
pub(crate) struct FlightLog {
    /// In the order in which they began.
    pub parts: Vec<(Part, PartLog)>,
    /// Whether the stage was won with the ship's own hit points.
    pub cleared: bool,
}

impl FlightLog {
    pub fn of(&self, part: Part) -> Option<&PartLog> {
        self.parts.iter().find(|(known, _)| *known == part).map(|(_, log)| log)
    }

    fn entry(&mut self, part: Part) -> &mut PartLog {
        let index = self.parts.iter().position(|(known, _)| *known == part).unwrap_or(self.parts.len());
        if index == self.parts.len() {
            self.parts.push((part, PartLog::default()));
        }
        &mut self.parts[index].1
    }
}

fn is_field_empty(world: &mut World) -> bool {
    let field = world.resource::<Setup>().field();
    let is_there =
        |side: Side, place: &Place, life: &Life| side == Side::Enemy && !life.is_dead() && field.contains(place.at);
    !world.query::<(&Plane, &Place, &Life)>().iter(world).any(|(plane, place, life)| is_there(plane.side, place, life))
        && !world
            .query::<(&Shot, &Place, &Life)>()
            .iter(world)
            .any(|(shot, place, life)| is_there(shot.side, place, life))
}

/// Flies on from where `world` stands, while `goes_on` says so. That is told the part before each tick.
pub(crate) fn fly(
    world: &mut World,
    (skill, variation): (Skill, u64),
    mut goes_on: impl FnMut(&mut World, Part) -> bool,
) -> FlightLog {
    let (mut pilot, mut log, mut idle, mut was_lost) = (Autopilot::varied(variation), FlightLog::default(), 0, false);
    let mut players = world.query_filtered::<(&mut Plane, &Place), With<Player>>();
    let mut hits = world.resource::<Run>().hits_taken;
    loop {
        let (tick, run) = (world.resource::<Clock>().tick, world.resource::<Run>());
        let (is_hit, outcome) = (std::mem::replace(&mut hits, run.hits_taken) < hits, run.outcome);
        let Some(part) = Part::current(world).filter(|_| outcome == Outcome::Running) else {
            return FlightLog { cleared: outcome != Outcome::Lost && !was_lost, ..log };
        };
        if tick >= MAX_TICKS || !goes_on(world, part) {
            return log;
        }
        let entry = log.entry(part);
        idle = idle.min(entry.ticks);
        if matches!(part, Part::Attack(..)) && entry.ticks >= MAX_ATTACK_TICKS {
            entry.is_unfinished = true;
            return log;
        }
        for (mut plane, place) in players.iter_mut(world) {
            if plane.full_hp < SPARE_HP {
                (plane.hp, plane.full_hp) = (plane.hp + SPARE_HP, plane.full_hp + SPARE_HP);
            }
            was_lost |= plane.hp <= SPARE_HP;
            entry.hits.extend(is_hit.then_some(place.at));
        }
        if tick.is_multiple_of(IDLE_CHECK) {
            idle = if is_field_empty(world) { idle + IDLE_CHECK } else { 0 };
        }
        (entry.ticks, entry.idle_ticks) = (entry.ticks + 1, entry.idle_ticks.max(idle));
        let controls = pilot.controls_of(Pilot::Model(skill), world);
        world.resource_mut::<ControlFeed>().given = Some(controls);
        step_without_rendering(world);
    }
}
