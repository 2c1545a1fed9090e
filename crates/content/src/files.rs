//! Content's files by kind and id, not yet parsed. A later layer overrides an earlier one by id.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use cloudbreak_source::{Fault, RulesVersion, decode, normalise_id};
use include_dir::{Dir, include_dir};

use crate::kind::{Key, Kind};
use crate::mods::ManifestFile;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets");

/// What the path of a file that is compiled into the game starts with.
pub const BUILT_IN_FOLDER: &str = "(built in)";

pub(crate) const MEGABYTE: u64 = 1 << 20;
pub(crate) const MAX_FILES: usize = 5000;
const MAX_TEXT_BYTES: u64 = MEGABYTE;
const MAX_SVG_BYTES: u64 = 16 * MEGABYTE;
/// A detailed PNG of 8,192 pixels a side, or ten minutes of WAV.
const MAX_MEDIA_BYTES: u64 = 128 * MEGABYTE;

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
    /// The RON files that later layers replace, by their own layer, for a file that extends the one that it replaces.
    pub(crate) replaced: BTreeMap<(Key, usize), File>,
    /// Each with its language. Texts override by message, so every layer's are kept.
    pub(crate) texts: Vec<(String, File)>,
    /// Each `art/NAME.ron`, which shares its id with a picture.
    pub(crate) art_options: BTreeMap<Key, File>,
    pub(crate) faults: Vec<Fault>,
    /// Art, sound and text are absent by design, as in a replay.
    pub(crate) gameplay_only: bool,
    /// The rules to read them by.
    pub(crate) rules: RulesVersion,
    /// The paths of files that are to count as missing.
    pub(crate) left_out: BTreeSet<String>,
    /// The number of the layer that is being added.
    pub(crate) layer: usize,
    /// The folder's name of each layer that is a mod.
    pub(crate) mod_names: BTreeMap<usize, String>,
    /// By each mod's path. One that has none has an empty one.
    pub(crate) manifests: BTreeMap<PathBuf, ManifestFile>,
    /// The name of each mod that replaces another's files, and the other's.
    pub(crate) replacing_mods: BTreeSet<(String, String)>,
}

impl Files {
    pub fn built_in() -> Self {
        let mut files = Self::default();
        files.add_built_in();
        files
    }

    /// The files that a replay holds, to be read by the rules that it was recorded under.
    pub fn of_replay(sources: &BTreeMap<String, String>, rules: RulesVersion) -> Self {
        Self::of_sources(sources, rules, Kind::is_gameplay)
    }

    /// As a replay's, with sceneries too: what the editor reads again while a number is dragged.
    pub fn of_edited_run(sources: &BTreeMap<String, String>) -> Self {
        Self::of_sources(sources, RulesVersion::LATEST, |kind| kind.is_gameplay() || kind == Kind::Scenery)
    }

    fn of_sources(sources: &BTreeMap<String, String>, rules: RulesVersion, is_read: fn(Kind) -> bool) -> Self {
        let mut files = Self { gameplay_only: true, rules, ..Self::default() };
        if sources.len() > MAX_FILES {
            files.faults.push(Fault::in_file("content", format!("more than {MAX_FILES} files")));
            return files;
        }
        // A file that is replaced lies in a numbered folder, and the higher the number, the earlier its layer.
        let depth = |name: &str| name.split('/').nth(1).and_then(|folder| folder.parse::<u8>().ok()).unwrap_or(0);
        let mut sources: Vec<_> = sources.iter().collect();
        sources.sort_by_key(|(name, _)| Reverse(depth(name)));
        for (name, text) in sources {
            files.layer = (u8::MAX - depth(name)).into();
            let parts: Vec<_> = name.split('/').collect();
            if Kind::of_folder(parts[0]).is_some_and(is_read) {
                files.add(&parts, name.clone(), |_| Ok(text.clone().into_bytes().into()));
            }
        }
        files
    }

