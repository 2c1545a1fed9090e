//! Adds to a mod: new values, files and messages, copies of other files, and pictures and sounds from outside.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use cloudbreak_content::{Kind, RATE, Recording};
use cloudbreak_source::schema::{Definition, Field, Type};

use crate::document::{Cursor, Document, quoted};
use crate::edits::spliced;
use crate::library::ENGLISH;
use crate::meaning::file_type;
use crate::names::{Name, key_of};
use crate::project::Project;
use crate::renaming::Renaming;
use crate::run_files::base_of;
use crate::source_file::{SourceFile, extension_of, is_source};
use crate::{fluent, starters};

/// A longer recording is taken for a tune.
const MAX_SOUND_SECONDS: usize = 12;
const MAX_IMPORT_BYTES: u64 = 128 << 20;
const NEW_MESSAGE: &str = "Your words";

impl Project {
    /// What the mod's own ids begin with.
    fn prefix(&self) -> &str {
        let stages = self.library.own_files().filter(|file| file.kind == Some(Kind::Stage));
        let first = stages.chain(self.library.own_files()).find_map(|file| file.id.split_once('-'));
        let is_plain = |prefix: &&str| {
            prefix.starts_with(|c: char| c.is_ascii_alphabetic()) && prefix.chars().all(fluent::is_id_character)
        };
        first.map(|(prefix, _)| prefix).filter(is_plain).unwrap_or("my")
    }

    fn free_id(&self, kind: Kind, name: &str) -> String {
        let start = format!("{}-", self.prefix());
        let wanted = format!("{start}{}", name.strip_prefix(&start).unwrap_or(name));
        let is_taken = |id: &str| {
            if kind == Kind::Text { self.library.message(id).is_some() } else { self.library.find(kind, id).is_some() }
        };
        let mut ids = [wanted.clone()].into_iter().chain((2..).map(|number| format!("{wanted}-{number}")));
        ids.find(|id| !is_taken(id)).unwrap_or_default()
    }

    /// In the kind's folder, however its name is spelt.
    fn new_path(&self, kind: Kind, id: &str, extension: &str) -> PathBuf {
        let folders = self.disk.list(&self.library.root, usize::MAX).unwrap_or_default();
        let folder =
            folders.into_iter().find(|name| name.eq_ignore_ascii_case(kind.folder())).unwrap_or(kind.folder().into());
        self.library.root.join(folder).join(format!("{id}.{extension}"))
    }

    /// Gives its path.
    fn add_file(&mut self, path: &Path, bytes: &[u8]) -> Result<String, String> {
        if self.disk.resolve(path).is_ok() {
            return Err(format!("{} exists already", path.display()));
        }
        self.put(path, Some(bytes.into()))?;
        self.read_files();
        Ok(path.display().to_string())
    }

    /// Gives each empty id a value. A text gets a new message.
    fn with_ids(&mut self, source: String, of: &'static Type) -> Result<String, String> {
        let document = Document::parse(source, of);
        let mut text = document.text.to_string();
        let empty: Vec<_> = document
            .root()
            .descendants()
            .filter_map(|value| Some((value.span(), value.id().filter(|(_, id)| id.is_empty())?.0)))
            .collect();
        for (span, kind) in empty.into_iter().rev() {
            let id = match kind {
                Kind::Text => self.new_message()?,
                // The game's plainest things have the shortest ids.
                _ => self
                    .library
                    .ids(kind)
                    .into_iter()
                    .min_by_key(|(id, file)| (!self.library.is_own(&file.path), id.len()))
                    .map_or("", |(id, _)| id)
                    .into(),
            };
            text = spliced(&text, span, &quoted(&id));
        }
        Ok(text)
    }

    /// The source of a new value, which is of the keyword `variant` if it is a choice.
    pub fn new_value(&mut self, of: &'static Type, variant: Option<&str>) -> Result<String, String> {
        let chosen =
            crate::meaning::definition(of).zip(variant).map(|(choice, name)| starters::of_variant(choice, name));
        self.with_ids(chosen.unwrap_or_else(|| starters::of_type(of)), of)
    }

