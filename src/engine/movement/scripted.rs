//! Moves scripted shots, and runs their scripts.
//!
//! Three passes, each over fewer shots: those that fly straight, those that coast, and those that need the interpreter.

use std::collections::BTreeMap;
use std::hint::select_unpredictable;
use std::ops::Range;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use cloudbreak_content::Id;
use cloudbreak_patterns::{LimitExceeded, ShotFlight, fly_straight, max_steps};
use prefetch_index::prefetch_index;

use super::shots::{fly_straight_shots, ticks_to_fly};
use crate::engine::clock::{Clock, Module, Movement, Step};
use crate::engine::objects::{
    Laser, LastPublished, Life, LifeFlag, Mount, Place, Queue, ScriptInputs, Scripted, Serial, Shot, SweepStart,
    Velocity, WakeTick,
};
use crate::engine::run::Run;
use crate::engine::setup::Setup;

/// How many shots ahead memory is fetched, in the last two passes.
const COASTING_AHEAD: usize = 8;
const WAKING_AHEAD: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Movement, fly_scripted_shots.after(fly_straight_shots).in_set(Step::Fire));
}

/// The columns of one table of scripted shots.
struct Table<'a> {
    serials: &'a [Serial],
    shots: &'a mut [Shot],
    scripted: &'a mut [Scripted],
    wake_ticks: &'a mut [WakeTick],
    lives: &'a mut [Life],
    places: &'a mut [Place],
    velocities: &'a mut [Velocity],
    swept: &'a mut [SweepStart],
    published: &'a mut [LastPublished],
    lasers: Option<&'a mut [Laser]>,
    is_carried: bool,
}

/// What the scripts have done in this step.
#[derive(Default)]
struct Tally {
    steps: u64,
    runaways: BTreeMap<u32, LimitExceeded>,
    /// The pattern of each shot that has ended.
    ended: Vec<u32>,
}

#[derive(SystemParam)]
pub(super) struct ScriptRunner<'w, 's> {
    setup: Res<'w, Setup>,
    clock: Res<'w, Clock>,
    inputs: Res<'w, ScriptInputs>,
    run: ResMut<'w, Run>,
    queue: ResMut<'w, Queue>,
    tally: Local<'s, Tally>,
}

impl ScriptRunner<'_, '_> {
    fn is_over_budget(&self) -> bool {
        self.tally.steps > u64::from(max_steps(self.setup.rules) * self.clock.period(Module::Movement).min(4))
    }

    /// Moves by one tick the shots whose scripts sleep, dead ones too, and lists the living among the rest.
    #[inline(never)]
    fn fly_sleeping(&self, table: &mut Table, awake: &mut Vec<usize>) {
        let (tick, stopped) = (self.clock.tick, &self.run.stopped);
        if !stopped.is_empty() {
            let is_stopped = |(shot, _): &(&Shot, _)| stopped.contains_key(&shot.pattern);
            table
                .shots
                .iter()
                .zip(&mut *table.wake_ticks)
                .filter(is_stopped)
                .for_each(|(_, wake_tick)| wake_tick.0 = 0);
        }
        let fly_and_find_due = |rows: Range<usize>| {
            let shots = table.places[rows.clone()].iter_mut().zip(&table.velocities[rows.clone()]);
            shots.zip(&table.wake_ticks[rows]).enumerate().fold(0, |due, (bit, ((place, velocity), wake_tick))| {
                let is_due = wake_tick.0 <= tick;
                place.at = select_unpredictable(is_due, place.at, fly_straight(place.at, velocity.0, 1));
                due | u64::from(is_due) << bit
            })
        };
        Life::living_where(table.lives, fly_and_find_due, |row| awake.push(row));
    }

    /// Moves by one tick those of the listed shots that coast, and leaves the others in the list.
    #[inline(never)]
    fn fly_coasting(&self, table: &mut Table, awake: &mut Vec<usize>) {
        let (inputs, field, stopped) = (&*self.inputs, &self.inputs.surroundings, &self.run.stopped);
        let (tick, mut kept) = (self.clock.tick, 0);
        for number in 0..awake.len() {
            if let Some(&later) = awake.get(number + COASTING_AHEAD) {
                table.scripted[later].script.prefetch_coast();
                prefetch_index(&*table.scripted, later);
                prefetch_index(&*table.shots, later);
            }
            let row = awake[number];
            let (shot, scripted) = (&mut table.shots[row], &mut table.scripted[row]);
            let mut flight = ShotFlight { at: table.places[row].at, velocity: Vec2::ZERO, direction: Vec2::ZERO };
            scripted.catch_up(tick - 1);
            if !stopped.contains_key(&shot.pattern)
                && flight.try_coast(&mut scripted.script, field, |at| inputs.target(at, shot.side))
            {
                ShotFlight { at: table.places[row].at, velocity: table.velocities[row].0, direction: shot.direction } =
                    flight;
                table.wake_ticks[row] = scripted.sleep(tick, flight.at, field);
            } else {
                (awake[kept], kept) = (row, kept + 1);
            }
        }
        awake.truncate(kept);
    }

