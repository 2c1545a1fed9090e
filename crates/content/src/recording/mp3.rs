//! Follows an MP3's frames through its file. They have no checksums or numbers, so damage shows only as bytes between
//! them, which symphonia passes over without a word.

/// Tags that may follow the last frame.
const END_TAGS: [&[u8]; 3] = [b"APETAGEX", b"LYRICSBEGIN", b"TAG"];

pub(super) enum FramePlace {
    Next,
    AfterDamage,
    /// It is next, but has another rate or number of channels.
    OtherFormat,
    /// These are bytes of a tag that happen to look like a frame.
    InTag,
}

pub(super) struct FrameTracker<'a> {
    /// The file after the latest frame.
    rest: &'a [u8],
    format: Option<[u8; 3]>,
}

impl<'a> FrameTracker<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, format: None }
    }

    pub fn pass(&mut self, frame: &[u8]) -> FramePlace {
        if self.is_at_end() {
            return FramePlace::InTag;
        }
        let skipped = self.rest.windows(frame.len()).position(|bytes| bytes == frame).unwrap_or(self.rest.len());
        self.rest = self.rest.get(skipped + frame.len()..).unwrap_or_default();
        // The version and layer, the rate, and whether it is mono.
        let format = [frame[1] & 0x1e, frame[2] & 0x0c, u8::from(frame[3] >> 6 == 3)];
        match self.format {
            None => self.format = Some(format),
            Some(_) if skipped > 0 => return FramePlace::AfterDamage,
            Some(first) if first != format => return FramePlace::OtherFormat,
            Some(_) => {}
        }
        FramePlace::Next
    }

    /// Whether nothing but tags is left.
    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty() || END_TAGS.iter().any(|tag| self.rest.starts_with(tag))
    }
}

/// The frames of sound in each frame of the file.
pub(super) fn frame_length(rate: u32) -> u64 {
    if rate >= 32_000 { 1152 } else { 576 }
}
