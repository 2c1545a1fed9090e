//! How a plane follows its path.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use cloudbreak_content::{Content, FlightPath, Follow, Id, Leg};
use cloudbreak_patterns::{Glide, heading_of, heading_vector, seconds, shortest_turn};
use serde::{Deserialize, Serialize};

/// A plane is at its origin plus its path's offset. What depends on the field or on a pattern moves the origin.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Route {
    pub path: Option<Id<FlightPath>>,
    pub origin: Vec2,
    since: u32,
    /// Its move in the last tick.
    last_move: Vec2,
    /// A pattern's `Move`, and the ticks done of it. The path waits meanwhile.
    pub glide: Option<(Glide, u32)>,
}

impl Route {
    pub fn new(path: Option<Id<FlightPath>>, origin: Vec2, since: u32) -> Self {
        Self { path, origin, since, last_move: Vec2::ZERO, glide: None }
    }

    fn place(&self, content: &Content, tick: u32, mirror_sign: Vec2) -> Vec2 {
        let offset = |path| content.paths[path].at(tick.saturating_sub(self.since));
        self.origin + self.path.map_or(Vec2::ZERO, offset) * mirror_sign
    }

    /// Flies these ticks, and returns the place after them.
    pub fn fly(&mut self, content: &Content, ticks: RangeInclusive<u32>, mirror_sign: Vec2, target: Vec2) -> Vec2 {
        let first = (*ticks.start()).max(self.since + 1);
        let mut at = self.place(content, first - 1, mirror_sign);
        for tick in first..=*ticks.end() {
            let leg = self.path.and_then(|path| content.paths[path].leg_at(tick - 1 - self.since));
            if let Some((glide, done)) = self.glide {
                (self.origin, self.since) = (self.origin + glide.step(at, done), self.since + 1);
                self.glide = (done + 1 < glide.ticks).then_some((glide, done + 1));
            } else if let Some((Leg::GoTo(leg), done)) = leg
                && done < leg.time
            {
                self.origin += Glide { to: leg.to * mirror_sign, ticks: leg.time, ease: leg.ease }.step(at, done);
            } else if let Some((Leg::Follow(leg), done)) = leg {
                self.origin += if done < leg.time { self.chase(leg, target - at) } else { self.last_move };
            }
            let to = self.place(content, tick, mirror_sign);
            (self.last_move, at) = (to - at, to);
        }
        at
    }

    fn chase(&self, leg: &Follow, to_target: Vec2) -> Vec2 {
        let (step, most_turn) = (leg.speed * seconds(1), f64::from(leg.turn * seconds(1)));
        if leg.across {
            return Vec2::X * to_target.x.clamp(-step, step);
        }
        let heading = heading_of(if self.last_move.length() > 0.01 { self.last_move } else { to_target });
        heading_vector(heading + shortest_turn(heading, heading_of(to_target)).clamp(-most_turn, most_turn)) * step
    }
}
