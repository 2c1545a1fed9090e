//! The data folder: writes that are atomic and synced, and reads that never destroy anything.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::Duration;

use super::shared::SHARED;
use crate::replay::{Unreadable, read_file};

/// Something about a stored file that the player should know.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    /// The id of its text.
    pub text: &'static str,
    pub path: PathBuf,
    pub cause: String,
}

pub(super) enum Found<T> {
    Good(T),
    Nothing,
    /// It is from a newer release or can't be opened, so it must not be replaced.
    HandsOff,
}

#[derive(Clone)]
pub(crate) struct Store {
    pub folder: PathBuf,
    /// For what players pass around. It is the same folder, except on a phone.
    pub(super) shared: PathBuf,
    notices: Sender<Notice>,
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    path.with_added_extension(suffix)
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

    pub(super) fn tell(&self, text: &'static str, path: &Path, cause: impl ToString) {
        // Nobody is listening once the game has closed.
        _ = self.notices.send(Notice { text, path: path.into(), cause: cause.to_string() });
    }

    /// Runs `work` while no other copy of the game is using the folder.
    ///
    /// A copy that is frozen with the lock is waited for only so long, and a folder that can't be
    /// locked can still be read.
    pub(super) fn locked<T>(&self, work: impl FnOnce() -> T) -> T {
        // Windows won't lock a file that is open only to append.
        let open = |()| File::options().create(true).truncate(false).write(true).open(self.path("lock"));
        let lock = fs::create_dir_all(&self.folder).and_then(open);
        for _ in 0..2000 {
            match lock.as_ref().map(File::try_lock) {
                Ok(Err(fs::TryLockError::WouldBlock)) => std::thread::sleep(Duration::from_millis(5)),
                _ => break,
            }
        }
        work()
    }

    /// Reads a file. A damaged one is set aside, and its last good copy takes its place.
    pub(super) fn read<T>(&self, name: &str, parse: impl Fn(&[u8]) -> Result<T, Unreadable>) -> Found<T> {
        let path = self.path(name);
        let cause = match retry_while_held(|| read_file(&path)).map(|bytes| parse(&bytes)) {
            Ok(Ok(value)) => return Found::Good(value),
            Ok(Err(Unreadable::Damaged(cause))) => cause,
            Ok(Err(newer)) => {
                self.tell("notice-newer", &path, newer);
                return Found::HandsOff;
            }
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                return Found::Nothing;
            }
            Err(error) => {
                self.tell("notice-unreadable", &path, format!("this file can't be read: {error}"));
                return Found::HandsOff;
            }
        };
        let free = (1..)
            .map(|n| with_suffix(&path, &format!("damaged-{n}")))
            .find(|aside| fs::symlink_metadata(aside).is_err());
        let aside = free.unwrap_or_default();
        let copy = read_file(&with_suffix(&path, "bak")).ok().and_then(|bytes| Some((parse(&bytes).ok()?, bytes)));
        // The damaged file stays in place until the good copy replaces it, so a crash between loses neither.
        let moved = match &copy {
            Some((_, bytes)) => fs::hard_link(&path, &aside)
                .or_else(|_| fs::copy(&path, &aside).map(drop))
                .and_then(|()| replace(&path, bytes)),
            None => retry_while_held(|| fs::rename(&path, &aside)),
        };
        let outcome = match &moved {
            Ok(()) => format!("it was set aside as {}", aside.display()),
            Err(error) => format!("it could not be set aside: {error}"),
        };
        self.tell(
            if copy.is_some() { "notice-restored" } else { "notice-damaged" },
            &path,
            format!("{cause}; {outcome}"),
        );
        match (moved, copy) {
            (Ok(()), Some((value, _))) => Found::Good(value),
            (Ok(()), None) => Found::Nothing,
            (Err(_), _) => Found::HandsOff,
        }
    }

    /// Writes a file, and then its spare copy if it is to have one. Says whether it did.
    pub(super) fn write(&self, name: &str, bytes: io::Result<Vec<u8>>, spare: bool) -> bool {
        let path = self.path(name);
        let written = bytes.and_then(|bytes| {
            replace(&path, &bytes)?;
            if spare { replace(&with_suffix(&path, "bak"), &bytes) } else { Ok(()) }
        });
        written.map_err(|error| self.tell("notice-unsaved", &self.folder, format!("can't save here: {error}"))).is_ok()
    }

    pub(super) fn remove(&self, name: &str) {
        let path = self.path(name);
        for path in [with_suffix(&path, "bak"), path] {
            if let Err(error) = retry_while_held(|| fs::remove_file(&path))
                && error.kind() != io::ErrorKind::NotFound
            {
                self.tell("notice-unsaved", &self.folder, format!("can't save here: {error}"));
            }
        }
    }

    /// The names of the replays in one of its folders, last first.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let mut names: Vec<_> = names.filter(|name| name.to_lowercase().ends_with(".replay")).collect();
        names.sort_unstable_by(|a, b| b.cmp(a));
        names
    }
}

/// On Windows, a virus scanner or an indexer that has a file open keeps others from it for a moment.
fn retry_while_held<T>(operation: impl Fn() -> io::Result<T>) -> io::Result<T> {
    // Access denied, a sharing violation, and a lock violation.
    let is_held = |error: &io::Error| cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33));
    for _ in 0..100 {
        match operation() {
            Err(error) if is_held(&error) => std::thread::sleep(Duration::from_millis(20)),
            result => return result,
        }
    }
    operation()
}

/// After a crash at any moment, the file is wholly the old one or wholly the new.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (folder, draft) = (path.parent().unwrap_or(path), with_suffix(path, "draft"));
    fs::create_dir_all(folder)?;
    let written = retry_while_held(|| File::create(&draft))
        .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()));
    written
        .and_then(|()| retry_while_held(|| fs::rename(&draft, path)))
        .inspect_err(|_| _ = fs::remove_file(&draft))?;
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}
