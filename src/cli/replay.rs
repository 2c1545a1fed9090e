//! The `replay` commands.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::Subcommand;
use cloudbreak_content::Content;

use super::flags::{Folders, WindowFlags};
use super::output::{CommandResult, Failure, load, must_exist, print, print_json, progress, write_file};
use super::{coach, play};
use crate::app;
use crate::platform::{Job, JobProgress};
use crate::replay::{self, MAX_CLIP_TICKS, Verdict, make_clip};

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
    /// Say why each hit came, and whether there was a way out
    Coach {
        /// The replay
        file: PathBuf,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Save a stretch of it as a GIF, with no window
    Export {
        /// The replay
        file: PathBuf,
        /// The first tick; there are 60 a second
        #[arg(long, value_name = "TICK")]
        from: u32,
        /// How many ticks, unless the replay ends sooner
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_CLIP_TICKS)))]
        ticks: u32,
        /// The GIF to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
}

pub(super) fn run(folders: &Folders, command: &Replay) -> CommandResult {
    let (Replay::Play { file, .. }
    | Replay::Verify { file, .. }
    | Replay::Coach { file, .. }
    | Replay::Export { file, .. }) = command;
    must_exist(file)?;
    let replay = replay::Replay::load(file).map_err(|cause| Failure::Wrong(cause.into()))?;
    match command {
        Replay::Verify { json, .. } => verify(file, &replay, *json),
        Replay::Coach { json, .. } => coach::run(&replay, *json, |cause| file_failure(file, cause)),
        Replay::Export { from, ticks, out, .. } => {
            let end = replay.header.ticks;
            if *from >= end {
                return Err(Failure::Usage(format!(
                    "--from is past the replay's last tick, {}",
                    end.saturating_sub(1)
                )));
            }
            if out.extension().is_some_and(|ending| !ending.eq_ignore_ascii_case("gif")) {
                return Err(Failure::Usage("a clip is a GIF, so the name after --out must end in .gif".into()));
            }
            let gif = export(load(&folders.stack())?, replay, *from..end.min(from + ticks));
            write_file(out, Ok(gif.map_err(|cause| file_failure(file, &cause))?))
        }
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

fn export(content: Arc<Content>, replay: replay::Replay, ticks: Range<u32>) -> Result<Vec<u8>, String> {
    let (done, bar) = (JobProgress::default(), progress(0, "frames"));
    let mut job = Job::of(make_clip(content, replay, ticks, done.clone()));
    let gif = loop {
        let [frames, total] = done.get();
        bar.set_length(total.into());
        bar.set_position(frames.into());
        match job.poll().pop() {
            None if !job.is_done() => std::thread::sleep(Duration::from_millis(50)),
            gif => break gif,
        }
    };
    bar.finish_and_clear();
    Ok(gif.ok_or("the clip could not be drawn")??)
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
