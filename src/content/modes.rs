//! A mode's rules.

use glam::Vec2;

use super::loader::{Definition, Refs};
use super::planes::{PLACE, TIME};
use super::{Break, Chain, Course, Difficulty, Endless, Id, Interlude, Kind, Name, PlaneKind, ticks};
use crate::source::{Fields, Value};

pub(crate) struct Mode {
    /// Its place on the title screen. Without one it isn't listed.
    pub order: Option<u32>,
    pub field: Vec2,
    /// In ticks: input, movement, collision, cleanup, rendering.
    pub periods: [u32; 5],
    pub broad_phase: BroadPhase,
    pub steering: Steering,
    pub ship: Id<PlaneKind>,
    pub start: Vec2,
    pub scenery: Option<Name>,
    pub music: Option<Name>,
    pub sounds: Sounds,
    /// Whether enemy shots are drawn above everything, or with the player's below the planes.
    pub shots_on_top: bool,
    /// How far outside the field a shot is done.
    pub shot_margin: f32,
    pub enemy_margin: f32,
    pub ram: Ram,
    /// Ticks that an explosion lasts.
    pub explosion: u32,
    /// Ticks for which a player who was hit can't be hit again.
    pub safety: u32,
    /// A hit on a player clears the enemy shots this near.
    pub mercy: f32,
    /// Enemies hold their fire this near to a player, and below one.
    pub hold_fire: Option<f32>,
    pub spawns: Vec<Spawner>,
    /// Whether it plays the campaign's stages: in order, unless it is `endless`.
    pub stages: bool,
    pub endless: Option<Endless>,
    /// Whether its seed is the UTC date, and its ship and difficulty are the same for everyone.
    pub daily: bool,
    pub interlude: Interlude,
    pub the_break: Option<Break>,
    pub chain: Option<Chain>,
    pub difficulty: Option<Id<Difficulty>>,
    pub course: Option<Course>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BroadPhase {
    AllPairs,
    Lanes(u32),
    /// With cells of this size.
    Grid(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Steering {
    /// A press on the plane starts a drag that centres it on the pointer.
    Grab,
    /// A drag from anywhere, or the mouse with no button held, moves the plane by as much.
    Relative,
    /// One button, and no steering.
    Tap,
}

/// What happens while a player and an enemy overlap.
pub(crate) struct Ram {
    pub damage: u32,
    pub every: u32,
    /// Ticks for which a rammed enemy is still drawn.
    pub linger: u32,
}

#[derive(Default)]
pub(crate) struct Sounds {
    pub hit: Option<Name>,
    pub hurt: Option<Name>,
    pub warning: Option<Name>,
    pub laser: Option<Name>,
    pub won: Option<Name>,
    pub lost: Option<Name>,
}

/// A chance, at every interval, that one of some planes enters in a random lane.
pub(crate) struct Spawner {
    pub every: u32,
    pub chance: f64,
    pub lanes: u32,
    pub planes: Vec<Id<PlaneKind>>,
}

fn interval(f: &mut Fields, name: &'static str, default: u32) -> u32 {
    f.get(name).map_or(default, |time| ticks(time.number(0.01..=60.0)).max(1))
}

impl BroadPhase {
    fn read(value: Value) -> Self {
        match value.tag("broad phase", &["Lanes", "Grid", "AllPairs"]) {
            Some("Lanes") => Self::Lanes(value.argument().map_or(10, |count| count.whole(1..=256))),
            Some("Grid") => Self::Grid(value.pair(16.0..=1000.0)),
            _ => Self::AllPairs,
        }
    }
}

/// Each module's period in ticks, where a mode states none.
const PERIODS: [(&str, u32); 5] = [("input", 1), ("movement", 1), ("collision", 1), ("cleanup", 30), ("rendering", 1)];

impl Definition for Mode {
    const KIND: Kind = Kind::Mode;

    fn read(f: &mut Fields, refs: &Refs) -> Self {
        let periods = |f: &mut Fields| PERIODS.map(|(name, default)| interval(f, name, default));
        let sounds = |f: &mut Fields| {
            let [hit, hurt, warning, laser, won, lost] =
                ["hit", "hurt", "warning", "laser", "won", "lost"].map(|name| refs.sound(f.get(name)));
            Sounds { hit, hurt, warning, laser, won, lost }
        };
        let ram = |f: &mut Fields| Ram {
            damage: f.count("damage", 0..=1_000_000, 1),
            every: interval(f, "every", 1),
            linger: ticks(f.number("linger", 0.0..=10.0, 0.0)),
        };
        let spawner = |f: &mut Fields| Spawner {
            every: interval(f, "every", 3),
            chance: f.need("chance").exact(0.0..=1.0),
            lanes: f.count("lanes", 1..=256, 10),
            planes: f.need("planes").some(64).map(|plane| refs.id(plane)).collect(),
        };
        let steerings = [("Relative", Steering::Relative), ("Grab", Steering::Grab), ("Tap", Steering::Tap)];
        let endless = f.get("endless").map(|value| value.record(Endless::read));
        let field = f.pair("field", 240.0..=2000.0, Vec2::new(480.0, 720.0));
        Self {
            order: f.get("order").map(|order| order.whole(0..=1000)),
            field,
            periods: f.get("periods").map_or(PERIODS.map(|(_, ticks)| ticks), |value| value.record(periods)),
            broad_phase: f.get("broad_phase").map_or(BroadPhase::Lanes(10), BroadPhase::read),
            steering: f.get("steering").map_or(Steering::Relative, |value| value.choice("steering", &steerings)),
            ship: refs.id(f.need("ship")),
            start: f.pair("start", PLACE, Vec2::new(0.0, -field.y / 3.0)),
            scenery: f.get("scenery").map(|name| refs.name(Kind::Scenery, name)),
            music: f.get("music").map(|name| refs.name(Kind::Music, name)),
            sounds: f.get("sounds").map(|value| value.record(sounds)).unwrap_or_default(),
            shots_on_top: f.flag("shots_on_top", true),
            shot_margin: f.number("shot_margin", 0.0..=1000.0, 10.0),
            enemy_margin: f.number("enemy_margin", 0.0..=1000.0, 100.0),
            ram: f.get("ram").map_or(Ram { damage: 1, every: 1, linger: 0 }, |value| value.record(ram)),
            explosion: ticks(f.number("explosion", 0.05..=10.0, 0.5)),
            safety: ticks(f.number("safety", TIME, 0.0)),
            mercy: f.number("mercy", 0.0..=5000.0, 0.0),
            hold_fire: f.get("hold_fire").map(|near| near.number(0.0..=5000.0)),
            spawns: f.list("spawns", 16, |value| value.record(spawner)),
            stages: f.flag("stages", false) || endless.is_some(),
            endless,
            daily: f.flag("daily", false),
            interlude: f.get("interlude").map(|value| value.record(|f| Interlude::read(f, refs))).unwrap_or_default(),
            the_break: f.get("break").map(|value| value.record(|f| Break::read(f, refs))),
            chain: f.get("chain").map(|value| value.record(Chain::read)),
            difficulty: refs.maybe(f.get("difficulty")),
            course: f.get("course").map(|value| value.record(|f| Course::read(f, refs, field))),
        }
    }
}
