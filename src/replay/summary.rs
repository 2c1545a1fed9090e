//! A run's state, as the command line prints it.

use std::collections::BTreeMap;
use std::fmt;

use bevy::prelude::*;
use cloudbreak_content::{Cause, Table};
use serde::Serialize;

use crate::engine::checksum;
use crate::engine::clock::Clock;
use crate::engine::run::{Outcome, Run};
use crate::engine::setup::Setup;
use crate::modes::campaign::Figures;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Summary {
    pub mode: String,
    pub seed: u64,
    pub ticks: u32,
    pub outcome: Outcome,
    pub score: u64,
    pub hp: u32,
    /// Hits that the player took, invulnerable or not.
    pub hits: u32,
    pub checksum: String,
    pub spawned: BTreeMap<String, u64>,
    pub killed: BTreeMap<String, u64>,
    pub fired: BTreeMap<String, u64>,
    /// Enemies that left the field alive.
    pub missed: u32,
    /// In a mission: the grade, and the figures that its grades ask for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<usize>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub figures: BTreeMap<String, u64>,
}

/// Whether a replay plays as it was recorded.
#[derive(Serialize)]
pub(crate) struct Verdict {
    verified: bool,
    /// The first thing that differs from the recording.
    mismatch: Option<String>,
    #[serde(flatten)]
    summary: Summary,
}

impl Verdict {
    pub fn new(summary: Summary, result: &Result<(), Cause>) -> Self {
        Self { verified: result.is_ok(), mismatch: result.clone().err().map(Into::into), summary }
    }
}

fn by_kind<T>(table: &Table<T>, counts: &[u64]) -> BTreeMap<String, u64> {
    table
        .iter()
        .zip(counts)
        .filter(|(_, count)| **count > 0)
        .map(|((_, name, _), count)| (name.to_string(), *count))
        .collect()
}

impl Summary {
    /// A mission's grade and its figures, in words.
    pub fn graded(&self) -> String {
        let figures: String = self.figures.iter().map(|(name, value)| format!(", {name} {value}")).collect();
        format!("{}{figures}", self.grade.unwrap_or(0))
    }

    pub fn of(world: &mut World) -> Self {
        let checksum = format!("{:016x}", checksum(world));
        let graded = world.run_system_cached(|figures: Figures| (figures.grade(), figures.named()));
        let (grade, figures) = graded.unwrap_or_default();
        let (run, Setup { content, options, .. }) = (world.resource::<Run>(), world.resource::<Setup>());
        Self {
            mode: options.mode.clone(),
            seed: options.seed,
            ticks: world.resource::<Clock>().tick,
            outcome: run.outcome,
            score: run.score,
            hp: run.hp.iter().sum(),
            hits: run.hits_taken,
            checksum,
            spawned: by_kind(&content.planes, &run.spawned),
            killed: by_kind(&content.planes, &run.killed),
            fired: by_kind(&content.shots, &run.fired),
            missed: run.missed,
            grade,
            figures: figures.into_iter().collect(),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { mode, seed, ticks, outcome, score, hp, hits, checksum, .. } = self;
        let outcome = format!("{outcome:?}").to_lowercase();
        writeln!(f, "mode      {}\nseed      {seed}\nticks     {ticks}\noutcome   {outcome}", mode.escape_debug())?;
        write!(f, "score     {score}\nhp        {hp}\nhits      {hits}\nchecksum  {checksum}")?;
        for (label, counts) in [("spawned", &self.spawned), ("killed", &self.killed), ("fired", &self.fired)] {
            let counts: Vec<_> =
                counts.iter().map(|(kind, count)| format!("{} {count}", kind.escape_debug())).collect();
            write!(f, "\n{label:<10}{}", if counts.is_empty() { "none".into() } else { counts.join(", ") })?;
        }
        self.grade.map_or(Ok(()), |_| write!(f, "\ngrade     {}", self.graded()))
    }
}
