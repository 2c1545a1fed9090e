//! What the player has stored, and the queue that writes it.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};

use bevy::prelude::*;

use super::{Notice, Progress, Scores, Settings, Store, crash, records, run_files, shared};
use crate::engine::pace::Frame;
use crate::platform::{JobQueue, storage};
use crate::replay::Replay;

/// What the player has stored, as it was last read or changed.
#[derive(Resource)]
pub(crate) struct Saves {
    pub settings: Settings,
    pub scores: Scores,
    pub progress: Progress,
    /// The latest first, and one for each mode at most.
    pub suspended: Vec<Replay>,
    /// What the player has yet to be told.
    pub notices: Vec<Notice>,
    mods: Option<PathBuf>,
    /// With no folder, nothing is read or kept.
    store: Option<(Store, JobQueue)>,
    inbox: Mutex<Receiver<Notice>>,
    reported: Vec<Notice>,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (|mut saves: ResMut<Saves>| saves.collect_notices()).in_set(Frame::Commands));
}

impl Saves {
    pub fn open(folder: Option<PathBuf>) -> Self {
        Self::open_with_shared(folder, None)
    }

    /// With mods, replays and the crash log in a second folder, if one is given.
    pub fn open_with_shared(folder: Option<PathBuf>, shared: Option<PathBuf>) -> Self {
        let (notices, inbox) = mpsc::channel();
        let store = folder.map(|folder| Store::new(folder, shared, notices));
        if let Some(store) = &store {
            if store.shared != store.folder {
                shared::prepare(store);
            }
            crash::notify_of_last_crash(store);
        }
        Self {
            settings: store.as_ref().map(Settings::load).unwrap_or_default(),
            scores: store.as_ref().map(records::load).unwrap_or_default(),
            progress: store.as_ref().map(records::load).unwrap_or_default(),
            suspended: store.as_ref().map(run_files::suspended).unwrap_or_default(),
            notices: Vec::new(),
            mods: store.as_ref().map(|store| store.path("mods")),
            store: store.map(|store| (store, JobQueue::new())),
            inbox: Mutex::new(inbox),
            reported: Vec::new(),
        }
    }

    /// The same saves, which from now on touch no file.
    pub fn detached(self) -> Self {
        Self { store: None, ..self }
    }

    pub fn store(&self) -> Option<&Store> {
        self.store.as_ref().map(|(store, _)| store)
    }

    /// Where the player's mods are, each in a folder of its own.
    pub fn mods_folder(&self) -> Option<PathBuf> {
        self.mods.clone()
    }

    /// The folders of the mods that are switched on and still there.
    pub fn active_mods(&self) -> Vec<PathBuf> {
        let path = |name: &String| Some(self.mods_folder()?.join(Path::new(name).file_name()?));
        self.settings.mods.iter().filter_map(path).filter(|path| storage::is_folder(path)).collect()
    }

    /// Whether, as far as is known, what is saved reaches the disk.
    pub fn can_write(&self) -> bool {
        self.store.is_some() && self.reported.iter().all(|notice| notice.text != "notice-unsaved")
    }

    /// Adds a fault that isn't a panic to the crash log, at once, and gives the log's path.
    pub fn log_fault(&self, cause: &str) -> PathBuf {
        self.store().map(|store| crash::log_fault(&store.shared, cause)).unwrap_or_default()
    }

    /// Shows a notice ahead of those that are waiting, and in place of any like it.
    pub fn notify_first(&mut self, text: &'static str, path: PathBuf, cause: String) {
        self.notices.retain(|notice| notice.text != text);
        self.notices.insert(0, Notice { text, path, cause });
    }

    /// Queues a job on the store, after all earlier jobs.
    pub fn in_background(&self, job: impl FnOnce(&Store) + Send + 'static) {
        if let Some((store, queue)) = &self.store {
            let store = store.clone();
            queue.push(move || job(&store));
        }
    }

    /// Waits until everything that was asked for is on disk.
    pub fn flush(&mut self) {
        self.store.iter().for_each(|(_, queue)| queue.wait());
        self.collect_notices();
    }

    /// Drops repeats: a full disk fails every few seconds, and the player is told only once.
    fn collect_notices(&mut self) {
        let Ok(inbox) = self.inbox.get_mut() else { return };
        for notice in inbox.try_iter() {
            if !self.reported.contains(&notice) {
                eprintln!("{}: {}", notice.path.display(), notice.cause);
                self.reported.push(notice.clone());
                self.notices.push(notice);
            }
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        let after = self.settings.clone();
        self.in_background(move |store| after.save_changes(before, store));
    }
}
