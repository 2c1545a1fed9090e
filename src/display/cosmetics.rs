//! What moves on screen without being part of the run, and the cues that start it.

use bevy::prelude::*;
use cloudbreak_content::Rgba;

use super::atlas::Atlas;
use super::detail::Detail;
use super::particles::{ParticleKind, Particles};
use super::wrecks::Wrecks;
use crate::engine::objects::Cue;
use crate::engine::pace::TickPacer;
use crate::engine::rendering::Scene;
use crate::engine::setup::{SEATS, Setup};

/// A scene that is this many ticks later than the last was reached by a seek.
const MAX_TICKS_A_FRAME: u32 = 120;

#[derive(Resource, Default)]
pub(crate) struct Cosmetics {
    /// Seconds of animation. It stops during a pause.
    pub(super) time: f32,
    pub(super) delta_seconds: f32,
    /// How far each player's plane is banked, from -1 to 1.
    pub(super) bank: [f32; SEATS],
    /// The player's settings: no shake, no flashes, a dimmed background, and high-contrast shots.
    pub no_shake: bool,
    pub no_flashes: bool,
    pub dim: bool,
    pub contrast: bool,
    pub detail: Detail,
    /// The tint of the first player's ship.
    pub livery: Option<Rgba>,
    /// The scenery is dimmed, for the coach's marks.
    pub is_coached: bool,
    /// The seat whose plane is drawn as a ghost.
    pub ghost_seat: Option<usize>,
    /// Sceneries come from the run's own content, which the editor reads again sooner than the rest.
    pub has_sceneries_in_run: bool,
    shake: f32,
    pub(super) particles: Particles,
    pub(super) wrecks: Wrecks,
    last_tick: u32,
}

impl Cosmetics {
    pub(super) fn shake_offset(&self) -> Vec2 {
        let shake = if self.no_shake { 0.0 } else { self.shake };
        Vec2::new(ops::sin(self.time * 71.0), ops::cos(self.time * 53.0)) * shake * 0.6
    }

    /// How strong a sudden light is drawn.
    pub(super) fn flash(&self) -> f32 {
        if self.no_flashes { 0.2 } else { 1.0 }
    }

    fn blast(&mut self, size: f32) {
        self.shake = self.shake.max(((size - 55.0) / 8.0).min(12.0));
    }
}

pub(super) fn follow_cues(
    (time, pace): (Res<Time<Real>>, Res<TickPacer>),
    (scene, setup): (Res<Scene>, Option<Res<Setup>>),
    mut cues: MessageReader<Cue>,
    (mut cosmetics, mut atlas): (ResMut<Cosmetics>, ResMut<Atlas>),
) {
    let cosmetics = &mut *cosmetics;
    let elapsed = time.delta_secs().min(0.1) * pace.speed_x4 as f32 / 4.0;
    cosmetics.delta_seconds = if pace.paused { 0.0 } else { elapsed };
    // Wrapped, so that it stays exact however long the game runs.
    cosmetics.time = (cosmetics.time + cosmetics.delta_seconds) % 1000.0;
    atlas.time = cosmetics.time;
    cosmetics.shake = (cosmetics.shake - elapsed * 30.0).max(0.0);
    let Some(setup) = setup else { return };
    let last_tick = std::mem::replace(&mut cosmetics.last_tick, scene.tick);
    if setup.is_changed() || !(last_tick..last_tick + MAX_TICKS_A_FRAME).contains(&scene.tick) {
        (cosmetics.particles, cosmetics.wrecks) = default();
    }
    cosmetics.particles.advance(elapsed);
    if let Some((at, size)) = cosmetics.wrecks.advance(cosmetics.delta_seconds, scene.scroll[1]) {
        cosmetics.blast(f32::MAX);
        cosmetics.particles.add_gold(at, size, 90);
    }
    for cue in cues.read() {
        match *cue {
            Cue::Spark(at) => cosmetics.particles.add(ParticleKind::Sparks, at),
            Cue::Burst(at, reach) => cosmetics.particles.add(ParticleKind::Burst(reach), at),
            Cue::Graze(at) => cosmetics.particles.add(ParticleKind::Graze, at),
            Cue::Collected(at, score) => cosmetics.particles.add(ParticleKind::Score(score), at),
            Cue::Gold(at, count) => cosmetics.particles.add_gold(at, if count > 1 { 50.0 } else { 12.0 }, count),
            Cue::Hurt(at) => {
                cosmetics.shake = 8.0;
                cosmetics.particles.add(ParticleKind::Hurt, at);
            }
            Cue::Blast(size) => cosmetics.blast(size),
            Cue::Death(casualty) => {
                let Some(kind) = setup.content.planes.items.get(casualty.kind.0 as usize) else { continue };
                cosmetics.blast((kind.size * casualty.scale.abs()).max_element().min(if casualty.is_boss {
                    80.0
                } else {
                    f32::MAX
                }));
                cosmetics.wrecks.add(casualty, kind, scene.scroll[1]);
            }
            Cue::Sound(_) => {}
        }
    }
}
