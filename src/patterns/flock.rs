//! The places and velocities of a sandbox's shots, in blocks that move with vector instructions.

use glam::{BVec4A, Vec2, Vec4};

const VECTORS: usize = 4;
const BLOCK: usize = 2 * VECTORS;

/// Rows past the last shot's hold numbers that nobody reads.
#[derive(Default)]
pub(super) struct Flock {
    places: Vec<[Vec4; VECTORS]>,
    velocities: Vec<[Vec4; VECTORS]>,
}

impl Flock {
    /// Makes it hold this many rows, or a few more.
    #[inline]
    pub fn resize(&mut self, rows: usize) {
        if self.places.len() != rows.div_ceil(BLOCK) {
            self.places.resize(rows.div_ceil(BLOCK), [Vec4::ZERO; VECTORS]);
            self.velocities.resize(rows.div_ceil(BLOCK), [Vec4::ZERO; VECTORS]);
        }
    }

    #[inline]
    pub fn places(&self) -> &[Vec2] {
        bytemuck::cast_slice(&self.places)
    }

    /// The places and the velocities.
    #[inline]
    pub fn columns(&mut self) -> (&mut [Vec2], &mut [Vec2]) {
        (bytemuck::cast_slice_mut(&mut self.places), bytemuck::cast_slice_mut(&mut self.velocities))
    }

    /// It writes a whole vector, as reading one that was just written in halves would stall.
    #[inline(always)]
    pub fn set_velocity(&mut self, row: usize, velocity: Vec2) {
        let pair = &mut self.velocities.as_flattened_mut()[row / 2];
        let halves = [BVec4A::new(true, true, false, false), BVec4A::new(false, false, true, true)];
        *pair = Vec4::select(halves[row % 2], Vec4::from((velocity, velocity)), *pair);
    }

    /// Moves the shots by a tick.
    #[inline(always)]
    pub fn fly(&mut self) {
        for (places, velocities) in self.places.iter_mut().zip(&self.velocities) {
            *places = std::array::from_fn(|vector| places[vector] + velocities[vector]);
        }
    }
}
