//! The mods whose files the client has open, with its unsaved text.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cloudbreak_content::{Content, ContentStack, Files, Kind};
use cloudbreak_source::Fault;

use super::positions::{Encoding, Positions};
use super::uri::uri_of;
use crate::library::Library;
use crate::overlay::{Overlay, Unsaved, WritableDisk};
use crate::source_file::SourceFile;

/// What the game gives the server.
#[derive(Clone)]
pub struct Host {
    pub disk: Arc<dyn WritableDisk>,
    /// What lies under each mod.
    pub stack: ContentStack,
    /// Finds the faults that show only in play.
    pub try_mod: fn(&Arc<Content>) -> Vec<Fault>,
    /// Where a built-in file is written for the client to show.
    pub built_in_folder: Option<PathBuf>,
}

impl Host {
    pub(super) fn files(&self, root: &Path, unsaved: &Unsaved, reads_media: bool) -> Files {
        let stack = ContentStack { mods: [&self.stack.mods[..], &[root.into()]].concat(), ..self.stack.clone() };
        stack.files(&Overlay { disk: &*self.disk, unsaved, reads_media })
    }

    pub(super) fn read(&self, root: &Path, unsaved: &Unsaved, earlier: &Library) -> OpenMod {
        let files = self.files(root, unsaved, false);
        let library = Library::new(root, &files, &Overlay { disk: &*self.disk, unsaved, reads_media: false }, earlier);
        OpenMod { files, library }
    }
}

pub(super) struct OpenMod {
    pub files: Files,
    pub library: Library,
}

/// The folder of the mod that a file is in. One that is in a folder of a kind's name inside another goes by the outer.
pub(super) fn root_of(file: &Path) -> Option<&Path> {
    let is_kind = |folder: &Path| {
        folder
            .file_name()
            .and_then(|name| Kind::of_folder(name.to_str()?))
            .is_some_and(|kind| kind.matches_extension(file))
    };
    let folder =
        file.ancestors().skip(1).skip_while(|folder| !is_kind(folder)).take_while(|folder| is_kind(folder)).last();
    let is_manifest = file.file_name()?.eq_ignore_ascii_case("mod.ron") && !is_kind(file.parent()?);
    if is_manifest { file.parent() } else { folder?.parent() }
}

pub(super) struct Workspace {
    pub host: Host,
    pub encoding: Encoding,
    pub unsaved: Unsaved,
    /// As the client spells them.
    pub uris: BTreeMap<PathBuf, String>,
    pub mods: BTreeMap<PathBuf, OpenMod>,
}

impl Workspace {
    pub fn read_again(&mut self, root: &Path) {
        let earlier = self.mods.remove(root).map(|open| open.library).unwrap_or_default();
        self.mods.insert(root.into(), self.host.read(root, &self.unsaved, &earlier));
    }

    pub fn set_text(&mut self, file: &Path, root: &Path, text: &str) {
        self.unsaved.insert(file.into(), text.into());
        let path = file.display().to_string();
        match self.mods.get_mut(root).filter(|open| open.library.get(&path).is_some()) {
            Some(OpenMod { files, library }) => {
                files.set_bytes(&path, text.as_bytes());
                library.set_text(&path, text);
            }
            None => self.read_again(root),
        }
    }

    pub fn positions<'a>(&self, file: &'a SourceFile) -> Positions<'a> {
        Positions::new(file.source(), self.encoding, self.unsaved.contains_key(Path::new(&file.path)))
    }

    pub fn uri(&self, path: &Path) -> String {
        self.uris.get(path).cloned().unwrap_or_else(|| uri_of(&std::path::absolute(path).unwrap_or(path.into())))
    }
}
