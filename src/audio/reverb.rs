//! Puts a sound in a room.

use bevy::math::{Vec2, ops};
use cloudbreak_content::RATE;
use fundsp::prelude32 as dsp;
use fundsp::prelude32::U8;

/// In seconds. fundsp's own rooms have 32 lines, which would take seconds over a whole tune.
const DELAYS: [f32; 8] = [0.0313, 0.0379, 0.0431, 0.0533, 0.0617, 0.0719, 0.0839, 0.0971];
/// The room runs at half the rate: it has no treble.
pub(super) const STRIDE: usize = 2;
const LEVEL: f32 = 0.3;

/// Sound as the room takes it.
pub(super) fn at_room_rate(samples: &[f32]) -> Vec<f32> {
    samples.chunks(STRIDE).map(|frames| frames.iter().sum::<f32>() / STRIDE as f32).collect()
}

/// Adds the reverberation of `sent`, at the room's rate, which dies away in `seconds`. That of a loop's end goes on over
/// its start.
pub(super) fn add_reverb(sent: &[f32], seconds: f32, loops: bool, out: &mut [Vec2]) {
    let line = |number: u64| {
        let delay = DELAYS[number as usize];
        let gain = ops::powf(0.001, delay / seconds);
        dsp::delay(delay) >> dsp::fir((0.12 * gain, 0.76 * gain, 0.12 * gain))
    };
    let mut room = dsp::fdn::<U8, _>(dsp::stacki::<U8, _, _>(line));
    room.set_sample_rate(f64::from(RATE) / STRIDE as f64);
    // The bass is kept out, as it would only blur.
    let mut bass = 0.0;
    let mut step = |input: f32| {
        bass += (input - bass) * 0.05;
        let lines = room.tick(&[1.0, -1.0, 1.0, 1.0, -1.0, 1.0, -1.0, -1.0].map(|sign| sign * (input - bass)).into());
        Vec2::new(lines[0] + lines[3] + lines[4] + lines[7], lines[1] + lines[2] + lines[5] + lines[6]) * LEVEL
    };
    let tail = if loops { sent.len().saturating_sub((seconds * RATE as f32) as usize / STRIDE) } else { sent.len() };
    let mut last = sent[tail..].iter().fold(Vec2::ZERO, |_, input| step(*input));
    for (input, out) in sent.iter().zip(out.chunks_mut(STRIDE)) {
        let wet = step(*input);
        out.iter_mut().zip([last.midpoint(wet), wet]).for_each(|(frame, wet)| *frame += wet);
        last = wet;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_dies_away_in_the_rooms_time_and_rings_on_over_a_loops_start() {
        let second = RATE as usize;
        let heard = |click: usize, loops| {
            let (mut sent, mut out) = (vec![0.0; 3 * second], vec![Vec2::ZERO; 3 * second]);
            sent[click] = 1.0;
            add_reverb(&at_room_rate(&sent), 2.0, loops, &mut out);
            out.chunks(second / 2)
                .map(|half| half.iter().map(|frame| frame.length_squared()).sum())
                .collect::<Vec<f32>>()
        };
        let halves = heard(0, false);
        assert!(halves[0] > 0.01 && halves[1] > halves[0] * 1e-3 && halves[4] < halves[0] * 1e-5, "{halves:?}");
        assert!(heard(3 * second - 9, true)[0] > halves[0] / 2.0 && heard(3 * second - 9, false)[0] == 0.0);
    }
}
