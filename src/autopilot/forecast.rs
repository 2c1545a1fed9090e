//! Predicts where everything that can hurt will be, in segments of a few ticks.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use bevy::prelude::*;
use cloudbreak_content::BroadPhase;
use cloudbreak_patterns::{
    BeamBody, BeamKind, Look, Script, ScriptContext, ShotFlight, Surroundings, fly_straight, seconds,
};

use crate::engine::clock::Clock;
use crate::engine::objects::{
    Laser, Life, Mount, Place, Plane, Route, ScriptInputs, Scripted, Scroll, Serial, Shot, Side, Velocity,
};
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
    look: Look,
    script: Option<Script>,
    laser: Option<ForecastLaser>,
}

struct ForecastLaser {
    body: BeamBody,
    /// The segments in which it is to be kept clear of.
    active: RangeInclusive<usize>,
    /// For one that stands on a plane: that plane's velocity.
    carried: Option<Vec2>,
}

impl ForecastLaser {
    /// `born` is in ticks from now.
    fn new(body: BeamBody, born: i64, carried: Option<Vec2>) -> Self {
        let segment_of = |age: u32| ((born + i64::from(age)).max(0) / i64::from(SEGMENT_TICKS)) as usize;
        let beam = body.beam;
        Self {
            active: segment_of(beam.warning).saturating_sub(1)..=segment_of(beam.warning + beam.lasts),
            body,
            carried,
        }
    }

    /// The centres and half sizes of the boxes that stand for it.
    fn boxes(&self, flight: ShotFlight, look: Look) -> Vec<(Vec2, f32)> {
        let mut boxes = Vec::new();
        self.body.segments(flight.at, flight.direction, look, |piece| {
            let (direction, length) = (piece.to - piece.from).normalize_and_length();
            let centre = |nth: u32| piece.from + direction * LASER_BOX_SPACING * nth as f32;
            let count = (length / LASER_BOX_SPACING).round().max(1.0) as u32;
            boxes.extend((0..count).map(|nth| (centre(nth), piece.reach() + LASER_BOX_SPACING / 2.0)));
        });
        boxes
    }
}

