//! Planes, and the guns, shots and pickups that go with them.

use cloudbreak_patterns::Program;
use cloudbreak_source::schema::{Declared, argument, flag, list, number, pair, whole};
use cloudbreak_source::{choice, record};
use glam::Vec2;

use crate::cycles::Edge;
use crate::kind::Kind;
use crate::readers::{DAMAGE, HIT_POINTS, OfKind, PLACE, SCORE, SIZE, SPEED, TIME, art_id, id, sound_id, ticks};
use crate::table::{Id, Name, Table};

/// Parts of one plane, at any depth.
pub const MAX_PARTS: usize = 64;

record! {
    pub struct PlaneKind as "plane" {
        /// Nose down for an enemy, nose up for a ship
        art: Name = art_id();
        /// Width and height. The art is stretched to it
        size: Vec2 = pair(SIZE);
        /// Width and height, about its centre
        hitbox: Vec2 = pair(SIZE), or_else "`size`" => size;
        /// Hit points. A boss's come from its phases
        hp: u32 = whole(HIT_POINTS), or 1;
        /// An enemy with no path flies straight down at this. A ship flies at it by keys or stick
        speed: f32 = number(SPEED), or 100;
        /// Its gun
        gun: Option<Id<GunKind>> = id().optional();
        /// For shooting it down
        score: u32 = whole(SCORE), or 0;
        /// The pickups that it leaves
        drops: Vec<Id<PickupKind>> = list(id(), 32);
        /// Heard when it dies
        sound: Option<Name> = sound_id();
        /// It points along its flight. A part turns with its parent instead
        turns: bool = flag(), or false;
        /// It lies under everything and can't be rammed
        ground: bool = flag(), or false;
        /// Nothing touches it or aims at it, and it isn't counted as a kill. `Clear` waits for it as for any enemy
        intangible: bool = flag(), or false;
        /// Planes that ride on it. Each can be shot off, and dies with it. A hit on a ship's part is no hit on the player
        parts: Vec<Part> = list(Part::reader(), 16);
        /// Moving decorations
        trim: Vec<Trim> = list(Trim::reader(), 16);
        /// The menus offer it as a ship
        selectable: bool = flag(), or false;
        /// A ship's speed while focus is held
        focus_speed: f32 = number(SPEED), or_else "`speed`" => speed;
        /// A ship's guns after one `Power` pickup, two, and so on
        upgrades: Vec<Id<GunKind>> = list(id(), 16);
        /// A ship's guns while focus is held, for each level of power from 0. The last serves all higher levels
        focus_guns: Vec<Id<GunKind>> = list(id(), 17);
    }
}

record! {
    pub struct Part as "part" {
        /// The plane that rides
        plane: Id<PlaneKind> = id();
        /// From the parent's centre
        at: Vec2 = pair(PLACE), or (0, 0);
        /// Swaps its left and right
        mirror: bool = flag(), or false;
        /// Multiplies its size
        scale: f32 = number(0.1..=4.0), or 1;
        /// Drawn beneath the parent
        under: bool = flag(), or false;
    }
    also {
        /// Where the file names the plane, for reporting a cycle.
        offset: usize,
    }
    then(fields) { let offset = fields.place_of("plane").offset(); }
}

record! {
    pub struct Trim as "trim" {
        /// Its picture
        art: Name = art_id();
        /// From the plane's centre
        at: Vec2 = pair(PLACE), or (0, 0);
        /// Multiplies its size
        scale: f32 = number(0.1..=10.0), or 1;
        /// Turns it
        angle: f32 = number(-360.0..=360.0), or 0;
        /// Turns a second. Without it, the art whirls edge-on like a propeller
        spin: Option<f32> = number(-100.0..=100.0).optional();
    }
}

impl PlaneKind {
    /// A player's gun at a level of power.
    pub fn gun_at(&self, power: u32, focused: bool) -> Option<Id<GunKind>> {
        let at = |guns: &[Id<GunKind>], level: u32| guns.get(level as usize).or(guns.last()).copied();
        let plain = power.checked_sub(1).and_then(|level| at(&self.upgrades, level)).or(self.gun);
        at(&self.focus_guns, power).filter(|_| focused).or(plain)
    }

