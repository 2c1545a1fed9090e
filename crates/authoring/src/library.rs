//! Every file that a mod is played with: its own, the game's, and those of the mods under it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use cloudbreak_content::{Disk, Files, Key, Kind};

use crate::fluent;
use crate::names::{Mention, Name, key_of};
use crate::source_file::SourceFile;

const MAX_MANIFEST_BYTES: u64 = 1 << 20;
pub(crate) const ENGLISH: &str = "en";

#[derive(Clone, Default)]
pub struct Library {
    /// The folder of the mod that is being edited.
    pub root: PathBuf,
    files: BTreeMap<String, Arc<SourceFile>>,
    /// The paths of each id: a picture and its options, or a language's files by layer.
    paths: BTreeMap<Key, Vec<String>>,
}

impl Library {
    /// What has been worked out of a file in `earlier` is kept, if its text is the same.
    pub fn new(root: &Path, files: &Files, disk: &dyn Disk, earlier: &Self) -> Self {
        let mut library = Self { root: root.into(), ..Self::default() };
        let names = disk.list(root, usize::MAX).unwrap_or_default();
        let manifest = names.iter().find(|name| name.eq_ignore_ascii_case("mod.ron")).map(|name| root.join(name));
        let manifest = manifest.and_then(|path| {
            Some(SourceFile::new(&path.display().to_string(), None, "mod", &disk.read(&path, MAX_MANIFEST_BYTES).ok()?))
        });
        for file in files.listing().map(|file| SourceFile::of_listed(&file)).chain(manifest) {
            file.key().into_iter().for_each(|key| library.paths.entry(key).or_default().push(file.path.clone()));
            let texts = |file: &SourceFile| {
                (
                    file.text.clone(),
                    file.is_converted,
                    Vec::from_iter(file.replaced.iter().map(|file| file.text.clone())),
                )
            };
            let same = earlier.files.get(&file.path).filter(|old| texts(old) == texts(&file)).cloned();
            library.files.insert(file.path.clone(), same.unwrap_or_else(|| Arc::new(file)));
        }
        library
    }

    pub fn files(&self) -> impl Iterator<Item = &Arc<SourceFile>> {
        self.files.values()
    }

    pub fn is_own(&self, path: &str) -> bool {
        Path::new(path).starts_with(&self.root)
    }

    pub fn own_files(&self) -> impl Iterator<Item = &Arc<SourceFile>> {
        let start = self.root.display().to_string();
        let near = self.files.range(start.clone()..).take_while(move |(path, _)| path.starts_with(&start));
        near.map(|(_, file)| file).filter(|file| self.is_own(&file.path))
    }

    pub fn get(&self, path: &str) -> Option<&Arc<SourceFile>> {
        self.files.get(path)
    }

    /// A path from the mod's folder on, or from the game's own.
    pub fn short_path<'a>(&self, path: &'a str) -> &'a str {
        Path::new(path).strip_prefix(&self.root).ok().and_then(Path::to_str).unwrap_or(path)
    }

    pub fn all_of(&self, key: &Key) -> impl DoubleEndedIterator<Item = &Arc<SourceFile>> + use<'_> {
        self.paths.get(key).into_iter().flatten().filter_map(|path| self.files.get(path))
    }

    pub fn find(&self, kind: Kind, id: &str) -> Option<&Arc<SourceFile>> {
        self.all_of(&key_of(kind, id)).next()
    }

    /// Each with the file that has it, the mod's own first. For texts, these are the English messages.
    pub fn ids(&self, kind: Kind) -> Vec<(&str, &Arc<SourceFile>)> {
        let mut ids: Vec<_> = if kind == Kind::Text {
            let (english, mut seen) = (self.all_of(&(kind, ENGLISH.into())).rev(), BTreeSet::new());
            let defined = english.flat_map(|file| {
                file.mentions().iter().filter(|each| each.is_definition).map(move |each| (each.name.text(), file))
            });
            defined.filter(|(id, _)| seen.insert(*id)).collect()
        } else {
            let of_kind = self.paths.range((kind, String::new())..).take_while(|(key, _)| key.0 == kind);
            of_kind.filter_map(|(key, _)| Some((&*key.1, self.all_of(key).next()?))).collect()
        };
        ids.sort_by_cached_key(|(id, file)| (!self.is_own(&file.path), *id));
        ids
    }

    /// The English file in which a message is last given.
    pub fn file_of_message(&self, id: &str) -> Option<&Arc<SourceFile>> {
        let gives = |mention: &Mention| mention.is_definition && mention.name.text() == id;
        self.all_of(&(Kind::Text, ENGLISH.into())).rfind(|file| file.mentions().iter().any(gives))
    }

    pub fn message(&self, id: &str) -> Option<String> {
        fluent::words_of(self.file_of_message(id)?.source(), id)
    }

    pub(crate) fn mentions_of<'a>(
        &'a self,
        name: &'a Name,
    ) -> impl Iterator<Item = (&'a Arc<SourceFile>, &'a Mention)> {
        // However an id is spelt, it has its first word. This spares the parsing of most files.
        let word =
            if let Name::Id((_, id)) = name { id.split(|c: char| !c.is_ascii_alphanumeric()).next() } else { None };
        let word = word.unwrap_or_default().to_ascii_lowercase();
        let may_have = move |text: &str| text.contains(['\\', '&']) || text.to_ascii_lowercase().contains(&word);
        self.files().filter(move |file| may_have(file.source())).flat_map(move |file| {
            file.mentions().iter().filter(move |mention| mention.name == *name).map(move |mention| (file, mention))
        })
    }

    /// Changes a file here, and not on disk.
    pub fn set_text(&mut self, path: &str, text: &str) {
        self.files.get_mut(path).into_iter().for_each(|file| *file = Arc::new(file.with_text(text)));
    }
}
