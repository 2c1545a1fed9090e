//! Watches the content's folders, reads them on another thread, and swaps the result in between ticks.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use notify::{RecursiveMode, Watcher as _};

use super::Faults;
use crate::content::{Content, Stack};
use crate::director::{self, Director, Purpose};
use crate::engine::Library;
use crate::engine::run::Setup;
use crate::source::Fault;

/// An editor saves in several steps. The files are read once they have been still for this long.
const SETTLE: Duration = Duration::from_millis(40);
/// How often files are read when their folder can't be watched.
const POLL: Duration = Duration::from_millis(250);

type Loaded = Result<Content, Vec<Fault>>;

#[derive(Resource)]
pub(crate) struct Watcher {
    /// Without the player's own mods.
    base: Stack,
    loaded: Mutex<Receiver<Loaded>>,
}

impl Watcher {
    /// Reads the content again, with other mods of the player's.
    pub fn switch(&mut self, mods: Vec<PathBuf>) {
        *self = Self::start(self.base.clone(), mods, None);
    }

    /// `known` is the fingerprint of the files as they were last read.
    pub fn start(base: Stack, mods: Vec<PathBuf>, known: Option<u64>) -> Self {
        let (stack, (sender, receiver)) = (base.over(mods), mpsc::channel());
        let folder_of = |file: &Path| file.parent().map(|folder| Path::new(".").join(folder));
        let folders = stack.assets.iter().chain(&stack.mods).map(|folder| (folder.clone(), RecursiveMode::Recursive));
        let loose = stack.loose.iter().filter_map(|(_, file)| Some((folder_of(file)?, RecursiveMode::NonRecursive)));
        let folders: Vec<_> = folders.chain(loose).collect();
        if !folders.is_empty() || known.is_none() {
            thread::spawn(move || watch(&stack, &folders, known, &sender));
        }
        Self { base, loaded: Mutex::new(receiver) }
    }
}

fn watch(stack: &Stack, folders: &[(PathBuf, RecursiveMode)], mut known: Option<u64>, out: &Sender<Loaded>) {
    loop {
        // A new watcher each time, since a folder may have been replaced by another of the same name.
        let (changed, changes) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                _ = changed.send(());
            }
        });
        let watched =
            watcher.as_mut().is_ok_and(|watcher| folders.iter().all(|(path, mode)| watcher.watch(path, *mode).is_ok()));
        let files = stack.files();
        let now = files.fingerprint();
        if (known.replace(now) != Some(now) && out.send(Content::read(files)).is_err()) || folders.is_empty() {
            return;
        }
        if !watched || changes.recv().is_err() {
            thread::sleep(POLL);
        }
        // A file that never stops changing mustn't hold the others back.
        for _ in 0..5 {
            thread::sleep(SETTLE);
            if changes.try_iter().count() == 0 {
                break;
            }
        }
    }
}

pub(super) fn swap_content(world: &mut World) {
    let latest =
        world.get_resource_mut::<Watcher>().and_then(|mut watcher| watcher.loaded.get_mut().ok()?.try_iter().last());
    let Some(loaded) = latest else { return };
    let swapped = loaded.map(Arc::new).and_then(|content| {
        // A demo whose mode has gone can play on as it is.
        if world.contains_resource::<Setup>()
            && let Err(cause) = director::rerun(world, content.clone())
            && world.resource::<Director>().purpose != Purpose::Demo
        {
            return Err(vec![Fault::in_file("the run in progress", cause)]);
        }
        content.warnings.iter().for_each(|warning| eprintln!("{warning}"));
        world.insert_resource(Library(content));
        Ok(())
    });
    world.insert_resource(swapped.map_or_else(Faults::new, |()| Faults::mended()));
}