    /// How many planes enter as one of this kind: itself, and its parts up to their limit.
    pub fn count_with_parts(planes: &Table<Self>, kind: Id<Self>) -> usize {
        Self::count_up_to(planes, kind, 1 + MAX_PARTS)
    }

    pub(crate) fn has_too_many_parts(planes: &Table<Self>, kind: Id<Self>) -> bool {
        Self::count_up_to(planes, kind, 2 + MAX_PARTS) > 1 + MAX_PARTS
    }

    /// It ends even on a cycle, or on an id that wasn't found.
    fn count_up_to(planes: &Table<Self>, kind: Id<Self>, most: usize) -> usize {
        let parts = planes.items.get(kind.0 as usize).map_or(&[][..], |plane| &plane.parts);
        let add = |count: usize, part: &Part| {
            if count < most { count + Self::count_up_to(planes, part.plane, most - count) } else { count }
        };
        parts.iter().fold(1, add)
    }

    pub(crate) fn part_edges(planes: &Table<Self>) -> Vec<Edge> {
        let parts = planes.iter().flat_map(|(id, _, plane)| plane.parts.iter().map(move |part| (id, part)));
        let edge = |(id, part): (Id<Self>, &Part)| {
            let name = planes.names.get(part.plane.0 as usize)?.to_string();
            Some(Edge { from: (id.0, 0), to: (part.plane.0, 0), name, offset: part.offset })
        };
        parts.filter_map(edge).collect()
    }
}

record! {
    pub struct GunKind as "gun" {
        /// The kind of shot, where the pattern names none
        shot: Id<ShotKind> = id();
        /// Without one, the gun fires one shot straight ahead
        pattern: Option<Id<Program>> = id().optional();
        /// From the end of the pattern to its next start
        reload: u32 = ticks(TIME), or 0.5;
        /// Time on the field before it first fires
        delay: u32 = ticks(TIME), or_else "`reload`" => reload;
        /// From the plane's centre
        muzzle: Vec2 = pair(PLACE), or (0, 0);
        /// Heard as it fires
        sound: Option<Name> = sound_id();
    }
    then(_fields) { let reload = reload.max(1); }
}

record! {
    pub struct ShotKind as "shot" {
        /// Drawn pointing up, at its own size
        art: Name = art_id();
        /// Used where the pattern gives none
        speed: f32 = number(SPEED), or 100;
        /// Hit points taken by a hit. With 0 it passes through every plane, and can't be grazed
        attack: u32 = whole(DAMAGE), or 1;
        /// Planes that it can hit; more than 1 pierces
        hp: u32 = whole(1..=1000), or 1;
        /// How far ahead of its centre the point that hits is
        lead: f32 = number(0.0..=500.0), or 0;
        /// How near to a hitbox that point must come, in any direction
        radius: f32 = number(0.0..=500.0), or 0;
        /// Turns a second. Without it, the art points along the flight
        spin: Option<f32> = number(-100.0..=100.0).optional();
    }
}

record! {
    pub struct PickupKind as "pickup" {
        /// Drawn at its own size
        art: Name = art_id();
        /// What it does for the player
        gives: Option<PickupEffect> = PickupEffect::reader().optional();
        /// For collecting it
        score: u32 = whole(SCORE), or 0;
        /// Width and height
        hitbox: Vec2 = pair(SIZE), or (56, 56);
        /// Of its fall
        speed: f32 = number(10.0..=2000.0), or 100;
        /// It flies to a player who comes this near
        magnet: f32 = number(0.0..=2000.0), or 0;
        /// Heard when it is collected
        sound: Option<Name> = sound_id();
    }
}

choice! {
    /// What a pickup gives.
    #[derive(Clone, Copy)]
    pub enum PickupEffect as "gift" {
        /// The ship's next gun
        Power;
        /// A hit point
        Repair;
        /// No harm for so long
        Shield(u32) = argument(ticks(TIME));
    }
}

impl OfKind for PlaneKind {
    const KIND: Kind = Kind::Plane;
}

impl OfKind for GunKind {
    const KIND: Kind = Kind::Gun;
}

impl OfKind for ShotKind {
    const KIND: Kind = Kind::Shot;
}

impl OfKind for PickupKind {
    const KIND: Kind = Kind::Pickup;
}