    /// The same for an item of a list or a map. It has a key or a bookmark's name that no other there has.
    pub fn new_item(&mut self, list: &Cursor, variant: Option<&str>) -> Result<String, String> {
        let Some(Type::List { item, .. } | Type::Map { item }) = list.body() else {
            return Err("this is not a list".into());
        };
        let mut names = (1..).map(|number| quoted(&format!("name{number}")));
        let name = names.find(|name| !list.document.text.contains(name)).unwrap_or_default();
        Ok(match (list.body(), variant) {
            (Some(Type::Map { .. }), _) => format!("{name}: {}", self.new_value(item, variant)?),
            (_, Some("Bookmark")) => format!("Bookmark({name})"),
            _ => self.new_value(item, variant)?,
        })
    }

    pub fn new_field(&mut self, record: &Definition, field: &'static Field) -> Result<String, String> {
        self.with_ids(starters::of_field(record, field), &field.value)
    }

    /// Gives its path.
    pub fn new_file(&mut self, kind: Kind) -> Result<String, String> {
        let of = file_type(Some(kind)).filter(|_| kind != Kind::Art).ok_or("pictures are dropped on the window")?;
        let (id, text) = (self.free_id(kind, kind.word()), self.with_ids(starters::of_file(kind), of)?);
        self.add_file(&self.new_path(kind, &id, "ron"), text.as_bytes())
    }

    pub fn new_manifest(&mut self) -> Result<String, String> {
        let name = self.library.root.file_name().unwrap_or_default().to_string_lossy();
        let text = format!("(\n    name: {},\n)\n", quoted(&name));
        self.add_file(&self.library.root.join("mod.ron"), text.as_bytes())
    }

    /// The `.ron` file that says how a picture is used.
    pub fn new_art_options(&mut self, id: &str) -> Result<String, String> {
        self.add_file(&self.new_path(Kind::Art, id, "ron"), b"()\n")
    }

    /// Copies any file into the mod: under a new id or, with `replaces`, under its own. Gives the copy's path.
    pub fn copy_file(&mut self, file: &SourceFile, replaces: bool) -> Result<String, String> {
        let key = file.key().filter(|key| key.0 != Kind::Text).ok_or("this file can't be copied")?;
        let id = if replaces { file.id.clone() } else { self.free_id(key.0, &file.id) };
        let files = self.stack.files(&*self.disk);
        let mut paths = Vec::new();
        for listed in files.listing().filter(|listed| (listed.kind, listed.id) == (key.0, &file.id)) {
            // One that extends the file that it replaces can't be told apart from that by its id.
            let extends_itself = !replaces && base_of(&SourceFile::of_listed(&listed)).as_ref() == Some(&key);
            let extending = format!("(extends: {})\n", quoted(&file.id));
            let path = self.new_path(key.0, &id, &extension_of(listed.path.as_ref()));
            paths.push(self.add_file(&path, if extends_itself { extending.as_bytes() } else { listed.bytes })?);
        }
        let path = paths.into_iter().next().ok_or(format!("{} has gone", file.path))?;
        if let Some(title) = self.library.message(&format!("{}-{}", key.0.word(), file.id)).filter(|_| !replaces) {
            self.set_message(&format!("{}-{id}", key.0.word()), &title)?;
        }
        // The original keeps its place in the campaign.
        let copy = self.library.get(&path).filter(|_| key.0 == Kind::Stage && !replaces).cloned();
        if let Some((copy, order)) =
            copy.as_ref().and_then(|copy| Some((copy, copy.document()?.root().written_field("order")?)))
        {
            self.edit(copy, &order.removed())?;
        }
        Ok(path)
    }

