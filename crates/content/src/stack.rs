//! Gathers the files of a stack of folders: the game's own, mods, and single files.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use cloudbreak_source::{Fault, unknown};

use crate::files::{Files, MAX_FILES, MEGABYTE, is_junk_file};
use crate::kind::Kind;

const MAX_FOLDER_BYTES: u64 = 256 * MEGABYTE;
const MAX_DEPTH: usize = 8;

/// Where folders are read from. The game's platform layer has the real one.
pub trait Disk {
    /// The path with every link followed.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf>;
    fn is_folder(&self, path: &Path) -> bool;
    /// Up to `most` of the names in a folder, in any order.
    fn list(&self, folder: &Path, most: usize) -> io::Result<Vec<OsString>>;
    /// Up to `most` bytes of an ordinary file.
    fn read(&self, file: &Path, most: u64) -> io::Result<Vec<u8>>;
}

/// Where content comes from.
#[derive(Clone, Debug, Default)]
pub struct ContentStack {
    /// Read instead of the built-in content.
    pub assets: Option<PathBuf>,
    pub mods: Vec<PathBuf>,
    /// Single files that override everything else.
    pub single_files: Vec<(Kind, PathBuf)>,
}

impl ContentStack {
    pub fn files(&self, disk: &dyn Disk) -> Files {
        self.gather(disk, Files::default())
    }

    /// The same stack with more mods, which its own mods override.
    pub fn over(&self, mods: Vec<PathBuf>) -> Self {
        Self { mods: [mods, self.mods.clone()].concat(), ..self.clone() }
    }

    /// The files, leaving out these paths and discarding read errors.
    pub(crate) fn files_without(&self, disk: &dyn Disk, paths: &BTreeSet<String>) -> Files {
        Files { faults: Vec::new(), ..self.gather(disk, Files { left_out: paths.clone(), ..Files::default() }) }
    }

    fn gather(&self, disk: &dyn Disk, mut files: Files) -> Files {
        if self.assets.is_none() {
            files.add_built_in();
        }
        for folder in self.assets.iter().chain(&self.mods) {
            files.layer += 1;
            if let Err(cause) = add_folder(disk, folder, &mut files) {
                files.faults.push(Fault::in_file(folder.display(), cause));
            }
        }
        for (kind, path) in &self.single_files {
            files.layer += 1;
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            files.add(&[kind.folder(), &name], path.display().to_string(), |limit| read(disk, path, limit));
        }
        files
    }
}

fn read(disk: &dyn Disk, path: &Path, limit: u64) -> Result<Cow<'static, [u8]>, String> {
    disk.read(path, limit + 1).map(Into::into).map_err(|error| format!("this file can't be read: {error}"))
}

fn add_folder(disk: &dyn Disk, folder: &Path, files: &mut Files) -> Result<(), String> {
    let root = disk.resolve(folder).map_err(|error| format!("this folder can't be opened: {error}"))?;
    FolderWalk { disk, files, root, files_left: MAX_FILES, bytes_left: MAX_FOLDER_BYTES, seen: BTreeSet::new() }
        .add(folder, &[])
}

/// Walks one mod's folders, within the limits on files and bytes.
struct FolderWalk<'a> {
    disk: &'a dyn Disk,
    files: &'a mut Files,
    root: PathBuf,
    files_left: usize,
    bytes_left: u64,
    /// Links can lead to one folder twice.
    seen: BTreeSet<PathBuf>,
}

impl FolderWalk<'_> {
    /// `parts` is the folder's path within the mod.
    fn add(&mut self, folder: &Path, parts: &[&str]) -> Result<(), String> {
        let disk = self.disk;
        let unreadable = |error| format!("the folder {} can't be read: {error}", folder.display());
        for name in BTreeSet::from_iter(disk.list(folder, MAX_FILES + 1).map_err(unreadable)?) {
            self.files_left =
                self.files_left.checked_sub(1).ok_or(format!("more than {MAX_FILES} files in one mod"))?;
            let (path, name) = (folder.join(&name), name.to_string_lossy());
            let parts = [parts, &[&name]].concat();
            if is_junk_file(&name) {
                continue;
            }
            let real = disk.resolve(&path);
            let inside = real.as_ref().is_ok_and(|real| real.starts_with(&self.root));
            let shown = path.display().to_string();
            if Kind::of_folder(parts[0]).is_none() {
                self.warn_of_stray(&path, &name, inside);
            } else if real.is_ok() && !inside {
                self.files
                    .faults
                    .push(Fault::in_file(shown, "this link leads outside the mod's folder, so it isn't read"));
            } else if !disk.is_folder(&path) {
                let mut size = 0;
                self.files
                    .add(&parts, shown, |limit| read(disk, &path, limit).inspect(|bytes| size = bytes.len() as u64));
                let too_much = || format!("more than {} MB in one mod", MAX_FOLDER_BYTES / MEGABYTE);
                self.bytes_left = self.bytes_left.checked_sub(size).ok_or_else(too_much)?;
            } else if parts.len() > MAX_DEPTH {
                self.files.faults.push(Fault::in_file(shown, format!("folders nest more than {MAX_DEPTH} deep")));
            } else if real.is_ok_and(|real| self.seen.insert(real)) {
                self.add(&path, &parts)?;
            }
        }
        Ok(())
    }

    /// Warns of content in a folder that is never read.
    fn warn_of_stray(&mut self, path: &Path, name: &str, inside: bool) {
        let is_content = |path: &Path| {
            path.extension().is_some_and(|e| ["ron", "xml", "ftl"].iter().any(|k| e.eq_ignore_ascii_case(k)))
        };
        let holds_content =
            || self.disk.list(path, 100).is_ok_and(|names| names.iter().any(|name| is_content(name.as_ref())));
        let cause = if is_content(path) {
            "this isn't read: content goes in a folder for its kind, such as planes/ or patterns/".into()
        } else if inside && holds_content() {
            unknown("folder", name, Kind::all().map(Kind::folder))
        } else {
            return;
        };
        self.files.faults.push(Fault::in_file(path.display(), cause).warning());
    }
}
