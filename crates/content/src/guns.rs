//! Guns and their shots.

use cloudbreak_patterns::{Condition, Program};
use cloudbreak_source::schema::{Declared, Reader, either, flag, number, pair, whole};
use cloudbreak_source::{Value, record};
use glam::Vec2;

use crate::colour::{Rgba, colour};
use crate::kind::Kind;
use crate::readers::{DAMAGE, HIT_POINTS, OfKind, PLACE, SCORE, SPEED, TIME, art_id, id, sound_id, ticks};
use crate::table::{Id, Name};

/// What a mounted gun's `when` sees of its plane, in this order.
pub const PLANE_FACTS: [&str; 5] = ["health", "parts", "power", "focus", "age"];

record! {
    pub struct GunKind as "gun" {
        /// The kind of shot, where the pattern names none
        shot: Id<ShotKind> = id();
        /// Without one, the gun fires one shot straight ahead
        pattern: Option<Id<Program>> = id().optional();
        /// In place of a pattern: a laser straight ahead, which burns for as long as the gun is in use
        beam: Option<SteadyBeam> = SteadyBeam::reader().optional();
        /// From the end of the pattern to its next start
        reload: u32 = ticks(TIME), or 0.5;
        /// Time on the field before it first fires
        delay: u32 = ticks(TIME), or_else "`reload`" => reload;
        /// From the plane's centre
        muzzle: Vec2 = pair(PLACE), or (0, 0);
        /// Heard as it fires
        sound: Option<Name> = sound_id();
    }
    then(fields) {
        let reload = reload.max(1);
        if beam.is_some() && pattern.is_some() {
            fields.place_of("beam").fault("give either `pattern` or `beam`");
        }
    }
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
        /// Multiplies the art's size, `lead` and `radius`
        size: f32 = number(0.05..=16.0), or 1;
        /// Recolours its art
        tint: Option<Rgba> = colour().optional();
        /// The length of a streak of light behind it
        trail: f32 = number(0.0..=500.0), or 0;
        /// It leaves smoke, as a missile does
        smoke: bool = flag(), or false;
        /// With these hit points, an enemy's shot can be shot down
        health: Option<u32> = whole(HIT_POINTS).optional();
        /// For shooting it down
        score: u32 = whole(SCORE), or 0;
        /// When a ship's shot hits, it also hurts the other enemies that are this near
        blast: f32 = number(0.0..=500.0), or 0;
    }
    then(_fields) { let (lead, radius) = (lead * size, radius * size); }
}

record! {
    pub struct SteadyBeam as "beam" {
        /// The middle 60% of it hurts
        width: f32 = number(1.0..=500.0), or 16;
        /// How far it reaches
        length: f32 = number(1.0..=3000.0), or 3000;
        /// Otherwise a ship's beam stops at the first enemy
        pierces: bool = flag(), or false;
        /// For how long it is at first a thin, harmless line
        warning: u32 = ticks(0.0..=60.0), or 0;
    }
}

record! {
    pub struct MountedGun as "mounted gun" {
        /// The gun
        gun: Id<GunKind> = id();
        /// From the plane's centre, in place of the gun's own
        muzzle: Option<Vec2> = pair(PLACE).optional();
        /// Turns its `Ahead`
        angle: f32 = number(-360.0..=360.0), or 0;
        /// Mirrors its pattern
        mirror: bool = flag(), or false;
        /// It fires only while this holds
        when: Option<Condition> = Condition::reader(&PLANE_FACTS).optional();
    }
}

impl MountedGun {
    pub(crate) fn short_or_long<'a>() -> Reader<'a, Self> {
        let plain = |gun| Self { gun, muzzle: None, angle: 0.0, mirror: false, when: None };
        either(Value::is_record, Self::reader(), id().map(plain))
    }
}

impl OfKind for GunKind {
    const KIND: Kind = Kind::Gun;
}

impl OfKind for ShotKind {
    const KIND: Kind = Kind::Shot;
}
