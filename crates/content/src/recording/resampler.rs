//! Changes the rate of stereo sound, with rubato's windowed sinc.

use glam::Vec2;
use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Async, FixedAsync, Resampler as _, SincInterpolationParameters, WindowFunction, calculate_cutoff};

/// Frames made at a time. They are few, as they add to the delay of the sound device.
const CHUNK_FRAMES: usize = 64;
/// The filter's length, in frames at the lower of the two rates.
const FILTER_FRAMES: usize = 128;
const WINDOW: WindowFunction = WindowFunction::BlackmanHarris;

/// Its output starts when its input does, and it allocates only when it is made.
pub struct Resampler {
    /// `None` if the rates are the same.
    sinc: Option<Async<f32>>,
    input: Vec<Vec2>,
    output: [Vec2; CHUNK_FRAMES],
    /// The index in `output` of the next frame. It starts beyond the end, by the filter's delay.
    next: usize,
    delay: usize,
}

impl Resampler {
    /// `ratio` is the new rate divided by the old.
    pub fn new(ratio: f64) -> Self {
        let length = ((FILTER_FRAMES as f64 / ratio.min(1.0)) as usize).next_multiple_of(8);
        let filter = SincInterpolationParameters {
            f_cutoff: Some(calculate_cutoff(FILTER_FRAMES, WINDOW)),
            ..SincInterpolationParameters::new(length, WINDOW)
        };
        let sinc = (ratio != 1.0).then(|| {
            Async::new_sinc(ratio, 1.0, &filter, CHUNK_FRAMES, 2, FixedAsync::Output).expect("the ratio is positive")
        });
        let input = vec![Vec2::ZERO; sinc.as_ref().map_or(0, Async::input_frames_max)];
        // The filter's first frame is made one step after its start.
        let delay = sinc.as_ref().map_or(0, |_| (length as f64 / 2.0 * ratio).round() as usize - 1);
        Self { sinc, input, output: [Vec2::ZERO; CHUNK_FRAMES], next: CHUNK_FRAMES + delay, delay }
    }

    /// The frames at the start that are made partly of the silence before it.
    pub(super) fn settling_frames(&self) -> usize {
        self.delay * 2
    }

    /// The next frame. `source` is called to fill a buffer whenever more input is needed.
    pub fn next_frame(&mut self, mut source: impl FnMut(&mut [Vec2])) -> Vec2 {
        while self.next >= CHUNK_FRAMES {
            self.next -= CHUNK_FRAMES;
            let Some(sinc) = &mut self.sinc else {
                source(&mut self.output);
                continue;
            };
            let frames = sinc.input_frames_next();
            source(&mut self.input[..frames]);
            let input = InterleavedSlice::new(bytemuck::cast_slice::<_, f32>(&self.input), 2, frames);
            let output =
                InterleavedSlice::new_mut(bytemuck::cast_slice_mut::<_, f32>(&mut self.output), 2, CHUNK_FRAMES);
            let done = input
                .ok()
                .zip(output.ok())
                .and_then(|(input, mut output)| sinc.process_into_buffer(&input, &mut output, None).ok());
            debug_assert!(done.is_some(), "the buffers have the sizes that the resampler asked for");
        }
        self.next += 1;
        self.output[self.next - 1]
    }
}
