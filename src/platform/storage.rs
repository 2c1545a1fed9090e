//! Files and folders.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

#[cfg(test)]
use super::storage_faults::may_fail;

/// Comes before each operation on saves, so that a test can make it fail.
#[cfg(not(test))]
fn may_fail(_operation: &'static str, _path: &Path) -> io::Result<()> {
    Ok(())
}

/// The disk, as content is read from it.
pub(crate) struct SystemDisk;

impl cloudbreak_content::Disk for SystemDisk {
    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        path.canonicalize()
    }

    fn is_folder(&self, path: &Path) -> bool {
        is_folder(path)
    }

    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<OsString>> {
        Ok(fs::read_dir(folder)?.flatten().take(limit).map(|entry| entry.file_name()).collect())
    }

    fn read(&self, file: &Path, limit: u64) -> io::Result<Vec<u8>> {
        read(file, limit)
    }
}

#[cfg(feature = "cli")]
impl cloudbreak_authoring::WritableDisk for SystemDisk {
    /// A link stays a link.
    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        if fs::metadata(file).is_ok_and(|file| file.permissions().readonly()) {
            return Err(io::Error::other("it is marked as read-only"));
        }
        replace(&file.canonicalize().unwrap_or(file.into()), bytes)
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        remove(file)
    }
}

/// Up to `limit` bytes of a file.
pub(crate) fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    retry_while_locked(|| {
        may_fail("open", path)?;
        // Opening a pipe would wait for ever.
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other(
                cloudbreak_content::Cause::new("cause-not-a-file", &[]).in_english("not an ordinary file"),
            ));
        }
        may_fail("read", path)?;
        let mut bytes = Vec::new();
        File::open(path)?.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    })
}

/// Whether an error means that nothing is there, and not that it is out of reach.
pub(crate) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// The names in a folder, in any order.
pub(crate) fn try_list(folder: &Path) -> io::Result<Vec<String>> {
    may_fail("list", folder)?;
    fs::read_dir(folder)?
        .filter_map(|entry| entry.map(|entry| entry.file_name().into_string().ok()).transpose())
        .collect()
}

/// The same, where a folder that can't be read has none.
pub(crate) fn list(folder: &Path) -> Vec<String> {
    try_list(folder).unwrap_or_default()
}

/// A broken symlink counts too.
pub(crate) fn exists(path: &Path) -> io::Result<bool> {
    may_fail("look up", path)?;
    fs::symlink_metadata(path).map(|_| true).or_else(|error| if is_missing(&error) { Ok(false) } else { Err(error) })
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub(crate) fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

fn create_folder_for(path: &Path) -> io::Result<()> {
    may_fail("create folder", path)?;
    fs::create_dir_all(path.parent().unwrap_or(path))
}

fn write(file: &mut File, path: &Path, bytes: &[u8]) -> io::Result<()> {
    may_fail("write", path)?;
    may_fail("partial write", path).inspect_err(|_| _ = file.write_all(&bytes[..bytes.len() / 2]))?;
    file.write_all(bytes)
}

fn sync(file: &File, path: &Path) -> io::Result<()> {
    may_fail("sync", path)?;
    file.sync_all()
}

pub(crate) fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create_folder_for(path)?;
    may_fail("open", path)?;
    write(&mut File::options().create(true).append(true).open(path)?, path, bytes)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    may_fail("remove", path)?;
    retry_while_locked(|| fs::remove_file(path))
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    may_fail("rename", from)?;
    retry_while_locked(|| fs::rename(from, to))
}

/// On Windows, a virus scanner or an indexer that has a file open keeps others from it for a moment.
fn retry_while_locked<T>(operation: impl Fn() -> io::Result<T>) -> io::Result<T> {
    // Access denied, a sharing violation, and a lock violation.
    let is_locked = |error: &io::Error| cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33));
    for _ in 0..100 {
        match operation() {
            Err(error) if is_locked(&error) => std::thread::sleep(Duration::from_millis(20)),
            result => return result,
        }
    }
    operation()
}

/// After a crash at any moment, the file is wholly the old one or wholly the new.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (folder, temporary) = (path.parent().unwrap_or(path), path.with_added_extension("draft"));
    create_folder_for(path)?;
    may_fail("open", path)?;
    let written = retry_while_locked(|| File::create(&temporary))
        .and_then(|mut file| write(&mut file, path, bytes).and_then(|()| sync(&file, path)));
    written.and_then(|()| rename(&temporary, path)).inspect_err(|_| _ = remove(&temporary))?;
    if cfg!(unix) { sync(&File::open(folder)?, folder) } else { Ok(()) }
}

/// Puts a file where the player can take it, and says where that is.
pub(crate) fn hand_over(path: &Path, bytes: &[u8]) -> io::Result<String> {
    replace(path, bytes).map(|()| path.parent().unwrap_or(path).display().to_string())
}

/// Moves a file or a folder. They may be on different file systems, so each file is copied, and removed once its copy
/// is on disk.
/// One whose name is taken by another file stays where it is.
pub(crate) fn move_all(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        may_fail("list", from)?;
        fs::read_dir(from)?.try_for_each(|entry| {
            let name = entry?.file_name();
            move_all(&from.join(&name), &to.join(&name))
        })?;
        _ = fs::remove_dir(from);
    } else if from.is_file() {
        let bytes = read(from, u64::MAX)?;
        if !exists(to)? {
            replace(to, &bytes)?;
        }
        if read(to, u64::MAX)? == bytes {
            remove(from)?;
        }
    }
    Ok(())
}

/// Windows won't lock a file that is open only to append.
fn open_to_lock(path: &Path) -> io::Result<File> {
    File::options().create(true).truncate(false).read(true).write(true).open(path)
}

/// Runs `work` while no other process holds the lock of this file.
///
/// A process that is frozen with the lock is waited for only so long, and where the file can't be made, `work`
/// runs all the same.
pub(crate) fn with_lock<T>(path: &Path, work: impl FnOnce() -> T) -> T {
    let lock = create_folder_for(path).and_then(|()| may_fail("lock", path)).and_then(|()| open_to_lock(path));
    for _ in 0..2000 {
        match lock.as_ref().map(File::try_lock) {
            Ok(Err(TryLockError::WouldBlock)) => std::thread::sleep(Duration::from_millis(5)),
            _ => break,
        }
    }
    work()
}

/// Calls `then` once all that was written so far is stored. Here, a write that has returned is.
pub(crate) fn after_commit(then: impl FnOnce(Result<(), String>) + 'static) {
    then(Ok(()));
}

/// A short text in a file that is locked for as long as this lives. It outlasts a crash of the process.
pub(crate) struct LockFile {
    path: PathBuf,
    file: File,
}

impl LockFile {
    /// Also returns the file's text. `None` if another process has the lock, or the file can't be created.
    pub fn open(path: PathBuf) -> Option<(Self, String)> {
        let (mut file, mut text) = (open_to_lock(&path).ok()?, String::new());
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return None;
        }
        _ = file.read_to_string(&mut text);
        Some((Self { path, file }, text))
    }

    pub fn write(&mut self, text: &str) {
        let file = &mut self.file;
        _ = file.set_len(0).and_then(|()| file.rewind()).and_then(|()| file.write_all(text.as_bytes()));
    }

    pub fn remove(self) {
        _ = fs::remove_file(self.path);
    }
}
