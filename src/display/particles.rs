//! Sparks, flecks of gold, and the smoke of missiles.

use bevy::prelude::*;
use cloudbreak_content::Rgba;

use super::canvas::{Canvas, DrawParams};
use super::fonts::Face;
use super::light::rgb;
use super::random::Rng;
use super::text::Style;

const MAX_PARTICLES: usize = 120;
const MAX_FLECKS: usize = 500;
const MAX_PUFFS: usize = 360;
const GOLD: Rgba = Rgba::hex(0xffe0_82ff);
const FLECK_SECONDS: f32 = 0.75;
const PUFF_SECONDS: f32 = 0.55;
/// From one puff of a missile to its next.
const PUFF_INTERVAL: f32 = 1.0 / 30.0;

#[derive(Clone, Copy)]
pub(super) enum ParticleKind {
    Sparks,
    /// With its reach.
    Burst(f32),
    Graze,
    Hurt,
    Score(u32),
}

impl ParticleKind {
    fn seconds(self) -> f32 {
        match self {
            Self::Sparks | Self::Graze => 0.2,
            Self::Burst(_) => 0.3,
            Self::Hurt => 0.45,
            Self::Score(_) => 0.7,
        }
    }
}

struct Particle<T> {
    kind: T,
    at: Vec2,
    /// From 0 to 1.
    age: f32,
    seed: u64,
}

#[derive(Default)]
pub(super) struct Particles {
    sparks: Vec<Particle<ParticleKind>>,
    /// Each with how far it is thrown before it flies to the player.
    flecks: Vec<Particle<f32>>,
    /// Each with the velocity of the shot that left it.
    puffs: Vec<Particle<Vec2>>,
    since_puff: f32,
    count: u64,
}

fn grow_older<T>(particles: &mut Vec<Particle<T>>, by: impl Fn(&T) -> f32) {
    particles.retain_mut(|particle| {
        particle.age += by(&particle.kind);
        particle.age < 1.0
    });
}

impl Particles {
    fn new_particle<T>(&mut self, kind: T, at: Vec2) -> Particle<T> {
        self.count += 1;
        Particle { kind, at, age: 0.0, seed: self.count }
    }

    pub fn add(&mut self, kind: ParticleKind, at: Vec2) {
        let particle = self.new_particle(kind, at);
        // Only the latest score is written, since they come in one place.
        for old in self.sparks.iter_mut().filter(|_| matches!(kind, ParticleKind::Score(1..))) {
            old.kind = if let ParticleKind::Score(_) = old.kind { ParticleKind::Score(0) } else { old.kind };
        }
        self.sparks.extend((self.sparks.len() < MAX_PARTICLES).then_some(particle));
    }

    pub fn add_gold(&mut self, at: Vec2, throw: f32, count: u32) {
        for _ in (self.flecks.len()..MAX_FLECKS).take(count as usize) {
            let fleck = self.new_particle(throw, at);
            self.flecks.push(fleck);
        }
    }

