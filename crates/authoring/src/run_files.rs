//! The few files that one run depends on, which can be read again in a small part of a frame's time.

use std::collections::BTreeMap;
use std::sync::Arc;

use cloudbreak_content::{Content, Files, Key, Kind};
use cloudbreak_source::Fault;

use crate::library::Library;
use crate::source_file::SourceFile;

/// An id, and for a file that is replaced how many layers down it lies.
pub(crate) type Layered = (Key, usize);

#[derive(Clone, Default)]
pub struct RunFiles {
    pub(crate) roots: Vec<Key>,
    pub(crate) files: BTreeMap<Layered, Arc<SourceFile>>,
}

impl RunFiles {
    /// All that `roots` lead to. `more` are files that are in no folder.
    pub fn gather(library: &Library, roots: &[Key], more: &[Arc<SourceFile>]) -> Self {
        let (mut files, mut waiting) = (BTreeMap::new(), roots.to_vec());
        while let Some(key) = waiting.pop() {
            let layered = (key, 0);
            let key = &layered.0;
            if files.contains_key(&layered) {
                continue;
            }
            let found =
                more.iter().find(|file| file.key().as_ref() == Some(key)).or_else(|| library.all_of(key).next());
            let Some(top) = found else { continue };
            for (depth, file) in [top].into_iter().chain(&top.replaced).enumerate() {
                files.insert((key.clone(), depth), file.clone());
                let used = file.uses().map(|(used, _)| used);
                waiting.extend(used.filter(|(kind, _)| kind.is_gameplay() || *kind == Kind::Scenery).cloned());
                if base_of(file).as_ref() != Some(key) {
                    break;
                }
            }
        }
        Self { roots: roots.to_vec(), files }
    }

    pub fn get(&self, kind: Kind, id: &str) -> Option<&Arc<SourceFile>> {
        self.files.get(&((kind, id.into()), 0))
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.files.len() == other.files.len()
            && self.files.values().zip(other.files.values()).all(|(a, b)| Arc::ptr_eq(a, b))
    }

    /// Content with no art, sound or text.
    pub fn load(&self) -> Result<Content, Vec<Fault>> {
        let source = |(((kind, id), depth), file): (&Layered, &Arc<SourceFile>)| {
            let layer = if *depth == 0 { String::new() } else { format!("{depth}/") };
            (format!("{}/{layer}{id}.{}", kind.folder(), file.extension()), file.source().to_string())
        };
        Content::read(Files::of_edited_run(&self.files.iter().map(source).collect()))
    }
}

/// The id that a file extends.
pub(crate) fn base_of(file: &SourceFile) -> Option<Key> {
    let span = file.document()?.root().written_field("extends")?.span();
    file.uses().find(|(_, offset)| span.contains(offset)).map(|(key, _)| key.clone())
}
