//! A mod that is open in the editor. The files are the truth: this holds a change only until it is written.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cloudbreak_content::ContentStack;

use crate::history::{Bytes, FileChange, History};
use crate::library::Library;
use crate::overlay::{Overlay, Unsaved, WritableDisk};
use crate::source_file::SourceFile;

/// Another program saved a file while the editor was changing it. The file is now the other program's.
pub struct Clash {
    pub path: String,
    mine: Arc<str>,
    /// Where the editor's side is kept.
    pub copy: PathBuf,
}

pub struct Project {
    pub(crate) disk: Arc<dyn WritableDisk>,
    /// With the mod last.
    pub stack: ContentStack,
    pub library: Library,
    /// Goes up with each change of the library.
    pub revision: u64,
    pub clashes: Vec<Clash>,
    /// Why a change is not on disk yet.
    pub save_error: Option<String>,
    history: History,
    /// For each file that is being changed, what the disk had when it was last read or written.
    on_disk: BTreeMap<String, Arc<str>>,
}

fn bytes_of(file: Option<&Arc<SourceFile>>) -> Bytes {
    file?.text.clone().map(Into::into)
}

impl Project {
    pub fn open(disk: Arc<dyn WritableDisk>, mut stack: ContentStack, root: &Path) -> Self {
        stack.mods.push(root.into());
        let (mut library, (revision, clashes, save_error, history, on_disk)) = (Library::default(), Default::default());
        library.root = root.into();
        let mut project = Self { disk, stack, library, revision, clashes, save_error, history, on_disk };
        project.read_files();
        project
    }

    /// Returns the library as it was.
    pub(crate) fn read_files(&mut self) -> Library {
        let unsaved: Unsaved =
            self.on_disk.keys().filter_map(|path| Some((path.into(), self.library.get(path)?.text.clone()?))).collect();
        let disk = Overlay { disk: &*self.disk, unsaved: &unsaved, reads_media: false };
        let new = Library::new(&self.library.root, &self.stack.files(&disk), &disk, &self.library);
        self.revision += u64::from(!new.files().map(Arc::as_ptr).eq(self.library.files().map(Arc::as_ptr)));
        std::mem::replace(&mut self.library, new)
    }

    /// Takes in what other programs have saved.
    pub fn rescan(&mut self) {
        self.save();
        let old = self.read_files();
        let new = &self.library;
        let change = |file: &Arc<SourceFile>| FileChange {
            path: file.path.clone(),
            before: bytes_of(old.get(&file.path)),
            after: bytes_of(new.get(&file.path)),
        };
        let changes = old.own_files().chain(new.own_files()).map(change).filter(|change| change.before != change.after);
        self.history.add_from_outside(changes.collect());
    }

    /// Why the editor's controls must leave a file alone, if they must.
    pub fn lock_of(&self, file: &SourceFile) -> Option<String> {
        let name = self.library.short_path(&file.path);
        if !self.library.is_own(&file.path) {
            Some(format!("{name} isn't this mod's. Copy it into the mod to change it."))
        } else if file.is_converted {
            Some(format!("{name} isn't in UTF-8, so it is left as it is. Save it as UTF-8 to change it here."))
        } else {
            (!file.is_well_formed()).then(|| format!("{name} doesn't parse, so it is left as it is."))
        }
    }

    /// `text` is worked out from `file`. It is written by the next [`Self::save`].
    pub fn edit(&mut self, file: &Arc<SourceFile>, text: &str) -> Result<(), String> {
        self.lock_of(file).map_or(Ok(()), Err)?;
        self.type_into(file, text);
        Ok(())
    }

    /// The same for text that the author has typed, which may be what mends the file.
    pub fn type_into(&mut self, file: &Arc<SourceFile>, text: &str) {
        let is_current = self.library.get(&file.path).is_some_and(|current| Arc::ptr_eq(current, file));
        let is_free = self.clashes.is_empty() && self.library.is_own(&file.path) && !file.is_converted;
        if let Some(before) = file.text.clone().filter(|before| is_current && is_free && **before != *text) {
            if !file.is_well_formed() {
                self.history.join_last_from_outside();
            }
            self.on_disk.entry(file.path.clone()).or_insert(before);
            self.history.add(FileChange {
                path: file.path.clone(),
                before: bytes_of(Some(file)),
                after: Some(text.as_bytes().into()),
            });
            self.library.set_text(&file.path, text);
            self.revision += 1;
        }
    }

    pub(crate) fn read(&self, path: impl AsRef<Path>) -> Bytes {
        self.disk.read(path.as_ref(), u64::MAX).ok().map(Into::into)
    }

