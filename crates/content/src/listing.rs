//! Lets an author's tools see and change the files before they are parsed.

use crate::files::{File, Files};
use crate::kind::{Key, Kind};

pub struct ListedFile<'a> {
    pub kind: Kind,
    /// For a text, its language.
    pub id: &'a str,
    pub path: &'a str,
    pub bytes: &'a [u8],
    /// The files of earlier layers that this one replaces, the nearest first.
    pub replaced: Vec<Self>,
}

impl<'a> ListedFile<'a> {
    fn new(kind: Kind, id: &'a str, file: &'a File) -> Self {
        Self { kind, id, path: &file.path, bytes: file.bytes.as_deref().unwrap_or_default(), replaced: Vec::new() }
    }
}

impl Files {
    /// A picture comes before its options, and a language's texts are in the order of their layers.
    pub fn listing(&self) -> impl Iterator<Item = ListedFile<'_>> {
        let texts = self.texts.iter().map(|(language, file)| ListedFile::new(Kind::Text, language, file));
        self.by_id.iter().chain(&self.art_options).map(|(key, file)| self.listed(key, file)).chain(texts)
    }

    fn listed<'a>(&'a self, key: &'a Key, file: &'a File) -> ListedFile<'a> {
        let earlier = self.replaced.range((key.clone(), 0)..(key.clone(), file.layer)).rev();
        let replaced = earlier.map(|(_, file)| ListedFile::new(key.0, &key.1, file)).collect();
        ListedFile { replaced, ..ListedFile::new(key.0, &key.1, file) }
    }

    /// Gives the file at `path` other bytes, as its text editor has them.
    pub fn set_bytes(&mut self, path: &str, bytes: &[u8]) {
        let texts = self.texts.iter_mut().map(|(_, file)| file);
        let all = self.by_id.values_mut().chain(self.art_options.values_mut()).chain(texts);
        all.filter(|file| file.path == path).for_each(|file| file.bytes = Some(bytes.to_vec().into()));
    }
}
