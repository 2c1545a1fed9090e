//! Records a run, and plays a recording back.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_content::{Cause, Content, Files};
use cloudbreak_source::RulesVersion;
use serde::{Deserialize, Serialize};

use super::Summary;
use super::track::ControlTrack;
use crate::engine::checksum;
use crate::engine::clock::Clock;
use crate::engine::objects::{ControlFeed, Controls, SeatControls};
use crate::engine::run::{Outcome, Run};
use crate::engine::setup::{RunOptions, Setup};
use crate::engine::tick::step_without_rendering;
use crate::modes::headless;
use crate::platform;

/// Ticks from one checkpoint to the next.
pub(super) const CHECKPOINT_EVERY: u32 = 60;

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
    /// Whether the automatic Break was on at any time.
    #[serde(skip_serializing_if = "is_default")]
    pub auto_break: bool,
    /// A Daily that had been tried before.
    #[serde(skip_serializing_if = "is_default")]
    pub is_later_try: bool,
    /// After a continue: when the playthrough's first run began.
    #[serde(skip_serializing_if = "is_default")]
    pub playthrough: Option<u64>,
    /// Whether it goes into the logbook though it isn't ranked, as practice and a mod's own missions do.
    #[serde(skip_serializing_if = "is_default")]
    pub logged: bool,
    /// The mode's `scoring`.
    #[serde(skip_serializing_if = "is_default")]
    pub scoring: u32,
    pub ticks: u32,
    pub outcome: Outcome,
    pub score: u64,
    pub checksum: u64,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Replay {
    pub header: Header,
    /// The text of the gameplay files that the run can depend on.
    pub files: Arc<BTreeMap<String, String>>,
    pub controls: ControlTrack,
    pub checkpoints: Vec<u64>,
}

/// Runs a world with no window, with `step`, until the run ends or `pilot` gives no more controls. The pilot is
/// told how many ticks have run. Each tick goes onto `recording`, if there is one.
pub(crate) fn fly(
    world: &mut World,
    step: fn(&mut World) -> bool,
    mut recording: Option<&mut Replay>,
    mut pilot: impl FnMut(&mut World, u32) -> Option<SeatControls>,
) {
    loop {
        let tick = world.resource::<Clock>().tick;
        let Some(controls) = pilot(world, tick) else { return };
        world.resource_mut::<ControlFeed>().given = Some(controls);
        if !step(world) {
            return;
        }
        recording.iter_mut().for_each(|recording| recording.record(world));
    }
}

fn differs(tick: u32, english: String) -> Cause {
    Cause::new("cause-replay-differs", &[("tick", &tick.to_string())]).in_english(english)
}

fn mismatch_message(what: String, found: u64, recorded: u64) -> String {
    format!("{what} differs: the checksum is {found:016x}, and {recorded:016x} was recorded")
}

impl Replay {
    /// An empty recording of a run that is about to begin.
    pub fn new(setup: &Setup) -> Self {
        let (began, scoring) = (platform::time::now(), setup.mode().scoring);
        let header = Header { rules: setup.rules, options: setup.options.clone(), began, scoring, ..Header::default() };
        Self { header, files: Arc::new(setup.files()), ..Self::default() }
    }

