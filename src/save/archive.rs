//! All of a player's data as one file: a zip of the data folder.

use std::io::{Cursor, Read, Write};
use std::sync::Arc;

use cloudbreak_content::Cause;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::logbook::Logbook;
use super::records::{self, Progress, Record, Scores};
use super::run_files::{finished_name, is_replay};
use super::settings::{self, Settings};
use super::store::Store;
use crate::platform::storage;
use crate::replay::{Header, Replay, Unreadable, read_file};

const RECORD_FILES: [&str; 4] = [settings::FILE, Scores::FILE, Progress::FILE, Logbook::FILE];
/// Of the file, and of what it unpacks to.
pub(crate) const MAX_ARCHIVE_BYTES: u64 = 512 << 20;
const MAX_ENTRIES: usize = 50_000;
/// There is one for each mode, and each is held unpacked.
const MAX_SUSPENDED: usize = 64;

#[derive(Default)]
pub(crate) struct Archive {
    pub(super) settings: Option<Settings>,
    pub(super) scores: Scores,
    pub(super) progress: Progress,
    pub(super) logbook: Logbook,
    pub(super) replays: Vec<(String, Arc<[u8]>)>,
    pub(super) suspended: Vec<(Replay, Arc<[u8]>)>,
    /// Why each file that is left out can't be used.
    pub faults: Vec<Cause>,
}

pub(crate) fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK")
}

/// Nothing is compressed, since replays already are.
pub(crate) fn pack(store: &Store) -> Result<Vec<u8>, Cause> {
    let mut files = RECORD_FILES.map(String::from).to_vec();
    for folder in ["replays", "suspended"] {
        files.extend(store.names(folder)?.iter().filter(|name| is_replay(name)).map(|name| format!("{folder}/{name}")));
    }
    let (mut zip, options) = (
        ZipWriter::new(Cursor::new(Vec::new())),
        SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored),
    );
    for name in files {
        let added = read_file(&store.path(&name)).and_then(|bytes| {
            zip.start_file(&name, options)?;
            zip.write_all(&bytes)
        });
        if let Some(error) = added.err().filter(|error| !storage::is_missing(error)) {
            return Err(Cause::from(error).in_file(name));
        }
    }
    zip.finish().map(Cursor::into_inner).map_err(|error| error.to_string().into())
}

/// Whether a name from an archive can stand as that of a file, on every system. Scores name their replays.
fn is_safe_name(name: &str) -> bool {
    name.len() <= 100
        && name.starts_with(|c: char| c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
}

impl Archive {
    /// Also reads a data folder that was zipped by hand.
    pub fn read(bytes: &[u8]) -> Result<Self, Cause> {
        let mut zip = ZipArchive::new(Cursor::new(bytes))
            .map_err(|error| Cause::from(error.to_string()).within("cause-zip-damaged"))?;
        let too_large =
            || Cause::new("cause-zip-too-large", &[("megabytes", &(MAX_ARCHIVE_BYTES >> 20)), ("files", &MAX_ENTRIES)]);
        if zip.len() > MAX_ENTRIES || zip.decompressed_size().is_some_and(|size| size > MAX_ARCHIVE_BYTES.into()) {
            return Err(too_large());
        }
        let (mut archive, mut room, mut found) = (Self::default(), MAX_ARCHIVE_BYTES, false);
        for number in 0..zip.len() {
            let path = zip.name_for_index(number).unwrap_or_default().replace('\\', "/");
            let (name, folder) = path.rsplit_once('/').map_or((&*path, ""), |(folder, name)| (name, folder));
            let is_record = RECORD_FILES.contains(&&*name.to_lowercase());
            if name.starts_with('.') || !(is_record || is_replay(name)) {
                continue;
            }
            let mut bytes = Vec::new();
            let read = zip.by_index(number).and_then(|file| Ok(file.take(room + 1).read_to_end(&mut bytes)?));
            room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
            let added = read
                .map_err(|error| Unreadable::Damaged(error.to_string().into()))
                .and_then(|_| archive.add(&folder.to_lowercase(), name, &bytes));
            archive.faults.extend(added.err().map(|cause| Cause::from(cause).in_file(&path)));
            found = true;
        }
        if found { Ok(archive) } else { Err(Cause::new("cause-zip-no-data", &[])) }
    }

    fn add(&mut self, folder: &str, name: &str, bytes: &[u8]) -> Result<(), Unreadable> {
        match &*name.to_lowercase() {
            settings::FILE => {
                let report = |cause: Cause| self.faults.push(cause.in_file(name));
                self.settings = Some(Settings::read(&settings::parse(bytes)?, report));
            }
            Scores::FILE => self.scores.entries.extend(records::parse::<Scores>(bytes)?.entries),
            Progress::FILE => self.progress = records::parse(bytes)?,
            Logbook::FILE => self.logbook = records::parse(bytes)?,
            _ if folder.ends_with("suspended") && self.suspended.len() < MAX_SUSPENDED => {
                self.suspended.push((Replay::decode(bytes)?, bytes.into()));
            }
            _ => {
                let header = Header::decode(bytes)?;
                self.replays
                    .push((if is_safe_name(name) { name.into() } else { finished_name(&header) }, bytes.into()));
            }
        }
        Ok(())
    }
}
