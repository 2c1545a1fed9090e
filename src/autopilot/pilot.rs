//! Turns the planners' choices into each tick's controls.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::forecast::SEGMENT_TICKS;
use super::planner::Planner;
use crate::engine::clock::{Clock, Module};
use crate::engine::objects::{Controls, SeatControls};
use crate::engine::setup::{SEATS, Setup};
use crate::modes::canyon::{Canyon, CoursePhysics, find_taps};

/// How far ahead a side-scroller is planned, and how much of each plan is flown, in ticks.
const CANYON_PLAN: (usize, usize) = (180, 30);

#[derive(Default)]
pub(crate) struct Autopilot(pub(super) [SeatPilot; SEATS]);

impl Autopilot {
    /// The controls for the next tick. It reads the world and changes nothing.
    pub fn controls(&mut self, world: &mut World) -> SeatControls {
        let mut seats = SeatControls::default();
        for (seat, pilot) in self.0.iter_mut().enumerate().take(world.resource::<Setup>().ships.len()) {
            seats[seat] = pilot.controls(world, seat);
        }
        seats
    }
}

/// Flies one player's plane.
#[derive(Default)]
pub(super) struct SeatPilot {
    pub planner: Planner,
    /// The controls of the ticks to come, and the tick that they start from.
    plan: VecDeque<Controls>,
    tick: u32,
    last_tap: Option<u32>,
}

impl SeatPilot {
    fn controls(&mut self, world: &mut World, seat: usize) -> Controls {
        let clock = world.resource::<Clock>().clone();
        if std::mem::replace(&mut self.tick, clock.tick + 1) != clock.tick {
            (self.plan, self.last_tap) = (VecDeque::new(), None);
        }
        if self.plan.is_empty() {
            let setup = world.resource::<Setup>().clone();
            self.plan = match CoursePhysics::of(&setup) {
                Some(physics) => self.taps(&physics, &setup, world.resource(), &clock),
                None => {
                    let (direction, use_break) = self.planner.choose(world, &setup, seat);
                    let mut segment = VecDeque::from(vec![
                        Controls::steering(direction);
                        (SEGMENT_TICKS - clock.tick % SEGMENT_TICKS) as usize
                    ]);
                    segment[0].buttons = u8::from(use_break) * Controls::TAP;
                    segment
                }
            };
        }
        let controls = self.plan.pop_front().unwrap_or_default();
        if controls.tapped() {
            self.last_tap = Some(clock.tick);
        }
        controls
    }

    fn taps(&self, physics: &CoursePhysics, setup: &Setup, canyon: &Canyon, clock: &Clock) -> VecDeque<Controls> {
        let tap_period = clock.period(Module::Movement);
        if !clock.tick.is_multiple_of(tap_period) {
            return VecDeque::new();
        }
        let gates: Vec<_> = canyon.gates.iter().copied().collect();
        let start = (canyon.flight, self.last_tap.map_or(u32::from(u16::MAX), |tick| clock.tick - tick));
        let search =
            |margin| find_taps((physics, &setup.content, &gates), start, (CANYON_PLAN.0, tap_period as usize), margin);
        let taps =
            [8.0, 3.0, 0.5].into_iter().find_map(search).unwrap_or_else(|| vec![canyon.flight.y < 0.0 && start.1 > 20]);
        let controls = |tap| Controls { buttons: u8::from(tap) * Controls::TAP, ..Controls::default() };
        taps.into_iter().take(CANYON_PLAN.1.next_multiple_of(tap_period as usize)).map(controls).collect()
    }
}
