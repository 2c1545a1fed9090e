//! All that the game asks of the system: storage, time, seeds, background jobs, sound output, sharing and insets.
//!
//! Each system has one file or folder, which exports the same items. Shared code is in the other files.
#![expect(clippy::disallowed_methods, reason = "this is where files, threads and clocks are used")]

#[cfg(not(any(target_os = "android", target_family = "wasm")))]
mod desktop;
mod device;
#[cfg_attr(target_family = "wasm", path = "browser/folder_watch.rs")]
mod folder_watch;
mod jobs;
mod process;
#[cfg(not(target_family = "wasm"))]
mod sound_output;
#[cfg_attr(target_family = "wasm", path = "browser/storage.rs")]
pub(crate) mod storage;
#[cfg(test)]
pub(crate) mod storage_faults;
#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_family = "wasm", path = "browser/mod.rs")]
#[cfg_attr(all(unix, not(any(target_os = "android", target_os = "linux", target_os = "macos"))), path = "other.rs")]
mod system;
mod tasks;
pub(crate) mod time;

#[cfg(feature = "cli")]
pub(crate) use desktop::pasted_text;
pub(crate) use device::{DataFolders, DeviceEvent, DeviceRequests, Insets, WindowState};
pub(crate) use folder_watch::watch_folders;
pub(crate) use jobs::{Deadline, Job, JobProgress, JobQueue, end_slice, run_jobs_in_slices};
pub(crate) use process::{fresh_seed, relaunch};
#[cfg(not(target_family = "wasm"))]
pub(crate) use sound_output::SoundOutput;
pub(crate) use system::*;
pub(crate) use tasks::Task;

/// Whether the game is in a web page, which can't wait for anything, quit or reach a folder.
pub(crate) const IN_BROWSER: bool = cfg!(target_family = "wasm");
