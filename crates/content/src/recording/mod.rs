//! Recorded sound: WAV, FLAC, MP3 and Ogg Vorbis files, which are kept as they are and decoded when they are played.

mod container;
mod decoder;
mod downmix;
mod mp3;
mod ogg;
mod playback;
mod reader;
mod resampler;
mod scan;
#[cfg(test)]
mod tests;
mod vorbis;
mod wav;

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::kind::Kind;
use scan::ScannedFile;

pub use playback::{Playback, RATE};
pub use resampler::Resampler;

/// A sound file whose length and faults are known.
#[derive(Clone)]
pub struct Recording(Arc<ScannedFile>);

impl Recording {
    /// Fails if none of the file can be played. What spoils only a part of it is among the warnings.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        // symphonia asserts some of what a header should hold.
        let scanned = std::panic::catch_unwind(|| ScannedFile::new(bytes.into()));
        let file = match scanned.unwrap_or_else(|_| Err("this file is damaged".into())) {
            // Release 0.1.0 looked only at such a file's headers, and its mods must go on loading.
            Err(cause) if ogg::has_vorbis_header(bytes) => ScannedFile::silent(format!("this isn't played: {cause}")),
            scanned => scanned?,
        };
        Ok(Self(Arc::new(file)))
    }

    /// What its author should know, if it is used as a file of this kind.
    pub fn warnings(&self, kind: Kind) -> Vec<String> {
        let gap = "this MP3 doesn't say how much silence its encoder added, so its loop has a gap: \
                   save it as Ogg Vorbis or FLAC, or with a LAME header";
        let gap = (kind == Kind::Music && self.0.has_unknown_padding).then(|| gap.into());
        self.0.warnings.iter().cloned().chain(gap).collect()
    }

    /// Its length at [`RATE`].
    pub fn frames(&self) -> usize {
        playback::length(&self.0)
    }

    /// Its frames from start to end.
    pub fn play_once(&self) -> Playback {
        Playback::once(self.0.clone())
    }

    /// Its frames over and over, with no gap.
    pub fn play_looped(&self) -> Playback {
        Playback::looped(self.0.clone())
    }

    /// One turn of [`Self::play_looped`], whose end joins its start.
    pub fn one_turn(&self) -> Vec<[i16; 2]> {
        // The first frames follow silence, so they are taken from the next turn, where they follow the end.
        let playback = self.play_looped();
        let unsettled = playback.settling_frames();
        let mut frames = Vec::with_capacity(self.frames());
        frames.extend(playback.skip(unsettled).take(self.frames()));
        frames.rotate_right(unsettled % self.frames().max(1));
        frames
    }
}

/// As its file.
impl Serialize for Recording {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0.bytes)
    }
}

impl<'a> Deserialize<'a> for Recording {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(Deserialize::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

impl PartialEq for Recording {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.bytes == other.0.bytes
    }
}
