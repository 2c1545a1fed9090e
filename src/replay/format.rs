//! The replay file. `docs/replays.md` describes it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::{fmt, io};

use cloudbreak_content::{Cause, Values};
use cloudbreak_patterns::TICKS_PER_SECOND;
use cloudbreak_source::RulesVersion;
use miniz_oxide::DataFormat;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::controls::Streams;
use super::recording::CHECKPOINT_EVERY;
use super::{Header, Replay};
use crate::engine::setup::SEATS;
use crate::platform::storage;

const MAGIC: &[u8; 8] = b"CLOUDBRK";
const FORMAT_VERSION: u16 = 1;
/// Of Deflate.
const USUAL_LEVEL: u8 = 6;
const QUICK_LEVEL: u8 = 1;

const MAX_FILE_BYTES: u64 = 16 << 20;
const MAX_UNPACKED_BYTES: usize = 32 << 20;
const MAX_HEADER_BYTES: usize = 1 << 16;
const MAX_HOURS: u32 = 12;
pub(crate) const MAX_TICKS: u32 = MAX_HOURS * 3600 * TICKS_PER_SECOND;

/// Why a stored file can't be used.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Unreadable {
    Damaged(Cause),
    /// A later release wrote it.
    Newer(String),
}

impl From<Unreadable> for Cause {
    fn from(unreadable: Unreadable) -> Self {
        match unreadable {
            Unreadable::Damaged(cause) => cause,
            Unreadable::Newer(version) => Self::new("cause-newer", &[("version", &version)]),
        }
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Cause::from(self.clone()).fmt(f)
    }
}

fn damaged(id: &'static str, values: &Values) -> Unreadable {
    Unreadable::Damaged(Cause::new(id, values))
}

/// A stored file's bytes: at most one more than the largest that is allowed.
pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    storage::read(path, MAX_FILE_BYTES + 1)
}

type Body = (BTreeMap<String, String>, [Streams; SEATS], Vec<u64>);

/// Checks the envelope, and gives the header and the compressed body.
fn open(bytes: &[u8]) -> Result<(Header, &[u8]), Unreadable> {
    let cut_short = || damaged("cause-replay-cut-short", &[]);
    let Some(rest) = bytes.strip_prefix(MAGIC) else {
        return Err(if !bytes.is_empty() && MAGIC.starts_with(bytes) {
            cut_short()
        } else {
            damaged("cause-not-a-replay", &[])
        });
    };
    let (&[f0, f1, r0, r1], rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
    let (format, rules) = (u16::from_le_bytes([f0, f1]), u16::from_le_bytes([r0, r1]));
    if format > FORMAT_VERSION || rules > RulesVersion::LATEST.0 {
        return Err(Unreadable::Newer(format!("format {format}, rules {rules}")));
    }
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(damaged("cause-replay-too-large", &[("megabytes", &(MAX_FILE_BYTES >> 20))]));
    }
    let (numbers, rest) = rest.split_first_chunk::<12>().ok_or_else(cut_short)?;
    let [header_length, body_length, crc] = [0, 1, 2].map(|n| u32::from_le_bytes(numbers.as_chunks().0[n]) as usize);
    if rest.len() < header_length.saturating_add(body_length) {
        return Err(cut_short());
    }
    if format == 0
        || rules == 0
        || rest.len() > header_length + body_length
        || crc32fast::hash(rest) as usize != crc
        || header_length > MAX_HEADER_BYTES
    {
        return Err(damaged("cause-replay-damaged", &[]));
    }
    let (header, body) = rest.split_at(header_length);
    let header: Header = serde_json::from_slice(header)
        .map_err(|error| damaged("cause-replay-header", &[("cause", &error.to_string())]))?;
    if header.ticks > MAX_TICKS {
        return Err(damaged("cause-replay-too-long", &[("hours", &MAX_HOURS)]));
    }
    Ok((Header { rules: RulesVersion(rules), ..header }, body))
}

impl Header {
    pub fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        open(bytes).map(|(header, _)| header)
    }
}

fn envelope(rules: RulesVersion, header: &[u8], body: &[u8]) -> Vec<u8> {
    let rest = [header, body].concat();
    let numbers = [header.len() as u32, body.len() as u32, crc32fast::hash(&rest)].map(u32::to_le_bytes);
    [MAGIC, &FORMAT_VERSION.to_le_bytes()[..], &rules.0.to_le_bytes(), numbers.as_flattened(), &rest].concat()
}

