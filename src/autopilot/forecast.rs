//! Predicts where everything that can hurt will be, in segments of a few ticks.

use std::collections::BTreeMap;

use bevy::prelude::*;
use cloudbreak_content::BroadPhase;
use cloudbreak_patterns::{Script, ScriptContext, ShotFlight, fly_straight, seconds};

use crate::engine::clock::Clock;
use crate::engine::objects::{Laser, Life, Mount, Place, Plane, Route, Scripted, Serial, Shot, Side, Velocity};
use crate::engine::run::Run;
use crate::engine::setup::Setup;
use crate::engine::space::{Bounds, Index};

/// Interpreter steps that one forecast may spend on shots' scripts. After that they fly straight.
const SCRIPT_STEPS: u32 = 300_000;
/// The most shots fired by other shots that one forecast follows.
const MAX_CHILD_SHOTS: usize = 1500;
/// The distance between the boxes that stand for a laser.
const LASER_BOX_SPACING: f32 = 8.0;

/// A box that moves in a straight line for one segment.
#[derive(Clone, Copy)]
pub(super) struct Threat {
    pub from: Vec2,
    pub to: Vec2,
    pub half: Vec2,
    /// The preferred distance to keep from it, in units.
    pub clearance: f32,
}

#[derive(Default)]
pub(super) struct Segment {
    pub threats: Vec<Threat>,
    pub index: Index,
}

/// A shot being simulated ahead, from the segment in which it appears.
struct ForecastShot {
    segment: usize,
    flight: ShotFlight,
    kind: u32,
    script: Option<Script>,
}

/// Fills `segments`. Scripts are run ahead as if the player stayed at `target`.
pub(super) fn forecast(world: &mut World, setup: &Setup, target: Vec2, segments: &mut [Segment]) {
    segments.iter_mut().for_each(|segment| segment.threats.clear());
    let tick = world.resource::<Clock>().tick;
    forecast_planes(world, setup, tick, segments);
    let mut shots = world.query::<(&Serial, &Shot, &Place, &Velocity, &Life, Option<&Scripted>, Option<&Laser>)>();
    let mut shots: Vec<_> =
        shots.iter(world).filter(|(_, shot, _, _, life, ..)| shot.side == Side::Enemy && !life.is_dead()).collect();
    shots.sort_unstable_by_key(|(serial, ..)| **serial);
    let mut pending = Vec::new();
    for (_, shot, place, velocity, _, scripted, laser) in shots {
        let Some(laser) = laser else {
            let script = scripted.map(|scripted| scripted.0.clone());
            let flight = ShotFlight { at: place.at, velocity: velocity.0, direction: shot.direction };
            pending.push(ForecastShot { segment: 0, flight, kind: shot.kind.0, script });
            continue;
        };
        if setup.is_harmless(shot.attack) {
            continue;
        }
        let segment_of = |age: u32| ((shot.born + age).saturating_sub(tick) / SEGMENT_TICKS) as usize;
        let active = segment_of(laser.warning).saturating_sub(1)..=segment_of(laser.warning + laser.lasts);
        let box_centres = (0..(Laser::LENGTH / LASER_BOX_SPACING) as u32)
            .map(|nth| place.at + shot.direction * LASER_BOX_SPACING * nth as f32);
        let half = Vec2::splat(laser.reach() + LASER_BOX_SPACING / 2.0);
        for (number, segment) in segments.iter_mut().enumerate().filter(|(number, _)| active.contains(number)) {
            let drift = |segment: usize| velocity.0 * seconds(SEGMENT_TICKS) * segment as f32;
            let on_field = box_centres.clone().filter(|at| setup.field().contains(*at));
            segment.threats.extend(on_field.map(|at| Threat {
                from: at + drift(number),
                to: at + drift(number + 1),
                half,
                clearance: 10.0,
            }));
        }
    }
    forecast_shots(setup, (target, world.resource::<Run>().rank), pending, segments);
    for Segment { threats, index } in segments {
        let swept = |threat: &Threat| {
            Bounds::around(
                (threat.from + threat.to) / 2.0,
                (threat.to - threat.from).abs() + 2.0 * (threat.half + threat.clearance),
            )
        };
        index.fill(BroadPhase::Grid(Vec2::splat(48.0)), setup.field(), (0..).zip(threats.iter().map(swept)));
    }
}

