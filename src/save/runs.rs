//! Finished and suspended runs. Both are replays: a suspended run is continued by playing it to its end.

use super::records::{self, Entry, Table};
use super::run_files::{sanitise, suspended_file};
use super::store::ReadResult;
use super::{Progress, Saves, Scores};
use crate::replay::{Header, Replay};

impl Saves {
    /// Keeps a run in progress, in place of the last one of its mode, which joins the replays.
    pub fn suspend(&mut self, run: Replay) {
        self.suspended.retain(|old| old.header.options.mode != run.header.options.mode);
        self.suspended.insert(0, run.clone());
        self.in_background(move |store| {
            let (name, bytes) = (suspended_file(&run.header), run.encode());
            store.locked(|| {
                let may_replace = match store.read(&name, |bytes| Ok((Header::decode(bytes)?, bytes.to_vec()))) {
                    ReadResult::Loaded((old, bytes)) if old.began != run.header.began => {
                        let name =
                            format!("replays/{:013}-{}-unfinished.replay", old.began, sanitise(&old.options.mode));
                        store.write(&name, Ok(bytes), false)
                    }
                    found => !matches!(found, ReadResult::MustNotReplace),
                };
                if may_replace {
                    store.write(&name, bytes, true);
                }
            });
        });
    }

    /// Sets the name on the score of the run that started at `began`, and on later scores.
    pub fn set_score_name(&mut self, began: u64, name: &str) {
        self.change_settings(|settings| settings.name = name.into());
        if let Some(entry) = self.scores.entries.iter_mut().find(|entry| entry.began == began) {
            entry.name = name.into();
            let entry = entry.clone();
            self.in_background(move |store| {
                store.locked(|| records::change(store, |scores: &mut Scores| scores.add(&entry)))
            });
        }
    }

    /// Notes the stages that a run has reached and cleared.
    pub fn record_progress(&mut self, reached: Progress) {
        if self.progress.merge(&reached) {
            self.in_background(move |store| {
                store.locked(|| records::change(store, |progress: &mut Progress| _ = progress.merge(&reached)))
            });
        }
    }

    /// Keeps a run's replay, enters it in `table`, and ends its suspension.
    pub fn save_finished_run(&mut self, run: Replay, table: Option<Table>, has_course: bool) {
        let Header { began, checksum, ref options, .. } = run.header;
        let name = format!("{began:013}-{}-{:08x}.replay", sanitise(&options.mode), checksum as u32);
        let entry = table.map(|table| Entry::new(&run.header, table, self.settings.name.clone(), name.clone()));
        if let Some(entry) = &entry {
            self.scores.add(entry);
        }
        let course = entry.clone().filter(|_| has_course);
        course.iter().for_each(|entry| self.progress.add_course(entry));
        self.suspended.retain(|old| old.header.began != began);
        self.in_background(move |store| {
            let bytes = run.encode();
            store.locked(|| {
                // In this order, a crash never leaves a score without its replay, or a run with neither.
                let written = store.write(&format!("replays/{name}"), bytes, false);
                entry.iter().for_each(|entry| records::change(store, |scores: &mut Scores| scores.add(entry)));
                course
                    .iter()
                    .for_each(|entry| records::change(store, |progress: &mut Progress| progress.add_course(entry)));
                let file = suspended_file(&run.header);
                if written && matches!(store.read(&file, Header::decode), ReadResult::Loaded(old) if old.began == began)
                {
                    store.remove(&file);
                }
            });
        });
    }
}
