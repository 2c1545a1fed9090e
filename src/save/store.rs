//! The data folder: writes that are atomic and synced, and reads that never destroy anything.
//!
//! Each file has a twin, which takes its place if it is damaged or missing. An error is a cause for the player, who
//! has been given a notice of it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use cloudbreak_content::Cause;

use super::messages::{Notice, Report};
use crate::platform::storage;
use crate::replay::{Unreadable, read_file};

pub(super) const CRASH_LOG: &str = "crash.log";
/// For files on their way to or from another device.
pub(super) const TRANSFER: &str = "transfer";
/// What lies in the shared folder.
pub(super) const SHARED: [&str; 4] = ["mods", "replays", TRANSFER, CRASH_LOG];

enum Found<T> {
    Good(T, Vec<u8>),
    Damaged(Cause),
    Missing,
}

#[derive(Clone)]
pub(crate) struct Store {
    pub folder: PathBuf,
    /// For what players pass around. It is the same folder, except on a phone.
    pub(super) shared: PathBuf,
    reports: Sender<Report>,
}

pub(super) fn twin_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

impl Store {
    pub(super) fn new(folder: PathBuf, shared: Option<PathBuf>, reports: Sender<Report>) -> Self {
        Self { shared: shared.unwrap_or_else(|| folder.clone()), folder, reports }
    }

    /// Where a file or folder of this name lies.
    pub(super) fn path(&self, name: &str) -> PathBuf {
        let is_shared = SHARED.iter().any(|shared| Path::new(name).starts_with(shared));
        if is_shared { &self.shared } else { &self.folder }.join(name)
    }

    pub(super) fn report(&self, report: Report) {
        // Nobody is listening once the game has closed.
        _ = self.reports.send(report);
    }

    /// Gives the cause back, with its path.
    pub(super) fn notify(&self, text: &'static str, path: &Path, cause: impl Into<Cause>) -> Cause {
        let cause = cause.into();
        self.report(Report::Notice(Notice { text, path: path.into(), cause: cause.clone() }));
        cause.in_file(path.display())
    }

    pub(super) fn cannot_save(&self, error: impl Into<Cause>) -> Cause {
        self.notify("notice-unsaved", &self.folder, error.into().within("cause-cannot-save"))
    }

    fn cannot_read(&self, path: &Path, error: io::Error) -> Cause {
        self.notify("notice-unreadable", path, Cause::from(error).within("cause-cannot-read"))
    }

    /// Runs `work` while no other copy of the game is using the folder.
    pub(super) fn locked<T>(&self, work: impl FnOnce() -> T) -> T {
        storage::with_lock(&self.path("lock"), work)
    }

    fn inspect<T>(&self, path: &Path, parse: impl Fn(&[u8]) -> Result<T, Unreadable>) -> Result<Found<T>, Cause> {
        match read_file(path).map(|bytes| (parse(&bytes), bytes)) {
            Ok((Ok(value), bytes)) => Ok(Found::Good(value, bytes)),
            Ok((Err(Unreadable::Damaged(cause)), _)) => Ok(Found::Damaged(cause)),
            Ok((Err(newer), _)) => Err(self.notify("notice-newer", path, newer)),
            Err(error) if storage::is_missing(&error) => Ok(Found::Missing),
            Err(error) => Err(self.cannot_read(path, error)),
        }
    }

    fn set_aside(&self, path: &Path, notice: &'static str, cause: &Cause) -> Result<(), Cause> {
        let numbered = |number: u32| path.with_added_extension(format!("damaged-{number}"));
        let mut number = 1;
        while storage::exists(&numbered(number)).map_err(|error| self.cannot_save(error))? {
            number += 1;
        }
        storage::rename(path, &numbered(number)).map_err(|error| {
            self.notify(
                "notice-unreadable",
                path,
                Cause::new("cause-not-set-aside", &[("cause", cause), ("error", &Cause::from(error))]),
            )
        })?;
        self.notify(
            notice,
            path,
            Cause::new("cause-set-aside", &[("cause", cause), ("file", &numbered(number).display())]),
        );
        Ok(())
    }

    /// Reads a file, which is first restored from its twin if need be. `None` is for one that has no good copy.
    ///
    /// After an error the file must not be replaced: it is from a newer release, or can't be reached just now.
    pub(super) fn read<T>(
        &self,
        name: &str,
        parse: impl Fn(&[u8]) -> Result<T, Unreadable>,
    ) -> Result<Option<T>, Cause> {
        let path = self.path(name);
        let damage = match self.inspect(&path, &parse)? {
            Found::Good(value, _) => return Ok(Some(value)),
            Found::Damaged(cause) => Some(cause),
            Found::Missing => None,
        };
        let twin = self.inspect(&twin_of(&path), &parse)?;
        if let Some(cause) = &damage {
            self.set_aside(
                &path,
                if matches!(twin, Found::Good(..)) { "notice-restored" } else { "notice-damaged" },
                cause,
            )?;
        }
        match twin {
            Found::Good(value, bytes) => {
                storage::replace(&path, &bytes).map_err(|error| self.cannot_save(error))?;
                if damage.is_none() {
                    self.notify("notice-missing", &path, Cause::new("cause-has-twin", &[]));
                }
                Ok(Some(value))
            }
            Found::Damaged(cause) => self.set_aside(&twin_of(&path), "notice-damaged", &cause).map(|()| None),
            Found::Missing => Ok(None),
        }
    }

    /// Reads a file to use it and not to change it, so its twin will do where [`Self::read`] fails.
    pub(super) fn load<T>(&self, name: &str, parse: impl Fn(&[u8]) -> Result<T, Unreadable>) -> Option<T> {
        match self.read(name, &parse) {
            // The next write makes a twin too.
            Ok(value) => value.inspect(|_| _ = self.ensure_twin(name)),
            Err(_) => parse(&read_file(&twin_of(&self.path(name))).ok()?).ok(),
        }
    }

    /// Gives a good file a twin, unless it has one.
    pub(super) fn ensure_twin(&self, name: &str) -> io::Result<()> {
        let path = self.path(name);
        if storage::exists(&twin_of(&path))? { Ok(()) } else { storage::replace(&twin_of(&path), &read_file(&path)?) }
    }

    /// Writes a file, and then its twin.
    pub(super) fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Cause> {
        let path = self.path(name);
        [&path, &twin_of(&path)]
            .into_iter()
            .try_for_each(|path| storage::replace(path, bytes))
            .map_err(|error| self.cannot_save(error))
    }

    /// The twin goes first, or the file would be restored from it.
    pub(super) fn remove(&self, name: &str) -> io::Result<()> {
        let path = self.path(name);
        [&twin_of(&path), &path].into_iter().try_for_each(|path| match storage::remove(path) {
            Err(error) if storage::is_missing(&error) => Ok(()),
            result => result,
        })
    }

    /// The names of all the files in one of its folders.
    pub(super) fn names(&self, folder: &str) -> Result<Vec<String>, Cause> {
        let path = self.path(folder);
        match storage::try_list(&path) {
            Err(error) if storage::is_missing(&error) => Ok(Vec::new()),
            result => result.map_err(|error| self.cannot_read(&path, error)),
        }
    }
}
