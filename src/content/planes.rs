//! Planes, and the guns, shots and pickups that go with them.

use std::ops::RangeInclusive;

use glam::Vec2;

use super::cycles::Edge;
use super::loader::{Definition, Refs};
use super::{Id, Kind, Name, Table, ticks};
use crate::patterns::Program;
use crate::source::Fields;

pub(super) const SIZE: RangeInclusive<f32> = 1.0..=2000.0;
pub(super) const PLACE: RangeInclusive<f32> = -5000.0..=5000.0;
pub(super) const SPEED: RangeInclusive<f32> = 0.0..=60_000.0;
pub(super) const TIME: RangeInclusive<f32> = 0.0..=3600.0;
pub(super) const HIT_POINTS: RangeInclusive<u32> = 1..=1_000_000;
pub(super) const SCORE: RangeInclusive<u32> = 0..=10_000_000;
const DEFAULT_SPEED: f32 = 100.0;

pub(crate) struct PlaneKind {
    pub art: Name,
    pub size: Vec2,
    pub hitbox: Vec2,
    pub hp: u32,
    pub speed: f32,
    /// A player's speed while focus is held.
    pub focus_speed: f32,
    pub gun: Option<Id<GunKind>>,
    /// A player's guns after one Power pickup, two, and so on.
    pub upgrades: Vec<Id<GunKind>>,
    /// A player's guns while focus is held: one for each level of power.
    pub focus_guns: Vec<Id<GunKind>>,
    /// Whether the menus offer it as a ship.
    pub selectable: bool,
    /// It lies under everything, and can't be rammed.
    pub ground: bool,
    /// It is only seen: nothing touches it, and it isn't counted.
    pub intangible: bool,
    pub score: u32,
    pub drops: Vec<Id<PickupKind>>,
    pub parts: Vec<Part>,
    /// Whether it points along its flight.
    pub turns: bool,
    pub trim: Vec<Trim>,
    /// Heard when it dies.
    pub sound: Option<Name>,
}

/// A plane that rides on another, and can be shot off.
pub(crate) struct Part {
    pub plane: Id<PlaneKind>,
    pub at: Vec2,
    pub mirror: bool,
    pub scale: f32,
    /// Drawn beneath its parent.
    pub under: bool,
    offset: usize,
}

/// A moving decoration.
pub(crate) struct Trim {
    pub art: Name,
    pub at: Vec2,
    pub scale: f32,
    /// Degrees, clockwise.
    pub angle: f32,
    /// Turns a second. Without it, the art whirls edge-on like a propeller.
    pub spin: Option<f32>,
}

impl Definition for PlaneKind {
    const KIND: Kind = Kind::Plane;

    fn read(f: &mut Fields, refs: &Refs) -> Self {
        let size = f.need("size").pair(SIZE);
        let speed = f.number("speed", SPEED, DEFAULT_SPEED);
        let part = |f: &mut Fields| {
            let plane = f.need("plane");
            Part {
                plane: refs.id(plane),
                at: f.pair("at", PLACE, Vec2::ZERO),
                mirror: f.flag("mirror", false),
                scale: f.number("scale", 0.1..=4.0, 1.0),
                under: f.flag("under", false),
                offset: plane.offset(),
            }
        };
        let trim = |f: &mut Fields| Trim {
            art: refs.art(f.need("art")),
            at: f.pair("at", PLACE, Vec2::ZERO),
            scale: f.number("scale", 0.1..=10.0, 1.0),
            angle: f.number("angle", -360.0..=360.0, 0.0),
            spin: f.get("spin").map(|spin| spin.number(-100.0..=100.0)),
        };
        Self {
            art: refs.art(f.need("art")),
            size,
            hitbox: f.pair("hitbox", SIZE, size),
            hp: f.count("hp", HIT_POINTS, 1),
            speed,
            focus_speed: f.number("focus_speed", SPEED, speed),
            gun: refs.maybe(f.get("gun")),
            upgrades: f.list("upgrades", 16, |gun| refs.id(gun)),
            focus_guns: f.list("focus_guns", 17, |gun| refs.id(gun)),
            selectable: f.flag("selectable", false),
            ground: f.flag("ground", false),
            intangible: f.flag("intangible", false),
            score: f.count("score", SCORE, 0),
            drops: f.list("drops", 32, |pickup| refs.id(pickup)),
            parts: f.list("parts", 16, |value| value.record(part)),
            turns: f.flag("turns", false),
            trim: f.list("trim", 16, |value| value.record(trim)),
            sound: refs.sound(f.get("sound")),
        }
    }
}

