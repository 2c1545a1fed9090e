//! Gathers the files of a stack of folders. A later folder overrides an earlier one by id.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::Key;
use crate::source::{Fault, decode, unknown};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

const MEGABYTE: u64 = 1 << 20;
const MAX_TEXT_BYTES: u64 = MEGABYTE;
const MAX_MEDIA_BYTES: u64 = 16 * MEGABYTE;
const MAX_FOLDER_BYTES: u64 = 256 * MEGABYTE;
const MAX_FILES: usize = 5000;
const MAX_DEPTH: usize = 8;

/// A folder of `assets/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Mode,
    Difficulty,
    Plane,
    Gun,
    Shot,
    Pickup,
    Path,
    Formation,
    Stage,
    Boss,
    Pattern,
    Art,
    Scenery,
    Sound,
    Music,
    Text,
}

/// Each kind's folder, its word in messages, and its extensions, in the order of [`Kind`].
const KINDS: [(Kind, &str, &str, &[&str]); 16] = [
    (Kind::Mode, "modes", "mode", &["ron"]),
    (Kind::Difficulty, "difficulties", "difficulty", &["ron"]),
    (Kind::Plane, "planes", "plane", &["ron"]),
    (Kind::Gun, "guns", "gun", &["ron"]),
    (Kind::Shot, "shots", "shot", &["ron"]),
    (Kind::Pickup, "pickups", "pickup", &["ron"]),
    (Kind::Path, "paths", "path", &["ron"]),
    (Kind::Formation, "formations", "formation", &["ron"]),
    (Kind::Stage, "stages", "stage", &["ron"]),
    (Kind::Boss, "bosses", "boss", &["ron"]),
    (Kind::Pattern, "patterns", "pattern", &["ron", "xml"]),
    (Kind::Art, "art", "art", &["svg", "png"]),
    (Kind::Scenery, "scenery", "scenery", &["ron"]),
    (Kind::Sound, "sounds", "sound", &["ron", "ogg"]),
    (Kind::Music, "music", "music", &["ron", "ogg"]),
    (Kind::Text, "text", "text", &["ftl"]),
];

impl Kind {
    pub fn folder(self) -> &'static str {
        KINDS[self as usize].1
    }

    pub fn word(self) -> &'static str {
        KINDS[self as usize].2
    }

    pub fn extensions(self) -> &'static [&'static str] {
        KINDS[self as usize].3
    }

    /// Every kind, patterns first.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Pattern].into_iter().chain(KINDS.iter().map(|kind| kind.0).filter(|kind| *kind != Self::Pattern))
    }

    /// Whether a file has one of its extensions.
    pub fn fits(self, file: &Path) -> bool {
        file.extension().is_some_and(|found| self.extensions().iter().any(|known| found.eq_ignore_ascii_case(known)))
    }

    pub fn of_folder(folder: &str) -> Option<Self> {
        KINDS.iter().find(|kind| kind.1.eq_ignore_ascii_case(folder)).map(|kind| kind.0)
    }

    /// Whether it bears on the simulation, and so travels in a replay.
    pub fn is_gameplay(self) -> bool {
        self <= Self::Pattern
    }
}

pub(super) struct File {
    pub path: String,
    pub extension: String,
    /// Nothing if it couldn't be read, which has been reported.
    pub bytes: Option<Cow<'static, [u8]>>,
    pub layer: usize,
}

/// Where content comes from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stack {
    /// Read instead of the built-in content.
    pub assets: Option<PathBuf>,
    pub mods: Vec<PathBuf>,
    /// Single files laid over everything.
    pub loose: Vec<(Kind, PathBuf)>,
}

impl Stack {
    pub fn files(&self) -> Files {
        self.gather_input(Files::default())
    }

    /// With more mods, under its own.
    pub fn over(&self, mods: Vec<PathBuf>) -> Self {
        Self { mods: [mods, self.mods.clone()].concat(), ..self.clone() }
    }

    /// As if the files with these paths weren't there, and with no word of what can't be read.
    pub(super) fn files_without(&self, paths: &BTreeSet<String>) -> Files {
        Files { faults: Vec::new(), ..self.gather_input(Files { left_out: paths.clone(), ..Files::default() }) }
    }