/// The start of a run's body: its files, deflated. They are most of it, and stay the same from one save to the next.
#[derive(Clone, Default)]
pub(crate) struct PackedFiles {
    files: Arc<BTreeMap<String, String>>,
    unpacked_length: usize,
    /// Whole blocks, none of them marked as the last, so that another stream can follow.
    bytes: Arc<[u8]>,
}

impl PackedFiles {
    fn new(files: &Arc<BTreeMap<String, String>>) -> io::Result<Self> {
        let (plain, mut bytes) = (postcard::to_stdvec(files).map_err(io::Error::other)?, Vec::new());
        let mut compressor = CompressorOxide::default();
        compressor.set_format_and_level(DataFormat::Raw, USUAL_LEVEL);
        compress_to_output(&mut compressor, &plain, TDEFLFlush::Full, |more| {
            bytes.extend_from_slice(more);
            true
        });
        Ok(Self { files: files.clone(), unpacked_length: plain.len(), bytes: bytes.into() })
    }
}

impl Replay {
    /// The body after its files.
    fn recording_bytes(&self) -> io::Result<Vec<u8>> {
        let streams = [0, 1].map(|seat| Streams::pack(self.controls.iter().map(|seats| seats[seat])));
        postcard::to_stdvec(&(streams, &self.checkpoints)).map_err(io::Error::other)
    }

    /// Refuses to write what could not be read again.
    pub fn encode(&self) -> io::Result<Vec<u8>> {
        self.encode_after(&PackedFiles::new(&self.files)?, USUAL_LEVEL)
    }

    /// The same for a run that is saved every few seconds: a little larger, and much sooner. `packed` is that of the
    /// last call.
    pub fn encode_quickly(&self, packed: &mut PackedFiles) -> io::Result<Vec<u8>> {
        if !Arc::ptr_eq(&packed.files, &self.files) {
            *packed = PackedFiles::new(&self.files)?;
        }
        self.encode_after(packed, QUICK_LEVEL)
    }

    fn encode_after(&self, files: &PackedFiles, level: u8) -> io::Result<Vec<u8>> {
        let (header, recording) = (serde_json::to_vec(&self.header)?, self.recording_bytes()?);
        let bytes =
            envelope(self.header.rules, &header, &[&files.bytes, &*compress_to_vec(&recording, level)].concat());
        let is_too_large =
            files.unpacked_length + recording.len() > MAX_UNPACKED_BYTES || bytes.len() as u64 > MAX_FILE_BYTES;
        if self.header.ticks > MAX_TICKS || is_too_large {
            return Err(io::Error::other(Cause::new("cause-run-too-long", &[("hours", &MAX_HOURS)])));
        }
        Ok(bytes)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        let (header, body) = open(bytes)?;
        let faulty = || damaged("cause-replay-recording", &[]);
        let body = decompress_to_vec_with_limit(body, MAX_UNPACKED_BYTES).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => {
                damaged("cause-replay-unpacks-too-large", &[("megabytes", &(MAX_UNPACKED_BYTES >> 20))])
            }
            _ => faulty(),
        })?;
        let (files, streams, checkpoints): Body = postcard::from_bytes(&body).map_err(|_| faulty())?;
        if streams.iter().any(|seat| seat.flags.len() != header.ticks as usize)
            || checkpoints.len() != (header.ticks / CHECKPOINT_EVERY) as usize
        {
            return Err(faulty());
        }
        let [Some(first), Some(second)] = streams.map(Streams::unpack) else { return Err(faulty()) };
        Ok(Self {
            header,
            files: Arc::new(files),
            controls: first.into_iter().zip(second).map(Into::into).collect(),
            checkpoints,
        })
    }

    /// Reads a file, with a message for the user that names it.
    pub fn load(path: &Path) -> Result<Self, Cause> {
        let bytes =
            read_file(path).map_err(|error| Cause::from(error).within("cause-cannot-read").in_file(path.display()))?;
        Self::decode(&bytes).map_err(|cause| Cause::from(cause).in_file(path.display()))
    }
}

#[cfg(test)]
mod tests;
