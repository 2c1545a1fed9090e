//! The desktop's entry point: the command line.
#![expect(clippy::disallowed_methods, reason = "only a desktop has it, and it reads and writes the user's files")]

mod bench;
mod check;
mod coach;
mod commands;
mod data;
mod describe;
mod edit;
mod flags;
mod new_mod;
mod output;
mod pack;
mod parallel;
mod pattern;
mod pattern_view;
mod pictures;
mod play;
mod replay;
mod schema;
mod sheet;
mod simulate;
mod sound;
mod window;

use std::process::ExitCode;

use clap::Parser;

use crate::platform;
use commands::{Arguments, Command};
use output::Failure;

/// Runs the command line. It is no part of the public API.
pub fn main() -> ExitCode {
    let Arguments { folders, play, command } = Arguments::parse();
    if std::env::var_os("CLOUDBREAK_JOBS").is_some_and(|how| how == "slices") {
        platform::run_jobs_in_slices();
    }
    let done = folders.must_exist().and_then(|()| match command {
        None => play::run(&folders, &play),
        Some(_) if play != flags::Play::default() => {
            Err(Failure::Usage("the game's own flags don't go before a command".into()))
        }
        Some(Command::Simulate(arguments)) => simulate::run(&folders, &arguments),
        Some(Command::Sheet(arguments)) => sheet::run(&folders, &arguments),
        Some(Command::Check(arguments)) => check::run(&folders, &arguments),
        Some(Command::List(arguments)) => schema::list(&folders, &arguments),
        Some(Command::Schema(arguments)) => schema::schema(&arguments),
        Some(Command::NewMod { dir, prefix }) => new_mod::run(&dir, &prefix),
        Some(Command::Edit(arguments)) => edit::run(&folders, &arguments),
        Some(Command::Lsp { .. }) => edit::serve(&folders),
        Some(Command::Pack(arguments)) => pack::run(&folders, &arguments),
        Some(Command::Pattern(command)) => pattern::run(&folders, &command),
        Some(Command::Sound(arguments)) => sound::run(&folders, &arguments),
        Some(Command::Completions { shell }) => describe::completions(shell),
        Some(Command::Bench(arguments)) => bench::run(&folders, &arguments),
        Some(Command::Open { link, window }) => play::open_link(&folders, &link, &window),
        Some(Command::Data(command)) => data::run(&folders, &command),
        Some(Command::Manual) => describe::manual(),
        Some(Command::Replay(command)) => replay::run(&folders, &command),
    });
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::Wrong(cause)) => {
            eprintln!("error: {cause}");
            ExitCode::FAILURE
        }
        Err(Failure::Usage(cause)) => {
            eprintln!("error: {cause}\n\nFor more information, try '--help'.");
            ExitCode::from(2)
        }
    }
}
