//! Explosions, sparks and shake. Their randomness is a stream apart from the simulation's.

use std::f32::consts::TAU;

use bevy::prelude::*;
use cloudbreak_content::Rgba;
use cloudbreak_patterns::{fraction, mix};

use super::canvas::{Canvas, Stamp};
use super::font::Face;
use super::text::Style;
use crate::engine::objects::Cue;
use crate::engine::pace::Pace;
use crate::engine::setup::SEATS;

const MAX_PARTICLES: usize = 200;
const FIRE: Rgba = Rgba::hex(0xffb0_3cff);
const GOLD: Rgba = Rgba::hex(0xffe0_82ff);

#[derive(Clone, Copy)]
enum Look {
    Sparks,
    Graze,
    Hurt,
    Score(u32),
}

impl Look {
    fn seconds(self) -> f32 {
        match self {
            Self::Sparks | Self::Graze => 0.2,
            Self::Hurt => 0.45,
            Self::Score(_) => 0.7,
        }
    }
}

struct Particle {
    look: Look,
    at: Vec2,
    age: f32,
    seed: u64,
}

/// What moves on screen without being part of the run.
#[derive(Resource, Default)]
pub(crate) struct Cosmetics {
    /// Seconds of animation. They stand still in a pause.
    pub(super) time: f32,
    pub(super) passed: f32,
    /// How far each player's plane is banked, from -1 to 1.
    pub(super) bank: [f32; SEATS],
    /// The player's settings: no shake, no flashes, a dimmed background, and high-contrast shots.
    pub no_shake: bool,
    pub no_flashes: bool,
    pub dim: bool,
    pub contrast: bool,
    shake: f32,
    particles: Vec<Particle>,
    count: u64,
}

struct Roll(u64);

impl Roll {
    fn next(&mut self) -> f32 {
        self.0 = mix(self.0);
        fraction(self.0) as f32
    }

    fn way(&mut self) -> Vec2 {
        Vec2::from_angle(self.next() * TAU)
    }
}

pub(super) fn follow_cues(
    time: Res<Time<Real>>,
    pace: Res<Pace>,
    mut cues: MessageReader<Cue>,
    mut cosmetics: ResMut<Cosmetics>,
) {
    let cosmetics = &mut *cosmetics;
    let passed = time.delta_secs().min(0.1) * pace.speed_x4 as f32 / 4.0;
    cosmetics.passed = if pace.paused { 0.0 } else { passed };
    // Wrapped, so that it stays exact however long the game runs.
    cosmetics.time = (cosmetics.time + cosmetics.passed) % 1000.0;
    cosmetics.shake = (cosmetics.shake - passed * 30.0).max(0.0);
    cosmetics.particles.retain_mut(|particle| {
        particle.age += passed / particle.look.seconds();
        particle.age < 1.0
    });
    for cue in cues.read() {
        let (look, at) = match *cue {
            Cue::Spark(at) => (Look::Sparks, at),
            Cue::Graze(at) => (Look::Graze, at),
            Cue::Collected(at, score) => (Look::Score(score), at),
            Cue::Hurt(at) => {
                cosmetics.shake = 8.0;
                (Look::Hurt, at)
            }
            Cue::Blast(size) => {
                cosmetics.shake = cosmetics.shake.max(((size - 55.0) / 8.0).min(12.0));
                continue;
            }
            Cue::Sound(_) => continue,
        };
        cosmetics.count += 1;
        if cosmetics.particles.len() < MAX_PARTICLES {
            cosmetics.particles.push(Particle { look, at, age: 0.0, seed: cosmetics.count });
        }
    }
}

impl Cosmetics {
    pub(super) fn shaken(&self) -> Vec2 {
        let shake = if self.no_shake { 0.0 } else { self.shake };
        Vec2::new(ops::sin(self.time * 71.0), ops::cos(self.time * 53.0)) * shake * 0.6
    }