    fn write(&self, path: &Path, bytes: Option<&[u8]>) -> Result<(), String> {
        let written = bytes.map_or_else(|| self.disk.remove(path), |bytes| self.disk.write(path, bytes));
        written.map_err(|error| format!("{} can't be changed: {error}", path.display()))
    }

    /// Makes, replaces or deletes a whole file at once. Follow it with [`Self::read_files`].
    pub(crate) fn put(&mut self, path: &Path, after: Bytes) -> Result<(), String> {
        self.save();
        let (shown, before) = (path.display().to_string(), self.read(path));
        self.write(path, after.as_deref())?;
        self.on_disk.remove(&shown);
        self.history.add(FileChange { path: shown, before, after });
        Ok(())
    }

    /// A name beside a file that nothing has. The game passes over such files.
    fn backup_path(&self, path: &str, whose: &str) -> PathBuf {
        let paths = (1..).map(|number| PathBuf::from(format!("{path}.{whose}-{number}.bak")));
        paths.into_iter().find(|path| self.disk.resolve(path).is_err()).unwrap_or_default()
    }

    /// Writes what has changed, unless another program has changed it too.
    pub fn save(&mut self) {
        let (mut has_clashed, mut error) = (false, None);
        for (path, known) in std::mem::take(&mut self.on_disk) {
            let Some(mine) = self.library.get(&path).and_then(|file| file.text.clone()) else { continue };
            let found = self.read(&path);
            if found.as_deref().is_some_and(|found| found != known.as_bytes() && found != mine.as_bytes()) {
                let copy = self.backup_path(&path, "editor");
                error = self.write(&copy, Some(mine.as_bytes())).err().or(error);
                self.clashes.push(Clash { path, mine, copy });
                has_clashed = true;
                continue;
            }
            let written = if mine == known { Ok(()) } else { self.write(path.as_ref(), Some(mine.as_bytes())) };
            self.on_disk.insert(path, if written.is_ok() { mine } else { known });
            error = written.err().or(error);
        }
        self.save_error = error;
        if has_clashed {
            self.rescan();
        }
    }

    /// Saves, and makes all changes since the last call one step to undo.
    pub fn end_step(&mut self) {
        self.save();
        self.on_disk.retain(|path, known| self.library.get(path).is_some_and(|file| file.source() != &**known));
        self.history.end_step();
    }

    /// Whether a change is not yet a finished step.
    pub fn is_changing(&self) -> bool {
        !self.on_disk.is_empty()
    }

    /// Ends the first clash. The side that isn't chosen stays beside the file, and this says where.
    pub fn resolve_clash(&mut self, keeps_mine: bool) -> Result<PathBuf, String> {
        self.rescan();
        let Clash { path, mine, copy } = self.clashes.first().ok_or("there is no clash")?;
        let (path, mine, mut kept) = (path.clone(), mine.clone(), copy.clone());
        if keeps_mine {
            self.library.get(&path).and_then(|theirs| self.lock_of(theirs)).map_or(Ok(()), Err)?;
            let theirs = self.backup_path(&path, "other");
            self.write(&theirs, Some(&self.read(&path).unwrap_or_default()))?;
            self.put(path.as_ref(), Some(mine.into()))?;
            _ = self.disk.remove(&std::mem::replace(&mut kept, theirs));
            self.read_files();
        }
        self.clashes.remove(0);
        self.end_step();
        Ok(kept)
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    /// Undoes a step, or does an undone one again. Gives the path of a file that it changed.
    pub fn undo(&mut self, is_redo: bool) -> Result<Option<String>, String> {
        self.end_step();
        self.rescan();
        self.save_error.clone().map_or(Ok(()), Err)?;
        let Some(step) = if is_redo { &self.history.undone } else { &self.history.done }.last() else {
            return Ok(None);
        };
        for FileChange { path, before, after } in &step.changes {
            let lock = self.library.get(path).filter(|_| step.is_from_outside).and_then(|file| self.lock_of(file));
            lock.map_or(Ok(()), Err)?;
            if ![before, after].contains(&&self.read(path)) {
                return Err(format!("{path} has been changed by another program since, so it is left as it is."));
            }
        }
        // A file is deleted only once the others are written, so a kill in a rename leaves both names.
        let (kept, deleted): (Vec<_>, Vec<_>) = step.changes.iter().partition(|change| change.before.is_some());
        let first = kept.first().map(|change| change.path.clone());
        let written = kept
            .iter()
            .chain(&deleted)
            .try_for_each(|change| self.write(change.path.as_ref(), change.before.as_deref()));
        self.read_files();
        written?;
        let History { done, undone, .. } = &mut self.history;
        let (from, to) = if is_redo { (undone, done) } else { (done, undone) };
        to.extend(from.pop().map(|step| step.reversed()));
        Ok(first)
    }
}
