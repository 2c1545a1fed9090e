//! Tells a sound file's format from its bytes, whatever its name says, and opens it.

use std::io::{self, Cursor, Read};
use std::ops::Range;
use std::sync::Arc;

use symphonia::core::errors::Error;
use symphonia::core::formats::FormatReader;
use symphonia::core::formats::probe::Hint;
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};

use super::wav::Wav;

/// Formats that aren't read, each with the bytes that mark it and their offset.
const OTHER_FORMATS: [(usize, &[u8], &str); 12] = [
    (28, b"OpusHead", "Opus"),
    (28, b"Speex", "Speex"),
    (4, b"ftyp", "an MP4 or M4A file, as AAC comes in"),
    (0, b"\xff\xf0", "AAC"),
    (0, b"\xff\xf1", "AAC"),
    (0, b"\xff\xf9", "AAC"),
    (0, b"\x1a\x45\xdf\xa3", "a WebM or Matroska file"),
    (0, b"\x30\x26\xb2\x75", "a WMA file"),
    (0, b"FORM", "an AIFF file"),
    (0, b"caff", "a CAF file"),
    (0, b"MThd", "a MIDI file"),
    (0, b"RIFX", "a big-endian WAV file"),
];
const ID3V1_BYTES: usize = 128;

pub(super) struct Container {
    pub format: Box<dyn FormatReader>,
    /// The file without its ID3 tags.
    pub body: Range<usize>,
    pub wav: Option<Wav>,
}

impl Container {
    pub fn open(bytes: &Arc<[u8]>) -> Result<Self, String> {
        let body = without_id3_tags(bytes);
        let start = &bytes[body.clone()];
        let is_marked = |at: usize, mark: &[u8]| start.get(at..).is_some_and(|rest| rest.starts_with(mark));
        if let Some((.., name)) = OTHER_FORMATS.iter().find(|(at, mark, _)| is_marked(*at, mark)) {
            return Err(not_read(name));
        }
        let wav = is_marked(8, b"WAVE").then(|| Wav::read(bytes, body.start)).transpose()?;
        let (header, part, padding) = match &wav {
            Some(wav) => (wav.header.clone(), wav.data.clone(), wav.missing_from_last_block),
            None => (Vec::new(), body.clone(), 0),
        };
        let mut file = Cursor::new(bytes.clone());
        file.set_position(part.start as u64);
        let source = Cursor::new(header).chain(file.take(part.len() as u64)).chain(io::repeat(0).take(padding as u64));
        // If it could seek, symphonia would guess an MP3's length from the first frames.
        let stream = MediaSourceStream::new(Box::new(ReadOnlySource::new(source)), Default::default());
        match symphonia::default::get_probe().probe(&Hint::new(), stream, Default::default(), Default::default()) {
            Ok(format) => Ok(Self { format, body, wav }),
            Err(Error::Unsupported(cause)) if cause.contains("(probe)") => {
                Err("this is not a WAV, FLAC, MP3 or Ogg Vorbis file".into())
            }
            Err(error) => Err(describe(&error)),
        }
    }
}

pub(super) fn not_read(format: &str) -> String {
    format!("this is {format}, which isn't read: save it as WAV, FLAC, MP3 or Ogg Vorbis")
}

pub(super) fn describe(error: &Error) -> String {
    match error {
        Error::IoError(_) => "this file is damaged, or ends before its sound begins".into(),
        Error::Unsupported(cause) => format!("this kind of sound file isn't read ({cause})"),
        Error::DecodeError(cause) => format!("this file is damaged ({cause})"),
        other => format!("this file is damaged ({other})"),
    }
}

/// No tag is used, so a faulty one or a large cover costs nothing.
fn without_id3_tags(bytes: &[u8]) -> Range<usize> {
    let mut start = 0;
    while let [b'I', b'D', b'3', _, _, flags, a, b, c, d, ..] = bytes[start..] {
        let size = [a, b, c, d].iter().fold(0usize, |size, byte| (size << 7) | usize::from(byte & 0x7f));
        let footer = if flags & 0x10 == 0 { 0 } else { 10 };
        start = (start + 10 + size + footer).min(bytes.len());
    }
    let last_tag = bytes.len().checked_sub(ID3V1_BYTES).filter(|at| *at >= start && bytes[*at..].starts_with(b"TAG"));
    start..last_tag.unwrap_or(bytes.len())
}
