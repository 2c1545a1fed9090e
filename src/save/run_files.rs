//! The names of the files that runs are kept in.

use std::path::{Path, PathBuf};

use cloudbreak_content::fingerprint;

use super::store::{ReadResult, Store};
use crate::platform::storage;
use crate::replay::{Header, Replay};

/// A mode's id comes from a mod, so only its ASCII letters and digits go into a file's name.
pub(super) fn sanitise(mode: &str) -> String {
    mode.chars().filter(char::is_ascii_alphanumeric).take(24).collect()
}

/// Each mode has one file for a suspended run.
pub(super) fn suspended_file(header: &Header) -> String {
    let mode = &header.options.mode;
    format!("suspended/{}-{:04x}.replay", sanitise(mode), fingerprint(mode.as_bytes()) as u16)
}

pub(super) fn suspended(store: &Store) -> Vec<Replay> {
    let mut runs = Vec::new();
    for name in store.list("suspended").into_iter().map(|name| format!("suspended/{name}")) {
        if let ReadResult::Loaded(run) = store.locked(|| store.read(&name, Replay::decode)) {
            runs.push((storage::modified(&store.path(&name)), run));
        }
    }
    runs.sort_by_key(|(saved, _)| std::cmp::Reverse(*saved));
    runs.into_iter().map(|(_, run)| run).collect()
}

impl Store {
    /// A stored name never leads out of the folder of replays.
    pub fn replay_path(&self, name: &str) -> PathBuf {
        self.path("replays").join(Path::new(name).file_name().unwrap_or_default())
    }
}
