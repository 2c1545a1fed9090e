use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use cloudbreak_content::{ContentStack, Disk};

use crate::{Project, WritableDisk};

pub const ROOT: &str = "/我的 mod #1";

#[derive(Default)]
pub struct MemoryDisk {
    pub files: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
    pub is_full: AtomicBool,
}

pub fn path(name: &str) -> String {
    format!("{ROOT}/{name}")
}

impl MemoryDisk {
    pub fn with(files: &[(&str, &str)]) -> Arc<Self> {
        let disk = Self::default();
        files.iter().for_each(|(name, text)| disk.put(name, text));
        Arc::new(disk)
    }

    pub fn put(&self, name: &str, text: &str) {
        self.write(path(name).as_ref(), text.as_bytes()).unwrap();
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.read(path(name).as_ref(), u64::MAX).ok().map(|bytes| String::from_utf8(bytes).unwrap())
    }

    pub fn all(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        self.files.lock().unwrap().clone()
    }

    pub fn open(self: &Arc<Self>) -> Project {
        Project::open(self.clone(), ContentStack::default(), ROOT.as_ref())
    }
}

impl Disk for MemoryDisk {
    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        let exists = path == Path::new(ROOT) || self.files.lock().unwrap().keys().any(|file| file.starts_with(path));
        exists.then(|| path.into()).ok_or(io::ErrorKind::NotFound.into())
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.resolve(path).is_ok() && !self.files.lock().unwrap().contains_key(path)
    }

    fn list(&self, folder: &Path, most: usize) -> io::Result<Vec<OsString>> {
        let files = self.files.lock().unwrap();
        let names: BTreeSet<_> =
            files.keys().filter_map(|path| path.strip_prefix(folder).ok()?.iter().next()).collect();
        Ok(names.into_iter().take(most).map(Into::into).collect())
    }

    fn read(&self, file: &Path, _: u64) -> io::Result<Vec<u8>> {
        self.files.lock().unwrap().get(file).cloned().ok_or(io::ErrorKind::NotFound.into())
    }
}

impl WritableDisk for MemoryDisk {
    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.files.lock().unwrap().insert(file.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.files.lock().unwrap().remove(file);
        Ok(())
    }
}