/// Fills `segments`. Scripts are run ahead as if the player stayed at `target`, and the planes where they are.
pub(super) fn forecast(world: &mut World, setup: &Setup, target: Vec2, segments: &mut [Segment]) {
    segments.iter_mut().for_each(|segment| segment.threats.clear());
    let tick = world.resource::<Clock>().tick;
    forecast_planes(world, setup, (tick, target), segments);
    let mut shots =
        world.query::<(&Serial, &Shot, &Place, &Velocity, &Life, Option<&Scripted>, Option<&Laser>, Has<Mount>)>();
    let mut shots: Vec<_> =
        shots.iter(world).filter(|(_, shot, _, _, life, ..)| shot.side == Side::Enemy && !life.is_dead()).collect();
    shots.sort_unstable_by_key(|(serial, ..)| **serial);
    let pending = shots.into_iter().map(|(_, shot, place, velocity, _, scripted, laser, is_mounted)| ForecastShot {
        segment: 0,
        flight: ShotFlight { at: place.at, velocity: velocity.0, direction: shot.direction },
        kind: shot.kind.0,
        look: Scripted::look_of(scripted),
        script: scripted.cloned().map(|mut scripted| {
            scripted.catch_up(tick);
            scripted.script
        }),
        laser: laser.map(|laser| {
            ForecastLaser::new(
                laser.body.clone(),
                i64::from(shot.born) - i64::from(tick),
                is_mounted.then_some(velocity.0),
            )
        }),
    });
    let ScriptInputs { mut surroundings, mut sent, .. } = world.resource::<ScriptInputs>().clone();
    surroundings.hear(&mut sent);
    surroundings.tick += 1;
    forecast_shots(setup, (&surroundings, target, world.resource::<Run>().rank), pending.collect(), segments);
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

fn forecast_planes(world: &mut World, setup: &Setup, (tick, target): (u32, Vec2), segments: &mut [Segment]) {
    let mut planes = world.query::<(&Serial, &Plane, &Place, &Velocity, &Life, Option<&Route>, Option<&Mount>)>();
    let enemies = planes
        .iter(world)
        .filter(|(_, plane, _, _, life, ..)| plane.side == Side::Enemy && !plane.ground && !life.is_dead());
    // Each plane's velocity, and how far it will have moved at the start of each segment.
    let mut motions = BTreeMap::<Serial, (Vec2, Vec<Vec2>)>::new();
    for (serial, (_, plane, place, velocity, _, route, mount)) in
        enemies.map(|row| (*row.0, row)).collect::<BTreeMap<_, _>>()
    {
        let (mut route, parent) = (route.copied(), mount.and_then(|mount| motions.get(&mount.parent)));
        let scroll = if setup.content.planes[plane.kind].scrolls { world.resource::<Scroll>().speed } else { 0.0 };
        let shift = |segment: u32| match (parent, &mut route) {
            _ if segment == 0 => Vec2::ZERO,
            // A part that moves on its parent is taken to go on as it does now.
            (Some((carried, shifts)), _) => {
                shifts[segment as usize] + (velocity.0 - *carried) * seconds(segment.min(3) * SEGMENT_TICKS)
            }
            (None, Some(route)) => {
                let last = tick + segment * SEGMENT_TICKS;
                route.origin.y -= scroll * seconds(SEGMENT_TICKS);
                route.fly(&setup.content, last + 1 - SEGMENT_TICKS..=last, plane.mirror_sign(), target) - place.at
            }
            // A boss that is flying to its position is about to stop.
            (None, None) if plane.boss => velocity.0 * seconds(segment.min(3) * SEGMENT_TICKS),
            (None, None) => velocity.0 * seconds(segment * SEGMENT_TICKS),
        };
        let shifts: Vec<_> = (0..=segments.len() as u32).map(shift).collect();
        for (bounds, radius) in plane.hit_shapes(&setup.content, place.at).filter(|_| !setup.is_scenery(plane.kind)) {
            let (at, half) = (bounds.centre(), bounds.size() / 2.0 + radius);
            for (segment, ends) in segments.iter_mut().zip(shifts.windows(2)) {
                segment.threats.push(Threat { from: at + ends[0], to: at + ends[1], half, clearance: 30.0 });
            }
        }
        motions.insert(serial, (velocity.0, shifts));
    }
}

fn forecast_shots(
    setup: &Setup,
    (surroundings, target, rank): (&Surroundings, Vec2, f64),
    mut pending: Vec<ForecastShot>,
    segments: &mut [Segment],
) {
    let (content, limits) = (&setup.content, setup.shot_limits());
    let (programs, shot_speeds) = (&content.patterns.items[..], &content.shot_speeds[..]);
    let (mut steps, mut child_shots, mut fired) = (0, 0, Vec::new());
    let context = |at| ScriptContext { programs, shot_speeds, surroundings, at, target, rank, fixed_rand: None };
    while let Some(ForecastShot { segment: first, mut flight, mut kind, mut look, mut script, mut laser }) =
        pending.pop()
    {
        let mut boxes = laser.as_ref().map(|laser| laser.boxes(flight, look)).unwrap_or_default();
        for (number, segment) in segments.iter_mut().enumerate().skip(first) {
            let mut from = flight.at;
            for done in 1..=SEGMENT_TICKS {
                let before = flight.at;
                let ran = flight.step(script.as_mut().filter(|_| steps < SCRIPT_STEPS), context, &mut fired);
                let jump = script.as_ref().filter(|_| ran.is_some()).map_or(Vec2::ZERO, Script::jump);
                if let Some(ForecastLaser { body, carried, .. }) = &mut laser {
                    body.follow(before, jump != Vec2::ZERO);
                    flight.at = carried.map_or(flight.at, |velocity| fly_straight(before, velocity, 1));
                }
                let Some((ran, script)) = ran.zip(script.as_ref()) else { continue };
                (steps, from, (kind, look)) = (steps + 1 + ran.unwrap_or(SCRIPT_STEPS), from + jump, script.look());
                for child in fired.drain(..).take(MAX_CHILD_SHOTS - child_shots) {
                    // Moves it back to where it would have started, had it flown for the whole segment.
                    let mut flight = ShotFlight::of(&child);
                    flight.at = fly_straight(flight.at, -flight.velocity, done);
                    let born = i64::from(number as u32 * SEGMENT_TICKS + done);
                    let laser = child.beam.map(|beam| ForecastLaser::new(BeamBody::new(beam), born, None));
                    let look = child.script.as_ref().map_or_else(Look::default, |script| script.look().1);
                    pending.push(ForecastShot {
                        segment: number,
                        flight,
                        kind: child.shot,
                        look,
                        script: child.script,
                        laser,
                    });
                    child_shots += 1;
                }
            }
            let kind = &content.shots.items[kind as usize];
            let is_harmful = !setup.is_harmless(kind.attack);
            let is_over = if let Some(laser) = &laser {
                let before = std::mem::replace(&mut boxes, laser.boxes(flight, look));
                for (nth, &(to, half)) in
                    boxes.iter().enumerate().filter(|_| is_harmful && laser.active.contains(&number))
                {
                    // A flying laser's body stays where its head has been.
                    let from =
                        before.get(nth).filter(|_| laser.body.beam.kind != BeamKind::Flying).map_or(to, |(at, _)| *at);
                    let threat = Threat { from, to, half: Vec2::splat(half), clearance: 10.0 };
                    segment.threats.extend((limits.contains(from) || limits.contains(to)).then_some(threat));
                }
                number >= *laser.active.end()
            } else {
                let (lead, half) =
                    (flight.velocity.normalize_or_zero() * kind.lead * look.size, Vec2::splat(kind.radius * look.size));
                segment.threats.extend(is_harmful.then_some(Threat {
                    from: from + lead,
                    to: flight.at + lead,
                    half,
                    clearance: 12.0,
                }));
                !limits.contains(flight.at)
            };
            if is_over || script.as_ref().is_some_and(Script::has_vanished) {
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
