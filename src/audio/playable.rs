//! Makes sounds and tunes ready to play.

use cloudbreak_content::{Music, Name, RATE, Recording, Sound};
use serde::{Deserialize, Serialize};

use super::synth::{Clip, render_sound};
use super::tune::render_music;
use crate::platform::{IN_BROWSER, Task};

/// Longer recordings are decoded as they play. Sounds are held for longer, as they must start at once.
const MAX_HELD_MUSIC_FRAMES: usize = 5 * RATE as usize;
const MAX_HELD_SOUND_FRAMES: usize = 20 * RATE as usize;

pub(super) enum Playable {
    Held(Clip),
    Streamed(Recording),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Recipe {
    Sound(Name, Sound),
    Music(Name, Music),
}

impl Recipe {
    /// Its recording, if that is too long to hold decoded. Web Audio takes only whole clips.
    fn long_recording(&self) -> Option<&Recording> {
        let (recording, most) = match self {
            Self::Sound(_, sound) => (sound.recording.as_ref()?, MAX_HELD_SOUND_FRAMES),
            Self::Music(_, Music::Recorded(recording)) => (recording, MAX_HELD_MUSIC_FRAMES),
            Self::Music(..) => return None,
        };
        (recording.frames() > most && !IN_BROWSER).then_some(recording)
    }
}

impl Task for Recipe {
    /// The recipe is kept, to detect when a reload changes it.
    type Output = (Self, Playable);

    fn run(&self) -> Vec<u8> {
        let clip = match self {
            _ if self.long_recording().is_some() => return Vec::new(),
            Self::Sound(_, sound) => render_sound(sound),
            Self::Music(_, music) => render_music(music),
        };
        bytemuck::cast_slice(&clip.0).to_vec()
    }

    fn finish(self, bytes: Vec<u8>) -> Self::Output {
        let playable = match self.long_recording() {
            Some(recording) => Playable::Streamed(recording.clone()),
            None => Playable::Held(Clip(bytes.as_chunks::<4>().0.iter().map(|frame| bytemuck::cast(*frame)).collect())),
        };
        (self, playable)
    }
}
