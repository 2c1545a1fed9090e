//! Runs all of `check` in the background, on the newest text only.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use cloudbreak_content::Content;
use cloudbreak_source::Fault;
use crossbeam_channel::{Receiver, Sender, unbounded};

use super::workspace::{Host, OpenMod};
use crate::library::Library;
use crate::overlay::Unsaved;

pub(super) struct Order {
    pub root: PathBuf,
    pub number: u64,
    pub unsaved: Unsaved,
    pub library: Library,
}

pub(super) struct Checked {
    pub root: PathBuf,
    pub number: u64,
    pub faults: Vec<Fault>,
    /// The mod as the disk now has it. It comes with the first faults, before those that need play.
    pub read: Option<OpenMod>,
}

#[expect(clippy::disallowed_methods, reason = "only a desktop has the server")]
pub(super) fn start(host: Host) -> (Sender<Order>, Receiver<Checked>) {
    let ((orders, waiting), (done, results)) = (unbounded::<Order>(), unbounded());
    std::thread::spawn(move || {
        let mut newest = BTreeMap::new();
        loop {
            let next = if newest.is_empty() { waiting.recv().ok() } else { None };
            newest.extend(next.into_iter().chain(waiting.try_iter()).map(|order| (order.root.clone(), order)));
            let Some((_, Order { root, number, unsaved, library })) = newest.pop_first() else { return };
            let read = host.read(&root, &unsaved, &library);
            // So that the first search of the whole mod is quick too.
            read.library.files().for_each(|file| _ = file.mentions());
            let loaded = Content::read(host.files(&root, &unsaved, true)).map(Arc::new);
            let faults = loaded.as_ref().map_or_else(Clone::clone, |content| content.warnings.clone());
            _ = done.send(Checked { root: root.clone(), number, faults: faults.clone(), read: Some(read) });
            let played =
                loaded.ok().filter(|_| waiting.is_empty()).map(|content| (host.try_mod)(&content)).unwrap_or_default();
            if !played.is_empty() {
                _ = done.send(Checked { root, number, faults: [faults, played].concat(), read: None });
            }
        }
    });
    (orders, results)
}
