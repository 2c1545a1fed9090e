//! `replay play` and `replay verify`.

use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::flags::{Folders, WindowFlags};
use super::output::{CommandResult, Failure, must_exist, print, print_json, progress};
use super::play;
use crate::app;
use crate::replay::{self, Verdict};

#[derive(Subcommand)]
pub(super) enum Replay {
    /// Watch it in a window
    Play {
        /// The replay
        file: PathBuf,
        #[command(flatten)]
        window: WindowFlags,
    },
    /// Run it with no window, and check its score and every checkpoint
    Verify {
        /// The replay
        file: PathBuf,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
}

pub(super) fn run(folders: &Folders, command: &Replay) -> CommandResult {
    let (Replay::Play { file, .. } | Replay::Verify { file, .. }) = command;
    must_exist(file)?;
    let replay = replay::Replay::load(file).map_err(Failure::Wrong)?;
    match command {
        Replay::Verify { json, .. } => verify(file, &replay, *json),
        Replay::Play { window, .. } => {
            replay.setup().map_err(|cause| file_failure(file, &cause))?;
            let start = play::launch(folders.stack(), folders, window)?;
            play::open(window, start, |world| app::watch(world, replay))
        }
    }
}

fn file_failure(file: &Path, cause: &str) -> Failure {
    Failure::Wrong(format!("{}: {cause}", file.display()))
}

fn verify(file: &Path, replay: &replay::Replay, json: bool) -> CommandResult {
    let bar = progress(replay.header.ticks.into(), "ticks");
    let (summary, result) = replay.verify(|_| bar.inc(1)).map_err(|cause| file_failure(file, &cause))?;
    bar.finish_and_clear();
    if json {
        print_json(&Verdict::new(summary, &result))?;
    } else if result.is_ok() {
        print(format_args!("{summary}\nverified  every checkpoint matches"))?;
    }
    result.map_err(|cause| file_failure(file, &cause))
}
