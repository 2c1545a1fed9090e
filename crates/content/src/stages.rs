//! Stages, their bosses, and the levels of difficulty that they are played at.

use std::collections::BTreeSet;

use cloudbreak_source::schema::{
    Declared, argument, argument_or, double, flag, list, non_empty_list, number, text, whole,
};
use cloudbreak_source::{Value, choice, literal, record};

use crate::kind::Kind;
use crate::paths::{FlightPath, Formation};
use crate::planes::{GunKind, PickupKind, PlaneKind};
use crate::readers::{HIT_POINTS, OfKind, PLACE, SCORE, TIME, id, name_of, ticks};
use crate::table::{Id, Name};

record! {
    pub struct Stage as "stage" {
        /// What happens, in order
        timeline: Vec<TimelineEntry> = non_empty_list(TimelineEntry::reader().with_place(), 5000).map(check_bookmarks);
        /// Its place in the campaign, where the game's own are 1 to 6. Without one it is only played alone
        order: Option<u32> = whole(0..=1000).optional();
        /// The player's level of power in a run that starts here
        power: u32 = whole(0..=16), or 0;
        /// Its sky, in place of the mode's
        scenery: Option<Name> = name_of(Kind::Scenery).optional();
        /// Its tune, in place of the mode's
        music: Option<Name> = name_of(Kind::Music).optional();
    }
}

fn check_bookmarks(timeline: Vec<(TimelineEntry, Value)>) -> Vec<TimelineEntry> {
    let mut names = BTreeSet::new();
    for (entry, place) in &timeline {
        if matches!(entry, TimelineEntry::Bookmark(name) if !names.insert(name.to_lowercase())) {
            place.fault("this stage already has a bookmark of this name");
        }
    }
    timeline.into_iter().map(|(entry, _)| entry).collect()
}

choice! {
    pub enum TimelineEntry as "timeline entry" {
        /// Sends planes, and goes straight on
        Wave(Wave) = Wave::reader();
        /// Waits
        Wait(u32) = argument(ticks(TIME));
        /// Waits until no enemy is left, but at most this long
        Clear(u32) = argument_or(ticks(TIME), literal!(30));
        /// Waits until the boss is dead or gone
        Boss(Id<BossKind>) = argument(id());
        /// Marks a place for the timeline, a checkpoint for a continue, and the start of a section for Endless. Names
        /// are unique in a stage
        Bookmark(Name) = argument(text().map(Name::from));
        /// Shows a caption, and goes straight on
        Say(Name) = argument(name_of(Kind::Text));
        /// Shows an alarm, with the mode's `warning` sound
        Warn(Name) = argument(name_of(Kind::Text));
        /// Changes the tune
        Music(Name) = argument(name_of(Kind::Music));
    }
}

record! {
    pub struct Wave as "Wave" {
        /// The enemy
        plane: Id<PlaneKind> = id();
        /// Where and when each enters. Without one, it is one plane
        formation: Option<Id<Formation>> = id().optional();
        /// How each flies. Without one, that is straight down
        path: Option<Id<FlightPath>> = id().optional();
        /// In place of the plane's own
        gun: Option<Id<GunKind>> = id().optional();
        /// Where across the field the formation is placed
        x: f32 = number(PLACE), or 0;
        /// Its height. Without one, that is just above the field
        y: Option<f32> = number(PLACE).optional();
        /// Mirrors the formation, path and patterns, but not `x`
        mirror: bool = flag(), or false;
        /// A pickup that the last plane carries
        drop: Option<Id<PickupKind>> = id().optional();
    }
}

impl Stage {
    /// Each boss's index in the timeline, and its kind.
    pub fn bosses(&self) -> impl Iterator<Item = (usize, Id<BossKind>)> {
        self.timeline.iter().enumerate().filter_map(|(index, entry)| match entry {
            TimelineEntry::Boss(kind) => Some((index, *kind)),
            _ => None,
        })
    }

    /// Each bookmark's index in the timeline, and its name.
    pub fn bookmarks(&self) -> impl Iterator<Item = (usize, &Name)> {
        self.timeline.iter().enumerate().filter_map(|(index, entry)| match entry {
            TimelineEntry::Bookmark(name) => Some((index, name)),
            _ => None,
        })
    }
}

record! {
    pub struct BossKind as "boss" {
        /// Its body, with any parts
        plane: Id<PlaneKind> = id();
        /// The height of its post
        y: f32 = number(PLACE), or 210;
        /// Time to fly there, unarmed and unharmed
        entry: u32 = ticks(0.1..=60.0), or 2.5;
        /// Fought in order. After each, enemy shots are cleared and the boss takes a second to return to its post
        phases: Vec<Phase> = non_empty_list(Phase::reader(), 32);
    }
}

record! {
    pub struct Phase as "phase" {
        /// The phase ends when this much is lost. Without it the boss can't be hurt, and the phase is won by outlasting
        /// it
        hp: Option<u32> = whole(HIT_POINTS).optional();
        /// The phase ends after this long. A phase needs `hp`, `time` or both
        time: Option<u32> = ticks(0.1..=3600.0).optional();
        /// In place of the plane's own
        gun: Option<Id<GunKind>> = id().optional();
        /// Flown from its post
        path: Option<Id<FlightPath>> = id().optional();
        /// For winning the phase
        score: u32 = whole(SCORE), or 0;
        /// Left on winning the phase
        drops: Vec<Id<PickupKind>> = list(id(), 32);
    }
    then(fields) {
        if hp.is_none() && time.is_none() {
            fields.whole.fault("a phase needs `hp` or `time`, or it would never end");
        }
    }
}

record! {
    pub struct Difficulty as "difficulty" {
        /// What patterns see as `rank`
        rank: f64 = double(0.0..=1.0);
    }
}

impl OfKind for Stage {
    const KIND: Kind = Kind::Stage;
}

impl OfKind for BossKind {
    const KIND: Kind = Kind::Boss;
}

impl OfKind for Difficulty {
    const KIND: Kind = Kind::Difficulty;
}
