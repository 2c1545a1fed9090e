//! Hands files to the player: as downloads in a browser, and elsewhere in the data folder's `transfer/`.

use std::path::PathBuf;

use cloudbreak_content::Cause;

use super::archive::pack;
use super::messages::{Notice, Report};
use super::run_files::finished_name;
use super::saves::Saves;
use super::store::{Store, TRANSFER};
use crate::platform::{storage, time};
use crate::replay::{Header, Replay};

impl Saves {
    pub fn transfer_folder(&self) -> Option<PathBuf> {
        self.store().map(|store| store.path(TRANSFER))
    }

    /// The archives that are there, to be imported.
    pub fn archives_in_transfer(&self) -> Vec<PathBuf> {
        let Some(folder) = self.transfer_folder() else { return Vec::new() };
        let mut names = storage::list(&folder);
        names.retain(|name| name.to_lowercase().ends_with(".zip") && !name.starts_with('.'));
        names.sort();
        names.iter().map(|name| folder.join(name)).collect()
    }

    /// All the data as one file, once the writes that are queued have been tried.
    pub fn export(&self) {
        let name = format!("cloudbreak-{}.zip", time::in_utc(time::now()).strftime("%Y%m%d-%H%M%S"));
        self.retry();
        self.in_background(move |store| hand_over(store, &name, store.locked(|| pack(store))));
    }

    /// `from` is the clip's first tick.
    pub fn export_clip(&self, replay: &Header, from: u32, gif: Result<Vec<u8>, Cause>) {
        let name = finished_name(replay).replace(".replay", &format!("-{from}.gif"));
        self.in_background(move |store| hand_over(store, &name, gif));
    }

    pub fn export_replay(&self, replay: Replay) {
        let name = finished_name(&replay.header);
        self.in_background(move |store| hand_over(store, &name, replay.encode().map_err(Cause::from)));
    }
}

fn hand_over(store: &Store, name: &str, bytes: Result<Vec<u8>, Cause>) {
    let path = store.path(TRANSFER).join(name);
    let (text, cause) = match bytes.and_then(|bytes| storage::hand_over(&path, &bytes).map_err(Cause::from)) {
        Ok(place) => ("notice-exported", place.into()),
        Err(cause) => ("notice-not-exported", cause),
    };
    store.report(Report::Answer(Notice { text, path, cause }));
}