    /// Moves a living shot by its ticks of flight in this step.
    fn fly(&mut self, table: &mut Table, row: usize, ticks: u32) {
        let (content, serial, tick) = (&*self.setup.content, table.serials[row], self.clock.tick);
        let (shot, life, place) = (&mut table.shots[row], &mut table.lives[row], &mut table.places[row]);
        let (Scripted { script, look, .. }, velocity) = (&mut table.scripted[row], &mut table.velocities[row]);
        life.end_if(self.run.stopped.contains_key(&shot.pattern));
        for born in tick + 1 - ticks..=tick {
            let running = (!life.is_dead() && !self.is_over_budget()).then_some(&mut *script);
            let (queue, from) = (&mut *self.queue, place.at);
            let (mut flight, first) =
                (ShotFlight { at: from, velocity: velocity.0, direction: shot.direction }, queue.fired.len());
            let context = |at| self.inputs.context(content, at, shot.side, self.run.rank);
            let ran = flight.step(running, context, &mut queue.fired);
            if !table.is_carried {
                (place.at, velocity.0) = (flight.at, flight.velocity);
            }
            let has_jumped = ran.is_some() && script.jump() != Vec2::ZERO;
            table.lasers.iter_mut().for_each(|lasers| lasers[row].body.follow(from, has_jumped));
            let Some(ran) = ran else { continue };
            if has_jumped {
                (table.swept[row].0, table.published[row].0) = (from + script.jump(), None);
            }
            shot.direction = flight.direction;
            if script.look() != (shot.kind.0, *look) {
                let kind;
                (kind, *look) = script.look();
                if kind != shot.kind.0 {
                    shot.kind = Id::new(kind);
                    shot.attack = content.shots[shot.kind].attack;
                }
                shot.set_flags(&content.shots[shot.kind], *look, life);
            }
            let steps = ran.unwrap_or_else(|cause| {
                let first = self.tally.runaways.entry(shot.pattern).or_insert(cause);
                *first = cause.min(*first);
                max_steps(self.setup.rules) / 20
            });
            self.tally.steps += u64::from(steps);
            life.end_if(script.has_vanished());
            life.set_flag_if(LifeFlag::HasFired, queue.fired[first..].iter().any(|child| child.script.is_some()));
            queue.add_child_shots((serial, shot, from), (first, born), (&self.setup, self.inputs.players));
            queue.add_requests(serial, script, shot.side, content);
        }
        self.tally.ended.extend(life.is_dead().then_some(shot.pattern));
    }

    fn fly_table(&mut self, table: &mut Table, waking: &mut Vec<usize>) {
        waking.clear();
        let can_sleep = self.clock.period(Module::Movement) == 1 && table.lasers.is_none();
        if can_sleep {
            self.fly_sleeping(table, waking);
            self.fly_coasting(table, waking);
        } else {
            Life::living(table.lives, |row| waking.push(row));
        }
        let ticks_to_fly = ticks_to_fly(&self.clock);
        for (number, &row) in waking.iter().enumerate() {
            if let Some(&later) = waking.get(number + 2 * WAKING_AHEAD) {
                prefetch_index(std::slice::from_ref(&table.scripted[later].look), 0);
                prefetch_index(table.serials, later);
            }
            waking.get(number + WAKING_AHEAD).into_iter().for_each(|soon| table.scripted[*soon].script.prefetch());
            let next = waking.get(number + WAKING_AHEAD / 2);
            next.into_iter().for_each(|next| table.scripted[*next].script.prefetch_steering());
            self.fly(table, row, ticks_to_fly(table.shots[row].born));
            if can_sleep {
                let (tick, field) = (self.clock.tick, &self.inputs.surroundings);
                table.wake_ticks[row] = table.scripted[row].sleep(tick, table.places[row].at, field);
            }
        }
    }
}

pub(super) fn fly_scripted_shots(
    mut runner: ScriptRunner,
    mut shots: Query<(
        (&Serial, &mut Shot, &mut Scripted, &mut WakeTick, &mut Life),
        (&mut Place, &mut Velocity, &mut SweepStart, &mut LastPublished),
        (Option<&mut Laser>, Has<Mount>),
    )>,
    mut waking: Local<Vec<usize>>,
) {
    let queued = (runner.queue.spawns.len(), runner.queue.fired.len());
    runner.tally.steps = 0;
    runner.tally.ended.clear();
    for (own, motion, (mut lasers, is_carried)) in shots.contiguous_iter_mut().expect("shots are stored in tables") {
        let (
            (serials, mut shots, mut scripted, mut wake_ticks, mut lives),
            (mut places, mut velocities, mut swept, mut published),
        ) = (own, motion);
        let mut table = Table {
            serials,
            shots: shots.bypass_change_detection(),
            scripted: scripted.bypass_change_detection(),
            wake_ticks: wake_ticks.bypass_change_detection(),
            lives: lives.bypass_change_detection(),
            places: places.bypass_change_detection(),
            velocities: velocities.bypass_change_detection(),
            swept: swept.bypass_change_detection(),
            published: published.bypass_change_detection(),
            lasers: lasers.as_mut().map(|lasers| lasers.bypass_change_detection()),
            is_carried,
        };
        runner.fly_table(&mut table, &mut waking);
    }
    let mut runaways = std::mem::take(&mut runner.tally.runaways);
    if runner.is_over_budget() {
        // Which scripts got to run depends on the order of storage, so none of their work is kept.
        runner.queue.spawns.truncate(queued.0);
        runner.queue.fired.truncate(queued.1);
        let mut counts = BTreeMap::<u32, usize>::new();
        let living = shots.iter().filter(|((.., life), ..)| !life.is_dead()).map(|((_, shot, ..), ..)| shot.pattern);
        for pattern in living.chain(runner.tally.ended.iter().copied()).filter(|pattern| *pattern != Shot::NO_PATTERN) {
            *counts.entry(pattern).or_default() += 1;
        }
        shots.iter_mut().for_each(|((.., mut life), ..)| life.end());
        let culprit = counts.into_iter().max_by_key(|(_, count)| *count);
        runaways = culprit.map(|(pattern, _)| (pattern, LimitExceeded::AllSteps)).into_iter().collect();
    }
    runner.run.stopped.extend(runaways);
}
