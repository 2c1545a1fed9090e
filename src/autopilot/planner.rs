//! Chooses a course by a beam search through the forecast: it dodges, aims and collects.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use cloudbreak_content::FULL_METER;
use cloudbreak_patterns::{along, seconds};

use super::forecast::{LEG, Leg, forecast};
use crate::engine::clock::Clock;
use crate::engine::objects::{Controls, Life, Pickup, Place, Plane, Player, Serial, Side, Velocity};
use crate::engine::setup::Setup;
use crate::engine::space::Bounds;

/// Legs looked ahead, ways kept at each, and the size of the cells that keep those ways apart.
type Effort = (usize, usize, f32);
const GLANCE: Effort = (10, 14, 14.0);
const STUDY: Effort = (26, 320, 14.0);
/// Kept clear all round the hitbox: the margin of a proof, and a little for shots that curve.
const CLEARANCE: f32 = 2.6;
const HIT: f32 = 10_000.0;
/// So many threats are worth a full Break.
const CROWD: usize = 70;

#[derive(Default)]
pub(super) struct Planner {
    legs: Vec<Leg>,
    course: Vec2,
    /// A proof may not use the Break.
    pub unaided: bool,
    /// Until this tick it studies the sky before every leg.
    pub careful_until: u32,
    /// Moves the place that it likes to be, so that a second try differs from the first.
    pub home_offset: Vec2,
    /// The ticks and places at which earlier tries were hit.
    pub past_hits: Vec<(u32, Vec2)>,
}

#[derive(Clone, Copy)]
struct Way {
    at: Vec2,
    cost: f32,
    first: Vec2,
    last: Vec2,
    hit: bool,
}

impl Planner {
    /// The direction to fly for the next leg, and whether it is time for the Break.
    pub fn choose(&mut self, world: &mut World, setup: &Setup, seat: usize) -> (Vec2, bool) {
        let mut players = world.query::<(&Player, &Plane, &Place, &Controls, &Life)>();
        let own = players.iter(world).find(|(player, .., life)| player.seat == seat && !life.is_dead());
        let Some((&Player { charge, .. }, plane, place, controls, _)) = own else { return (Vec2::ZERO, false) };
        let (at, plane) = (controls.place(place.at, plane, setup), plane.clone());
        let (goal, tick) = (self.goal(world, setup, at), world.resource::<Clock>().tick);
        let mut search = |effort: Effort| {
            self.legs.resize_with(self.legs.len().max(effort.0), Leg::default);
            forecast(world, setup, at, &mut self.legs[..effort.0]);
            Self::search(
                &self.legs[..effort.0],
                &self.past_hits,
                (setup, &plane, tick),
                (at, self.course, goal),
                effort,
            )
        };
        let quick = (tick >= self.careful_until).then(|| search(GLANCE)).filter(|way| !way.hit);
        let way = quick.unwrap_or_else(|| search(STUDY));
        self.course = way.first;
        let rich = charge == FULL_METER && self.legs[0].threats.len() > CROWD;
        (self.course, !self.unaided && (way.cost > HIT / 2.0 || rich))
    }

