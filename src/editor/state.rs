//! What the editor has open, selected and running.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_authoring::{Project, SourceFile};
use cloudbreak_content::{Key, Kind, Name};
use cloudbreak_source::Fault;

use super::checker::Checker;
use super::flight::{Bookmark, Flight, USUAL_PILOT};
use super::rating::Rating;
use super::selection::Selection;
use super::subject::{Subject, options_for};
use crate::autopilot::Pilot;
use crate::engine::setup::RunOptions;

/// How long a notice is shown.
const NOTICE_SECONDS: f32 = 8.0;

#[derive(Resource)]
pub(super) struct Editor {
    pub project: Project,
    pub checker: Checker,
    pub flight: Flight,
    pub rating: Rating,
    /// The stage, mission or mode that is being worked on.
    pub home: RunOptions,
    pub subject: Subject,
    /// Why the run isn't that of the files.
    pub run_fault: Option<String>,
    pub selection: Selection,
    /// What led to the selection, the outermost first: a shot's wave, plane and gun.
    pub chain: Vec<Selection>,
    /// The selection is yet to be brought onto the field.
    pub must_reveal: bool,
    /// What to tell the author, and for how much longer.
    pub notice: Option<(String, f32)>,
    /// Seconds since the run or a file last changed.
    pub idle_seconds: f32,
    /// Seconds since the author last did anything.
    pub input_seconds: f32,
    /// A mouse button is down.
    pub is_held: bool,
    /// The mod is packed once its faults are known.
    pub must_pack: bool,
    /// What the author has asked to hear.
    pub sound: Option<Name>,
    pub tune: Option<Name>,
    /// Where the field is drawn, in the window's logical pixels.
    pub field_area: Rect,
    pub replays: Option<PathBuf>,
    /// How each subject was left, by its title and what was shown alone.
    left: BTreeMap<(String, Option<Key>), Bookmark>,
    /// The project's revision that the run has followed, unless the subject may have changed since.
    followed: Option<u64>,
}

impl Editor {
    pub fn new(project: Project, flight: Flight, checker: Checker, replays: Option<PathBuf>) -> Self {
        let home = flight.setup.options.clone();
        let (rating, subject, run_fault, selection, chain, notice, sound, tune, followed) = default();
        let (must_reveal, is_held, must_pack, idle_seconds, field_area) =
            (false, false, false, 0.0, Rect::new(0.0, 0.0, 400.0, 600.0));
        Self {
            project,
            checker,
            flight,
            rating,
            home,
            subject,
            run_fault,
            selection,
            chain,
            must_reveal,
            notice,
            idle_seconds,
            is_held,
            must_pack,
            sound,
            tune,
            field_area,
            replays,
            followed,
            left: default(),
            input_seconds: 0.0,
        }
    }

    pub fn tell(&mut self, notice: impl Into<String>) {
        self.notice = Some((notice.into(), NOTICE_SECONDS));
    }

    /// Tells of a failure.
    pub fn tried<T>(&mut self, result: Result<T, String>) -> Option<T> {
        result.map_err(|cause| self.tell(cause)).ok()
    }

    pub fn selected_file(&self) -> Option<Arc<SourceFile>> {
        self.selection.file(&self.project.library).cloned()
    }

    pub fn can_edit(&self, file: &SourceFile) -> bool {
        self.project.lock_of(file).is_none()
    }

    /// Returns whether the file could be changed.
    pub fn edit(&mut self, file: &Arc<SourceFile>, text: &str) -> bool {
        let edited = self.project.edit(file, text);
        self.tried(edited).is_some()
    }

    /// The faults of one file, each with its offset.
    pub fn faults_in(&self, file: &SourceFile) -> Vec<(usize, Fault)> {
        let own = self.checker.faults.iter().filter(|fault| fault.file == file.path);
        own.map(|fault| (file.offset_of_fault(fault), fault.clone())).collect()
    }

