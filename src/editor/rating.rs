//! The pilots of `check --rate` fly the run in the background, and their hits are laid along the timeline.

use std::sync::Arc;

use bevy::prelude::*;

use super::survey::Log;
use crate::autopilot::rated_flight::{FlightLog, fly};
use crate::autopilot::{Part, Skill};
use crate::engine::run::Run;
use crate::engine::setup::Setup;
use crate::modes::headless;
use crate::platform::Job;

/// Flights of each pilot.
const SEEDS: u64 = 8;

struct RatedFlight {
    skill: Skill,
    log: FlightLog,
    /// For each hit, how many ticks of its part had passed. A part's are in the order of its log's.
    hit_ticks: Vec<(Part, u32)>,
}

#[derive(Default)]
pub(super) struct Rating {
    flights: Vec<RatedFlight>,
    /// A flight is given up once the second is dropped.
    job: Option<(Job<RatedFlight>, Arc<()>)>,
}

impl Rating {
    /// Starts anew, unless it has started since it was made.
    pub fn start(&mut self, setup: &Setup) {
        if self.job.is_some() {
            return;
        }
        let (setup, wanted) = (setup.clone(), Arc::new(()));
        let is_wanted = Arc::downgrade(&wanted);
        let flights = (0..SEEDS).flat_map(|seed| Skill::ALL.map(|skill| (skill, seed))).map(move |(skill, seed)| {
            let (mut seeded, mut hit_ticks, mut ticks) = (setup.clone(), Vec::new(), Vec::<(Part, u32)>::new());
            // A mission and a day are always flown with their own seed.
            let has_own_seed = setup.mission().is_some() || setup.mode().daily;
            seeded.options.seed = if has_own_seed { setup.options.seed } else { seed };
            let mut hits = 0;
            let log = fly(&mut headless(&seeded), (skill, seed), |world, part| {
                let index = ticks.iter().position(|(known, _)| *known == part).unwrap_or(ticks.len());
                ticks.extend((index == ticks.len()).then_some((part, 0)));
                ticks[index].1 += 1;
                let taken = world.resource::<Run>().hits_taken;
                hit_ticks.extend((std::mem::replace(&mut hits, taken) < taken).then_some(ticks[index]));
                is_wanted.strong_count() > 0
            });
            Some(RatedFlight { skill, log, hit_ticks })
        });
        self.job = Some((Job::start(flights), wanted));
    }

    pub fn collect(&mut self) {
        self.flights.extend(self.job.iter_mut().flat_map(|(job, _)| job.poll()));
    }

    fn of(&self, skill: Skill) -> impl Iterator<Item = &RatedFlight> {
        self.flights.iter().filter(move |flight| flight.skill == skill)
    }

    /// A pilot's clears, and its flights.
    pub fn clears(&self, skill: Skill) -> (usize, usize) {
        (self.of(skill).filter(|flight| flight.log.cleared).count(), self.of(skill).count())
    }

    /// Of a pilot's flights through a part: those with no hit, all of them, and their hits.
    pub fn of_part(&self, skill: Skill, part: Part) -> (usize, usize, usize) {
        let hits: Vec<_> = self.of(skill).filter_map(|flight| flight.log.of(part)).map(|log| log.hits.len()).collect();
        (hits.iter().filter(|hits| **hits == 0).count(), hits.len(), hits.iter().sum())
    }

    /// Each hit's place, at the tick of the editor's own run that is as far through the same part.
    pub fn hits(&self, skill: Skill, run: &Log) -> Vec<(u32, Vec2)> {
        let mut hits = Vec::new();
        for (flight, (part, log)) in
            self.of(skill).flat_map(|flight| flight.log.parts.iter().map(move |part| (flight, part)))
        {
            let spans = || run.parts().filter(|(own, ..)| own == part).map(|(_, from, to)| from..to);
            let length: usize = spans().map(|span| span.len()).sum();
            for ((_, tick), at) in flight.hit_ticks.iter().filter(|(own, _)| own == part).zip(&log.hits) {
                let along = (*tick as usize - 1) * length / log.ticks.max(1) as usize;
                hits.extend(spans().flatten().nth(along).map(|tick| (tick, *at)));
            }
        }
        hits
    }
}
