//! Files, as records of IndexedDB. The page keeps a copy of them all, so reading and writing never wait.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = read)]
    fn read_record(path: &str) -> Option<Vec<u8>>;
    /// `None` removes it.
    #[wasm_bindgen(js_name = write)]
    fn write_record(path: &str, bytes: Option<Vec<u8>>);
    #[wasm_bindgen(js_name = list)]
    fn list_records(folder: &str) -> Vec<String>;
    /// In milliseconds since 1970.
    #[wasm_bindgen(js_name = modified)]
    fn record_time(path: &str) -> Option<f64>;
    #[wasm_bindgen(js_name = inTransaction)]
    fn queue_transaction(task: JsValue);
    #[wasm_bindgen(js_name = afterCommit)]
    fn call_after_commit(then: JsValue);
}

/// Runs `task` later, when it sees all that other tabs have stored, and none of them can store more.
pub(super) fn in_transaction(task: impl FnOnce() + 'static) {
    queue_transaction(Closure::once_into_js(task));
}

/// Calls `then` once the transaction that is running has been stored, or has failed.
pub(crate) fn after_commit(then: impl FnOnce(Result<(), String>) + 'static) {
    call_after_commit(Closure::once_into_js(|failure: Option<String>| then(failure.map_or(Ok(()), Err))));
}

/// The transaction is the lock.
pub(crate) fn with_lock<T>(_path: &Path, work: impl FnOnce() -> T) -> T {
    work()
}

/// The page's storage, as content is read from it.
pub(crate) struct SystemDisk;

impl cloudbreak_content::Disk for SystemDisk {
    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(path.into())
    }

    fn is_folder(&self, path: &Path) -> bool {
        is_folder(path)
    }

    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<OsString>> {
        Ok(list(folder).into_iter().take(limit).map(Into::into).collect())
    }

    fn read(&self, file: &Path, limit: u64) -> io::Result<Vec<u8>> {
        read(file, limit)
    }
}

pub(crate) fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = read_record(&path.to_string_lossy()).ok_or(io::ErrorKind::NotFound)?;
    bytes.truncate(limit.try_into().unwrap_or(usize::MAX));
    Ok(bytes)
}

pub(crate) fn is_missing(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::NotFound
}

pub(crate) fn try_list(folder: &Path) -> io::Result<Vec<String>> {
    Ok(list(folder))
}

pub(crate) fn list(folder: &Path) -> Vec<String> {
    list_records(&folder.to_string_lossy())
}

pub(crate) fn exists(path: &Path) -> io::Result<bool> {
    Ok(modified(path).is_some())
}

pub(crate) fn is_folder(path: &Path) -> bool {
    !list(path).is_empty()
}

pub(crate) fn modified(path: &Path) -> Option<SystemTime> {
    record_time(&path.to_string_lossy()).map(|time| SystemTime::UNIX_EPOCH + Duration::from_millis(time as u64))
}

pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_record(&path.to_string_lossy(), Some(bytes.into()));
    Ok(())
}

/// Gives the player a file as a download. Only the browser knows where that goes.
pub(crate) fn hand_over(path: &Path, bytes: &[u8]) -> io::Result<String> {
    super::system::page::download(&path.file_name().unwrap_or_default().to_string_lossy(), bytes);
    Ok(String::new())
}

pub(crate) fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, &[&read(path, u64::MAX).unwrap_or_default(), bytes].concat())
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    modified(path).ok_or(io::ErrorKind::NotFound)?;
    write_record(&path.to_string_lossy(), None);
    Ok(())
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    replace(to, &read(from, u64::MAX)?).and_then(|()| remove(from))
}

/// A page has one data folder, so nothing moves.
pub(crate) fn move_all(_from: &Path, _to: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