    /// Selects something, and brings it onto the field. What led to its file stays in the chain.
    pub fn select(&mut self, selection: Selection) {
        if selection.path != self.selection.path {
            self.chain.truncate(self.chain.iter().position(|link| link.path == selection.path).unwrap_or(0));
            self.followed = None;
        }
        (self.selection, self.must_reveal) = (selection, true);
    }

    /// Selects a file that the selection names.
    pub fn open_linked(&mut self, path: &str) {
        let chain = [&self.chain[..], std::slice::from_ref(&self.selection)].concat();
        self.select(Selection::of_file(path));
        self.chain = chain.into_iter().take_while(|link| link.path != path).collect();
    }

    pub fn seek(&mut self, tick: u32) {
        (self.flight.goal, self.must_reveal) = (tick, false);
    }

    /// For a change of the ship, the difficulty or the seed.
    pub fn set_home(&mut self, options: RunOptions) {
        (self.home, self.followed) = (options, None);
    }

    /// A thing that the stage uses is shown in it, and any other alone. One that was reached from a thing alone is shown there.
    fn choose_subject(&mut self) -> Subject {
        let (library, content) = (&self.project.library, &*self.checker.content);
        if self.home.stage.as_ref().is_some_and(|stage| library.find(Kind::Stage, stage).is_none()) {
            self.home.stage = library.ids(Kind::Stage).first().map(|(id, _)| id.to_string());
        }
        let home = Subject::of_run(content, self.home.clone());
        let Some((file, key)) = self.selection.file(library).and_then(|file| Some((file, file.key()?))) else {
            return home;
        };
        let kept = self.subject.alone.as_ref().and_then(|(kind, id)| library.find(*kind, id));
        let around =
            kept.filter(|_| !self.chain.is_empty()).and_then(|file| Subject::of_one(content, file, &self.home));
        if let Some(around) = around.filter(|around| around.files(library).get(key.0, &key.1).is_some()) {
            return around;
        }
        let is_played = self.home.stage.is_some() || self.home.mission.is_some() || key.0 != Kind::Stage;
        if is_played && home.files(library).get(key.0, &key.1).is_some() {
            return home;
        }
        if let Some(options) = options_for(content, &key, &self.home) {
            self.home = options.clone();
            return Subject::of_run(content, options);
        }
        // Art, sounds and texts belong to whatever is running.
        [Some(file), kept]
            .into_iter()
            .flatten()
            .find_map(|file| Subject::of_one(content, file, &self.home))
            .unwrap_or(home)
    }

    pub fn is_following(&self) -> bool {
        self.followed == Some(self.project.revision)
    }

    /// Brings the run up to date with the files and the selection.
    pub fn follow(&mut self, world: &mut World) {
        if self.is_following() {
            return;
        }
        let (subject, revision) = (self.choose_subject(), self.flight.revision);
        let [new, old] = [&subject, &self.subject].map(|own| (own.title().to_string(), own.alone.clone()));
        let (library, stage) = (&self.project.library, self.subject.options.stage.as_ref());
        let shown = old.1.clone().or(stage.map(|stage| (Kind::Stage, stage.clone())));
        let is_renamed =
            shown.is_some_and(|(kind, id)| library.find(kind, &id).is_none()) && !self.left.contains_key(&new);
        let bookmark = (new != old).then(|| self.flight.bookmark());
        self.run_fault = self.flight.follow(library, &subject, world).err();
        self.followed = Some(self.project.revision);
        if let Some(bookmark) = bookmark.filter(|_| self.run_fault.is_none()) {
            let fresh = Bookmark::at_start(if subject.is_unarmed() { Pilot::Idle } else { USUAL_PILOT });
            let known = if is_renamed { Some(bookmark.clone()) } else { self.left.remove(&new) };
            self.flight.go_to(known.unwrap_or(fresh));
            self.left.insert(old, bookmark);
        }
        if self.run_fault.is_none() {
            self.subject = subject;
        }
        if self.flight.revision != revision {
            (self.rating, self.idle_seconds) = (Rating::default(), 0.0);
        }
    }
}
