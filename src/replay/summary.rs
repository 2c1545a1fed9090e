//! A run's state, as the command line prints it.

use std::collections::BTreeMap;
use std::fmt;

use bevy::prelude::*;
use cloudbreak_content::Table;
use serde::Serialize;

use crate::engine::checksum;
use crate::engine::clock::Clock;
use crate::engine::run::{Outcome, Run};
use crate::engine::setup::Setup;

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
    pub fn new(summary: Summary, result: &Result<(), String>) -> Self {
        Self { verified: result.is_ok(), mismatch: result.clone().err(), summary }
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
    pub fn of(world: &mut World) -> Self {
        let checksum = format!("{:016x}", checksum(world));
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
        Ok(())
    }
}
