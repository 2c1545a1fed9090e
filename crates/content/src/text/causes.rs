//! Makes the causes that a player can be told in any language.

use std::io;
use std::sync::LazyLock;

use super::values::{Cause, Values};
use super::{ENGLISH, Texts};

static IN_ENGLISH: LazyLock<Texts> =
    LazyLock::new(|| Texts::of_english(include_str!("../../../../assets/text/en/causes.ftl")));

impl Cause {
    /// `id` is that of a message in `causes.ftl`.
    pub fn new(id: &'static str, values: &Values) -> Self {
        let english = IN_ENGLISH.get(ENGLISH, id, values);
        debug_assert!(english.is_some(), "causes.ftl has no {id}");
        let values = values.iter().map(|(name, value)| (*name, value.value())).collect();
        Self { english: english.unwrap_or_default(), message: Some((id, values)) }
    }

    /// For where a library, or a tool for authors, has more exact words.
    pub fn in_english(self, english: impl ToString) -> Self {
        Self { english: english.to_string(), ..self }
    }

    /// As the `$cause` of another message.
    pub fn within(self, id: &'static str) -> Self {
        Self::new(id, &[("cause", &self)])
    }

    pub fn in_file(self, file: impl ToString) -> Self {
        Self::new("cause-in-file", &[("file", &file.to_string()), ("cause", &self)])
    }

    /// That `name` is none of `known`.
    pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known: Vec<_> = known.into_iter().collect();
        let near = cloudbreak_source::closest_name(name, &known);
        let id = if near.is_some() { "cause-unknown-but-near" } else { "cause-unknown" };
        Self::new(id, &[("name", &format!("{name:.80}")), ("near", &near.unwrap_or_default())])
            .in_english(cloudbreak_source::unknown(what, name, known))
    }

    /// One under another.
    pub fn lines(causes: impl Iterator<Item = Self>) -> Self {
        causes.reduce(|first, next| Self::new("cause-lines", &[("first", &first), ("next", &next)])).unwrap_or_default()
    }

    pub fn is(&self, id: &str) -> bool {
        self.message.as_ref().is_some_and(|(own, _)| *own == id)
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        let id = match error.kind() {
            StorageFull | QuotaExceeded => "cause-disk-full",
            PermissionDenied => "cause-not-allowed",
            ReadOnlyFilesystem => "cause-read-only",
            NotFound => "cause-no-such-file",
            IsADirectory => "cause-not-a-file",
            NotADirectory | AlreadyExists => "cause-not-a-folder",
            _ => return error.downcast().unwrap_or_else(|error| error.to_string().into()),
        };
        Self::new(id, &[]).in_english(error)
    }
}
