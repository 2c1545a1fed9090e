//! The changes that can be undone and done again.

use std::sync::Arc;

/// A file's bytes, if it exists.
pub(crate) type Bytes = Option<Arc<[u8]>>;

pub(crate) struct FileChange {
    pub path: String,
    pub before: Bytes,
    pub after: Bytes,
}

/// All that one drag, click or run of typing changed.
#[derive(Default)]
pub(crate) struct Step {
    pub changes: Vec<FileChange>,
    /// Another program made it.
    pub is_from_outside: bool,
}

impl Step {
    fn add(&mut self, change: FileChange) {
        match self.changes.iter_mut().find(|known| known.path == change.path) {
            Some(known) => known.after = change.after,
            None => self.changes.push(change),
        }
    }

    pub fn reversed(self) -> Self {
        let reverse = |FileChange { path, before, after }| FileChange { path, before: after, after: before };
        Self { changes: self.changes.into_iter().rev().map(reverse).collect(), ..self }
    }
}

/// Each step is kept as it was last made, so an undone one has its two sides swapped.
#[derive(Default)]
pub(crate) struct History {
    pub done: Vec<Step>,
    pub undone: Vec<Step>,
    open: Step,
}

impl History {
    pub fn add(&mut self, change: FileChange) {
        self.open.add(change);
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || !self.open.changes.is_empty()
    }

    pub fn end_step(&mut self) {
        let step = std::mem::take(&mut self.open);
        if step.is_from_outside { self.add_from_outside(step.changes) } else { self.push(step) }
    }

    /// What mends another program's save is one step with it, so that no undo stops at the broken text.
    pub fn join_last_from_outside(&mut self) {
        self.open.is_from_outside |= self.done.last().is_some_and(|last| last.is_from_outside);
    }

    /// Saves from outside that follow one another are one step, so that no undo stops at a half-typed file.
    pub fn add_from_outside(&mut self, changes: Vec<FileChange>) {
        if !changes.is_empty() {
            self.end_step();
            let mut step = self.done.pop_if(|last| last.is_from_outside).unwrap_or_default();
            changes.into_iter().for_each(|change| step.add(change));
            self.undone.clear();
            self.push(Step { is_from_outside: true, ..step });
        }
    }

    fn push(&mut self, mut step: Step) {
        step.changes.retain(|change| change.before != change.after);
        if !step.changes.is_empty() {
            self.done.push(step);
            self.undone.clear();
        }
    }
}