impl PlaneKind {
    /// A player's gun at a level of power.
    pub fn gun_at(&self, power: u32, focused: bool) -> Option<Id<GunKind>> {
        let at = |guns: &[Id<GunKind>], level: u32| guns.get(level as usize).or(guns.last()).copied();
        let plain = power.checked_sub(1).and_then(|level| at(&self.upgrades, level)).or(self.gun);
        at(&self.focus_guns, power).filter(|_| focused).or(plain)
    }

    pub(super) fn part_edges(planes: &Table<Self>) -> Vec<Edge> {
        let parts = planes.iter().flat_map(|(id, _, plane)| plane.parts.iter().map(move |part| (id, part)));
        let edge = |(id, part): (Id<Self>, &Part)| {
            let name = planes.names.get(part.plane.0 as usize)?.to_string();
            Some(Edge { from: (id.0, 0), to: (part.plane.0, 0), name, offset: part.offset })
        };
        parts.filter_map(edge).collect()
    }
}

pub(crate) struct GunKind {
    pub shot: Id<ShotKind>,
    /// Without one, the gun fires one shot straight ahead.
    pub pattern: Option<Id<Program>>,
    /// Ticks from the end of one firing to the start of the next.
    pub reload: u32,
    /// Ticks on the field before the first.
    pub delay: u32,
    pub muzzle: Vec2,
    pub sound: Option<Name>,
}

impl Definition for GunKind {
    const KIND: Kind = Kind::Gun;

    fn read(f: &mut Fields, refs: &Refs) -> Self {
        let reload = f.number("reload", TIME, 0.5);
        Self {
            shot: refs.id(f.need("shot")),
            pattern: f.get("pattern").map(|pattern| refs.program(pattern)),
            reload: ticks(reload).max(1),
            delay: ticks(f.number("delay", TIME, reload)),
            muzzle: f.pair("muzzle", PLACE, Vec2::ZERO),
            sound: refs.sound(f.get("sound")),
        }
    }
}

pub(crate) struct ShotKind {
    pub art: Name,
    pub attack: u32,
    pub hp: u32,
    pub speed: f32,
    /// How far ahead of its centre its leading point is.
    pub lead: f32,
    /// How near to a hitbox the leading point must come.
    pub radius: f32,
    /// Turns a second. Without it, the art points along the flight.
    pub spin: Option<f32>,
}

impl Definition for ShotKind {
    const KIND: Kind = Kind::Shot;

    fn read(f: &mut Fields, refs: &Refs) -> Self {
        Self {
            art: refs.art(f.need("art")),
            attack: f.count("attack", 0..=1_000_000, 1),
            hp: f.count("hp", 1..=1000, 1),
            speed: f.number("speed", SPEED, DEFAULT_SPEED),
            lead: f.number("lead", 0.0..=500.0, 0.0),
            radius: f.number("radius", 0.0..=500.0, 0.0),
            spin: f.get("spin").map(|spin| spin.number(-100.0..=100.0)),
        }
    }
}

pub(crate) struct PickupKind {
    pub art: Name,
    pub hitbox: Vec2,
    pub gives: Option<Gift>,
    pub score: u32,
    pub speed: f32,
    /// It flies to a player who comes this near.
    pub magnet: f32,
    pub sound: Option<Name>,
}

#[derive(Clone, Copy)]
pub(crate) enum Gift {
    Power,
    Repair,
    /// For this many ticks.
    Shield(u32),
}

impl Definition for PickupKind {
    const KIND: Kind = Kind::Pickup;

    fn read(f: &mut Fields, refs: &Refs) -> Self {
        let gives = f.get("gives").and_then(|gift| {
            Some(match gift.tag("gift", &["Power", "Repair", "Shield"])? {
                "Power" => gift.record(|_| Gift::Power),
                "Repair" => gift.record(|_| Gift::Repair),
                _ => Gift::Shield(ticks(gift.only().number(TIME))),
            })
        });
        Self {
            art: refs.art(f.need("art")),
            hitbox: f.pair("hitbox", SIZE, Vec2::splat(56.0)),
            gives,
            score: f.count("score", SCORE, 0),
            speed: f.number("speed", 10.0..=2000.0, DEFAULT_SPEED),
            magnet: f.number("magnet", 0.0..=2000.0, 0.0),
            sound: refs.sound(f.get("sound")),
        }
    }
}
