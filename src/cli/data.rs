//! `data export` and `data import`.

use std::path::PathBuf;

use clap::Subcommand;

use super::flags::Folders;
use super::output::{CommandResult, Failure, must_exist, write_file};
use crate::platform::storage;
use crate::save::{Archive, MAX_ARCHIVE_BYTES, Saves, pack};

#[derive(Subcommand)]
pub(super) enum Data {
    /// Write settings, scores, progress, replays and suspended runs to one zip
    Export {
        /// The file to write
        file: PathBuf,
    },
    /// Merge such a file into the data folder; nothing there is overwritten
    Import {
        /// The file to read
        file: PathBuf,
    },
}

pub(super) fn run(folders: &Folders, command: &Data) -> CommandResult {
    let folder = folders.data().ok_or(Failure::Usage("there is no data folder; name one with --data-dir".into()))?;
    match command {
        Data::Export { file } => {
            must_exist(&folder)?;
            let mut saves = Saves::open(Some(folder));
            saves.flush();
            write_file(file, saves.store().map_or(Ok(Vec::new()), pack).map_err(std::io::Error::other))
        }
        Data::Import { file } => {
            must_exist(file)?;
            let failure = |cause: String| Failure::Wrong(format!("{}: {cause}", file.display()));
            let bytes = storage::read(file, MAX_ARCHIVE_BYTES).map_err(|error| failure(error.to_string()))?;
            let (mut archive, mut saves) =
                (Archive::read(&bytes).map_err(|cause| failure(cause.into()))?, Saves::open(Some(folder)));
            let faults = std::mem::take(&mut archive.faults);
            saves.import(archive, None);
            saves.flush();
            faults.iter().for_each(|fault| eprintln!("error: {}: {fault}", file.display()));
            if faults.is_empty() && saves.unsaved().is_none() { Ok(()) } else { Err(Failure::Reported) }
        }
    }
}
