//! A phone keeps its saves where no other app can look, so what players pass around goes in a second folder.

use std::fs;
use std::io;
use std::path::Path;

use super::crash::LOG;
use super::store::{Store, replace};

/// What lies in the shared folder.
pub(super) const SHARED: [&str; 3] = ["mods", "replays", LOG];

/// Brings over what is in the private folder: release 0.1.0 kept everything there, and so does a launch that
/// finds the shared storage unmounted.
pub(super) fn prepare(store: &Store) {
    let moved = SHARED.iter().try_for_each(|name| move_all(&store.folder.join(name), &store.path(name)));
    let mods = store.path("mods");
    // That file keeps the mods' art out of the phone's gallery.
    let made = moved.and_then(|()| fs::create_dir_all(&mods)).and_then(|()| fs::write(mods.join(".nomedia"), ""));
    if let Err(error) = made {
        store.tell("notice-unsaved", &store.shared, format!("can't save here: {error}"));
    }
}

/// The folders are on different file systems, so each file is copied, and removed once its copy is on disk.
/// One whose name is taken by another file stays where it is.
fn move_all(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        fs::read_dir(from)?.try_for_each(|entry| {
            let name = entry?.file_name();
            move_all(&from.join(&name), &to.join(&name))
        })?;
        _ = fs::remove_dir(from);
    } else if from.is_file() {
        let bytes = fs::read(from)?;
        if !to.exists() {
            replace(to, &bytes)?;
        }
        if fs::read(to)? == bytes {
            fs::remove_file(from)?;
        }
    }
    Ok(())
}
