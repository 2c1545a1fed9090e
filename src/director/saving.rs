//! Hands the run to the saves: to be continued, or as a finished replay and its score.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::logging::log_entries;
use super::resume_point;
use super::state::{Director, Pilot, RunPurpose};
use crate::engine::Checksum;
use crate::engine::clock::Clock;
use crate::engine::run::{Outcome, Run};
use crate::engine::setup::Setup;
use crate::modes::campaign::{Figures, Progress};
use crate::replay::Replay;
use crate::save::{self, Saves, Table};

pub(super) fn plugin(app: &mut App) {
    let wait = |mut saves: ResMut<Saves>| {
        saves.retry();
        saves.flush();
    };
    app.add_systems(
        Last,
        (suspend_or_finish, wait).chain().after(bevy::window::ExitSystems).run_if(on_message::<AppExit>),
    );
}

#[derive(SystemParam)]
pub(crate) struct RunSaver<'w, 's> {
    director: ResMut<'w, Director>,
    saves: ResMut<'w, Saves>,
    /// There is none before the first run.
    setup: Option<Res<'w, Setup>>,
    clock: Res<'w, Clock>,
    run: Res<'w, Run>,
    progress: Res<'w, Progress>,
    figures: Figures<'w>,
    checksum: Checksum<'w, 's>,
}

impl RunSaver<'_, '_> {
    /// The run so far, if it is one to save.
    fn unsaved(&self) -> Option<Replay> {
        let Director { purpose, is_saved, is_resuming, recording, .. } = &*self.director;
        (matches!(purpose, RunPurpose::Play | RunPurpose::Practice) && !is_saved && !is_resuming && self.clock.tick > 0)
            .then(|| recording.ending_at(self.clock.tick, &self.run, self.checksum.value()))
    }

    fn is_flown_by_a_person(&self) -> bool {
        self.director.purpose == RunPurpose::Play && self.director.pilot == Pilot::Person
    }

    fn can_be_continued(&self) -> bool {
        self.is_flown_by_a_person() && self.run.is_simulating(self.clock.tick)
    }

    /// Unlocks for practice the stages that a human player has reached.
    fn record_progress(&mut self) {
        let Some(setup) = self.setup.as_ref().filter(|setup| setup.is_campaign()) else { return };
        if self.is_flown_by_a_person() {
            let level = setup.options.difficulty.clone().unwrap_or_default();
            let cleared = self.progress.cleared.iter().filter(|_| self.director.recording.header.ranked);
            let cleared = cleared.map(|stage| (stage.clone(), [level.clone()].into())).collect();
            let is_whole = setup.mode().stages && setup.options.stage.is_none() && setup.options.start.is_none();
            self.saves.record_progress(save::Progress {
                reached: self.progress.reached.clone(),
                cleared,
                courses: Vec::new(),
                has_clean_clear: is_whole && self.director.recording.header.ranked && self.run.outcome == Outcome::Won,
            });
        }
    }

    fn write_logbook(&mut self, run: &Replay) {
        let Some(setup) = self.setup.as_ref().filter(|_| run.header.ranked || run.header.logged) else { return };
        self.saves.log(log_entries(setup, &run.header, &self.progress, &self.director.hits, self.figures.grade()));
    }

    fn suspend(&mut self) {
        if self.can_be_continued()
            && let Some(run) = self.unsaved()
        {
            self.record_progress();
            self.write_logbook(&run);
            self.saves.score_given_up(&run.header, self.setup.as_ref().is_some_and(|setup| setup.mode().daily));
            self.saves.suspend(run);
            self.setup.iter().for_each(|setup| resume_point::keep(&mut self.director, setup, &self.saves));
        }
    }
}

/// Saves the run in progress, for Continue.
pub(crate) fn suspend(mut saver: RunSaver) {
    saver.suspend();
}

/// The same, with whatever else is unsaved, and waits for the disk. It is for a frame that may be the last.
pub(crate) fn suspend_and_wait(mut saver: RunSaver) {
    saver.suspend();
    saver.saves.retry();
    saver.saves.flush();
}

/// Keeps the run as a replay, and as a score unless it was given up with none. It can't be continued afterwards.
pub(crate) fn finish(mut saver: RunSaver) {
    let (Some(run), Some(setup)) = (saver.unsaved(), &saver.setup) else { return };
    let table = (run.header.ranked && (saver.run.is_over() || run.header.score > 0)).then(|| Table::of(setup));
    let has_course = setup.mode().course.is_some();
    saver.record_progress();
    saver.write_logbook(&run);
    let header = run.header.clone();
    saver.saves.save_finished_run(run, table, has_course);
    if header.ranked || header.logged {
        let RunSaver { saves, director, .. } = &mut saver;
        saves.log_hits(&header, &director.hit_places);
    }
    saver.director.is_saved = true;
}

/// Saves the run before another takes its place, or the game ends.
pub(crate) fn suspend_or_finish(saver: RunSaver) {
    if saver.can_be_continued() { suspend(saver) } else { finish(saver) }
}