fn forecast_planes(world: &mut World, setup: &Setup, tick: u32, segments: &mut [Segment]) {
    let mut planes = world.query::<(&Serial, &Plane, &Place, &Velocity, &Life, Option<&Route>, Option<&Mount>)>();
    let enemies = planes
        .iter(world)
        .filter(|(_, plane, _, _, life, ..)| plane.side == Side::Enemy && !plane.ground && !life.is_dead());
    let mut shifts = BTreeMap::<Serial, Vec<Vec2>>::new();
    for (serial, (_, plane, place, velocity, _, route, mount)) in
        enemies.map(|row| (*row.0, row)).collect::<BTreeMap<_, _>>()
    {
        let shift = |segment: u32| match route {
            Some(route) => {
                route.origin
                    + setup.content.paths[route.path].at(tick + segment * SEGMENT_TICKS - route.since)
                        * plane.mirror_sign()
                    - place.at
            }
            // A boss that is flying to its position is about to stop.
            None if plane.boss => velocity.0 * seconds(segment.min(3) * SEGMENT_TICKS),
            None => velocity.0 * seconds(segment * SEGMENT_TICKS),
        };
        let carried = mount.and_then(|mount| shifts.get(&mount.parent).cloned());
        let own = carried.unwrap_or_else(|| (0..=segments.len() as u32).map(shift).collect());
        for (segment, ends) in segments.iter_mut().zip(own.windows(2)).filter(|_| !setup.is_scenery(plane.kind)) {
            let half = plane.hitbox * plane.scale / 2.0;
            segment.threats.push(Threat { from: place.at + ends[0], to: place.at + ends[1], half, clearance: 30.0 });
        }
        shifts.insert(serial, own);
    }
}

fn forecast_shots(
    setup: &Setup,
    (target, rank): (Vec2, f64),
    mut pending: Vec<ForecastShot>,
    segments: &mut [Segment],
) {
    let (content, limits) = (&setup.content, setup.shot_limits());
    let (programs, shot_speeds) = (&content.patterns.items[..], &content.shot_speeds[..]);
    let (mut steps, mut child_shots, mut fired) = (0, 0, Vec::new());
    let context = |at| ScriptContext { programs, shot_speeds, at, target, rank, fixed_rand: None };
    while let Some(ForecastShot { segment: first, mut flight, kind, mut script }) = pending.pop() {
        let kind = &content.shots.items[kind as usize];
        for (number, segment) in segments.iter_mut().enumerate().skip(first) {
            let from = flight.at;
            for done in 1..=SEGMENT_TICKS {
                let running = script.as_mut().filter(|_| steps < SCRIPT_STEPS);
                let Some(ran) = flight.step(running, context, &mut fired) else { continue };
                steps += 1 + ran.unwrap_or(SCRIPT_STEPS);
                for fired_shot in
                    fired.drain(..).filter(|fired_shot| fired_shot.beam.is_none()).take(MAX_CHILD_SHOTS - child_shots)
                {
                    // Moves it back to where it would have started, had it flown for the whole segment.
                    let mut flight = ShotFlight::of(&fired_shot);
                    flight.at = fly_straight(flight.at, -flight.velocity, done);
                    pending.push(ForecastShot {
                        segment: number,
                        flight,
                        kind: fired_shot.shot,
                        script: fired_shot.script,
                    });
                    child_shots += 1;
                }
            }
            let (lead, half) = (flight.velocity.normalize_or_zero() * kind.lead, Vec2::splat(kind.radius));
            if !setup.is_harmless(kind.attack) {
                segment.threats.push(Threat { from: from + lead, to: flight.at + lead, half, clearance: 12.0 });
            }
            if !limits.contains(flight.at) || script.as_ref().is_some_and(Script::has_vanished) {
                break;
            }
        }
    }
}

/// The fraction of the field's lower two thirds in which a still plane would be hit within half a second.
pub(crate) fn danger(world: &mut World, target: Vec2) -> f32 {
    const SAMPLES: u32 = 40;
    let setup = world.resource::<Setup>().clone();
    let mut segments: [Segment; 5] = default();
    forecast(world, &setup, target, &mut segments);
    let (field, hitbox) = (setup.field(), setup.ship().hitbox);
    let hit = |sample: &u32| {
        let part = (UVec2::new(sample % SAMPLES, sample / SAMPLES).as_vec2() + 0.5) / SAMPLES as f32;
        let (at, mut hit) = (field.min + field.size() * part * Vec2::new(1.0, 2.0 / 3.0), false);
        for segment in &segments {
            segment.index.near(Bounds::around(at, hitbox), |threat| {
                let threat = segment.threats[threat as usize];
                hit |= Bounds::around(at, hitbox + 2.0 * threat.half).entry(threat.from, threat.to).is_some();
            });
        }
        hit
    };
    (0..SAMPLES * SAMPLES).filter(hit).count() as f32 / (SAMPLES * SAMPLES) as f32
}

/// Ticks for which one direction is held: ten changes a second at most.
pub(crate) const SEGMENT_TICKS: u32 = 6;
