//! Renders a tune as one seamless loop.

use std::collections::BTreeMap;
use std::ops::{AddAssign, Mul};

use bevy::math::Vec2;
use cloudbreak_content::{Instrument, Music, Sound, Tune};

use super::note::render_note;
use super::reverb::{STRIDE, add_reverb, at_room_rate};
use super::synth::{Clip, frames, render_sound, to_level};

const PEAK: f32 = 0.8;
/// Steps from a note to its echo: a dotted eighth.
const ECHO_STEPS: f32 = 3.0;
const ECHOES: usize = 3;
const SOFT_GAIN: f32 = 0.5;
/// `width` adds a copy that is this many seconds late to one side, and takes it from the other.
const WIDTH_DELAY: f32 = 0.013;

pub(crate) fn render_music(music: &Music) -> Clip {
    let tune = match music {
        Music::Tune(tune) => tune,
        Music::Recorded(recording) => return Clip(recording.one_turn().into()),
    };
    let mut out = vec![Vec2::ZERO; frames(tune.step * tune.steps as f32).max(1)];
    let has_room = tune.instruments.iter().any(|instrument| instrument.room > 0.0);
    let mut to_room = vec![0.0; if has_room { out.len().div_ceil(STRIDE) } else { 0 }];
    tune.instruments.iter().for_each(|instrument| play(instrument, tune, &mut out, &mut to_room));
    add_reverb(&to_room, tune.reverb, true, &mut out);
    drop(to_room);
    Clip::normalised(out, PEAK)
}

/// A drum in mono, up to `most` frames of it.
fn render_drum(drum: &Sound, most: usize) -> Vec<f32> {
    let mono = |frame| to_level(frame).element_sum() / 2.0;
    match &drum.recording {
        Some(recording) => recording.play_once().take(most).map(mono).collect(),
        None => render_sound(drum).0.iter().copied().map(mono).collect(),
    }
}

/// Sound that runs past the end wraps to the start, so the loop is seamless.
fn add_at<T: AddAssign + Copy + Mul<f32, Output = T>>(out: &mut [T], start: usize, samples: &[f32], level: T) {
    let (before, after) = out.split_at_mut(start % out.len());
    let (head, tail) = samples.split_at(samples.len().min(after.len()));
    for (frames, samples) in [(after, head), (before, tail)] {
        frames.iter_mut().zip(samples).for_each(|(frame, sample)| *frame += level * *sample);
    }
}

fn play(instrument: &Instrument, tune: &Tune, out: &mut [Vec2], to_room: &mut [f32]) {
    // A tune has many notes but few different ones, and each of those is synthesised once.
    let mut identical_notes = BTreeMap::<_, Vec<_>>::new();
    instrument.notes.iter().for_each(|note| identical_notes.entry((note.key, note.steps)).or_default().push(note));
    let pan = |pan: f32| Vec2::new((1.0 - pan).sqrt(), (1.0 + pan).sqrt());
    for ((key, steps), notes) in identical_notes {
        let samples = match &instrument.drum {
            None => render_note(&instrument.voice, key, tune.step * steps as f32),
            Some(drum) => render_drum(drum, out.len()),
        };
        let sent = (instrument.room > 0.0).then(|| at_room_rate(&samples));
        for note in notes {
            let mut gain = instrument.gain * if note.soft { SOFT_GAIN } else { 1.0 };
            let start = |echo: usize| frames(tune.step * (note.start as f32 + ECHO_STEPS * echo as f32));
            if let Some(sent) = &sent {
                add_at(to_room, start(0) / STRIDE, sent, gain * instrument.room);
            }
            if instrument.width > 0.0 {
                add_at(out, start(0) + frames(WIDTH_DELAY), &samples, Vec2::new(0.7, -0.7) * instrument.width * gain);
            }
            for echo in 0..=if instrument.echo > 0.0 { ECHOES } else { 0 } {
                let side = if echo == 0 { instrument.pan } else { [0.6, -0.6][echo % 2] };
                add_at(out, start(echo), &samples, pan(side) * gain);
                gain *= instrument.echo;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use cloudbreak_content::Content;

    fn loudness(clip: &Clip) -> f32 {
        ((0..clip.len()).map(|frame| f64::from(clip.at(frame as f64).length_squared()) / 2.0).sum::<f64>()
            / clip.len() as f64)
            .sqrt() as f32
    }

    #[test]
    fn every_tune_is_loud_enough_and_loops_without_a_click() {
        for (name, music) in &Content::built_in().music {
            let clip = render_music(music);
            assert!((0.06..0.3).contains(&loudness(&clip)), "{name}: {}", loudness(&clip));
            let seam = clip.at(0.0) - clip.at((clip.len() - 1) as f64);
            assert!(seam.abs().max_element() < 0.08, "{name}: {seam}");
        }
    }

    #[test]
    fn every_sound_is_audible_and_starts_and_ends_in_silence() {
        for (name, sound) in &Content::built_in().sounds {
            let clip = render_sound(sound);
            assert!(loudness(&clip) > 0.005, "{name}");
            assert!(clip.at(0.0).length() < 0.01 && clip.at((clip.len() - 1) as f64).length() < 0.01, "{name}");
        }
    }
}
