//! Mixes any layout of speakers down to two, with the levels of ITU-R BS.775.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::Vec2;
use symphonia::core::audio::{Channels, Position};

/// The usual speakers for 1 to 8 channels, as masks of WAV: mono, stereo, 3.0, quad, 5.0, 5.1, 6.1 and 7.1.
const USUAL_LAYOUTS: [u64; 8] = [0x4, 0x3, 0x7, 0x33, 0x37, 0x3f, 0x70f, 0x63f];

pub(super) fn usual_layout(channels: usize) -> Option<Channels> {
    USUAL_LAYOUTS.get(channels.checked_sub(1)?).copied().and_then(Position::from_bits).map(Channels::Positioned)
}

/// Each channel's level on the left and on the right. Together they never pass full scale.
pub(super) fn gains(channels: &Channels) -> Vec<Vec2> {
    let gains: Vec<_> = match channels {
        Channels::Positioned(speakers) if channels.count() > 1 => speakers.iter().map(gain).collect(),
        // Mono, or Ambisonics, whose first channel is the sound from all around.
        _ => (0..channels.count()).map(|channel| if channel == 0 { Vec2::ONE } else { Vec2::ZERO }).collect(),
    };
    let loudest = gains.iter().sum::<Vec2>().max_element().max(1.0);
    gains.iter().map(|gain| *gain / loudest).collect()
}

fn gain(speaker: Position) -> Vec2 {
    use Position as P;
    let left = P::REAR_LEFT | P::SIDE_LEFT | P::TOP_FRONT_LEFT | P::TOP_SIDE_LEFT | P::TOP_REAR_LEFT;
    let right = P::REAR_RIGHT | P::SIDE_RIGHT | P::TOP_FRONT_RIGHT | P::TOP_SIDE_RIGHT | P::TOP_REAR_RIGHT;
    let levels = [
        (P::FRONT_LEFT | P::FRONT_LEFT_CENTER | P::FRONT_LEFT_WIDE | P::BOTTOM_FRONT_LEFT, Vec2::X),
        (P::FRONT_RIGHT | P::FRONT_RIGHT_CENTER | P::FRONT_RIGHT_WIDE | P::BOTTOM_FRONT_RIGHT, Vec2::Y),
        (P::FRONT_CENTER, Vec2::splat(FRAC_1_SQRT_2)),
        (left, Vec2::X * FRAC_1_SQRT_2),
        (right, Vec2::Y * FRAC_1_SQRT_2),
        (P::LFE1 | P::LFE2, Vec2::ZERO),
    ];
    // The others are in the middle, behind or above.
    levels.iter().find(|(speakers, _)| speakers.contains(speaker)).map_or(Vec2::splat(0.5), |(_, level)| *level)
}

/// Appends interleaved samples to `out`. One that isn't a number is silent, and one beyond full scale is clipped.
pub(super) fn mix_down(samples: &[f32], gains: &[Vec2], out: &mut Vec<Vec2>) {
    out.extend(samples.chunks_exact(gains.len()).map(|frame| {
        let mut sum = Vec2::ZERO;
        for (sample, gain) in frame.iter().zip(gains) {
            if !sample.is_nan() {
                sum += *gain * sample.clamp(-1.0, 1.0);
            }
        }
        sum
    }));
}
