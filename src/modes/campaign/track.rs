//! A place in a timeline that is being played.

use bevy::prelude::*;
use cloudbreak_content::{Group, Id, PlaneKind};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Track {
    /// The group whose timeline it plays, or else the stage's.
    pub group: Option<Id<Group>>,
    /// The index of its next beat, and of the beat at which it ends.
    pub next: usize,
    pub end: usize,
    /// The tick until which it waits.
    pub until: u32,
    /// Whether that wait ends early once no enemy is left.
    pub clearing: bool,
    /// While it waits for a condition or a signal: the tick at which it gives up.
    pub deadline: Option<u32>,
    /// Whether it waits for the tracks that name it as their parent.
    pub joining: bool,
    /// For each loop that it is in: the passes begun, and the tick of the last.
    pub passes: SmallVec<[(u32, u32); 4]>,
    /// The stage's own track has 0.
    pub id: u32,
    pub parent: Option<u32>,
    pub placing: Placing,
}

impl Track {
    pub fn main(next: usize, mirrored: bool) -> Self {
        Self { next, end: usize::MAX, placing: Placing { mirrored, ..default() }, ..default() }
    }
}

/// What the groups that lead to a wave change of it.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Placing {
    pub offset: Vec2,
    pub mirrored: bool,
    pub plane: Option<Id<PlaneKind>>,
}

pub(super) fn mirror_sign(mirrored: bool) -> Vec2 {
    Vec2::new(if mirrored { -1.0 } else { 1.0 }, 1.0)
}

impl Placing {
    pub fn place(self, at: Vec2) -> Vec2 {
        at * mirror_sign(self.mirrored) + self.offset
    }

    /// The outer group's plane wins.
    pub fn then(self, inner: Self) -> Self {
        Self {
            offset: self.place(inner.offset),
            mirrored: self.mirrored != inner.mirrored,
            plane: self.plane.or(inner.plane),
        }
    }
}
