//! Definitions, references and renaming, across a mod's files.

use std::ops::Range;
use std::path::Path;

use cloudbreak_content::{BUILT_IN_FOLDER, Kind};
use serde_json::{Value, json};

use super::hover::mention_at;
use super::workspace::Workspace;
use crate::library::Library;
use crate::names::Name;
use crate::renaming::Renaming;
use crate::source_file::SourceFile;

/// What is named at a place. Where nothing is, that is the file itself.
pub(super) fn name_at(file: &SourceFile, offset: usize) -> Option<Name> {
    let own = || file.key().filter(|key| key.0 != Kind::Text).map(Name::Id);
    mention_at(file, offset).map(|mention| mention.name.clone()).or_else(own)
}

impl Workspace {
    /// A built-in file is first written where the client can open it.
    fn location(&self, file: &SourceFile, span: Range<usize>) -> Option<Value> {
        let mut path = Path::new(&file.path).to_path_buf();
        if let Ok(inner) = path.strip_prefix(BUILT_IN_FOLDER) {
            path = self.host.built_in_folder.as_ref()?.join(inner);
            let bytes = file.text.as_ref()?.as_bytes();
            if !self.host.disk.read(&path, u64::MAX).is_ok_and(|there| there == bytes) {
                self.host.disk.write(&path, bytes).ok()?;
            }
        }
        Some(json!({"uri": self.uri(&path), "range": self.positions(file).range(span)}))
    }

    pub(super) fn definitions(&self, library: &Library, name: &Name) -> Vec<Value> {
        match name {
            Name::Id(key) if key.0 != Kind::Text => {
                library.all_of(key).filter_map(|file| self.location(file, 0..0)).collect()
            }
            _ => {
                let declared = library.mentions_of(name).filter(|(_, mention)| mention.is_definition);
                declared.filter_map(|(file, mention)| self.location(file, mention.span.clone())).collect()
            }
        }
    }

    /// Those in the game's own files are left out.
    pub(super) fn references(&self, library: &Library, name: &Name, with_definitions: bool) -> Vec<Value> {
        let found = library.mentions_of(name).filter(|(file, mention)| {
            !file.path.starts_with(BUILT_IN_FOLDER) && (with_definitions || !mention.is_definition)
        });
        found.filter_map(|(file, mention)| self.location(file, mention.span.clone())).collect()
    }

    pub(super) fn rename(
        &self,
        library: &Library,
        name: &Name,
        new: &str,
        can_move_files: bool,
    ) -> Result<Value, String> {
        let Renaming { edits, moves } = Renaming::plan(library, name, new)?;
        let edits = edits.iter().filter_map(|(path, edits)| {
            let positions = self.positions(library.get(path)?);
            let edits: Vec<_> = edits
                .iter()
                .map(|(span, new)| json!({"range": positions.range(span.clone()), "newText": new}))
                .collect();
            Some((self.uri(path.as_ref()), Value::from(edits)))
        });
        if moves.is_empty() {
            return Ok(json!({"changes": edits.collect::<serde_json::Map<_, _>>()}));
        }
        if !can_move_files {
            return Err("an id is its file's name, and this text editor doesn't rename files for a server".into());
        }
        let edits = edits.map(|(uri, edits)| json!({"textDocument": {"uri": uri, "version": null}, "edits": edits}));
        let moves =
            moves.iter().map(|(from, to)| json!({"kind": "rename", "oldUri": self.uri(from), "newUri": self.uri(to)}));
        Ok(json!({"documentChanges": edits.chain(moves).collect::<Vec<_>>()}))
    }
}