    fn gather_input(&self, mut files: Files) -> Files {
        match &self.assets {
            Some(folder) => files.add_folder(folder),
            None => files.add_built_in(&BUILT_IN),
        }
        self.mods.iter().for_each(|folder| files.add_folder(folder));
        for (kind, path) in &self.loose {
            files.layer += 1;
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            files.add(&[kind.folder(), &name], path.display().to_string(), |limit| read(path, limit));
        }
        files
    }

    /// Whether these are exactly the built-in files of those names.
    pub fn is_built_in(files: &BTreeMap<String, String>) -> bool {
        let built_in = Self::default().files();
        let same = |(key, file): (&Key, &File)| {
            let text = |file: &File| decode("", file.bytes.as_ref()?).ok();
            built_in.by_id.get(key).is_some_and(|original| text(original) == text(file))
        };
        Files::of_replay(files).by_id.iter().all(same)
    }
}

/// Content's files, not yet parsed.
#[derive(Default)]
pub(crate) struct Files {
    pub(super) by_id: BTreeMap<Key, File>,
    /// Each with its language. Texts override by message, so every layer's are kept.
    pub(super) texts: Vec<(String, File)>,
    pub(super) faults: Vec<Fault>,
    /// Art, sound and text are absent by design, as in a replay.
    pub(super) gameplay_only: bool,
    left_out: BTreeSet<String>,
    layer: usize,
}

/// What is left of one folder's limits.
struct Walk {
    root: PathBuf,
    files: usize,
    bytes: u64,
    seen: BTreeSet<PathBuf>,
}

impl Files {
    pub fn of_replay(sources: &BTreeMap<String, String>) -> Self {
        let mut files = Self { gameplay_only: true, ..Self::default() };
        if sources.len() > MAX_FILES {
            files.faults.push(Fault::in_file("content", format!("more than {MAX_FILES} files")));
            return files;
        }
        for (name, text) in sources {
            let parts: Vec<_> = name.split('/').collect();
            if Kind::of_folder(parts[0]).is_some_and(Kind::is_gameplay) {
                files.add(&parts, name.clone(), |limit| within(text.clone().into_bytes(), limit));
            }
        }
        files
    }