    /// Where it would like to be: at a pickup, or else under an enemy.
    fn goal(&self, world: &mut World, setup: &Setup, at: Vec2) -> Vec2 {
        let (field, tick) = (setup.field(), world.resource::<Clock>().tick);
        let home = Vec2::new(0.0, field.min.y + field.size().y / 6.0) + self.home_offset;
        let nearest = |options: &mut dyn Iterator<Item = (f32, Serial, Vec2)>| {
            options.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).map(|(.., goal)| goal)
        };
        let mut pickups = world.query_filtered::<(&Serial, &Place, &Life), With<Pickup>>();
        let within_reach = pickups
            .iter(world)
            .filter(|(_, place, life)| !life.is_dead() && field.contains(place.at) && place.at.y < 40.0);
        if let Some(goal) =
            nearest(&mut within_reach.map(|(serial, place, _)| (place.at.distance(at), *serial, place.at)))
        {
            return goal;
        }
        let gun = setup.ship().gun.map(|gun| &setup.content.guns[gun]);
        let shot_speed = gun.map_or(500.0, |gun| setup.content.shots[gun.shot].speed);
        let mut planes = world.query::<(&Serial, &Plane, &Place, &Velocity, &Life)>();
        let prey = planes.iter(world).filter(|(_, plane, place, _, life)| {
            plane.side == Side::Enemy
                && !life.is_dead()
                && !plane.is_safe(tick)
                && field.contains(place.at)
                && place.at.y > at.y + 70.0
        });
        let mut aims = prey.map(|(serial, _, place, velocity, _)| {
            let flight = (place.at.y - at.y) / (shot_speed - velocity.0.y).max(50.0);
            let x = place.at.x + velocity.0.x * flight;
            ((x - at.x).abs() + 0.3 * (place.at.y - at.y), *serial, Vec2::new(x + self.home_offset.x / 4.0, home.y))
        });
        nearest(&mut aims).unwrap_or(home)
    }

    fn search(
        legs: &[Leg],
        past_hits: &[(u32, Vec2)],
        (setup, plane, tick): (&Setup, &Plane, u32),
        (at, course, goal): (Vec2, Vec2, Vec2),
        (_, width, cell): Effort,
    ) -> Way {
        let compass = (0..8).map(|eighth| along(f64::from(eighth) * 45.0));
        let courses: Vec<_> = compass.flat_map(|way| [way, way * 0.3]).chain([Vec2::ZERO]).collect();
        let (reach, room) =
            (setup.content.planes[plane.kind].speed * seconds(LEG), setup.room_for(plane.size * plane.scale));
        let half = plane.hitbox * plane.scale / 2.0;
        let mut ways = vec![Way { at, cost: 0.0, first: Vec2::ZERO, last: course, hit: false }];
        let (mut grown, mut taken) = (Vec::new(), HashSet::new());
        for (depth, leg) in legs.iter().enumerate() {
            // The far future is less sure, and there is time to think again.
            let (sure, when) = (1.0 / (1.0 + 0.25 * depth as f32), tick + (depth as u32 + 1) * LEG);
            let past_hits: Vec<_> = past_hits.iter().filter(|(then, _)| then.abs_diff(when) <= 3 * LEG).collect();
            for (way, course) in ways.iter().flat_map(|way| courses.iter().map(move |course| (way, *course))) {
                let to = room.nearest(way.at + course * reach);
                let (near, hit) = peril(leg, way.at, to, half);
                let near_past_hits = past_hits.iter().filter(|(_, place)| place.distance(to) < 30.0).count() as f32;
                let wishes = (to.x - goal.x).abs() * 0.03
                    + (to.y - goal.y).abs() * 0.015
                    + if course == way.last { 0.0 } else { 0.15 };
                let cost = way.cost + sure * (wishes + near + near_past_hits * 60.0 + if hit { HIT } else { 0.0 });
                grown.push(Way {
                    at: to,
                    cost,
                    first: if depth == 0 { course } else { way.first },
                    last: course,
                    hit: way.hit || hit,
                });
            }
            grown.sort_by(|a, b| a.cost.total_cmp(&b.cost));
            taken.clear();
            // A study has narrow, tall cells, so that it looks along the whole of a wall for its gap.
            let cell = if width > 100 { Vec2::new(cell / 2.0, cell * 4.0) } else { Vec2::splat(cell) };
            ways.clear();
            ways.extend(grown.drain(..).filter(|way| taken.insert((way.at / cell).floor().as_ivec2())).take(width));
        }
        ways[0]
    }
}

/// How uncomfortably close a leg's threats come to a plane going `from`..`to`, and whether one hits.
fn peril(leg: &Leg, from: Vec2, to: Vec2, half: Vec2) -> (f32, bool) {
    let (mut near, mut hit) = (0.0, false);
    leg.index.near(Bounds::between(from, to).grown(half.max_element()), |threat| {
        let threat = leg.threats[threat as usize];
        let (start, end, half) = (threat.from - from, threat.to - to, half + threat.half);
        let closest = (-start.dot(end - start) / (end - start).length_squared().max(1e-6)).clamp(0.0, 1.0);
        let gap = (start.lerp(end, closest).abs() - half).max_element();
        let closeness = (1.0 - gap / threat.clearance).clamp(0.0, 1.5);
        near += closeness * closeness * 25.0;
        hit |= Bounds::around(Vec2::ZERO, 2.0 * half).grown(CLEARANCE).entry(start, end).is_some();
    });
    (near, hit)
}
