//! The places and velocities of a sandbox's shots, in blocks that move with vector instructions.

use glam::{Vec2, Vec4};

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

    /// Adds each velocity to its place once for each tick, as the game does, so that both round alike.
    #[inline(always)]
    pub fn fly(&mut self, ticks: u32) {
        let (pairs, odd) = self.places.as_chunks_mut::<2>();
        let (velocities, odd_velocities) = self.velocities.as_chunks::<2>();
        pairs.iter_mut().zip(velocities).for_each(|(places, velocities)| fly(places, velocities, ticks));
        if let Some((places, velocities)) = odd.first_chunk_mut::<1>().zip(odd_velocities.first_chunk()) {
            fly(places, velocities, ticks);
        }
    }
}

/// The places stay in registers for all the ticks. Two blocks are enough sums at once to keep the processor busy.
#[inline(always)]
fn fly<const BLOCKS: usize>(
    places: &mut [[Vec4; VECTORS]; BLOCKS],
    velocities: &[[Vec4; VECTORS]; BLOCKS],
    ticks: u32,
) {
    let mut sums = *places;
    for _ in 0..ticks {
        sums.as_flattened_mut().iter_mut().zip(velocities.as_flattened()).for_each(|(sum, velocity)| *sum += *velocity);
    }
    *places = sums;
}
