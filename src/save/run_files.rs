//! The files that runs are kept in: their names, and finding them again.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use cloudbreak_content::{Cause, fingerprint};

use super::store::{Store, twin_of};
use crate::platform::storage;
use crate::replay::{Header, Replay, read_file};

/// A mode's id comes from a mod, so only its ASCII letters and digits go into a file's name.
fn sanitise(mode: &str) -> String {
    mode.chars().filter(char::is_ascii_alphanumeric).take(24).collect()
}

/// How the name of each replay of this run begins.
fn prefix(header: &Header) -> String {
    format!("{:013}-{}-", header.began, sanitise(&header.options.mode))
}

pub(super) fn finished_name(header: &Header) -> String {
    format!("{}{:08x}.replay", prefix(header), header.checksum as u32)
}

pub(super) fn unfinished_name(header: &Header) -> String {
    format!("{}unfinished.replay", prefix(header))
}

pub(super) fn replay_file(name: &str) -> String {
    format!("replays/{name}")
}

/// Each mode has one file for a suspended run, and the missions share one.
fn slot_name(header: &Header) -> String {
    let mode = header.options.slot();
    format!("{}-{:04x}", sanitise(mode), fingerprint(mode.as_bytes()) as u16)
}

pub(super) fn suspended_file(header: &Header) -> String {
    format!("suspended/{}.replay", slot_name(header))
}

pub(super) fn cache_file(header: &Header) -> String {
    format!("cache/{}.snapshot", slot_name(header))
}

pub(super) fn is_replay(name: &str) -> bool {
    name.to_lowercase().ends_with(".replay")
}

/// The replays of which a folder with these files has only the twin.
fn missing(names: &[String]) -> Vec<&str> {
    let present: BTreeSet<_> = names.iter().map(String::as_str).collect();
    let twinned = present.iter().filter_map(|name| name.strip_suffix(".bak"));
    twinned.filter(|name| is_replay(name) && !present.contains(name)).collect()
}

/// Whether one recording of a run has all of another.
pub(super) fn holds(whole: &Replay, part: &Replay) -> bool {
    whole.header.began == part.header.began
        && whole.header.ticks >= part.header.ticks
        && whole.checkpoints.starts_with(&part.checkpoints)
}

/// The one of `replays` that holds all of a suspended run, which shows that the run was finished or given up.
pub(super) fn replay_holding<'a>(store: &Store, replays: &'a [String], run: &Replay) -> Option<&'a String> {
    let prefix = prefix(&run.header);
    let mut of_this_run = replays.iter().filter(|name| name.starts_with(&prefix) && is_replay(name));
    of_this_run.find(|name| Replay::load(&store.replay_path(name)).is_ok_and(|whole| holds(&whole, run)))
}

/// Gives one notice, however many are missing. What fails is tried again at the next start.
pub(super) fn restore_missing_replays(store: &Store) {
    let names = store.names("replays").unwrap_or_default();
    let restored: Vec<_> = missing(&names)
        .into_iter()
        .map(|name| store.replay_path(name))
        .filter(|path| read_file(&twin_of(path)).and_then(|bytes| storage::replace(path, &bytes)).is_ok())
        .collect();
    if let Some(first) = restored.first() {
        let cause = Cause::new("cause-replays-restored", &[("count", &restored.len())]);
        store.notify("notice-missing", first, cause);
    }
}

/// The runs that can be continued, the latest first. The files of those that have ended are cleared away.
pub(super) fn suspended(store: &Store) -> Vec<Replay> {
    let [names, replays] = ["suspended", "replays"].map(|folder| store.names(folder).unwrap_or_default());
    let has_ended = |run: &Replay| replay_holding(store, &replays, run).is_some();
    let present = names.iter().filter(|name| is_replay(name)).map(|name| (name.as_str(), false));
    let mut runs = Vec::new();
    for (name, is_missing) in present.chain(missing(&names).into_iter().map(|name| (name, true))) {
        let file = format!("suspended/{name}");
        // Looked at before it is restored, so that the player isn't told of a run that then isn't there.
        let ended_twin =
            is_missing.then(|| Replay::load(&twin_of(&store.path(&file))).ok()).flatten().filter(has_ended);
        match ended_twin.or_else(|| store.load(&file, Replay::decode)) {
            Some(run) if has_ended(&run) => _ = store.remove(&file),
            Some(run) => runs.push((storage::modified(&store.path(&file)), run)),
            None => {}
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

    /// The names of the replays in one of its folders, last first.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let mut names = self.names(folder).unwrap_or_default();
        names.retain(|name| is_replay(name));
        names.sort_unstable_by(|a, b| b.cmp(a));
        names
    }

    /// A faulty replay is restored from its twin. One with no good twin, such as a friend's, stays as it is.
    pub fn load_replay(&self, name: &str) -> Result<Replay, Cause> {
        let path = self.replay_path(name);
        Replay::load(&path).or_else(|cause| {
            let twin = Replay::load(&twin_of(&path)).map_err(|_| cause)?;
            let file = replay_file(&path.file_name().unwrap_or_default().to_string_lossy());
            Ok(self.locked(|| self.load(&file, Replay::decode)).unwrap_or(twin))
        })
    }
}