    /// The name and text of each gameplay file, as [`Self::of_replay`] takes them.
    pub fn gameplay_sources(&self) -> BTreeMap<String, String> {
        let source = |((kind, id), file): (&Key, &File)| {
            Some((format!("{}/{id}.{}", kind.folder(), file.extension), decode("", file.bytes.as_ref()?).ok()?))
        };
        self.by_id.iter().filter(|(key, _)| key.0.is_gameplay()).filter_map(source).collect()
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
        let others = self.art_options.values().chain(self.replaced.values());
        for file in self.by_id.values().chain(others).chain(self.texts.iter().map(|(_, file)| file)) {
            (&file.path, &file.bytes).hash(&mut hasher);
        }
        self.manifests.values().for_each(|file| file.manifest.picture.hash(&mut hasher));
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
                self.add(&parts, format!("{BUILT_IN_FOLDER}/{}", parts.join("/")), |_| Ok(file.contents().into()));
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
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let (id, extension) = (&*normalise_id(stem, self.rules), &*extension.to_lowercase());
        if !kind.extensions().contains(&extension) {
            if !is_note_or_backup(id, extension) {
                self.faults.push(Fault::in_file(&path, why_not_read(kind, folder, extension)).warning());
            }
            return;
        }
        let limit = match extension {
            "ron" | "xml" | "ftl" => MAX_TEXT_BYTES,
            "svg" => MAX_SVG_BYTES,
            _ => MAX_MEDIA_BYTES,
        };
        let bytes = match read(limit).and_then(|bytes| check_size(bytes, limit)) {
            Err(cause) if kind.is_later_format(extension) => {
                return self.faults.push(Fault::in_file(&path, format!("{cause}, so it is left out")).warning());
            }
            bytes => bytes.map_err(|cause| self.faults.push(Fault::in_file(&path, cause))).ok(),
        };
        let file = File { path, extension: extension.into(), bytes, layer: self.layer };
        if kind == Kind::Text {
            let language = if parts.len() > 2 { parts[1] } else { id };
            self.texts.push((language.to_lowercase().replace('_', "-"), file));
        } else {
            self.insert(kind, id, file);
        }
    }

    /// Overrides an earlier layer's file of the same id. Within a layer, a later format gives way.
    fn insert(&mut self, kind: Kind, id: &str, mut file: File) {
        let files = if kind == Kind::Art && file.extension == "ron" { &mut self.art_options } else { &mut self.by_id };
        let key = (kind, id.to_string());
        let mut old = files.remove(&key);
        if let Some(old) = old.as_ref().filter(|old| old.layer != self.layer)
            && let [Some(later), Some(earlier)] = [self.layer, old.layer].map(|layer| self.mod_names.get(&layer))
        {
            let cause = format!("this replaces {}, of another mod; if that isn't meant, rename one of them", old.path);
            self.faults.push(Fault::in_file(&file.path, cause).warning());
            self.replacing_mods.insert((later.clone(), earlier.clone()));
        }
        if let Some(earlier) = old.take_if(|old| old.layer != self.layer).filter(|old| old.extension == "ron") {
            self.replaced.insert((key.clone(), earlier.layer), earlier);
        }
        if let Some(mut other) = old {
            if kind.is_later_format(&file.extension) {
                std::mem::swap(&mut file, &mut other);
            }
            self.faults.push(if kind.is_later_format(&other.extension) {
                let cause = format!("this isn't read: {} has the same id, `{id}`; rename or remove one", file.path);
                Fault::in_file(other.path, cause).warning()
            } else {
                Fault::in_file(&file.path, format!("the id `{id}` is also that of {}; rename one of them", other.path))
            });
        }
        files.insert(key, file);
    }
}

/// Whether a file is plainly not meant as content. `plane.ron.txt` is: an editor has added to its name.
fn is_note_or_backup(stem: &str, extension: &str) -> bool {
    matches!(stem, "readme" | "license" | "licence" | "copying")
        || matches!(extension, "md" | "bak" | "orig" | "old" | "swp" | "tmp" | "draft")
        || matches!((stem, extension), ("thumbs", "db") | ("desktop", "ini"))
        || (extension == "txt" && !stem.contains('.'))
}

fn why_not_read(kind: Kind, folder: &str, extension: &str) -> String {
    let advice = match (kind, extension) {
        (_, "") => "add the extension to its name",
        (_, "txt") => "take .txt off its name",
        (Kind::Art, _) => "export it as PNG or SVG, and keep the original outside this folder",
        (Kind::Sound | Kind::Music, _) => "export it as Ogg Vorbis or WAV, and keep the original outside this folder",
        (Kind::Font, "woff" | "woff2") => "convert it to TTF or OTF",
        _ => "rename it, or move it out of this folder",
    };
    format!("this isn't read: files in {folder}/ end in .{}; {advice}", kind.extensions().join(" or ."))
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
