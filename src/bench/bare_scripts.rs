//! The baseline for `scripted`: one pattern, written out as a loop over an array.

use bevy::math::Vec2;
use cloudbreak_patterns::{fly_straight, heading_of, heading_vector, shortest_turn};

use super::shot_rain::{HitCounts, PLAYER};

pub(super) const MUZZLE: Vec2 = Vec2::new(0.0, 300.0);
const WALL: f32 = 240.0;

/// What [`BareScripts`] does, as the game reads it. There, time is in ticks.
pub(super) fn pattern(fan: usize) -> String {
    format!(
        "[Fan(count: {fan}, spread: 120, speed: 120, then: [
            Bounce(edges: [Left, Right], times: 99),
            Turn(by: 30, over: 0.75),
            Speed(to: 180, over: 0.75),
            Wait(1),
            Home(turn: 30, over: 0.5),
            Wait(1),
            Fan(count: 2, spread: 40, speed: 150, then: [Bounce(edges: [Left, Right], times: 99)]),
            Vanish,
        ])]"
    )
}

#[derive(Clone, Copy)]
struct Shot {
    at: Vec2,
    direction: Vec2,
    heading: f64,
    /// Its heading when it was fired, until a bounce ends its turn.
    turns_from: Option<f64>,
    speed: f32,
    age: u32,
    grazed: bool,
}

impl Shot {
    fn new(at: Vec2, heading: f64, speed: f32) -> Self {
        Self {
            at,
            direction: heading_vector(heading),
            heading,
            turns_from: Some(heading),
            speed,
            age: 0,
            grazed: false,
        }
    }

    fn turn_to(&mut self, heading: f64) {
        (self.heading, self.direction) = (heading, heading_vector(heading));
    }
}

pub(super) struct BareScripts {
    fan: usize,
    /// In order of age, so that the branches on it are easy to predict.
    whole: Vec<Shot>,
    halves: Vec<Shot>,
    splitting: Vec<Shot>,
    counts: HitCounts,
}

/// Bounces a shot, moves it and tests it. Says whether it lives on.
#[inline(always)]
fn fly(shot: &mut Shot, counts: &mut HitCounts) -> bool {
    let step = shot.direction.x * shot.speed;
    if (shot.at.x + step).abs() > WALL && step * shot.at.x > 0.0 {
        shot.turn_to(heading_of(shot.direction.reflect(Vec2::X)).rem_euclid(360.0));
        shot.turns_from = None;
    }
    let from = shot.at;
    shot.at = fly_straight(from, shot.direction * shot.speed * 60.0, 1);
    counts.test_path(from, shot.at, &mut shot.grazed)
}

impl BareScripts {
    pub fn new(fan: usize) -> Self {
        Self { fan, whole: Vec::new(), halves: Vec::new(), splitting: Vec::new(), counts: HitCounts::default() }
    }

    pub fn tick(&mut self) {
        let Self { fan, whole, halves, splitting, counts } = self;
        whole.retain_mut(|shot| {
            match shot.age {
                1..=45 => {
                    let done = f64::from(shot.age) / 45.0;
                    shot.speed = (2.0 + done) as f32;
                    if let Some(from) = shot.turns_from {
                        shot.turn_to(from + (from + 30.0 - from) * done);
                    }
                }
                61..=90 => {
                    let turn = shortest_turn(shot.heading, heading_of(PLAYER - shot.at));
                    shot.turn_to(shot.heading + turn.clamp(-0.5, 0.5));
                }
                120 => {
                    splitting.push(*shot);
                    return false;
                }
                _ => {}
            }
            shot.age += 1;
            fly(shot, counts)
        });
        // Halves all do the same, so their order doesn't matter.
        let mut row = 0;
        while let Some(shot) = halves.get_mut(row) {
            if fly(shot, counts) { row += 1 } else { _ = halves.swap_remove(row) }
        }
        for Shot { at, heading, .. } in splitting.drain(..) {
            let first = heading.rem_euclid(360.0) - 20.0;
            for mut half in [first, first + 40.0].map(|heading| Shot::new(at, heading.rem_euclid(360.0), 2.5)) {
                halves.extend(counts.test_path(at, at, &mut half.grazed).then_some(half));
            }
        }
        let gap = 120.0 / (*fan - 1) as f64;
        whole.extend((0..*fan).map(|number| Shot::new(MUZZLE, 120.0 + gap * number as f64, 2.0)));
    }

    pub fn result(&self) -> (u64, u64) {
        self.counts.result(self.whole.iter().chain(&self.halves).map(|shot| shot.at))
    }
}