    /// Differs whenever reading them could give something else.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for file in self.by_id.values().chain(self.texts.iter().map(|(_, file)| file)) {
            (&file.path, &file.bytes).hash(&mut hasher);
        }
        self.faults.iter().for_each(|fault| fault.to_string().hash(&mut hasher));
        hasher.finish()
    }

    fn add_built_in(&mut self, folder: &'static Dir) {
        folder.dirs().for_each(|inner| self.add_built_in(inner));
        for file in folder.files() {
            let parts: Vec<_> = file.path().iter().filter_map(|part| part.to_str()).collect();
            if !parts.iter().any(|part| is_litter(part)) {
                self.add(&parts, format!("(built in)/{}", parts.join("/")), |_| Ok(file.contents().into()));
            }
        }
    }

    fn add_folder(&mut self, folder: &Path) {
        self.layer += 1;
        let result =
            folder.canonicalize().map_err(|error| format!("this folder can't be opened: {error}")).and_then(|root| {
                let mut walk = Walk { root, files: MAX_FILES, bytes: MAX_FOLDER_BYTES, seen: BTreeSet::new() };
                self.walk(folder, &[], &mut walk)
            });
        if let Err(cause) = result {
            self.faults.push(Fault::in_file(folder.display(), cause));
        }
    }

    fn walk(&mut self, folder: &Path, parts: &[&str], walk: &mut Walk) -> Result<(), String> {
        let unreadable = |error| format!("the folder {} can't be read: {error}", folder.display());
        let listing = fs::read_dir(folder).map_err(unreadable)?.flatten().map(|entry| entry.file_name());
        for name in listing.take(MAX_FILES + 1).collect::<BTreeSet<_>>() {
            walk.files = walk.files.checked_sub(1).ok_or(format!("more than {MAX_FILES} files in one mod"))?;
            let (path, name) = (folder.join(&name), name.to_string_lossy());
            let parts = [parts, &[&name]].concat();
            if is_litter(&name) {
                continue;
            }
            let real = path.canonicalize();
            let inside = real.as_ref().is_ok_and(|real| real.starts_with(&walk.root));
            let shown = path.display().to_string();
            if Kind::of_folder(parts[0]).is_none() {
                self.note_stray(&path, &name, inside);
            } else if real.is_ok() && !inside {
                self.faults.push(Fault::in_file(shown, "this link leads outside the mod's folder, so it isn't read"));
            } else if !path.is_dir() {
                let mut size = 0;
                self.add(&parts, shown, |limit| read(&path, limit).inspect(|bytes| size = bytes.len() as u64));
                let too_much = || format!("more than {} MB in one mod", MAX_FOLDER_BYTES / MEGABYTE);
                walk.bytes = walk.bytes.checked_sub(size).ok_or_else(too_much)?;
            } else if parts.len() > MAX_DEPTH {
                self.faults.push(Fault::in_file(shown, format!("folders nest more than {MAX_DEPTH} deep")));
            } else if real.is_ok_and(|real| walk.seen.insert(real)) {
                self.walk(&path, &parts, walk)?;
            }
        }
        Ok(())
    }

    /// Warns of content that lies where it is never read.
    fn note_stray(&mut self, path: &Path, name: &str, inside: bool) {
        let is_content = |path: &Path| {
            path.extension().is_some_and(|e| ["ron", "xml", "ftl"].iter().any(|k| e.eq_ignore_ascii_case(k)))
        };
        let holds_content =
            || fs::read_dir(path).is_ok_and(|list| list.flatten().take(100).any(|e| is_content(&e.path())));
        let cause = if is_content(path) {
            "this isn't read: content goes in a folder for its kind, such as planes/ or patterns/".into()
        } else if inside && holds_content() {
            unknown("folder", name, KINDS.map(|kind| kind.1))
        } else {
            return;
        };
        self.faults.push(Fault::in_file(path.display(), cause).warning());
    }

    fn add(&mut self, parts: &[&str], path: String, read: impl FnOnce(u64) -> Result<Cow<'static, [u8]>, String>) {
        let ([folder, .., name], Some(kind)) = (parts, Kind::of_folder(parts[0])) else { return };
        if self.left_out.contains(&path) {
            return;
        }
        let name = name.to_lowercase();
        let (id, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
        if !kind.extensions().contains(&extension) {
            // Notes and editors' leavings are expected; a file that looks like content is not.
            if ["ron", "xml", "svg", "png", "ogg", "ftl", "json", "wav", "mp3", "jpg"].iter().any(|e| name.ends_with(e))
                || (extension == "txt" && id.contains('.'))
                || kind.extensions().iter().any(|known| strsim::damerau_levenshtein(known, extension) == 1)
            {
                let cause = format!("this isn't read: files in {folder}/ end in .{}", kind.extensions().join(" or ."));
                self.faults.push(Fault::in_file(&path, cause).warning());
            }
            return;
        }
        let limit = if matches!(extension, "png" | "ogg") { MAX_MEDIA_BYTES } else { MAX_TEXT_BYTES };
        let bytes = read(limit).map_err(|cause| self.faults.push(Fault::in_file(&path, cause))).ok();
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

/// Hidden files, and what editors and archivers leave about.
fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '#', '~']) || name.ends_with('~') || name == "__MACOSX"
}

fn read(path: &Path, limit: u64) -> Result<Cow<'static, [u8]>, String> {
    let unreadable = |error| format!("this file can't be read: {error}");
    // Opening a pipe would wait for ever.
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err("this is not an ordinary file".into());
    }
    let mut bytes = Vec::new();
    fs::File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)).map_err(unreadable)?;
    within(bytes, limit)
}

fn within(bytes: Vec<u8>, limit: u64) -> Result<Cow<'static, [u8]>, String> {
    if bytes.len() as u64 > limit {
        return Err(format!("this file is larger than the limit of {} MB", limit / MEGABYTE));
    }
    Ok(bytes.into())
}
