//! Replays and suspended runs that have yet to reach the disk.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use cloudbreak_content::{Cause, fingerprint};

use super::run_files::{finished_name, replay_file, replay_holding, suspended_file, unfinished_name};
use super::store::Store;
use crate::replay::{Header, PackedFiles, Replay};

#[derive(Clone)]
struct EncodedRun {
    header: Header,
    /// The error is for a run that is too long for a replay.
    bytes: Result<Arc<[u8]>, Cause>,
    /// Writing it has failed before, so another copy of the game may have saved a later run since.
    is_late: bool,
}

impl EncodedRun {
    fn new(bytes: io::Result<Vec<u8>>, header: Header) -> Self {
        Self { bytes: bytes.map(Into::into).map_err(|error| error.into()), header, is_late: false }
    }

    fn write(&self, store: &Store, file: &str) -> Result<(), Cause> {
        store.write(file, self.bytes.as_ref().map_err(|cause| store.cannot_save(cause.clone()))?)
    }

    fn is_overtaken_by(&self, stored: &Header) -> bool {
        self.is_late && (stored.began, stored.ticks) > (self.header.began, self.header.ticks)
    }

    /// Notes a failure, and returns whether there was one.
    fn has_failed(&mut self, result: Result<(), Cause>, failure: &mut Option<Cause>) -> bool {
        self.is_late = result.is_err();
        *failure = failure.take().or(result.err());
        self.is_late
    }
}

#[derive(Clone, Default)]
pub(super) struct PendingRuns {
    /// Finished or given up, each with its name among the replays.
    ended: Vec<(String, EncodedRun)>,
    /// From another device, each with its name there.
    imported: Vec<(String, Arc<[u8]>)>,
    /// By file, the latest state of the run in progress.
    suspended: BTreeMap<String, EncodedRun>,
    packed_files: PackedFiles,
}

impl PendingRuns {
    pub fn is_empty(&self) -> bool {
        self.ended.is_empty() && self.imported.is_empty() && self.suspended.is_empty()
    }

    pub fn suspend(&mut self, run: Replay) {
        let (began, bytes) = (run.header.began, run.encode_quickly(&mut self.packed_files));
        let displaced = self.suspended.insert(suspended_file(&run.header), EncodedRun::new(bytes, run.header));
        self.ended
            .extend(displaced.filter(|old| old.header.began != began).map(|old| (unfinished_name(&old.header), old)));
    }

    pub fn finish(&mut self, run: Replay) {
        let file = suspended_file(&run.header);
        self.suspended.retain(|other, old| *other != file || old.header.began != run.header.began);
        self.ended.push((finished_name(&run.header), EncodedRun::new(run.encode(), run.header)));
    }

    pub fn import(&mut self, name: String, bytes: Arc<[u8]>) {
        self.imported.push((name, bytes));
    }

    /// Tries each, and keeps those that fail.
    pub fn write_ended(&mut self, store: &Store) -> Result<(), Cause> {
        let mut failure = None;
        self.imported
            .retain(|(name, bytes)| add_replay(store, name, bytes).map_err(|cause| failure = Some(cause)).is_err());
        self.ended.retain_mut(|(name, run)| {
            let written = run.write(store, &replay_file(name)).map(|()| end_suspension(store, run));
            run.has_failed(written, &mut failure)
        });
        failure.map_or(Ok(()), Err)
    }

    /// Tries each, and keeps those that fail.
    pub fn write_suspended(&mut self, store: &Store) -> Result<(), Cause> {
        let mut failure = None;
        self.suspended.retain(|file, run| {
            let written = replace_suspended(store, file, run, &self.ended);
            run.has_failed(written, &mut failure)
        });
        failure.map_or(Ok(()), Err)
    }
}

/// Where another replay has its name, it takes one that follows from its bytes.
fn add_replay(store: &Store, name: &str, bytes: &[u8]) -> Result<(), Cause> {
    let file = replay_file(name);
    if store.read(&file, |stored| Ok(stored == bytes))? == Some(false) {
        let stem = file.trim_end_matches(".replay");
        return store.write(&format!("{stem}-{:016x}.replay", fingerprint(bytes)), bytes);
    }
    store.write(&file, bytes)
}

/// A failure costs nothing: a suspended run that a replay holds is never offered, and goes at the next start.
fn end_suspension(store: &Store, run: &EncodedRun) {
    let file = suspended_file(&run.header);
    if let Ok(Some(stored)) = store.read(&file, Header::decode)
        && stored.began == run.header.began
        && !run.is_overtaken_by(&stored)
    {
        _ = store.remove(&file);
    }
}

/// Of two runs for one file, the one that gives way is first put among the replays.
fn replace_suspended(store: &Store, file: &str, run: &EncodedRun, ended: &[(String, EncodedRun)]) -> Result<(), Cause> {
    let Some((stored, bytes)) = store.read(file, |bytes| Ok((Header::decode(bytes)?, bytes.to_vec())))? else {
        return run.write(store, file);
    };
    match (stored.began == run.header.began, run.is_overtaken_by(&stored)) {
        (true, true) => Ok(()),
        (true, false) => run.write(store, file),
        (false, true) => run.write(store, &replay_file(&unfinished_name(&run.header))),
        (false, false) if ended.iter().any(|(_, run)| run.header.began == stored.began && run.bytes.is_ok()) => {
            Err(Cause::new("cause-replay-first", &[]))
        }
        (false, false) => keep_as_replay(store, &stored, &bytes).and_then(|()| run.write(store, file)),
    }
}

fn keep_as_replay(store: &Store, header: &Header, bytes: &[u8]) -> Result<(), Cause> {
    let replays = store.names("replays")?;
    match Replay::decode(bytes).ok().and_then(|run| replay_holding(store, &replays, &run)) {
        Some(name) => store.ensure_twin(&replay_file(name)).map_err(|error| store.cannot_save(error)),
        None => store.write(&replay_file(&unfinished_name(header)), bytes),
    }
}
