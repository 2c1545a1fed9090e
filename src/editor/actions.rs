//! What the author can do from more than one panel.

use std::path::Path;

use bevy::prelude::*;
use cloudbreak_authoring::Cursor;
use cloudbreak_content::{Kind, pack_mod};
use cloudbreak_patterns::seconds;

use super::flight::Flyer;
use super::selection::Selection;
use super::state::Editor;
use crate::platform::storage::{self, SystemDisk};
use crate::replay::Replay;

/// To an item of a list.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ItemAction {
    Earlier,
    Later,
    Copy,
    Mirror,
    Delete,
}

impl ItemAction {
    /// Each with its label and its key.
    pub const ALL: [(Self, &str, &str); 5] = [
        (Self::Earlier, "Up", "Alt+Up"),
        (Self::Later, "Down", "Alt+Down"),
        (Self::Copy, "Copy", "Ctrl+D"),
        (Self::Mirror, "Mirror", "M"),
        (Self::Delete, "Delete", "Delete"),
    ];

    pub fn applies_to(self, item: &Cursor) -> bool {
        let Some(list) = item.parent().filter(|_| item.is_in_list()) else { return false };
        match self {
            Self::Earlier => item.index() > 0,
            Self::Later => item.index() + 1 < list.count(),
            Self::Copy => item.key().is_none() && item.name() != "Bookmark",
            Self::Mirror => {
                item.record().is_some_and(|record| record.fields.iter().any(|field| field.name == "mirror"))
            }
            Self::Delete => true,
        }
    }
}

impl Editor {
    pub fn act(&mut self, action: ItemAction) {
        let Some(file) = self.selected_file() else { return };
        let Some((item, list)) = self
            .selection
            .value(&file)
            .filter(|item| action.applies_to(item))
            .and_then(|item| Some((item.clone(), item.parent()?)))
        else {
            return;
        };
        let beside = |index: usize| [&list.address[..], &[index]].concat();
        let (text, address) = match action {
            ItemAction::Earlier => item.moved_to(&list.address, item.index() - 1),
            ItemAction::Later => item.moved_to(&list.address, item.index() + 2),
            ItemAction::Copy => (list.with_inserted(item.index() + 1, &item.copied()), beside(item.index() + 1)),
            ItemAction::Mirror => (item.mirrored(), item.address.clone()),
            ItemAction::Delete if list.count() > 1 => (item.removed(), beside(item.index().saturating_sub(1))),
            ItemAction::Delete => (item.removed(), Selection::of(&file, &list).address),
        };
        if self.edit(&file, &text) {
            self.selection.address = address;
        }
    }

    /// When each entry of a timeline's file was first played, in seconds.
    fn entry_times(&self, path: &str) -> Option<impl Fn(&Cursor) -> Option<f64> + use<>> {
        let file = self.project.library.get(path)?;
        self.flight.files.get(file.kind?, &file.id).filter(|running| running.text == file.text)?;
        let ticks = self.flight.readings().remove(&file.key()?)?;
        Some(move |entry: &Cursor| ticks.get(&entry.span().start).map(|tick| f64::from(seconds(*tick))))
    }

    /// Moves an entry of a timeline to another tick.
    pub fn retime(&mut self, entry: &Selection, tick: u32) {
        let Some(file) = entry.file(&self.project.library).cloned() else { return };
        let moved =
            self.entry_times(&entry.path).and_then(|times| entry.value(&file)?.retimed(seconds(tick).into(), &times));
        if let Some((text, address)) = moved
            && self.edit(&file, &text)
        {
            self.selection = Selection { address, ..entry.clone() };
        }
    }

    /// Adds an entry to the running stage, at the tick on screen.
    pub fn add_entry(&mut self, variant: &str, tick: u32) {
        let stage = self
            .flight
            .setup
            .options
            .stage
            .as_ref()
            .and_then(|stage| self.project.library.find(Kind::Stage, stage))
            .cloned();
        let Some((file, times)) = stage.and_then(|file| Some((file.clone(), self.entry_times(&file.path)?))) else {
            return self.tell("Open a stage that has no errors first.");
        };
        let Some(list) = file.document().and_then(|document| document.root().field("timeline")) else { return };
        let source =
            self.project.lock_of(&file).map_or(Ok(()), Err).and_then(|()| self.project.new_item(&list, Some(variant)));
        let Some(source) = self.tried(source) else { return };
        // It is put first, where it is played when the first entry was, and moved from there.
        let known: Vec<_> = list.get(0).into_iter().chain(list.items()).map(|entry| times(&entry)).collect();
        let document = list.document.reparsed(list.with_inserted(0, &source));
        let first = document.at(&[&list.address[..], &[0]].concat());
        if let Some((text, address)) = first.retimed(seconds(tick).into(), &|entry| *known.get(entry.index())?)
            && self.edit(&file, &text)
        {
            self.select(Selection { path: file.path.clone(), address });
        }
    }

    pub fn undo(&mut self, is_redo: bool) {
        let undone = self.project.undo(is_redo);
        let Some(changed) = self.tried(undone) else { return };
        let library = &self.project.library;
        self.chain.retain(|link| link.file(library).is_some());
        if self.selected_file().is_none() {
            let other = self.chain.last().cloned().or(changed.map(|path| Selection::of_file(&path)));
            other.into_iter().for_each(|other| self.select(other));
        }
    }

    /// A replay flies the plane, and anything else is added to the mod.
    pub fn take_file(&mut self, path: &Path, world: &mut World) {
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("replay")) {
            let replay = Replay::load(path).map_err(String::from);
            let Some(Replay { header, controls, .. }) = self.tried(replay) else { return };
            let options = header.options;
            let played = options
                .mission
                .as_ref()
                .map(|id| (Kind::Mission, id))
                .or(options.stage.as_ref().map(|id| (Kind::Stage, id)));
            let (kind, id) = played.unwrap_or((Kind::Mode, &options.mode));
            let Some(file) = self.project.library.find(kind, id).cloned() else {
                return self.tell(format!("This replay is of the {} `{id}`, which isn't here.", kind.word()));
            };
            if self.selection.path != file.path && self.flight.files.get(kind, id).is_none() {
                self.select(Selection::of_file(&file.path));
            }
            self.set_home(options);
            self.follow(world);
            return self
                .flight
                .fly_again(Flyer::Recording(path.file_stem().unwrap_or_default().to_string_lossy().into()), &controls);
        }
        let added = self.project.import(path);
        if let Some(file) = self.tried(added).and_then(|path| self.project.library.get(&path).cloned()) {
            self.tell(format!("Added {}. Pick it as `{}`.", self.project.library.short_path(&file.path), file.id));
        }
    }

    /// Writes the mod as one zip beside its folder, as `cloudbreak pack` does.
    pub fn pack(&mut self) {
        if self.checker.has_errors() || self.project.save_error.is_some() {
            return self.tell("Nothing is packed until the errors are mended.");
        }
        let root = &self.project.library.root;
        let out = root.with_added_extension("zip");
        let packed = pack_mod(&SystemDisk, root).and_then(|(bytes, count)| {
            storage::replace(&out, &bytes).map_err(|error| format!("{} can't be written: {error}", out.display()))?;
            Ok(format!("Packed {count} files into {}", out.display()))
        });
        self.tell(packed.unwrap_or_else(|cause| cause));
    }
}
