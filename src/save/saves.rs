//! What the player has stored, and what has yet to be written.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use bevy::prelude::*;
use cloudbreak_content::Cause;

use super::messages::{Notice, Report, Unsaved};
use super::pending::Pending;
use super::player_mods::PlayerMods;
use super::writer::Writer;
use super::{Logbook, Progress, Scores, Settings, Store, crash, records, run_files, shared};
use crate::engine::pace::Frame;
use crate::replay::Replay;

/// The wait before a failed write is tried again. It doubles each time.
const FIRST_RETRY: Duration = Duration::from_secs(1);
const SLOWEST_RETRY: Duration = Duration::from_secs(30);
/// The notices that stop being true once everything has been written.
const OF_FAILURES: [&str; 2] = ["notice-unsaved", "notice-unreadable"];

/// What the player has stored, as it was last read or changed.
#[derive(Resource)]
pub(crate) struct Saves {
    pub settings: Settings,
    pub scores: Scores,
    pub progress: Progress,
    pub logbook: Logbook,
    /// The latest first: at most one for each mode, and one mission.
    pub suspended: Vec<Replay>,
    /// What the player has yet to be told.
    pub notices: Vec<Notice>,
    pub(super) mods: PlayerMods,
    /// With no folder, nothing is read or kept.
    writer: Option<Writer>,
    inbox: Mutex<Receiver<Report>>,
    reported: Vec<Notice>,
    unsaved: Option<Unsaved>,
    retry_delay: Duration,
    /// The time left until the next retry, if one is waited for.
    retry_in: Option<Duration>,
}

pub(crate) fn plugin(app: &mut App) {
    let update = |mut saves: ResMut<Saves>, time: Res<Time<Real>>| saves.update(time.delta());
    app.add_systems(Update, update.in_set(Frame::Commands));
}

impl Saves {
    pub fn open(folder: Option<PathBuf>) -> Self {
        Self::open_with_shared(folder, None)
    }

    /// With mods, replays and the crash log in a second folder, if one is given.
    pub fn open_with_shared(folder: Option<PathBuf>, shared: Option<PathBuf>) -> Self {
        let (reports, inbox) = mpsc::channel();
        let store = folder.map(|folder| Store::new(folder, shared, reports));
        let load = |store: &Store| {
            if store.shared != store.folder {
                shared::prepare(store);
            }
            crash::notify_of_last_crash(store);
            store.locked(|| {
                run_files::restore_missing_replays(store);
                (
                    Settings::load(store),
                    records::load(store),
                    records::load(store),
                    records::load(store),
                    run_files::suspended(store),
                )
            })
        };
        let (settings, scores, progress, logbook, suspended) = store.as_ref().map(load).unwrap_or_default();
        Self {
            settings,
            scores,
            progress,
            logbook,
            suspended,
            notices: Vec::new(),
            mods: PlayerMods::in_folder(store.as_ref().map(|store| store.path("mods"))),
            writer: store.map(Writer::new),
            inbox: Mutex::new(inbox),
            reported: Vec::new(),
            unsaved: None,
            retry_delay: FIRST_RETRY,
            retry_in: None,
        }
    }

    /// The same saves, which from now on touch no file.
    pub fn detached(self) -> Self {
        Self { writer: None, ..self }
    }

    pub fn store(&self) -> Option<&Store> {
        self.writer.as_ref().map(|writer| &writer.store)
    }

    /// Whether, as far as is known, what is saved reaches the disk.
    pub fn can_write(&self) -> bool {
        self.writer.is_some() && self.unsaved.is_none()
    }

    /// What the last attempt to write has left.
    pub fn unsaved(&self) -> Option<&Unsaved> {
        self.unsaved.as_ref()
    }

    /// Adds a fault that isn't a panic to the crash log, at once, and gives the log's path.
    pub fn log_fault(&self, cause: &str) -> PathBuf {
        self.store().map(|store| crash::log_fault(&store.shared, cause)).unwrap_or_default()
    }

    /// Shows a notice ahead of those that are waiting, and in place of any like it.
    pub fn notify_first(&mut self, text: &'static str, path: PathBuf, cause: Cause) {
        self.notices.retain(|notice| notice.text != text);
        self.notices.insert(0, Notice { text, path, cause });
    }

    /// Queues a job on the store, after all earlier jobs.
    pub fn in_background(&self, job: impl FnOnce(&Store) + Send + 'static) {
        if let Some(writer) = &self.writer {
            let store = writer.store.clone();
            writer.queue.push(move || job(&store));
        }
    }

    pub(super) fn save(&self, change: impl FnOnce(&mut Pending) + Send + 'static) {
        if let Some(writer) = &self.writer {
            writer.save(change);
        }
    }

    /// Queues another attempt at whatever is unsaved.
    pub fn retry(&self) {
        self.save(|_| {});
    }

    /// Waits until everything that was asked for is on disk, or is [unsaved](Self::unsaved).
    pub fn flush(&mut self) {
        self.writer.iter().for_each(|writer| writer.queue.wait());
        self.collect_reports();
    }

    /// Takes in what the writer has reported, and retries when that is due.
    pub fn update(&mut self, passed: Duration) {
        self.collect_reports();
        self.retry_in = self.retry_in.map(|left| left.saturating_sub(passed));
        if self.retry_in.take_if(|left| left.is_zero()).is_some() {
            self.retry_delay = (self.retry_delay * 2).min(SLOWEST_RETRY);
            self.retry();
        }
    }

    fn collect_reports(&mut self) {
        while let Some(report) = self.inbox.get_mut().ok().and_then(|inbox| inbox.try_recv().ok()) {
            match report {
                // A full disk fails every few seconds, and the player is told only once.
                Report::Notice(notice) if self.reported.contains(&notice) => {}
                Report::Notice(notice) => {
                    eprintln!("{}: {}", notice.path.display(), notice.cause);
                    self.reported.push(notice.clone());
                    self.notices.push(notice);
                }
                Report::Answer(Notice { text, path, cause }) => self.notify_first(text, path, cause),
                Report::Attempted(Some(unsaved)) => {
                    self.notices.retain(|notice| notice.text != "notice-saved");
                    self.retry_in.get_or_insert(self.retry_delay);
                    self.unsaved = Some(unsaved);
                }
                Report::Attempted(None) if self.unsaved.is_some() => self.recover(),
                Report::Attempted(None) => {}
            }
        }
    }

    /// Tells the player that all was saved after all. A later failure is news again.
    fn recover(&mut self) {
        (self.unsaved, self.retry_in, self.retry_delay) = (None, None, FIRST_RETRY);
        for notices in [&mut self.notices, &mut self.reported] {
            notices.retain(|notice| !OF_FAILURES.contains(&notice.text));
        }
        self.notify_first("notice-saved", default(), default());
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut before = self.settings.clone();
        change(&mut self.settings);
        let (changed, after) = (self.settings.differences(&mut before), self.settings.clone());
        self.save(|pending| {
            pending.settings = after;
            pending.changed_settings.extend(changed);
        });
    }
}
