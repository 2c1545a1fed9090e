//! Watches the mod's folder, and in the background runs all that `check` does.

use std::iter;
use std::sync::Arc;

use cloudbreak_authoring::Project;
use cloudbreak_content::{Content, ContentStack};
use cloudbreak_source::Fault;

use crate::platform::storage::SystemDisk;
use crate::platform::{Job, watch_folders};

/// Finds the faults of a mod that show only in play.
pub(crate) type TryMod = fn(&Arc<Content>) -> Vec<Fault>;

/// As much of the content as can be read, and the faults.
fn load(stack: &ContentStack) -> (Option<Content>, Vec<Fault>) {
    match Content::read(stack.files(&SystemDisk)) {
        Ok(mut content) => {
            let warnings = std::mem::take(&mut content.warnings);
            (Some(content), warnings)
        }
        Err(faults) => (Content::read_without_faulty_files(stack, &SystemDisk, &faults), faults),
    }
}

pub(super) struct Checker {
    /// With art, sound and text.
    pub content: Arc<Content>,
    /// Errors first.
    pub faults: Vec<Fault>,
    /// Goes up with each new content.
    pub generation: u64,
    try_mod: TryMod,
    changes: Job<()>,
    has_unread_changes: bool,
    /// The project's revision when the last load began, unless the folder has changed since.
    loaded: Option<u64>,
    load: Option<Job<(Option<Content>, Vec<Fault>)>>,
    /// With the generation that is being tried.
    trial: Option<(u64, Job<Vec<Fault>>)>,
    tried: Option<u64>,
}

impl Checker {
    pub fn start(project: &Project, try_mod: TryMod) -> Self {
        let folders = project.stack.assets.iter().chain(&project.stack.mods).map(|folder| (folder.clone(), true));
        let (changes, (content, mut faults)) = (watch_folders(folders.collect(), || Some(())), load(&project.stack));
        faults.sort_by_key(|fault| !fault.is_error());
        let content =
            Arc::new(content.filter(|content| !content.modes.items.is_empty()).unwrap_or_else(Content::built_in));
        let (loaded, load, trial, tried) = (Some(project.revision), None, None, None);
        Self { content, faults, generation: 0, try_mod, changes, has_unread_changes: false, loaded, load, trial, tried }
    }

    /// Nothing new is begun while `is_held`, which leaves the time to the drag.
    pub fn update(&mut self, project: &mut Project, is_held: bool) {
        self.has_unread_changes |= !self.changes.poll().is_empty();
        if !is_held && std::mem::take(&mut self.has_unread_changes) {
            project.rescan();
            self.loaded = None;
        }
        if let Some((content, faults)) = self.load.as_mut().and_then(|load| load.poll().pop()) {
            self.content = content.map_or(self.content.clone(), Arc::new);
            (self.faults, self.load, self.generation) = (faults, None, self.generation + 1);
        }
        if let Some((generation, found)) =
            self.trial.as_mut().and_then(|(generation, trial)| Some((*generation, trial.poll().pop()?)))
        {
            self.faults.extend(found.into_iter().filter(|_| generation == self.generation));
            (self.trial, self.tried) = (None, Some(generation));
        }
        self.faults.sort_by_key(|fault| !fault.is_error());
        if is_held || self.load.is_some() {
            return;
        }
        if self.loaded.replace(project.revision) != Some(project.revision) {
            let stack = project.stack.clone();
            self.load = Some(Job::start(iter::once_with(move || Some(load(&stack)))));
        } else if self.trial.is_none() && self.tried != Some(self.generation) {
            let (content, try_mod) = (self.content.clone(), self.try_mod);
            self.trial = Some((self.generation, Job::start(iter::once_with(move || Some(try_mod(&content))))));
        }
    }

    /// Whether the faults are all there are, of the files as they now stand.
    pub fn is_current(&self, project: &Project) -> bool {
        !self.has_unread_changes
            && self.load.is_none()
            && self.loaded == Some(project.revision)
            && self.tried == Some(self.generation)
    }

    pub fn has_errors(&self) -> bool {
        self.faults.first().is_some_and(Fault::is_error)
    }
}
