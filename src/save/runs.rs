//! Finished and suspended runs. Both are replays: a suspended run is continued by playing it to its end.

use std::path::{Path, PathBuf};

use super::records::{self, Entry, Table};
use super::store::{Found, Store};
use super::{Progress, Saves, Scores};
use crate::content::fingerprint;
use crate::replay::{Header, Replay};

/// A mode's id is a mod author's text, so only its plain letters go into a file's name.
fn plain(mode: &str) -> String {
    mode.chars().filter(char::is_ascii_alphanumeric).take(24).collect()
}

/// Each mode has one place for a suspended run.
fn slot(header: &Header) -> String {
    let mode = &header.options.mode;
    format!("suspended/{}-{:04x}.replay", plain(mode), fingerprint(mode.as_bytes()) as u16)
}

pub(super) fn suspended(store: &Store) -> Vec<Replay> {
    let mut runs = Vec::new();
    for name in store.list("suspended").into_iter().map(|name| format!("suspended/{name}")) {
        if let Found::Good(run) = store.locked(|| store.read(&name, Replay::decode)) {
            runs.push((store.path(&name).metadata().and_then(|file| file.modified()).ok(), run));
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

impl Saves {
    /// Keeps a run in progress, in place of the last one of its mode, which joins the replays.
    pub fn suspend(&mut self, run: Replay) {
        self.suspended.retain(|old| old.header.options.mode != run.header.options.mode);
        self.suspended.insert(0, run.clone());
        self.later(move |store| {
            let (name, bytes) = (slot(&run.header), run.encode());
            store.locked(|| {
                let free = match store.read(&name, |bytes| Ok((Header::decode(bytes)?, bytes.to_vec()))) {
                    Found::Good((old, bytes)) if old.began != run.header.began => {
                        let name = format!("replays/{:013}-{}-unfinished.replay", old.began, plain(&old.options.mode));
                        store.write(&name, Ok(bytes), false)
                    }
                    found => !matches!(found, Found::HandsOff),
                };
                if free {
                    store.write(&name, bytes, true);
                }
            });
        });
    }

    /// Puts a name on the score of the run that began then, and on later ones.
    pub fn sign(&mut self, began: u64, name: &str) {
        self.change_settings(|settings| settings.name = name.into());
        if let Some(entry) = self.scores.entries.iter_mut().find(|entry| entry.began == began) {
            entry.name = name.into();
            let entry = entry.clone();
            self.later(move |store| store.locked(|| records::change(store, |scores: &mut Scores| scores.add(&entry))));
        }
    }

    /// Notes the stages that a run has reached and cleared.
    pub fn reach(&mut self, news: Progress) {
        if self.progress.merge(&news) {
            self.later(move |store| {
                store.locked(|| records::change(store, |progress: &mut Progress| _ = progress.merge(&news)))
            });
        }
    }

    /// Keeps a run's replay, enters it in `table`, and ends its suspension.
    pub fn keep(&mut self, run: Replay, table: Option<Table>, has_course: bool) {
        let Header { began, checksum, ref options, .. } = run.header;
        let name = format!("{began:013}-{}-{:08x}.replay", plain(&options.mode), checksum as u32);
        let entry = table.map(|table| Entry::new(&run.header, table, self.settings.name.clone(), name.clone()));
        if let Some(entry) = &entry {
            self.scores.add(entry);
        }
        let course = entry.clone().filter(|_| has_course);
        course.iter().for_each(|entry| self.progress.add_course(entry));
        self.suspended.retain(|old| old.header.began != began);
        self.later(move |store| {
            let bytes = run.encode();
            store.locked(|| {
                // In this order, a crash never leaves a score without its replay, or a run with neither.
                let kept = store.write(&format!("replays/{name}"), bytes, false);
                entry.iter().for_each(|entry| records::change(store, |scores: &mut Scores| scores.add(entry)));
                course
                    .iter()
                    .for_each(|entry| records::change(store, |progress: &mut Progress| progress.add_course(entry)));
                let slot = slot(&run.header);
                if kept && matches!(store.read(&slot, Header::decode), Found::Good(old) if old.began == began) {
                    store.remove(&slot);
                }
            });
        });
    }
}
