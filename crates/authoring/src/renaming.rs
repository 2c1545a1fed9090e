//! Works out all that changes when something gets another name.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use cloudbreak_content::Kind;

use crate::fluent;
use crate::library::Library;
use crate::names::{Name, Scope};
use crate::scope::common_names;

/// The ends of the ids of the messages that the game finds by a file's kind and id.
const MESSAGE_ENDINGS: [&str; 2] = ["", "-about"];

#[derive(Default)]
pub(crate) struct Renaming {
    /// By file, in order.
    pub edits: BTreeMap<String, Vec<(Range<usize>, String)>>,
    pub moves: Vec<(PathBuf, PathBuf)>,
}

/// Why `new` can't be the name of something like `old`, if it can't.
pub(crate) fn check_name(old: &Name, new: &str) -> Result<(), String> {
    let all = |marks: &str| new.chars().all(|c| c.is_alphanumeric() || marks.contains(c));
    let (is_allowed, rule) = match old {
        Name::Id((Kind::Text, id)) => {
            let body = if id.starts_with('-') { new.strip_prefix('-').unwrap_or_default() } else { new };
            let is_id =
                body.starts_with(|c: char| c.is_ascii_alphabetic()) && body.chars().all(fluent::is_id_character);
            (is_id, "the letters a to z, digits, - and _, with a letter first, or for a term a -")
        }
        Name::Local(_, Scope::Variable | Scope::Parameter(_) | Scope::Index(_), _) => {
            let is_free = common_names(Some(Kind::Pattern)).iter().all(|known| known.name != new.to_lowercase());
            (
                all("_") && !new.starts_with(char::is_numeric) && is_free,
                "letters, digits and _, and no word that expressions have",
            )
        }
        _ => (all("-_ ") && new.trim() == new, "letters, digits, - and _"),
    };
    if is_allowed && (1..=100).contains(&new.len()) {
        Ok(())
    } else {
        Err(format!("`{new:.100}` can't be its name: use {rule}"))
    }
}

impl Renaming {
    pub fn plan(library: &Library, old: &Name, new: &str) -> Result<Self, String> {
        check_name(old, new)?;
        let mut renaming = Self::default();
        renaming.add(library, old, new)?;
        if let Name::Id((kind, id)) = old {
            let (old_start, new_start) =
                (format!("{}-{id}", kind.word()), format!("{}-{}", kind.word(), old.renamed(new).text()));
            for ending in MESSAGE_ENDINGS {
                let (message, new) = (format!("{old_start}{ending}"), format!("{new_start}{ending}"));
                let is_own = library.file_of_message(&message).is_some_and(|file| library.is_own(&file.path));
                let message = Name::Id((Kind::Text, message));
                if is_own && check_name(&message, &new).is_ok() {
                    renaming.add(library, &message, &new)?;
                }
            }
        }
        renaming.edits.values_mut().for_each(|edits| edits.sort_by_key(|(span, _)| span.start));
        Ok(renaming)
    }

    fn add(&mut self, library: &Library, old: &Name, new: &str) -> Result<(), String> {
        let renamed = old.renamed(new);
        let files_of = |name: &Name| match name {
            Name::Id(key) if key.0 != Kind::Text => library.all_of(key).collect(),
            _ => Vec::new(),
        };
        if renamed != *old
            && (!files_of(&renamed).is_empty()
                || library.mentions_of(&renamed).any(|(_, mention)| mention.is_definition))
        {
            return Err(format!("`{new}` is taken"));
        }
        let mut users = library.mentions_of(old).map(|(file, _)| file).chain(files_of(old));
        if let Some(other) = users.find(|file| !library.is_own(&file.path)) {
            return Err(format!("`{}` is in {}, which isn't this mod's", old.text(), other.path));
        }
        if files_of(old).iter().any(|file| !file.replaced.is_empty()) {
            return Err(format!("`{}` replaces a file of that id, and wouldn't under another", old.text()));
        }
        for (file, mention) in library.mentions_of(old) {
            self.edits.entry(file.path.clone()).or_default().push((mention.span.clone(), new.into()));
        }
        for from in files_of(old).into_iter().map(|file| Path::new(&file.path)).filter(|_| renamed != *old) {
            self.moves
                .push((from.into(), from.with_file_name(new).with_extension(from.extension().unwrap_or_default())));
        }
        Ok(())
    }
}
