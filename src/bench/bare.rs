//! The baseline for `shots`: plain arrays, and one vectorised pass that moves and tests.

use bevy::math::{Vec2, Vec4};
use cloudbreak_patterns::seconds;

use super::shot_rain::{GRAZE, HitCounts, LIMIT, PLAYER, ShotRain};
use crate::engine::objects::set_bits;

#[derive(Default)]
pub(super) struct BareLoop {
    /// x, y, and the velocity's x and y.
    columns: [Vec<f32>; 4],
    grazed: Vec<bool>,
    to_remove: Vec<usize>,
    counts: HitCounts,
}

/// Moves 64 shots, and gives a bit for each that is near the player or outside the field.
fn move_block(xs: &mut [f32; 64], ys: &mut [f32; 64], vxs: &[f32; 64], vys: &[f32; 64]) -> u64 {
    let mut picked = 0;
    for sixteen in 0..4 {
        // The compiler unrolls this one, so that its shifts are constants.
        let mut bits = 0;
        for four in 0..4 {
            let first = 16 * sixteen + 4 * four;
            let x = Vec4::from_slice(&xs[first..]) + Vec4::from_slice(&vxs[first..]) * seconds(1);
            let y = Vec4::from_slice(&ys[first..]) + Vec4::from_slice(&vys[first..]) * seconds(1);
            x.write_to_slice(&mut xs[first..]);
            y.write_to_slice(&mut ys[first..]);
            let (dx, dy) = (x - PLAYER.x, y - PLAYER.y);
            let near = (dx * dx + dy * dy).cmplt(Vec4::splat(GRAZE * GRAZE));
            let out = x.abs().cmpgt(Vec4::splat(LIMIT.x)) | y.abs().cmpgt(Vec4::splat(LIMIT.y));
            bits |= (near | out).bitmask() << (4 * four);
        }
        picked = picked >> 16 | u64::from(bits) << 48;
    }
    picked
}

impl BareLoop {
    pub fn tick(&mut self, rain: ShotRain) {
        let [xs, ys, vxs, vys] = &mut self.columns;
        for first in (0..xs.len()).step_by(64) {
            let block = (
                xs[first..].first_chunk_mut(),
                ys[first..].first_chunk_mut(),
                vxs[first..].first_chunk(),
                vys[first..].first_chunk(),
            );
            let picked = if let (Some(xs), Some(ys), Some(vxs), Some(vys)) = block {
                move_block(xs, ys, vxs, vys)
            } else {
                for shot in first..xs.len() {
                    (xs[shot], ys[shot]) = (xs[shot] + vxs[shot] * seconds(1), ys[shot] + vys[shot] * seconds(1));
                }
                (1 << (xs.len() - first)) - 1
            };
            for shot in set_bits(picked).map(|row| first + row) {
                if !self.counts.test(
                    Vec2::new(xs[shot], ys[shot]),
                    Vec2::new(vxs[shot], vys[shot]),
                    &mut self.grazed[shot],
                ) {
                    self.to_remove.push(shot);
                }
            }
        }
        for shot in self.to_remove.drain(..).rev() {
            self.columns.iter_mut().for_each(|column| _ = column.swap_remove(shot));
            self.grazed.swap_remove(shot);
        }
        rain.volley().for_each(|(at, velocity)| {
            self.columns
                .iter_mut()
                .zip([at.x, at.y, velocity.x, velocity.y])
                .for_each(|(column, value)| column.push(value));
            self.grazed.push(false);
        });
    }

    pub fn result(&self) -> (u64, u64) {
        self.counts.result(self.columns[0].iter().zip(&self.columns[1]).map(|(x, y)| Vec2::new(*x, *y)))
    }
}