    pub(super) fn paint(&self, canvas: &mut Canvas) {
        for &Particle { look, at, age, seed } in &self.particles {
            let (mut roll, out, left) = (Roll(seed), 1.0 - (1.0 - age) * (1.0 - age), 1.0 - age);
            let (count, reach, colour) = match look {
                Look::Sparks => (4, 26.0, GOLD),
                Look::Graze => (3, 22.0, Rgba::hex(0xb0f0_ffff)),
                Look::Hurt => (10, 70.0, Rgba::hex(0xff70_60ff)),
                Look::Score(_) => (6, 34.0, GOLD),
            };
            canvas
                .stamp("glow", Stamp::at(at).sized(Vec2::splat(reach * 1.2)).glowing(colour.faded(left * left * 0.8)));
            for _ in 0..count {
                let way = roll.way();
                let spark = Stamp::at(at + way * reach * out * (0.5 + roll.next() / 2.0)).pointing(way);
                canvas.stamp("spark", spark.scaled(0.25 + left * 0.4).tinted(colour.faded(left * 2.0)));
            }
            match look {
                Look::Hurt => {
                    canvas.stamp("shockwave", Stamp::at(at).scaled(0.2 + out * 1.5).tinted(colour.faded(left)))
                }
                Look::Score(score @ 1..) => {
                    let style = Style::new(15.0, Face::Display, GOLD.faded(left * 3.0)).shadowed();
                    canvas.text(&format!("+{score}"), at + Vec2::Y * (18.0 + 22.0 * out), style);
                }
                _ => {}
            }
        }
    }
}

/// Smoke, fire, debris, ring and flash, when the part `age` of its time has passed.
pub(super) fn paint_explosion(canvas: &mut Canvas, at: Vec2, size: f32, age: f32, seed: u64, flash: bool) {
    let (mut roll, left) = (Roll(seed), 1.0 - age);
    let out = 1.0 - left * left * left;
    let puffs = if size > 70.0 { 9 } else { 5 };
    for _ in 0..puffs {
        let puff = Stamp::at(at + roll.way() * size * 0.55 * out * (0.4 + roll.next() * 0.6)).pointing(roll.way());
        let smoke = Rgba::hex(0x4a42_58b0).faded((age * 5.0).min(1.0) * left * 1.4);
        canvas.stamp("smoke", puff.sized(Vec2::splat(size * (0.45 + 0.5 * out))).tinted(smoke));
    }
    for _ in 0..puffs {
        let (place, span) = (at + roll.way() * size * 0.45 * out * roll.next(), 0.5 + roll.next() * 0.35);
        let heat = (1.0 - age / span).max(0.0);
        let colour = Rgba::hex(0xe848_2cff)
            .blend(FIRE, (heat * 1.6).min(1.0))
            .blend(Rgba::hex(0xfff6_c8ff), (heat * 3.0 - 2.0).max(0.0));
        let ball = Stamp::at(place).pointing(roll.way()).sized(Vec2::splat(size * (0.5 + 0.75 * out) * heat.sqrt()));
        canvas.stamp("fireball", ball.tinted(colour.faded(heat * 4.0)));
    }
    for shard in 0..puffs * 2 {
        let way = roll.way();
        let piece = Stamp::at(at + way * size * out * (0.6 + roll.next() * 0.7));
        if shard % 2 == 0 {
            let tumbling = piece.pointing(Vec2::from_angle(roll.next() * TAU + age * 9.0));
            canvas.stamp(
                "debris",
                tumbling.scaled(0.5 + roll.next() * 0.5).tinted(Rgba::hex(0x3830_48ff).faded(left * 3.0)),
            );
        } else {
            canvas.stamp("spark", piece.pointing(way).scaled(0.2 + left * 0.6).glowing(FIRE.faded(left * 1.5)));
        }
    }
    canvas.stamp(
        "shockwave",
        Stamp::at(at).sized(Vec2::splat(size * (0.5 + 1.9 * out))).glowing(GOLD.faded(left * left * 0.7)),
    );
    if flash {
        canvas.stamp("glow", Stamp::at(at).sized(Vec2::splat(size * 2.4)).glowing(GOLD.faded(1.0 - age * 3.5)));
    }
}
