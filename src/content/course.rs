//! The rules of a side-scrolling course of trunks, as in Canyon.

use glam::Vec2;

use super::loader::Refs;
use super::planes::SCORE;
use super::{Id, Kind, Name, PickupKind, PlaneKind};
use crate::source::Fields;

pub(crate) struct Course {
    /// The size of a tile, in whole units.
    pub cell: Vec2,
    /// Rows of ground at the bottom of the field.
    pub ground_rows: u32,
    pub trunk_width: f32,
    /// Units a second, gained each second.
    pub gravity: f32,
    /// The rate of climb that a tap gives.
    pub lift: f32,
    /// The fastest fall.
    pub fall: f32,
    /// These pairs are the value at the start and the value from `ramp` on.
    pub speed: Vec2,
    /// In rows.
    pub gap: Vec2,
    /// In columns, from one trunk to the next.
    pub spacing: Vec2,
    /// The distance over which the course gets harder.
    pub ramp: f32,
    pub trunk_score: u32,
    pub units_a_metre: f32,
    pub rings: Option<Rings>,
    pub movers: Option<Movers>,
    pub tiles: Tiles,
    /// These take turns, each for `scenery_length` units.
    pub sceneries: Vec<Name>,
    pub scenery_length: f32,
    /// The score that each needs, and its art, which also names its text.
    pub medals: Vec<(u32, Name)>,
    pub lift_sound: Option<Name>,
    pub pass_sound: Option<Name>,
}

pub(crate) struct Rings {
    pub pickup: Id<PickupKind>,
    pub chance: f64,
}

pub(crate) struct Movers {
    pub plane: Id<PlaneKind>,
    pub chance: f64,
    /// The distance at which they start.
    pub from: f32,
    /// How far up and down one swings.
    pub reach: f32,
    /// The distance flown during one swing.
    pub swing: f32,
}

pub(crate) struct Tiles {
    pub root: Name,
    pub middles: Vec<Name>,
    pub cap: Name,
    pub ground_top: Name,
    pub ground_fill: Name,
    pub canopy: Name,
}

impl Course {
    pub(super) fn read(f: &mut Fields, refs: &Refs, field: Vec2) -> Self {
        let tiles = |f: &mut Fields| {
            let [root, cap, ground_top, ground_fill, canopy] =
                ["root", "cap", "ground_top", "ground_fill", "canopy"].map(|name| refs.art(f.need(name)));
            let middles = f.need("middles").some(16).map(|art| refs.art(art)).collect();
            Tiles { root, middles, cap, ground_top, ground_fill, canopy }
        };
        let rings =
            |f: &mut Fields| Rings { pickup: refs.id(f.need("pickup")), chance: f.need("chance").exact(0.0..=1.0) };
        let movers = |f: &mut Fields| Movers {
            plane: refs.id(f.need("plane")),
            chance: f.need("chance").exact(0.0..=1.0),
            from: f.number("from", 0.0..=1e7, 0.0),
            reach: f.need("reach").number(0.0..=500.0),
            swing: f.need("swing").number(50.0..=10_000.0),
        };
        let medal = |f: &mut Fields| (f.need("score").whole(SCORE), refs.art(f.need("art")));
        let cell = f.need("cell").pair(16.0..=200.0).round();
        let (ground_rows, gap) = (f.count("ground_rows", 1..=8, 2), f.need("gap"));
        // Each trunk needs a root and a cap.
        let room = ((field.y / cell.y).floor() - ground_rows as f32 - 4.0).max(0.0);
        if room < 2.0 {
            f.whole.fault("the field has too few rows for ground, trunks and a gap; make `cell` smaller");
        }
        Self {
            cell,
            ground_rows,
            trunk_width: f.number("trunk_width", 1.0..=cell.x, cell.x),
            gravity: f.need("gravity").number(50.0..=10_000.0),
            lift: f.need("lift").number(20.0..=2000.0),
            fall: f.need("fall").number(20.0..=2000.0),
            speed: f.need("speed").pair(20.0..=1000.0),
            gap: gap.pair(2.0..=room.max(2.0)),
            spacing: f.need("spacing").pair(2.0..=40.0),
            ramp: f.need("ramp").number(1.0..=1e7),
            trunk_score: f.count("trunk_score", SCORE, 1),
            units_a_metre: f.number("units_a_metre", 0.01..=1000.0, 10.0),
            rings: f.get("rings").map(|value| value.record(rings)),
            movers: f.get("movers").map(|value| value.record(movers)),
            tiles: f.need("tiles").record(tiles),
            sceneries: f.list("sceneries", 32, |name| refs.name(Kind::Scenery, name)),
            scenery_length: f.number("scenery_length", 1000.0..=1e7, 6000.0),
            medals: f.list("medals", 16, |value| value.record(medal)),
            lift_sound: refs.sound(f.get("lift_sound")),
            pass_sound: refs.sound(f.get("pass_sound")),
        }
    }

    /// One of the pairs, at a distance.
    pub fn ramped(&self, pair: Vec2, distance: f64) -> f32 {
        pair.x + (pair.y - pair.x) * (distance / f64::from(self.ramp)).clamp(0.0, 1.0) as f32
    }
}
