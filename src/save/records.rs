//! Score tables and progress, as JSON.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use cloudbreak_content::Cause;
use cloudbreak_source::decode;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::merge::replace_if;
use super::store::Store;
use crate::engine::run::Outcome;
use crate::engine::setup::{RunOptions, Setup};
use crate::replay::{Header, Unreadable};

const VERSION: u64 = 1;
/// Clean entries in a table. It has as many more with help.
const MAX_ENTRIES: usize = 10;
/// Side-scrolling courses whose best run is remembered.
const MAX_COURSES: usize = 500;

/// What the runs in one score table have in common.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Table {
    pub mode: String,
    /// For a daily mode: its seed, which is the date.
    pub day: Option<u64>,
    pub stage: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mission: Option<String>,
    pub ship: Option<String>,
    pub second_ship: Option<String>,
    pub difficulty: Option<String>,
    /// The mode's `scoring`, which sets apart the scores that can't be compared.
    #[serde(default)]
    pub scoring: u32,
}

impl Table {
    pub fn of(setup: &Setup) -> Self {
        Self::of_options(&setup.options, setup.mode().daily, setup.mode().scoring)
    }

    pub fn of_options(options: &RunOptions, is_daily: bool, scoring: u32) -> Self {
        let RunOptions { mode, seed, stage, mission, ship, second_ship, difficulty, .. } = options.clone();
        Self { mode, day: is_daily.then_some(seed), stage, mission, ship, second_ship, difficulty, scoring }
    }
}

/// What made a run easier. Each is shown beside its score, and a run with none is clean.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Helps {
    pub continues: u32,
    pub slowed: Option<u32>,
    pub auto_break: bool,
    pub is_later_try: bool,
}

impl Helps {
    pub fn of(header: &Header) -> Self {
        let &Header { slowed, auto_break, is_later_try, .. } = header;
        Self {
            continues: header.options.start.as_ref().map_or(0, |start| start.continues),
            slowed,
            auto_break,
            is_later_try,
        }
    }

    /// Whether a setting made the flight itself easier. Such a one wins nothing that stands for flawless flying.
    pub fn is_assisted(self) -> bool {
        self.slowed.is_some() || self.auto_break
    }

    /// The stars that a mission's grade is worth.
    pub fn stars(self, grade: usize) -> usize {
        if self.is_assisted() { grade.min(2) } else { grade }
    }

    pub fn is_clean(self) -> bool {
        self == Self::default()
    }
}

/// The best that a clean run came to after it was continued.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Continued {
    pub score: u64,
    pub continues: u32,
    pub outcome: Outcome,
}

/// One playthrough, finished or given up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(flatten)]
    pub table: Table,
    #[serde(default)]
    pub name: String,
    pub seed: u64,
    pub score: u64,
    pub ticks: u32,
    pub outcome: Outcome,
    pub continues: u32,
    /// The lowest game speed, if that was under 100%.
    pub slowed: Option<u32>,
    /// Release 0.1.0 didn't note it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub auto_break: Option<bool>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_later_try: bool,
    /// After a continue: when the playthrough's first run began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub playthrough: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub continued: Option<Continued>,
    /// In milliseconds since 1970.
    pub began: u64,
    /// Its file in `replays/`.
    pub replay: String,
}

impl Entry {
    pub(super) fn new(header: &Header, table: Table, name: String, replay: String) -> Self {
        let &Header { options: RunOptions { seed, .. }, score, ticks, outcome, began, playthrough, .. } = header;
        let Helps { continues, slowed, auto_break, is_later_try } = Helps::of(header);
        let (auto_break, continued) = (Some(auto_break), None);
        Self {
            table,
            name,
            seed,
            score,
            ticks,
            outcome,
            continues,
            slowed,
            auto_break,
            is_later_try,
            playthrough,
            continued,
            began,
            replay,
        }
    }

    pub fn helps(&self) -> Helps {
        let &Self { continues, slowed, auto_break, is_later_try, .. } = self;
        Helps { continues, slowed, auto_break: auto_break == Some(true), is_later_try }
    }

    /// When its playthrough began.
    pub fn first_began(&self) -> u64 {
        self.playthrough.unwrap_or(self.began)
    }

    /// Takes in a later run of its playthrough. A clean score is never given up for a continue.
    fn join(&mut self, later: &Self) {
        let &Self { score, continues, outcome, .. } = later;
        if !self.helps().is_clean() {
            replace_if(self, later, score >= self.score);
        } else if self.continued.is_none_or(|best| (score, continues) > (best.score, best.continues)) {
            self.continued = Some(Continued { score, continues, outcome });
        }
    }
}

pub(super) trait Record: Default + Serialize + DeserializeOwned {
    const FILE: &str;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scores {
    /// By table, then the clean ones first, and then the best first.
    pub entries: Vec<Entry>,
}

impl Record for Scores {
    const FILE: &str = "scores.json";
}

impl Scores {
    pub fn tables(&self) -> impl Iterator<Item = &[Entry]> {
        self.entries.chunk_by(|a, b| a.table == b.table)
    }

    /// With `is_clean`, of the clean runs alone.
    pub fn best(&self, table: &Table, is_clean: bool) -> Option<&Entry> {
        let rivals =
            self.entries.iter().filter(|entry| entry.table == *table && (entry.helps().is_clean() || !is_clean));
        rivals.max_by_key(|entry| entry.score)
    }

