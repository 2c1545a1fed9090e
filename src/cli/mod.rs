//! The command line.

mod arguments;
mod bench;
mod check;
mod describe;
mod fly;
mod new_mod;
mod pattern;
mod play;
mod replay;
mod simulate;
mod sound;
mod window;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};

use crate::content::{Content, Stack};
use crate::source::Fault;
use arguments::{Arguments, Command};

/// Why a command didn't succeed.
enum Failure {
    /// The input was read and found wrong, or the work couldn't be done.
    Wrong(String),
    /// As that, and the results have said so already.
    Reported,
    Usage(String),
}

type Done = Result<(), Failure>;

impl From<Vec<Fault>> for Failure {
    fn from(faults: Vec<Fault>) -> Self {
        faults.iter().for_each(|fault| eprintln!("{fault}"));
        Self::Reported
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        vec![fault].into()
    }
}

/// Runs the command line. It is no part of the public API.
pub fn main() -> ExitCode {
    let Arguments { folders, play, command } = Arguments::parse();
    let done = folders.must_exist().and_then(|()| match command {
        None => play::run(&folders, &play),
        Some(_) if play != arguments::Play::default() => {
            Err(Failure::Usage("the game's own flags don't go before a command".into()))
        }
        Some(Command::Simulate(arguments)) => simulate::run(&folders, &arguments),
        Some(Command::Check(arguments)) => check::run(&folders, &arguments),
        Some(Command::NewMod { dir }) => new_mod::run(&dir),
        Some(Command::Pattern(command)) => pattern::run(&folders, &command),
        Some(Command::Sound(arguments)) => sound::run(&folders, &arguments),
        Some(Command::Completions { shell }) => describe::completions(shell),
        Some(Command::Bench(arguments)) => bench::run(&folders, &arguments),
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

/// Runs the game as a phone does, with its saves in these folders.
#[cfg(target_os = "android")]
pub(crate) fn run_on_phone(
    data_dir: Option<std::path::PathBuf>,
    shared_dir: Option<std::path::PathBuf>,
) -> Result<(), String> {
    let folders = arguments::Folders { assets: None, mods: Vec::new(), data_dir, shared_dir };
    let flags = arguments::WindowFlags { phone: true, ..Default::default() };
    match play::run(&folders, &arguments::Play { window: flags, ..Default::default() }) {
        Err(Failure::Wrong(cause) | Failure::Usage(cause)) => Err(cause),
        Ok(()) | Err(Failure::Reported) => Ok(()),
    }
}

fn must_exist(path: &Path) -> Done {
    if path.exists() {
        Ok(())
    } else {
        Err(Failure::Usage(format!("{}: there is no such file or folder", path.display())))
    }
}

fn load(stack: &Stack) -> Result<Arc<Content>, Failure> {
    let content = Content::read(stack.files())?;
    content.warnings.iter().for_each(|warning| eprintln!("{warning}"));
    Ok(Arc::new(content))
}

/// A reader that has seen enough, as `head` has, is no failure.
fn printed(result: io::Result<()>) -> Done {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Wrong(format!("can't write the results: {error}")))
        }
        _ => Ok(()),
    }
}

fn print(result: impl Display) -> Done {
    printed(writeln!(io::stdout(), "{result}"))
}

fn print_json(result: &impl serde::Serialize) -> Done {
    print(serde_json::to_string(result).map_err(|error| Failure::Wrong(error.to_string()))?)
}

/// Writes a file that the user named, and the folders on the way to it.
fn write_file(path: &Path, bytes: io::Result<Vec<u8>>) -> Done {
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    let written = folder.and_then(|()| std::fs::write(path, bytes?));
    written.map_err(|error| Failure::Wrong(format!("{}: this file can't be written: {error}", path.display())))
}

fn write_picture(path: &Path, picture: &tiny_skia::Pixmap) -> Done {
    write_file(path, picture.encode_png().map_err(io::Error::other))
}

/// Shown only on a terminal, and cleared when it is dropped.
fn progress(length: u64, unit: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {{pos}}/{{len}} {unit} {{msg}}"));
    let bar = ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
