//! Notices changes in folders.

use std::iter;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread::sleep;
use std::time::Duration;

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::jobs::Job;

/// An editor saves in several steps. The files are read once they have been unchanged for this long.
const DEBOUNCE: Duration = Duration::from_millis(40);
/// How often files are read when their folder can't be watched.
const POLL_INTERVAL: Duration = Duration::from_millis(250);

/// Calls `read` once, and again after each change. Each folder comes with whether its subfolders count.
pub(crate) fn watch_folders<T: Send + 'static>(
    folders: Vec<(PathBuf, bool)>,
    mut read: impl FnMut() -> Option<T> + Send + 'static,
) -> Job<T> {
    if folders.is_empty() {
        return Job::start(iter::once_with(read));
    }
    let mut watch: Option<FolderWatcher> = None;
    Job::on_thread(iter::repeat_with(move || {
        watch.take().inspect(FolderWatcher::wait_for_change);
        // A new one each time, since a folder may have been replaced by another of the same name.
        watch = Some(FolderWatcher::new(&folders));
        read()
    }))
}

struct FolderWatcher {
    /// Nothing if a folder can't be watched.
    watcher: Option<RecommendedWatcher>,
    changes: Receiver<()>,
}

impl FolderWatcher {
    fn new(folders: &[(PathBuf, bool)]) -> Self {
        let (changed, changes) = mpsc::channel();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                _ = changed.send(());
            }
        });
        let watcher = watcher.and_then(|mut watcher| {
            for (folder, recursive) in folders {
                watcher
                    .watch(folder, if *recursive { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive })?;
            }
            Ok(watcher)
        });
        Self { watcher: watcher.ok(), changes }
    }

    fn wait_for_change(&self) {
        if self.watcher.is_none() || self.changes.recv().is_err() {
            sleep(POLL_INTERVAL);
        }
        // A file that never stops changing mustn't hold the others back.
        for _ in 0..5 {
            sleep(DEBOUNCE);
            if self.changes.try_iter().count() == 0 {
                break;
            }
        }
    }
}