    /// The entry of the playthrough that a run is part of.
    pub fn entry_of(&self, run: &Header) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.first_began() == run.playthrough.unwrap_or(run.began))
    }

    /// Adds an entry, in place of any of the same run, or joined to that of its playthrough.
    pub(super) fn add(&mut self, entry: &Entry) {
        self.add_all(std::slice::from_ref(entry));
    }

    pub(super) fn add_all(&mut self, entries: &[Entry]) {
        let mut by_run: BTreeMap<_, _> = self.entries.drain(..).map(|entry| (entry.replay.clone(), entry)).collect();
        for entry in entries {
            let known = by_run.get(&entry.replay).and_then(|old| old.continued);
            let continued = known.into_iter().chain(entry.continued).max_by_key(|best| best.score);
            by_run.insert(entry.replay.clone(), Entry { continued, ..entry.clone() });
        }
        self.entries = by_run.into_values().collect();
        self.entries.sort_by_key(|entry| (entry.first_began(), entry.continues));
        self.entries.dedup_by(|later, first| {
            let is_same = later.playthrough == Some(first.first_began()) && later.table == first.table;
            is_same.then(|| first.join(later)).is_some()
        });
        let rank = |entry: &Entry| (!entry.helps().is_clean(), Reverse(entry.score), entry.began);
        self.entries.sort_by(|a, b| a.table.cmp(&b.table).then(rank(a).cmp(&rank(b))));
        let lists = self.entries.chunk_by(|a, b| a.table == b.table && rank(a).0 == rank(b).0);
        self.entries = lists.flat_map(|list| list.iter().take(MAX_ENTRIES)).cloned().collect();
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The stages reached, each with the number of phases seen of each of its bosses.
    pub reached: BTreeMap<String, BTreeMap<String, usize>>,
    /// The difficulties at which each stage has been won.
    pub cleared: BTreeMap<String, BTreeSet<String>>,
    /// The best run on each seed of a side-scroller, the most recently played last.
    pub courses: Vec<Entry>,
    /// Whether the whole campaign has been won with no continue.
    #[serde(default)]
    pub has_clean_clear: bool,
}

impl Record for Progress {
    const FILE: &str = "progress.json";
}

impl Progress {
    pub fn best_on(&self, options: &RunOptions) -> Option<&Entry> {
        self.courses.iter().find(|best| best.table.mode == options.mode && best.seed == options.seed)
    }

    pub(super) fn add_course(&mut self, entry: &Entry) {
        let old =
            self.courses.extract_if(.., |best| best.table.mode == entry.table.mode && best.seed == entry.seed).last();
        self.courses.push(
            old.filter(|old| (old.score, old.ticks) >= (entry.score, entry.ticks)).unwrap_or_else(|| entry.clone()),
        );
        self.courses.drain(..self.courses.len().saturating_sub(MAX_COURSES));
    }

    /// Adds the stages that `other` has reached and cleared. Returns whether any was new.
    pub(super) fn merge(&mut self, other: &Self) -> bool {
        let before = (self.reached.clone(), self.cleared.clone(), self.has_clean_clear);
        self.has_clean_clear |= other.has_clean_clear;
        for (stage, bosses) in &other.reached {
            let known = self.reached.entry(stage.clone()).or_default();
            for (boss, phases) in bosses {
                let seen = known.entry(boss.clone()).or_default();
                *seen = (*seen).max(*phases);
            }
        }
        other
            .cleared
            .iter()
            .for_each(|(stage, levels)| self.cleared.entry(stage.clone()).or_default().extend(levels.iter().cloned()));
        (&before.0, &before.1, before.2) != (&self.reached, &self.cleared, self.has_clean_clear)
    }
}

pub(super) fn parse<T: Record>(bytes: &[u8]) -> Result<T, Unreadable> {
    let damaged = |error: serde_json::Error| {
        Unreadable::Damaged(
            Cause::new("cause-bad-record", &[("line", &error.line().to_string()), ("column", &error.column())])
                .in_english(error),
        )
    };
    let text = decode("", bytes).map_err(|fault| Unreadable::Damaged(fault.message.into()))?;
    match serde_json::from_str::<serde_json::Value>(&text).map_err(damaged)?["version"].as_u64() {
        Some(VERSION) => serde_json::from_str(&text).map_err(damaged),
        Some(version) if version > VERSION => Err(Unreadable::Newer(format!("version {version}"))),
        _ => Err(Unreadable::Damaged(Cause::new("cause-no-version", &[]))),
    }
}

pub(super) fn load<T: Record>(store: &Store) -> T {
    store.load(T::FILE, parse).unwrap_or_default()
}

/// Changes what is on disk now, so that another copy's entries stay. The caller holds the lock.
pub(super) fn change<T: Record>(store: &Store, edit: impl FnOnce(&mut T)) -> Result<(), Cause> {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u64,
        #[serde(flatten)]
        record: T,
    }
    let mut record = store.read(T::FILE, parse)?.unwrap_or_default();
    edit(&mut record);
    let bytes = serde_json::to_vec_pretty(&Versioned { version: VERSION, record });
    store.write(T::FILE, &bytes.map_err(|error| store.cannot_save(error.to_string()))?)
}
