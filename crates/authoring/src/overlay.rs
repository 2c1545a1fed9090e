//! The disk as an author's tools see it: with the text that isn't saved yet.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cloudbreak_content::{Disk, Kind};

use crate::source_file::is_source;

pub trait WritableDisk: Disk + Send + Sync {
    /// After a crash at any moment, the file is wholly the old one or wholly the new. Its folder is made if need be.
    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()>;
    fn remove(&self, file: &Path) -> io::Result<()>;
}

pub(crate) type Unsaved = BTreeMap<PathBuf, Arc<str>>;

pub(crate) struct Overlay<'a> {
    pub disk: &'a dyn Disk,
    pub unsaved: &'a Unsaved,
    /// Otherwise pictures and recordings read as empty, which is much quicker.
    pub reads_media: bool,
}

impl Overlay<'_> {
    fn unsaved_under<'s>(&'s self, folder: &'s Path) -> impl Iterator<Item = OsString> + 's {
        self.unsaved.keys().filter_map(move |file| Some(file.strip_prefix(folder).ok()?.iter().next()?.to_owned()))
    }
}

impl Disk for Overlay<'_> {
    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        self.disk.resolve(path).or_else(|error| match (path.parent(), path.file_name()) {
            (Some(folder), Some(name)) if self.unsaved.keys().any(|file| file.starts_with(path)) => {
                Ok(self.resolve(folder)?.join(name))
            }
            _ => Err(error),
        })
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.disk.is_folder(path) || self.unsaved_under(path).next().is_some()
    }

    fn list(&self, folder: &Path, most: usize) -> io::Result<Vec<OsString>> {
        let unsaved: BTreeSet<_> = self.unsaved_under(folder).collect();
        let saved = self
            .disk
            .list(folder, most)
            .or_else(|error| if unsaved.is_empty() { Err(error) } else { Ok(Vec::new()) })?;
        Ok(BTreeSet::from_iter(saved.into_iter().chain(unsaved)).into_iter().take(most).collect())
    }

    fn read(&self, file: &Path, most: u64) -> io::Result<Vec<u8>> {
        match self.unsaved.get(file) {
            Some(text) => Ok(text.bytes().take(most.try_into().unwrap_or(usize::MAX)).collect()),
            None if !self.reads_media && !is_source(file) && Kind::any_matches_extension(file) => Ok(Vec::new()),
            None => self.disk.read(file, most),
        }
    }
}
