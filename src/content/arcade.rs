//! The rules of play that go with stages: the Break, the chain, the tally and Endless.

use super::loader::Refs;
use super::planes::{SCORE, TIME};
use super::{Name, ticks};
use crate::source::Fields;

/// A full Break meter.
pub(crate) const FULL_METER: u32 = 1000;

fn part_of_meter(f: &mut Fields, name: &'static str) -> u32 {
    (f.need(name).number(0.0..=1.0) * FULL_METER as f32).round() as u32
}

pub(crate) struct Break {
    /// These four are out of [`FULL_METER`]: at the start, the least that can be spent, and the two gains.
    pub start: u32,
    pub ready: u32,
    pub graze_gain: u32,
    pub kill_gain: u32,
    /// How near a shot must pass, and how near a kill must be.
    pub graze: f32,
    pub near: f32,
    /// How far the ring of a full meter goes, and in how many ticks.
    pub reach: f32,
    pub time: u32,
    pub damage: u32,
    pub shot_score: u32,
    pub graze_score: u32,
    pub sound: Option<Name>,
    pub ready_sound: Option<Name>,
    pub graze_sound: Option<Name>,
}

impl Break {
    pub(super) fn read(f: &mut Fields, refs: &Refs) -> Self {
        Self {
            start: part_of_meter(f, "start"),
            ready: part_of_meter(f, "ready").max(1),
            graze_gain: part_of_meter(f, "graze_gain"),
            kill_gain: part_of_meter(f, "kill_gain"),
            graze: f.need("graze").number(0.0..=500.0),
            near: f.need("near").number(0.0..=5000.0),
            reach: f.need("reach").number(1.0..=5000.0),
            time: ticks(f.need("time").number(0.1..=10.0)),
            damage: f.count("damage", 0..=1_000_000, 0),
            shot_score: f.count("shot_score", SCORE, 0),
            graze_score: f.count("graze_score", SCORE, 0),
            sound: refs.sound(f.get("sound")),
            ready_sound: refs.sound(f.get("ready_sound")),
            graze_sound: refs.sound(f.get("graze_sound")),
        }
    }
}

pub(crate) struct Chain {
    /// Ticks that it lasts with no hit on an enemy and no graze.
    pub time: u32,
    /// Kills for each step of the multiplier.
    pub step: u32,
    pub most: u32,
}

impl Chain {
    pub(super) fn read(f: &mut Fields) -> Self {
        Self {
            time: ticks(f.need("time").number(0.1..=60.0)),
            step: f.need("step").whole(1..=1000),
            most: f.need("most").whole(1..=100),
        }
    }
}

/// What happens between stages.
#[derive(Default)]
pub(crate) struct Interlude {
    /// The ticks for which each is shown.
    pub tally: u32,
    pub story: u32,
    /// Score for each percent of the enemies shot down, each link of the best chain, and taking no hit.
    pub kills_bonus: u32,
    pub chain_bonus: u32,
    pub unhurt_bonus: u32,
    pub sound: Option<Name>,
}

impl Interlude {
    pub(super) fn read(f: &mut Fields, refs: &Refs) -> Self {
        Self {
            tally: ticks(f.number("tally", TIME, 0.0)),
            story: ticks(f.number("story", TIME, 0.0)),
            kills_bonus: f.count("kills_bonus", SCORE, 0),
            chain_bonus: f.count("chain_bonus", SCORE, 0),
            unhurt_bonus: f.count("unhurt_bonus", SCORE, 0),
            sound: refs.sound(f.get("sound")),
        }
    }
}

/// Rounds of the stages' sections, chosen by the seed.
pub(crate) struct Endless {
    /// Sections before each boss.
    pub sections: u32,
    /// What each section adds to the rank, up to `most_rank`, and to enemies' hit points, in percent and without end.
    pub rank_step: f64,
    pub most_rank: f64,
    pub toughness_step: u32,
}

impl Endless {
    pub(super) fn read(f: &mut Fields) -> Self {
        Self {
            sections: f.need("sections").whole(1..=100),
            rank_step: f.need("rank_step").exact(0.0..=1.0),
            most_rank: f.need("most_rank").exact(0.0..=4.0),
            toughness_step: f.count("toughness_step", 0..=100, 0),
        }
    }
}
