//! Settings, scores, progress, replays and suspended runs, on disk. All writing is done in the background.

mod crash;
mod records;
mod run_files;
mod runs;
mod saves;
mod settings;
mod shared;
mod store;

pub(crate) use crash::log_panics;
pub(crate) use records::{Progress, Scores, Table};
pub(crate) use saves::{Saves, plugin};
pub(crate) use settings::{MAX_NAME, SettingField, Settings, Unit};
pub(crate) use store::{Notice, Store};
