//! Content's files by kind and id, not yet parsed. A later layer overrides an earlier one by id.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use cloudbreak_source::{Fault, RulesVersion, decode};
use include_dir::{Dir, include_dir};

use crate::kind::{Key, Kind};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets");

pub(crate) const MEGABYTE: u64 = 1 << 20;
pub(crate) const MAX_FILES: usize = 5000;
const MAX_TEXT_BYTES: u64 = MEGABYTE;
const MAX_MEDIA_BYTES: u64 = 16 * MEGABYTE;

pub(crate) struct File {
    pub path: String,
    pub extension: String,
    /// `None` if it couldn't be read, which has been reported.
    pub bytes: Option<Cow<'static, [u8]>>,
    pub layer: usize,
}

#[derive(Default)]
pub struct Files {
    pub(crate) by_id: BTreeMap<Key, File>,
    /// Each with its language. Texts override by message, so every layer's are kept.
    pub(crate) texts: Vec<(String, File)>,
    pub(crate) faults: Vec<Fault>,
    /// Art, sound and text are absent by design, as in a replay.
    pub(crate) gameplay_only: bool,
    /// The rules to read them by.
    pub(crate) rules: RulesVersion,
    /// The paths of files that are to count as missing.
    pub(crate) left_out: BTreeSet<String>,
    /// The number of the layer that is being added.
    pub(crate) layer: usize,
}

impl Files {
    pub fn built_in() -> Self {
        let mut files = Self::default();
        files.add_built_in();
        files
    }

    /// The files that a replay holds, to be read by the rules that it was recorded under.
    pub fn of_replay(sources: &BTreeMap<String, String>, rules: RulesVersion) -> Self {
        let mut files = Self { gameplay_only: true, rules, ..Self::default() };
        if sources.len() > MAX_FILES {
            files.faults.push(Fault::in_file("content", format!("more than {MAX_FILES} files")));
            return files;
        }
        for (name, text) in sources {
            let parts: Vec<_> = name.split('/').collect();
            if Kind::of_folder(parts[0]).is_some_and(Kind::is_gameplay) {
                files.add(&parts, name.clone(), |_| Ok(text.clone().into_bytes().into()));
            }
        }
        files
    }

    /// Whether every file is identical to the built-in file of its kind and id.
    pub fn are_built_in(&self) -> bool {
        let (built_in, text) = (Self::built_in(), |file: &File| decode("", file.bytes.as_ref()?).ok());
        self.by_id
            .iter()
            .all(|(key, file)| built_in.by_id.get(key).is_some_and(|original| text(original) == text(file)))
    }

    /// A hash that changes whenever loading these files could give a different result.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for file in self.by_id.values().chain(self.texts.iter().map(|(_, file)| file)) {
            (&file.path, &file.bytes).hash(&mut hasher);
        }
        self.faults.iter().for_each(|fault| fault.to_string().hash(&mut hasher));
        hasher.finish()
    }

    pub(crate) fn add_built_in(&mut self) {
        self.add_embedded(&BUILT_IN);
    }

    fn add_embedded(&mut self, folder: &'static Dir) {
        folder.dirs().for_each(|inner| self.add_embedded(inner));
        for file in folder.files() {
            let parts: Vec<_> = file.path().iter().filter_map(|part| part.to_str()).collect();
            if !parts.iter().any(|part| is_junk_file(part)) {
                self.add(&parts, format!("(built in)/{}", parts.join("/")), |_| Ok(file.contents().into()));
            }
        }
    }

    /// Adds the file whose path within its layer is `parts`. `read` is given the size limit, and may stop one byte past
    /// it.
    pub(crate) fn add(
        &mut self,
        parts: &[&str],
        path: String,
        read: impl FnOnce(u64) -> Result<Cow<'static, [u8]>, String>,
    ) {
        let ([folder, .., name], Some(kind)) = (parts, Kind::of_folder(parts[0])) else { return };
        if self.left_out.contains(&path) {
            return;
        }
        let name = name.to_lowercase();
        let (id, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
        if !kind.extensions().contains(&extension) {
            // Notes and editors' backups are ignored silently, but a file that looks like content gets a warning.
            if ["ron", "xml", "svg", "png", "ogg", "ftl", "json", "wav", "mp3", "jpg"].iter().any(|e| name.ends_with(e))
                || (extension == "txt" && id.contains('.'))
                || kind.extensions().iter().any(|known| strsim::damerau_levenshtein(known, extension) == 1)
            {
                let cause = format!("this isn't read: files in {folder}/ end in .{}", kind.extensions().join(" or ."));
                self.faults.push(Fault::in_file(&path, cause).warning());
            }
            return;
        }
        let limit = if matches!(extension, "ron" | "xml" | "ftl") { MAX_TEXT_BYTES } else { MAX_MEDIA_BYTES };
        let bytes = read(limit).and_then(|bytes| check_size(bytes, limit));
        let bytes = bytes.map_err(|cause| self.faults.push(Fault::in_file(&path, cause))).ok();
        let file = File { path: path.clone(), extension: extension.into(), bytes, layer: self.layer };
        if kind == Kind::Text {
            let language = if parts.len() > 2 { parts[1] } else { id };
            self.texts.push((language.to_lowercase().replace('_', "-"), file));
        } else if let Some(old) = self.by_id.insert((kind, id.into()), file).filter(|old| old.layer == self.layer) {
            let cause = format!("the id `{id}` is also that of {}; rename one of them", old.path);
            self.faults.push(Fault::in_file(path, cause));
        }
    }
}

/// Hidden files, and those that editors and archivers create.
pub(crate) fn is_junk_file(name: &str) -> bool {
    name.starts_with(['.', '#', '~']) || name.ends_with('~') || name == "__MACOSX"
}

fn check_size(bytes: Cow<'static, [u8]>, limit: u64) -> Result<Cow<'static, [u8]>, String> {
    if bytes.len() as u64 > limit {
        return Err(format!("this file is larger than the limit of {} MB", limit / MEGABYTE));
    }
    Ok(bytes)
}