    /// Leaves a puff behind each place and velocity, if enough time has passed since the last.
    pub fn add_smoke(&mut self, seconds: f32, shots: impl Iterator<Item = (Vec2, Vec2)>) {
        self.since_puff += seconds;
        if self.since_puff >= PUFF_INTERVAL {
            self.since_puff %= PUFF_INTERVAL;
            for (at, velocity) in shots.take(MAX_PUFFS - self.puffs.len()) {
                let puff = self.new_particle(velocity, at - velocity * PUFF_INTERVAL);
                self.puffs.push(puff);
            }
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        grow_older(&mut self.sparks, |kind| seconds / kind.seconds());
        grow_older(&mut self.flecks, |throw| seconds / (FLECK_SECONDS + throw / 200.0));
        grow_older(&mut self.puffs, |_| seconds / PUFF_SECONDS);
    }

    pub fn paint_smoke(&self, canvas: &mut Canvas) {
        let smoke = canvas.region("glow", Vec2::splat(48.0));
        for &Particle { kind: velocity, at, age, seed } in &self.puffs {
            // It is drawn out along the flight, so that a row of them is one line.
            let ((direction, speed), width) = (velocity.normalize_and_length(), 12.0 + 22.0 * age);
            let params = DrawParams::at(at + (Rng(seed).direction() * 4.0 - Vec2::Y * 30.0) * age).pointing(direction);
            let size = Vec2::new(width, width + 2.6 * speed * PUFF_INTERVAL);
            canvas
                .draw_region(smoke.sized(size), params.tinted(Rgba::hex(0xc8d0_e080).faded((1.0 - age) * (1.0 - age))));
        }
    }

    /// Each fleck is thrown out, and then flies to `player` ever faster.
    pub fn paint_gold(&self, canvas: &mut Canvas, player: Option<Vec2>) {
        let (gem, glow) = (canvas.atlas.size_of("gem").normalize() * 20.0, canvas.region("glow", Vec2::splat(30.0)));
        let gem = canvas.region("gem", gem);
        for &Particle { kind: throw, at, age, seed } in &self.flecks {
            let mut rng = Rng(seed);
            let (thrown, haste) = (rng.direction() * throw * rng.between(0.3, 1.0), rng.between(1.0, 1.3));
            let age = age * haste;
            let out = at + thrown * (1.0 - (1.0 - age) * (1.0 - age) * (1.0 - age));
            let place = out.lerp(player.unwrap_or(out), age * age * age);
            if age < 1.0 {
                let params = DrawParams { tilt: Vec2::from_angle(age * 5.0 * haste), ..DrawParams::at(place) };
                let opacity = (1.0 - age) * 8.0;
                canvas.draw_region(glow, params.glowing(Rgba::hex(0xffb0_3070).faded(opacity)));
                canvas
                    .draw_region(gem.sized(gem.extent * (1.0 - 0.4 * age)), params.tinted(Rgba::WHITE.faded(opacity)));
                canvas.lighting().add_shot(place, rgb(GOLD) * 0.8);
            }
        }
    }

    pub fn paint_sparks(&self, canvas: &mut Canvas) {
        for &Particle { kind, at, age, seed } in &self.sparks {
            let (mut rng, eased, remaining) = (Rng(seed), 1.0 - (1.0 - age) * (1.0 - age), 1.0 - age);
            let (count, reach, colour) = match kind {
                ParticleKind::Sparks => (4, 26.0, GOLD),
                ParticleKind::Burst(reach) => (7, reach, Rgba::hex(0x9cdc_ffff)),
                ParticleKind::Graze => (3, 22.0, Rgba::hex(0xb0f0_ffff)),
                ParticleKind::Hurt => (10, 70.0, Rgba::hex(0xff70_60ff)),
                ParticleKind::Score(_) => (6, 34.0, GOLD),
            };
            let glow = colour.faded(remaining * remaining * 0.8);
            canvas.draw_sprite("glow", DrawParams::at(at).sized(Vec2::splat(reach * 1.2)).glowing(glow));
            canvas.lighting().add_shot(at, rgb(glow) * reach / 30.0);
            for _ in 0..count {
                let direction = rng.direction();
                let spark =
                    DrawParams::at(at + direction * reach * eased * (0.5 + rng.next() / 2.0)).pointing(direction);
                canvas.draw_sprite("spark", spark.scaled(0.25 + remaining * 0.4).tinted(colour.faded(remaining * 2.0)));
            }
            let ring = DrawParams::at(at).tinted(colour.faded(remaining));
            match kind {
                ParticleKind::Hurt => canvas.draw_sprite("shockwave", ring.scaled(0.2 + eased * 1.5)),
                ParticleKind::Burst(_) => canvas.draw_sprite("shockwave", ring.sized(Vec2::splat(2.0 * reach * eased))),
                ParticleKind::Score(score @ 1..) => {
                    let style = Style::new(13.0, Face::Display, GOLD.faded(remaining * 3.0)).shadowed();
                    canvas.text(&format!("+{}", canvas.number(score)), at + Vec2::Y * (18.0 + 22.0 * eased), style);
                }
                _ => {}
            }
        }
    }
}