    /// Copies a picture, a sound, a tune, a font or a BulletML pattern into the mod. Gives its path there.
    pub fn import(&mut self, from: &Path) -> Result<String, String> {
        let (name, extension) = (from.file_name().unwrap_or_default().display(), extension_of(from));
        let fits = |kind: &Kind| kind.matches_extension(from) && (!is_source(from) || extension == "xml");
        let mut kind = [Kind::Art, Kind::Sound, Kind::Pattern, Kind::Font].into_iter().find(fits).ok_or_else(|| {
            format!("{name} can't be added: give a picture in SVG, PNG, JPEG or WebP, a sound in Ogg, WAV, FLAC or MP3, a font, or BulletML")
        })?;
        let bytes = self
            .disk
            .read(from, MAX_IMPORT_BYTES + 1)
            .map_err(|error| format!("{} can't be read: {error}", from.display()))?;
        if bytes.len() as u64 > MAX_IMPORT_BYTES {
            return Err(format!("{name} is larger than the limit of {} MB", MAX_IMPORT_BYTES >> 20));
        }
        if kind == Kind::Sound {
            let recording = Recording::read(&bytes).map_err(|cause| format!("{name}: {cause}"))?;
            kind = if recording.frames() > MAX_SOUND_SECONDS * RATE as usize { Kind::Music } else { kind };
        }
        let stem = key_of(kind, &from.file_stem().unwrap_or_default().to_string_lossy()).1;
        let words: Vec<_> = stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let id = self.free_id(kind, &if words.is_empty() { kind.word().into() } else { words.join("-") });
        self.add_file(&self.new_path(kind, &id, &extension), &bytes)
    }

    pub fn delete_file(&mut self, file: &SourceFile) -> Result<(), String> {
        self.lock_of(file).map_or(Ok(()), Err)?;
        self.put(file.path.as_ref(), None)?;
        self.read_files();
        Ok(())
    }

    /// Renames a file, and changes all that names it. Gives its new path.
    pub fn rename_file(&mut self, file: &SourceFile, new: &str) -> Result<String, String> {
        let key = file.key().filter(|key| key.0 != Kind::Text).ok_or("this file can't be renamed")?;
        self.rescan();
        let Renaming { edits, moves } = Renaming::plan(&self.library, &Name::Id(key), new)?;
        let files: Vec<Arc<SourceFile>> = edits.keys().filter_map(|path| self.library.get(path).cloned()).collect();
        files.iter().find_map(|file| self.lock_of(file)).map_or(Ok(()), Err)?;
        for (file, edits) in files.iter().zip(edits.values()) {
            self.edit(
                file,
                &edits
                    .iter()
                    .rfold(file.source().into(), |text: String, (span, new)| spliced(&text, span.clone(), new)),
            )?;
        }
        self.save();
        for (from, to) in &moves {
            self.add_file(to, &self.read(from).ok_or(format!("{} can't be read", from.display()))?)?;
            self.put(from, None)?;
        }
        self.read_files();
        let own = moves.iter().find(|(from, _)| from == Path::new(&file.path));
        Ok(own.map_or(file.path.clone(), |(_, to)| to.display().to_string()))
    }

    /// Gives its id.
    pub fn new_message(&mut self) -> Result<String, String> {
        let id = self.free_id(Kind::Text, "words");
        self.set_message(&id, NEW_MESSAGE).map(|()| id)
    }

    /// Gives a message its English words, in the mod's own texts.
    pub fn set_message(&mut self, id: &str, words: &str) -> Result<(), String> {
        crate::renaming::check_name(&Name::Id((Kind::Text, String::new())), id)?;
        let given = self.library.file_of_message(id).into_iter();
        let own = given
            .chain(self.library.all_of(&(Kind::Text, ENGLISH.into())))
            .find(|file| self.library.is_own(&file.path))
            .cloned();
        match own {
            Some(file) => self.edit(&file, &fluent::with_message(file.source(), id, words)),
            None => self
                .add_file(&self.new_path(Kind::Text, ENGLISH, "ftl"), fluent::with_message("", id, words).as_bytes())
                .map(drop),
        }
    }
}
