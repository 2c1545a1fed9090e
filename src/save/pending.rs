//! Changes that have yet to reach the disk.
//!
//! Each is merged into what is stored at the time, so another copy's entries stay. Writing one twice comes to the
//! same as writing it once, so a write that failed half way is simply done again.

use std::collections::BTreeSet;

use cloudbreak_content::Cause;

use super::logbook::Logbook;
use super::merge::Merge;
use super::messages::Unsaved;
use super::pending_runs::PendingRuns;
use super::records::{self, Progress, Scores};
use super::settings::Settings;
use super::store::Store;

#[derive(Clone, Default)]
pub(super) struct Pending {
    /// The latest settings, and the names of those that were changed.
    pub settings: Settings,
    pub changed_settings: BTreeSet<&'static str>,
    pub scores: Scores,
    pub progress: Progress,
    pub logbook: Logbook,
    pub runs: PendingRuns,
}

/// Empties `changes` once `write` has stored them.
fn drain<T: Default + PartialEq>(changes: &mut T, write: impl FnOnce(&T) -> Result<(), Cause>) -> Result<(), Cause> {
    if *changes != T::default() {
        write(changes)?;
        *changes = T::default();
    }
    Ok(())
}

impl Pending {
    fn is_empty(&self) -> bool {
        self.changed_settings.is_empty()
            && self.scores.entries.is_empty()
            && self.progress == Progress::default()
            && self.logbook == Logbook::default()
            && self.runs.is_empty()
    }

    /// Writes all that can be written, and tells what is left.
    pub fn write(&mut self, store: &Store) -> Option<Unsaved> {
        if self.is_empty() {
            return None;
        }
        let write_scores = |new: &Scores| records::change(store, |all: &mut Scores| all.add_all(&new.entries));
        let write_progress = |new: &Progress| {
            records::change(store, |all: &mut Progress| {
                all.merge(new);
                new.courses.iter().for_each(|entry| all.add_course(entry));
            })
        };
        let write_logbook = |new: &Logbook| records::change(store, |all: &mut Logbook| _ = all.merge_in(new));
        let results = store.locked(|| {
            [
                // Replays go first, so that a crash never leaves a score without its replay.
                ("replays", self.runs.write_ended(store)),
                ("scores", drain(&mut self.scores, write_scores)),
                ("unsaved-progress", drain(&mut self.progress, write_progress)),
                ("unsaved-logbook", drain(&mut self.logbook, write_logbook)),
                ("unsaved-run", self.runs.write_suspended(store)),
                ("settings", drain(&mut self.changed_settings, |changed| self.settings.save_changes(changed, store))),
            ]
        });
        let kinds = results.iter().filter(|(_, result)| result.is_err()).map(|(kind, _)| *kind).collect();
        results.into_iter().find_map(|(_, result)| result.err()).map(|cause| Unsaved { kinds, cause })
    }
}
