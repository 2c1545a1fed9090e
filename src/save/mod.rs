//! Settings, scores, progress, replays and suspended runs, on disk. All writing is done in the background.

mod archive;
mod cache;
mod crash;
mod days;
mod drills;
mod import;
mod logbook;
mod logging;
mod medals;
mod merge;
mod messages;
mod mod_files;
mod pending;
mod pending_runs;
mod player_mods;
mod records;
mod run_files;
mod runs;
mod saves;
mod settings;
mod shared;
mod store;
mod transfer;
mod writer;

pub(crate) use archive::{Archive, MAX_ARCHIVE_BYTES, is_archive, pack};
pub(crate) use crash::log_panics;
pub(crate) use days::{Day, streak};
pub(crate) use drills::{Drill, Moment, Schedule};
pub(crate) use logbook::{AttackRecord, Logbook, LostAt, RunEnd, StageRecord};
pub(crate) use medals::{Medal, Standing, stages_with_medals};
pub(crate) use merge::Merge;
pub(crate) use messages::Notice;
pub(crate) use records::{Entry, Helps, Progress, Scores, Table};
pub(crate) use saves::{Saves, plugin};
pub(crate) use settings::{MAX_NAME, SettingField, Settings, Unit};
pub(crate) use store::Store;
