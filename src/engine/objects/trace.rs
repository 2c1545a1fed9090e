//! What made each plane and shot. It is kept only in a world that has a [`Trace`], as the editor's does.

use std::collections::BTreeMap;

use bevy::prelude::*;
use cloudbreak_content::{Id, PlaneKind};
use cloudbreak_patterns::StepId;
use serde::{Deserialize, Serialize};

use super::Serial;

/// The most playings of one beat that are kept.
const MAX_PLAYINGS: usize = 32;

/// By its index among the stages or the groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum TimelineId {
    Stage(u32),
    Group(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct BeatId {
    pub timeline: TimelineId,
    pub beat: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Maker {
    Wave(BeatId),
    Step(StepId),
}

/// When a beat was played, and how the groups that led to it placed it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Playing {
    pub tick: u32,
    pub offset: Vec2,
    pub mirrored: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct TracedPlane {
    pub serial: Serial,
    pub kind: Id<PlaneKind>,
    /// As a [`Plane`](super::Plane)'s.
    pub group: Serial,
    pub maker: Option<Maker>,
}

#[derive(Resource, Default, Serialize, Deserialize)]
pub(crate) struct Trace {
    pub beats: BTreeMap<BeatId, Vec<Playing>>,
    /// The tick in which each step first fired.
    pub steps: BTreeMap<StepId, u32>,
    /// In order, the dead too, since their shots outlive them.
    planes: Vec<TracedPlane>,
    /// In order. Each stands for the shots from its serial up to the next one's.
    shots: Vec<(Serial, StepId)>,
}

impl Trace {
    pub fn add_beat(&mut self, beat: BeatId, playing: Playing) {
        let playings = self.beats.entry(beat).or_default();
        playings.extend((playings.len() < MAX_PLAYINGS).then_some(playing));
    }

    pub(super) fn add_plane(&mut self, plane: TracedPlane, tick: u32) {
        if let Some(Maker::Step(step)) = plane.maker {
            self.steps.entry(step).or_insert(tick);
        }
        self.planes.push(plane);
    }

    pub(super) fn add_shot(&mut self, serial: Serial, step: StepId, tick: u32) {
        if self.shots.last().is_none_or(|(_, last)| *last != step) {
            self.shots.push((serial, step));
            self.steps.entry(step).or_insert(tick);
        }
    }

    pub fn forget_shots_before(&mut self, oldest: Serial) {
        self.shots.drain(..self.shots.partition_point(|(first, _)| *first <= oldest).saturating_sub(1));
    }

    pub fn plane(&self, serial: Serial) -> Option<TracedPlane> {
        self.planes.binary_search_by_key(&serial, |plane| plane.serial).ok().map(|index| self.planes[index])
    }

    /// That of a part is its whole plane's.
    pub fn maker_of(&self, plane: Serial) -> Option<Maker> {
        self.plane(self.plane(plane)?.group)?.maker
    }

    pub fn step_of(&self, shot: Serial) -> Option<StepId> {
        let index = self.shots.partition_point(|(first, _)| *first <= shot).checked_sub(1)?;
        Some(self.shots[index].1).filter(|step| *step != StepId::NONE)
    }
}
