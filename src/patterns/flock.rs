//! The places and velocities of a sandbox's shots, in blocks that move with vector instructions.

use glam::{BVec4A, Vec2, Vec4};

const VECTORS: usize = 4;
const BLOCK: usize = 2 * VECTORS;

#[derive(Clone, Default)]
#[repr(align(64))]
struct Block {
    places: [Vec4; VECTORS],
    velocities: [Vec4; VECTORS],
}

/// Rows past the last shot's hold numbers that nobody reads.
#[derive(Default)]
pub(super) struct Flock(Vec<Block>);

fn rows(vectors: &mut [Vec4; VECTORS]) -> &mut [Vec2; BLOCK] {
    bytemuck::cast_mut(vectors)
}

impl Flock {
    /// Makes it hold this many rows, or a few more.
    #[inline]
    pub fn resize(&mut self, rows: usize) {
        self.0.resize(rows.div_ceil(BLOCK), Block::default());
    }

    #[inline]
    pub fn place(&self, row: usize) -> Vec2 {
        bytemuck::cast_ref::<_, [Vec2; BLOCK]>(&self.0[row / BLOCK].places)[row % BLOCK]
    }

    #[inline]
    pub fn set(&mut self, row: usize, at: Vec2, velocity: Vec2) {
        let Block { places, velocities } = &mut self.0[row / BLOCK];
        (rows(places)[row % BLOCK], rows(velocities)[row % BLOCK]) = (at, velocity);
    }

    pub fn copy(&mut self, from: usize, to: usize) {
        let velocity = rows(&mut self.0[from / BLOCK].velocities)[from % BLOCK];
        self.set(to, self.place(from), velocity);
    }

    /// It writes a whole vector, as reading one that was just written in halves would stall.
    #[inline(always)]
    pub fn set_velocity(&mut self, row: usize, velocity: Vec2) {
        let pair = &mut self.0[row / BLOCK].velocities[row % BLOCK / 2];
        let halves = [BVec4A::new(true, true, false, false), BVec4A::new(false, false, true, true)];
        *pair = Vec4::select(halves[row % 2], Vec4::from((velocity, velocity)), *pair);
    }

    /// Moves the shots by a tick.
    #[inline(always)]
    pub fn fly(&mut self) {
        for Block { places, velocities } in &mut self.0 {
            *places = std::array::from_fn(|vector| places[vector] + velocities[vector]);
        }
    }
}