    /// Adds the tick that has just run, in place of any later ones.
    pub fn record(&mut self, world: &mut World) {
        let tick = world.resource::<Clock>().tick;
        self.controls.truncate(tick as usize - 1);
        self.checkpoints.truncate(((tick - 1) / CHECKPOINT_EVERY) as usize);
        self.controls.push(std::mem::take(&mut world.resource_mut::<ControlFeed>().used));
        if tick.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(checksum(world));
        }
    }

    /// The recording as a finished replay that ends at the world's present tick.
    pub fn finished(&self, world: &mut World) -> Self {
        let checksum = checksum(world);
        self.ending_at(world.resource::<Clock>().tick, world.resource(), checksum)
    }

    /// The same, ending after `ticks`, with the run's state and checksum at that tick.
    pub fn ending_at(&self, ticks: u32, run: &Run, checksum: u64) -> Self {
        let mut controls = self.controls.clone();
        controls.truncate(ticks as usize);
        Self {
            header: Header { ticks, checksum, outcome: run.outcome, score: run.score, ..self.header.clone() },
            files: self.files.clone(),
            controls,
            checkpoints: self.checkpoints[..(ticks / CHECKPOINT_EVERY) as usize].to_vec(),
        }
    }

    /// The content and options that it was played with, read by the rules that it was recorded under.
    pub fn setup(&self) -> Result<Setup, Cause> {
        let content = Content::read(Files::of_replay(&self.files, self.header.rules)).map_err(|faults| {
            let first = faults.iter().find(|fault| fault.is_error()).map(ToString::to_string).unwrap_or_default();
            Cause::new("cause-replay-content", &[("cause", &first)])
        })?;
        Setup::new(Arc::new(content), &self.header.options)
            .map(|setup| setup.under(self.header.rules))
            .map_err(|cause| Cause::new("cause-replay-not-started", &[("cause", &cause)]))
    }

    /// The checksum that was recorded after this tick, if one was.
    pub fn checkpoint(&self, tick: u32) -> Option<u64> {
        let number = (tick / CHECKPOINT_EVERY).checked_sub(1).filter(|_| tick.is_multiple_of(CHECKPOINT_EVERY))?;
        self.checkpoints.get(number as usize).copied()
    }

    /// By its controls, since the header of a run from release 0.1.0 doesn't say.
    pub fn used_auto_break(&self) -> bool {
        self.controls.iter().flatten().any(|controls| controls.holds(Controls::AUTO_BREAK))
    }

    /// Gives the world the recorded controls for its next tick. Says whether there are any.
    pub fn feed(&self, world: &mut World) -> bool {
        let given = self.controls.get(world.resource::<Clock>().tick as usize);
        world.resource_mut::<ControlFeed>().given = given;
        given.is_some()
    }

    /// Plays it to its end in `world`, which is at its first tick. An error names the first thing that differs.
    pub fn verify_in(&self, world: &mut World, mut each_tick: impl FnMut(&mut World)) -> Result<(), Cause> {
        while self.verify_next_tick(world)? {
            each_tick(world);
        }
        Ok(())
    }

    /// One tick of [`Self::verify_in`]. Says whether there was one to play.
    pub fn verify_next_tick(&self, world: &mut World) -> Result<bool, Cause> {
        if !self.feed(world) {
            return self.verify_end(world).map(|()| false);
        }
        let tick = world.resource::<Clock>().tick + 1;
        if !step_without_rendering(world) {
            return Err(differs(
                tick,
                format!("the run ends at tick {}, and {} ticks were recorded", tick - 1, self.header.ticks),
            ));
        }
        if let Some(recorded) = self.checkpoint(tick) {
            let (found, number) = (checksum(world), tick / CHECKPOINT_EVERY);
            if found != recorded {
                return Err(differs(
                    tick,
                    mismatch_message(format!("checkpoint {number}, at tick {tick},"), found, recorded),
                ));
            }
        }
        Ok(true)
    }

    fn verify_end(&self, world: &mut World) -> Result<(), Cause> {
        let (found, run, Header { ticks, score, outcome, checksum, .. }) =
            (checksum(world), world.resource::<Run>(), &self.header);
        if found != *checksum {
            Err(differs(*ticks, mismatch_message(format!("the last checkpoint, at tick {ticks},"), found, *checksum)))
        } else if (run.score, run.outcome) != (*score, *outcome) {
            Err(differs(
                *ticks,
                format!("the run comes to {} ({:?}), and {score} ({outcome:?}) was recorded", run.score, run.outcome),
            ))
        } else {
            Ok(())
        }
    }

    /// Plays it headless. Gives how the run stood where it stopped, and whether it played as recorded.
    pub fn verify(&self, each_tick: impl FnMut(&mut World)) -> Result<(Summary, Result<(), Cause>), Cause> {
        let mut world = headless(&self.setup()?);
        let result = self.verify_in(&mut world, each_tick);
        Ok((Summary::of(&mut world), result))
    }
}
