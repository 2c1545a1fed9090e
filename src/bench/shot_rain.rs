//! The scene of `shots` and `draw`: guns along the top rain plain shots on a player, who grazes some and is hit by
//! some. It is defined twice: as content for the engine, and as plain arithmetic for the baselines.

use bevy::prelude::*;
use cloudbreak_patterns::{heading_vector, mix, seconds};

use super::scene::{setup_of_files, spawn_turret};
use crate::engine::objects::{Life, Place, Shot};
use crate::engine::run::Run;
use crate::engine::setup::Setup;
use crate::engine::space::Bounds;

/// In ticks, approximately.
const SHOT_LIFETIME: usize = 240;
/// Ticks after which as many shots are freed as are fired.
pub(super) const WARM_UP: usize = SHOT_LIFETIME + 60;
/// The field and its margin, from the centre.
pub(super) const LIMIT: Vec2 = Vec2::new(250.0, 370.0);
pub(super) const PLAYER: Vec2 = Vec2::new(0.0, -240.0);
pub(super) const GRAZE: f32 = 30.0;
const HITBOX: f32 = 6.0;
pub(super) const RADIUS: f32 = 4.5;
const SPEED: f32 = 180.0;
const SPREAD: f64 = 20.0;

#[derive(Clone, Copy, Resource)]
pub(super) struct ShotRain {
    guns: usize,
    fan: usize,
}

/// What a baseline counts.
#[derive(Default, Resource)]
pub(super) struct HitCounts {
    pub grazes: u64,
    pub hits: u64,
}

impl HitCounts {
    /// Tests a shot that has just flown against the player and the field. Says whether it lives on.
    #[inline]
    pub fn test(&mut self, at: Vec2, velocity: Vec2, grazed: &mut bool) -> bool {
        self.test_path(at - velocity * seconds(1), at, grazed)
    }

    #[inline]
    pub fn test_path(&mut self, from: Vec2, at: Vec2, grazed: &mut bool) -> bool {
        if at.distance_squared(PLAYER) >= GRAZE * GRAZE {
            return at.abs().cmple(LIMIT).all();
        }
        let hit = Bounds::around(PLAYER, Vec2::splat(HITBOX)).circle_entry(from, at, RADIUS).is_some();
        self.hits += u64::from(hit);
        self.grazes += u64::from(!hit && !std::mem::replace(grazed, true));
        !hit
    }

    /// The number of living shots, and a checksum of their places and of the counts.
    pub fn result(&self, places: impl Iterator<Item = Vec2>) -> (u64, u64) {
        let hash = |at: Vec2| mix(u64::from(at.x.to_bits()) << 32 | u64::from(at.y.to_bits()));
        places.fold((0, mix(mix(self.grazes) ^ self.hits)), |(count, sum), at| (count + 1, sum.wrapping_add(hash(at))))
    }
}

impl ShotRain {
    /// With about this many shots alive.
    pub fn new(shots: usize) -> Self {
        let guns = shots.div_ceil(10_000);
        Self { guns, fan: shots.div_ceil(guns * SHOT_LIFETIME - guns * SHOT_LIFETIME / 40) }
    }

    fn muzzles(self) -> impl Iterator<Item = Vec2> {
        (0..self.guns).map(move |gun| Vec2::new(200.0 * (gun as f32 + 0.5) / self.guns as f32 - 100.0, 350.0))
    }

    /// The place and velocity of each shot of one tick.
    pub fn volley(self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let heading = move |number: usize| 180.0 - SPREAD / 2.0 + SPREAD / (self.fan - 1) as f64 * number as f64;
        self.muzzles()
            .flat_map(move |at| (0..self.fan).map(move |number| (at, heading_vector(heading(number)) * SPEED)))
    }

    pub fn setup(self) -> Setup {
        range_setup(&format!("[Fan(count: {}, spread: {SPREAD})]", self.fan))
    }

    /// Puts the guns in a run of [`Self::setup`].
    pub fn spawn_guns(self, world: &mut World) {
        self.muzzles().for_each(|at| spawn_turret(world, "turret", at));
    }
}

/// The files of a player who stays still and can graze.
pub(super) fn player_files(more_of_mode: &str) -> [(String, String); 2] {
    let the_break = format!(
        "(graze: {GRAZE}, graze_score: 1, near: 0, reach: 100, time: 1, start: 0, ready: 1, graze_gain: 0, kill_gain: 0)"
    );
    [
        ("modes/bench.ron".into(), format!(r#"(ship: "ship", break: {the_break}, {more_of_mode})"#)),
        ("planes/ship.ron".into(), format!(r#"(art: "skylark", size: (56, 52), hitbox: ({HITBOX}, {HITBOX}))"#)),
    ]
}

/// With that player, and a plane `turret` that runs this pattern in every tick.
pub(super) fn range_setup(pattern: &str) -> Setup {
    let orb = format!(r#"(art: "orb", speed: {SPEED}, radius: {RADIUS})"#);
    let files = [
        ("planes/turret.ron", r#"(art: "orb", size: (8, 8), speed: 0, gun: "hail")"#),
        ("guns/hail.ron", r#"(shot: "orb", pattern: "hail", reload: 0)"#),
        ("patterns/hail.ron", pattern),
        ("shots/orb.ron", &orb),
    ];
    let files = files.map(|(name, text)| (name.into(), text.into())).into_iter().chain(player_files(""));
    setup_of_files(&files.collect()).expect("a scene's own content is sound")
}

/// As [`HitCounts::result`], of the engine's run.
pub(super) fn result(world: &mut World) -> (u64, u64) {
    let mut shots = world.query_filtered::<(&Place, &Life), With<Shot>>();
    let counts = HitCounts { grazes: world.resource::<Run>().score, hits: world.resource::<Run>().hits_taken.into() };
    counts.result(shots.iter(world).filter(|(_, life)| !life.is_dead()).map(|(place, _)| place.at))
}
