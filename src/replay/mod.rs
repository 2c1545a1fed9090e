//! A run as its content, seed and controls, with checksums to show that it plays the same.

mod controls;
mod format;
mod summary;
mod track;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub(crate) use format::{MAX_TICKS, Unreadable, read_file};
pub(crate) use summary::Summary;

use crate::content::{Content, Files};
use crate::engine::checksum;
use crate::engine::clock::{Clock, step_unseen};
use crate::engine::objects::{Crew, Feed};
use crate::engine::rules::RulesVersion;
use crate::engine::run::{Outcome, Run, RunOptions, Setup};
use crate::modes::headless;

/// Ticks from one checkpoint to the next.
const CHECKPOINT_EVERY: u32 = 60;

/// What a list of replays needs. It is JSON, so a later release can add fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Header {
    /// It is stored before the header, where an older release looks for it.
    #[serde(skip)]
    pub rules: RulesVersion,
    pub options: RunOptions,
    /// When the run began, in milliseconds since 1970.
    pub began: u64,
    /// Whether it may enter the score tables: flown by a person, unaided, with the game's own content.
    pub ranked: bool,
    /// The lowest game speed that was used, in percent, if that was under 100.
    pub slowed: Option<u32>,
    pub ticks: u32,
    pub outcome: Outcome,
    pub score: u64,
    pub checksum: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Replay {
    pub header: Header,
    /// The text of the gameplay files that the run can depend on.
    pub files: Arc<BTreeMap<String, String>>,
    pub controls: track::Track,
    pub checkpoints: Vec<u64>,
}

/// Runs a world with no window, with `step`, until the run ends or `pilot` gives no more controls. The pilot is
/// told how many ticks have run. Each tick goes onto `tape`, if there is one.
pub(crate) fn fly(
    world: &mut World,
    step: fn(&mut World) -> bool,
    mut tape: Option<&mut Replay>,
    mut pilot: impl FnMut(&mut World, u32) -> Option<Crew>,
) {
    loop {
        let tick = world.resource::<Clock>().tick;
        let Some(controls) = pilot(world, tick) else { return };
        world.resource_mut::<Feed>().given = Some(controls);
        if !step(world) {
            return;
        }
        tape.iter_mut().for_each(|tape| tape.record(world));
    }
}

impl Replay {
    /// An empty recording of a run that is about to begin.
    pub fn new(setup: &Setup) -> Self {
        let began = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64);
        let header = Header { rules: setup.rules, options: setup.options.clone(), began, ..Header::default() };
        Self { header, files: Arc::new(setup.files()), ..Self::default() }
    }

    /// Adds the tick that has just run, in place of any later ones.
    pub fn record(&mut self, world: &mut World) {
        let tick = world.resource::<Clock>().tick;
        self.controls.truncate(tick as usize - 1);
        self.checkpoints.truncate(((tick - 1) / CHECKPOINT_EVERY) as usize);
        self.controls.push(std::mem::take(&mut world.resource_mut::<Feed>().used));
        if tick.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(checksum(world));
        }
    }

    /// The recording as a finished replay that ends at the world's present tick.
    pub fn sealed(&self, world: &mut World) -> Self {
        let (checksum, ticks, run) = (checksum(world), world.resource::<Clock>().tick, world.resource::<Run>());
        let mut controls = self.controls.clone();
        controls.truncate(ticks as usize);
        Self {
            header: Header { ticks, checksum, outcome: run.outcome, score: run.score, ..self.header.clone() },
            files: self.files.clone(),
            controls,
            checkpoints: self.checkpoints[..(ticks / CHECKPOINT_EVERY) as usize].to_vec(),
        }
    }

    /// The content and options that it was played with, read under the same limits as any content.
    pub fn setup(&self) -> Result<Setup, String> {
        let content = Content::read(Files::of_replay(&self.files)).map_err(|faults| {
            let first = faults.iter().find(|fault| fault.is_error()).map(ToString::to_string).unwrap_or_default();
            format!("the content in this replay is faulty: {first}")
        })?;
        Setup::new(Arc::new(content), &self.header.options)
            .map(|setup| setup.under(self.header.rules))
            .map_err(|cause| format!("this replay can't be started: {cause}"))
    }

    /// Gives the world the recorded controls for its next tick. Says whether there are any.
    pub fn feed(&self, world: &mut World) -> bool {
        let given = self.controls.get(world.resource::<Clock>().tick as usize);
        world.resource_mut::<Feed>().given = given;
        given.is_some()
    }

    /// Plays it to its end in `world`, which is at its first tick. An error names the first thing that differs.
    pub fn check_in(&self, world: &mut World, mut each_tick: impl FnMut(&mut World)) -> Result<(), String> {
        let differs = |what: String, found: u64, recorded: u64| {
            format!("{what} differs: the checksum is {found:016x}, and {recorded:016x} was recorded")
        };
        while self.feed(world) {
            let tick = world.resource::<Clock>().tick + 1;
            if !step_unseen(world) {
                return Err(format!(
                    "the run ends at tick {}, and {} ticks were recorded",
                    tick - 1,
                    self.header.ticks
                ));
            }
            each_tick(world);
            if tick.is_multiple_of(CHECKPOINT_EVERY) {
                let number = tick / CHECKPOINT_EVERY;
                let (found, recorded) = (checksum(world), self.checkpoints[number as usize - 1]);
                if found != recorded {
                    return Err(differs(format!("checkpoint {number}, at tick {tick},"), found, recorded));
                }
            }
        }
        let (found, run, Header { ticks, score, outcome, checksum, .. }) =
            (checksum(world), world.resource::<Run>(), &self.header);
        if found != *checksum {
            Err(differs(format!("the last checkpoint, at tick {ticks},"), found, *checksum))
        } else if (run.score, run.outcome) != (*score, *outcome) {
            Err(format!("the run comes to {} ({:?}), and {score} ({outcome:?}) was recorded", run.score, run.outcome))
        } else {
            Ok(())
        }
    }

    /// Plays it headless. Gives how the run stood where it stopped, and whether it played as recorded.
    pub fn verify(&self, each_tick: impl FnMut(&mut World)) -> Result<(Summary, Result<(), String>), String> {
        let mut world = headless(&self.setup()?);
        let result = self.check_in(&mut world, each_tick);
        Ok((Summary::of(&mut world), result))
    }
}
