//! A phone keeps its saves where no other app can look, so what players pass around goes in a second folder.

use cloudbreak_content::Cause;

use super::store::{SHARED, Store};
use crate::platform::storage;

/// Brings over what is in the private folder: release 0.1.0 kept everything there, and so does a launch that
/// finds the shared storage unmounted.
pub(super) fn prepare(store: &Store) {
    let moved = SHARED.iter().try_for_each(|name| storage::move_all(&store.folder.join(name), &store.path(name)));
    // That file keeps the mods' art out of the phone's gallery.
    let made = moved.and_then(|()| storage::append(&store.path("mods/.nomedia"), b""));
    if let Err(error) = made {
        store.notify("notice-unsaved", &store.shared, Cause::from(error).within("cause-cannot-save"));
    }
}
