//! Settings, scores, progress, replays and suspended runs, on disk. All writing is done on another thread.

mod crash;
mod records;
mod runs;
mod settings;
mod shared;
mod store;

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use bevy::prelude::*;

pub(crate) use crash::log_panics;
pub(crate) use records::{Progress, Scores, Table};
pub(crate) use settings::{MAX_NAME, Settings, Slot};
pub(crate) use store::{Notice, Store};

use crate::engine::pace::Frame;
use crate::replay::Replay;

type Job = Box<dyn FnOnce(&Store) + Send>;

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
    store: Option<(Store, Sender<Job>)>,
    inbox: Mutex<Receiver<Notice>>,
    told: Vec<Notice>,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (|mut saves: ResMut<Saves>| saves.collect_notices()).in_set(Frame::Commands));
}

/// The platform's folder for the game's data.
pub(crate) fn default_folder() -> Option<PathBuf> {
    dirs::data_dir().map(|folder| folder.join("cloudbreak"))
}

impl Saves {
    pub fn open(folder: Option<PathBuf>) -> Self {
        Self::open_with_shared(folder, None)
    }

    /// With mods, replays and the crash log in a second folder, if one is given.
    pub fn open_with_shared(folder: Option<PathBuf>, shared: Option<PathBuf>) -> Self {
        let (notices, inbox) = mpsc::channel();
        let store = folder.map(|folder| Store::new(folder, shared, notices));
        let (jobs, queue) = mpsc::channel::<Job>();
        if let Some(store) = store.clone() {
            if store.shared != store.folder {
                shared::prepare(&store);
            }
            crash::tell_of_last(&store);
            thread::spawn(move || queue.into_iter().for_each(|job| job(&store)));
        }
        Self {
            settings: store.as_ref().map(Settings::load).unwrap_or_default(),
            scores: store.as_ref().map(records::load).unwrap_or_default(),
            progress: store.as_ref().map(records::load).unwrap_or_default(),
            suspended: store.as_ref().map(runs::suspended).unwrap_or_default(),
            notices: Vec::new(),
            mods: store.as_ref().map(|store| store.path("mods")),
            store: store.map(|store| (store, jobs)),
            inbox: Mutex::new(inbox),
            told: Vec::new(),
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
        self.settings.mods.iter().filter_map(path).filter(|path| path.is_dir()).collect()
    }

    /// Whether, as far as is known, what is saved reaches the disk.
    pub fn is_working(&self) -> bool {
        self.store.is_some() && self.told.iter().all(|notice| notice.text != "notice-unsaved")
    }

    /// Adds a fault that isn't a panic to the crash log, at once, and gives the log's path.
    pub fn log_fault(&self, cause: &str) -> PathBuf {
        self.store().map(|store| crash::log_fault(&store.shared, cause)).unwrap_or_default()
    }

    /// Shows a notice ahead of those that are waiting, and in place of any like it.
    pub fn tell_first(&mut self, text: &'static str, path: PathBuf, cause: String) {
        self.notices.retain(|notice| notice.text != text);
        self.notices.insert(0, Notice { text, path, cause });
    }

    /// Does something with the files, after everything that was asked for before.
    pub fn later(&self, job: impl FnOnce(&Store) + Send + 'static) {
        if let Some((_, jobs)) = &self.store {
            // The thread lives as long as this sender does.
            _ = jobs.send(Box::new(job));
        }
    }

    /// Waits until everything that was asked for is on disk.
    pub fn flush(&mut self) {
        let (done, wait) = mpsc::channel::<()>();
        self.later(move |_| drop(done));
        _ = wait.recv();
        self.collect_notices();
    }

    /// A disk that stays full fails every few seconds, and the player is told once.
    fn collect_notices(&mut self) {
        let Ok(inbox) = self.inbox.get_mut() else { return };
        for notice in inbox.try_iter() {
            if !self.told.contains(&notice) {
                eprintln!("{}: {}", notice.path.display(), notice.cause);
                self.told.push(notice.clone());
                self.notices.push(notice);
            }
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        let after = self.settings.clone();
        self.later(move |store| after.save_changes(before, store));
    }
}
