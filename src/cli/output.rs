//! How a command ends, and how it writes its results.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use cloudbreak_content::{Content, ContentStack};
use cloudbreak_source::Fault;
use indicatif::{ProgressBar, ProgressStyle};

use crate::platform::storage::SystemDisk;

/// Why a command didn't succeed.
pub(super) enum Failure {
    /// The input was read and found wrong, or the work couldn't be done.
    Wrong(String),
    /// Like `Wrong`, but the cause has already been printed.
    Reported,
    Usage(String),
}

pub(super) type CommandResult = Result<(), Failure>;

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

pub(super) fn must_exist(path: &Path) -> CommandResult {
    if path.exists() {
        Ok(())
    } else {
        Err(Failure::Usage(format!("{}: there is no such file or folder", path.display())))
    }
}

pub(super) fn load(stack: &ContentStack) -> Result<Arc<Content>, Failure> {
    let content = Content::read(stack.files(&SystemDisk))?;
    content.warnings.iter().for_each(|warning| eprintln!("{warning}"));
    Ok(Arc::new(content))
}

/// A reader that closes the pipe early, as `head` does, is not a failure.
pub(super) fn ignore_broken_pipe(result: io::Result<()>) -> CommandResult {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Wrong(format!("can't write the results: {error}")))
        }
        _ => Ok(()),
    }
}

pub(super) fn print(result: impl Display) -> CommandResult {
    ignore_broken_pipe(writeln!(io::stdout(), "{result}"))
}

pub(super) fn print_json(result: &impl serde::Serialize) -> CommandResult {
    print(serde_json::to_string(result).map_err(|error| Failure::Wrong(error.to_string()))?)
}

/// Writes a file that the user named, and the folders on the way to it.
pub(super) fn write_file(path: &Path, bytes: io::Result<Vec<u8>>) -> CommandResult {
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    let written = folder.and_then(|()| std::fs::write(path, bytes?));
    written.map_err(|error| Failure::Wrong(format!("{}: this file can't be written: {error}", path.display())))
}

pub(super) fn write_picture(path: &Path, picture: &tiny_skia::Pixmap) -> CommandResult {
    write_file(path, picture.encode_png().map_err(io::Error::other))
}

/// Shown only on a terminal, and cleared when it is dropped.
pub(super) fn progress(length: u64, unit: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {{pos}}/{{len}} {unit} {{msg}}"));
    let bar = ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
