//! Stages, their bosses, and the levels of difficulty that they are played at.

use super::loader::{Definition, Refs};
use super::planes::{HIT_POINTS, PLACE, SCORE, TIME};
use super::{FlightPath, Formation, GunKind, Id, Kind, Name, PickupKind, PlaneKind, ticks};
use crate::source::{Fields, Value};

const MAX_BEATS: usize = 5000;

pub(crate) struct Stage {
    /// Its place in the campaign. Without one, it is only played alone.
    pub order: Option<u32>,
    /// The player's level of power in a run that starts here.
    pub power: u32,
    pub scenery: Option<Name>,
    pub music: Option<Name>,
    pub timeline: Vec<Beat>,
}

/// One entry of a stage's timeline.
pub(crate) enum Beat {
    Bookmark(Name),
    Wait(u32),
    /// Waits until no enemy is left, or for this many ticks.
    Clear(u32),
    Wave(Wave),
    /// Waits until the boss is dead or gone.
    Boss(Id<BossKind>),
    Say(Name),
    Warn(Name),
    Music(Name),
}

pub(crate) struct Wave {
    pub plane: Id<PlaneKind>,
    pub path: Option<Id<FlightPath>>,
    pub formation: Option<Id<Formation>>,
    pub gun: Option<Id<GunKind>>,
    pub x: f32,
    /// Just above the field by default.
    pub y: Option<f32>,
    pub mirror: bool,
    /// Carried by the last plane.
    pub drop: Option<Id<PickupKind>>,
}

impl Beat {
    fn read(value: Value, refs: &Refs) -> Option<Self> {
        let kinds = ["Wave", "Wait", "Clear", "Boss", "Bookmark", "Say", "Warn", "Music"];
        Some(match value.tag("timeline entry", &kinds)? {
            "Bookmark" => Self::Bookmark(value.only().text()?.into()),
            "Wait" => Self::Wait(ticks(value.only().number(TIME))),
            "Clear" => Self::Clear(ticks(value.argument().map_or(30.0, |most| most.number(TIME)))),
            "Boss" => Self::Boss(refs.id(value.only())),
            "Say" => Self::Say(refs.name(Kind::Text, value.only())),
            "Warn" => Self::Warn(refs.name(Kind::Text, value.only())),
            "Music" => Self::Music(refs.name(Kind::Music, value.only())),
            _ => Self::Wave(value.record(|f| Wave {
                plane: refs.id(f.need("plane")),
                path: refs.maybe(f.get("path")),
                formation: refs.maybe(f.get("formation")),
                gun: refs.maybe(f.get("gun")),
                x: f.number("x", PLACE, 0.0),
                y: f.get("y").map(|y| y.number(PLACE)),
                mirror: f.flag("mirror", false),
                drop: refs.maybe(f.get("drop")),
            })),
        })
    }
}

impl Definition for Stage {
    const KIND: Kind = Kind::Stage;

    fn read(f: &mut Fields, refs: &Refs) -> Self {
        let mut bookmarks = std::collections::BTreeSet::new();
        let beat = |value: Value| {
            let beat = Beat::read(value, refs)?;
            if matches!(&beat, Beat::Bookmark(name) if !bookmarks.insert(name.to_lowercase())) {
                value.fault("this stage already has a bookmark of this name");
            }
            Some(beat)
        };
        Self {
            order: f.get("order").map(|order| order.whole(0..=1000)),
            power: f.count("power", 0..=16, 0),
            scenery: f.get("scenery").map(|name| refs.name(Kind::Scenery, name)),
            music: f.get("music").map(|name| refs.name(Kind::Music, name)),
            timeline: f.need("timeline").some(MAX_BEATS).filter_map(beat).collect(),
        }
    }
}

impl Stage {
    /// Each boss's place in the timeline, and its kind.
    pub fn bosses(&self) -> impl Iterator<Item = (usize, Id<BossKind>)> {
        self.timeline.iter().enumerate().filter_map(|(index, beat)| match beat {
            Beat::Boss(kind) => Some((index, *kind)),
            _ => None,
        })
    }

    /// Each bookmark's place in the timeline, and its name.
    pub fn bookmarks(&self) -> impl Iterator<Item = (usize, &Name)> {
        self.timeline.iter().enumerate().filter_map(|(index, beat)| match beat {
            Beat::Bookmark(name) => Some((index, name)),
            _ => None,
        })
    }
}

pub(crate) struct BossKind {
    pub plane: Id<PlaneKind>,
    /// The height at which it fights.
    pub y: f32,
    /// Ticks that it takes to get there, unharmed and unarmed.
    pub entry: u32,
    pub phases: Vec<Phase>,
}

pub(crate) struct Phase {
    /// The phase ends when this much is lost or `time` is up. With no hit points it can't be hurt.
    pub hp: Option<u32>,
    pub time: Option<u32>,
    pub gun: Option<Id<GunKind>>,
    pub path: Option<Id<FlightPath>>,
    /// For ending it by damage.
    pub score: u32,
    pub drops: Vec<Id<PickupKind>>,
}

impl Definition for BossKind {
    const KIND: Kind = Kind::Boss;

    fn read(f: &mut Fields, refs: &Refs) -> Self {
        let phase = |f: &mut Fields| {
            let hp = f.get("hp").map(|hp| hp.whole(HIT_POINTS));
            let time = f.get("time").map(|time| ticks(time.number(0.1..=3600.0)));
            if hp.is_none() && time.is_none() {
                f.whole.fault("a phase needs `hp` or `time`, or it would never end");
            }
            Phase {
                hp,
                time,
                gun: refs.maybe(f.get("gun")),
                path: refs.maybe(f.get("path")),
                score: f.count("score", SCORE, 0),
                drops: f.list("drops", 32, |pickup| refs.id(pickup)),
            }
        };
        Self {
            plane: refs.id(f.need("plane")),
            y: f.number("y", PLACE, 210.0),
            entry: ticks(f.number("entry", 0.1..=60.0, 2.5)),
            phases: f.need("phases").some(32).map(|value| value.record(phase)).collect(),
        }
    }
}

pub(crate) struct Difficulty {
    /// What patterns see as `rank`.
    pub rank: f64,
}

impl Definition for Difficulty {
    const KIND: Kind = Kind::Difficulty;

    fn read(f: &mut Fields, _: &Refs) -> Self {
        Self { rank: f.need("rank").exact(0.0..=1.0) }
    }
}
