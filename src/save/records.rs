//! Score tables and progress, as JSON.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::store::{Found, Store};
use crate::engine::run::{Outcome, RunOptions};
use crate::replay::{Header, Unreadable};
use crate::source::decode;

const VERSION: u64 = 1;
/// Entries in a table.
const PLACES: usize = 10;
/// Side-scrolling courses whose best run is remembered.
const COURSES: usize = 500;

/// One finished run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub mode: String,
    pub ship: Option<String>,
    pub difficulty: Option<String>,
    pub stage: Option<String>,
    pub seed: u64,
    pub score: u64,
    pub ticks: u32,
    pub outcome: Outcome,
    /// In milliseconds since 1970.
    pub began: u64,
    /// Its file in `replays/`.
    pub replay: String,
}

impl Entry {
    pub(super) fn new(header: &Header, replay: String) -> Self {
        let Header {
            options: RunOptions { mode, ship, difficulty, stage, seed, .. },
            score,
            ticks,
            outcome,
            began,
            ..
        } = header.clone();
        Self { mode, ship, difficulty, stage, seed, score, ticks, outcome, began, replay }
    }

    /// The table that it belongs to.
    pub fn table(&self) -> [Option<&str>; 4] {
        [Some(&self.mode), self.stage.as_deref(), self.ship.as_deref(), self.difficulty.as_deref()]
    }
}

pub(super) trait Record: Default + Serialize + DeserializeOwned {
    const FILE: &str;
    fn add(&mut self, entry: &Entry, has_course: bool);
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scores {
    /// By table, and then best first.
    pub entries: Vec<Entry>,
}

impl Scores {
    pub fn tables(&self) -> impl Iterator<Item = &[Entry]> {
        self.entries.chunk_by(|a, b| a.table() == b.table())
    }

    pub fn best(&self, options: &RunOptions) -> Option<u64> {
        let table =
            [Some(&*options.mode), options.stage.as_deref(), options.ship.as_deref(), options.difficulty.as_deref()];
        self.entries.iter().filter(|entry| entry.table() == table).map(|entry| entry.score).max()
    }
}

impl Record for Scores {
    const FILE: &str = "scores.json";

    fn add(&mut self, entry: &Entry, _: bool) {
        self.entries.retain(|old| old != entry);
        self.entries.push(entry.clone());
        self.entries.sort_by(|a, b| a.table().cmp(&b.table()).then(b.score.cmp(&a.score)));
        self.entries = self.tables().flat_map(|table| table.iter().take(PLACES)).cloned().collect();
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The difficulties at which each stage has been won.
    pub cleared: BTreeMap<String, BTreeSet<String>>,
    /// The best run on each seed of a side-scroller, the most recently played last.
    pub courses: Vec<Entry>,
}

impl Progress {
    pub fn best_on(&self, options: &RunOptions) -> Option<&Entry> {
        self.courses.iter().find(|best| best.mode == options.mode && best.seed == options.seed)
    }
}

impl Record for Progress {
    const FILE: &str = "progress.json";

    fn add(&mut self, entry: &Entry, has_course: bool) {
        if let (Outcome::Won, Some(stage)) = (entry.outcome, &entry.stage) {
            self.cleared.entry(stage.clone()).or_default().insert(entry.difficulty.clone().unwrap_or_default());
        }
        if has_course {
            let old = self.courses.extract_if(.., |best| best.mode == entry.mode && best.seed == entry.seed).last();
            self.courses.push(
                old.filter(|old| (old.score, old.ticks) >= (entry.score, entry.ticks)).unwrap_or_else(|| entry.clone()),
            );
            self.courses.drain(..self.courses.len().saturating_sub(COURSES));
        }
    }
}

fn parse<T: Record>(bytes: &[u8]) -> Result<T, Unreadable> {
    let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
    let text = decode("", bytes).map_err(|fault| Unreadable::Damaged(fault.message))?;
    match serde_json::from_str::<serde_json::Value>(&text).map_err(damaged)?["version"].as_u64() {
        Some(VERSION) => serde_json::from_str(&text).map_err(damaged),
        Some(version) if version > VERSION => Err(Unreadable::Newer(format!("version {version}"))),
        _ => Err(Unreadable::Damaged("it has no version".into())),
    }
}

pub(super) fn load<T: Record>(store: &Store) -> T {
    match store.locked(|| store.read(T::FILE, parse)) {
        Found::Good(record) => record,
        _ => T::default(),
    }
}

/// Adds to what is on disk now, so that another copy's entries stay. The caller holds the lock.
pub(super) fn add<T: Record>(store: &Store, entry: &Entry, has_course: bool) {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u64,
        #[serde(flatten)]
        record: T,
    }
    let mut record = match store.read(T::FILE, parse) {
        Found::Good(record) => record,
        Found::Nothing => T::default(),
        Found::HandsOff => return,
    };
    record.add(entry, has_course);
    store.write(T::FILE, serde_json::to_vec_pretty(&Versioned { version: VERSION, record }).map_err(Into::into), true);
}
