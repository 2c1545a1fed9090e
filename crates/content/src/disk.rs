//! Where folders are read from.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

/// The game's platform layer has the real one.
pub trait Disk {
    /// The path with every link followed.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf>;
    fn is_folder(&self, path: &Path) -> bool;
    /// Up to `most` of the names in a folder, in any order.
    fn list(&self, folder: &Path, most: usize) -> io::Result<Vec<OsString>>;
    /// Up to `most` bytes of an ordinary file.
    fn read(&self, file: &Path, most: u64) -> io::Result<Vec<u8>>;
}
