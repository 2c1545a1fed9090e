//! The data folder: writes that are atomic and synced, and reads that never destroy anything.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use crate::platform::storage;
use crate::replay::{Unreadable, read_file};

pub(super) const CRASH_LOG: &str = "crash.log";
/// What lies in the shared folder.
pub(super) const SHARED: [&str; 3] = ["mods", "replays", CRASH_LOG];

/// Something about a stored file that the player should know.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    /// The id of its text.
    pub text: &'static str,
    pub path: PathBuf,
    pub cause: String,
}

pub(super) enum ReadResult<T> {
    Loaded(T),
    Missing,
    /// It is from a newer release or can't be opened, so it must not be replaced.
    MustNotReplace,
}

#[derive(Clone)]
pub(crate) struct Store {
    pub folder: PathBuf,
    /// For what players pass around. It is the same folder, except on a phone.
    pub(super) shared: PathBuf,
    notices: Sender<Notice>,
}

impl Store {
    pub(super) fn new(folder: PathBuf, shared: Option<PathBuf>, notices: Sender<Notice>) -> Self {
        Self { shared: shared.unwrap_or_else(|| folder.clone()), folder, notices }
    }

    /// Where a file or folder of this name lies.
    pub(super) fn path(&self, name: &str) -> PathBuf {
        let is_shared = SHARED.iter().any(|shared| Path::new(name).starts_with(shared));
        if is_shared { &self.shared } else { &self.folder }.join(name)
    }

    pub(super) fn notify(&self, text: &'static str, path: &Path, cause: impl ToString) {
        // Nobody is listening once the game has closed.
        _ = self.notices.send(Notice { text, path: path.into(), cause: cause.to_string() });
    }

    /// Runs `work` while no other copy of the game is using the folder.
    pub(super) fn locked<T>(&self, work: impl FnOnce() -> T) -> T {
        storage::with_lock(&self.path("lock"), work)
    }

    /// Reads a file. A damaged one is set aside, and its last good copy takes its place.
    pub(super) fn read<T>(&self, name: &str, parse: impl Fn(&[u8]) -> Result<T, Unreadable>) -> ReadResult<T> {
        let path = self.path(name);
        let cause = match read_file(&path).map(|bytes| parse(&bytes)) {
            Ok(Ok(value)) => return ReadResult::Loaded(value),
            Ok(Err(Unreadable::Damaged(cause))) => cause,
            Ok(Err(newer)) => {
                self.notify("notice-newer", &path, newer);
                return ReadResult::MustNotReplace;
            }
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                return ReadResult::Missing;
            }
            Err(error) => {
                self.notify("notice-unreadable", &path, format!("this file can't be read: {error}"));
                return ReadResult::MustNotReplace;
            }
        };
        let free = (1..)
            .map(|n| path.with_added_extension(format!("damaged-{n}")))
            .find(|damaged_path| !storage::exists(damaged_path));
        let damaged_path = free.unwrap_or_default();
        let copy =
            read_file(&path.with_added_extension("bak")).ok().and_then(|bytes| Some((parse(&bytes).ok()?, bytes)));
        // The damaged file stays in place until the good copy replaces it, so a crash between loses neither.
        let moved = match &copy {
            Some((_, bytes)) => storage::copy(&path, &damaged_path).and_then(|()| storage::replace(&path, bytes)),
            None => storage::rename(&path, &damaged_path),
        };
        let outcome = match &moved {
            Ok(()) => format!("it was set aside as {}", damaged_path.display()),
            Err(error) => format!("it could not be set aside: {error}"),
        };
        self.notify(
            if copy.is_some() { "notice-restored" } else { "notice-damaged" },
            &path,
            format!("{cause}; {outcome}"),
        );
        match (moved, copy) {
            (Ok(()), Some((value, _))) => ReadResult::Loaded(value),
            (Ok(()), None) => ReadResult::Missing,
            (Err(_), _) => ReadResult::MustNotReplace,
        }
    }

    /// Writes a file, and then its `.bak` copy if `backup` is set. Returns whether it succeeded.
    pub(super) fn write(&self, name: &str, bytes: io::Result<Vec<u8>>, backup: bool) -> bool {
        let path = self.path(name);
        let written = bytes.and_then(|bytes| {
            storage::replace(&path, &bytes)?;
            if backup { storage::replace(&path.with_added_extension("bak"), &bytes) } else { Ok(()) }
        });
        written
            .map_err(|error| self.notify("notice-unsaved", &self.folder, format!("can't save here: {error}")))
            .is_ok()
    }

    pub(super) fn remove(&self, name: &str) {
        let path = self.path(name);
        for path in [path.with_added_extension("bak"), path] {
            if let Err(error) = storage::remove(&path)
                && error.kind() != io::ErrorKind::NotFound
            {
                self.notify("notice-unsaved", &self.folder, format!("can't save here: {error}"));
            }
        }
    }

    /// The names of the replays in one of its folders, last first.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let mut names = storage::list(&self.path(folder));
        names.retain(|name| name.to_lowercase().ends_with(".replay"));
        names.sort_unstable_by(|a, b| b.cmp(a));
        names
    }
}
