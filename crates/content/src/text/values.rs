//! What a message's variables can hold.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};
use std::{fmt, io};

use super::{ENGLISH, Texts};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Number(f64),
    /// It is shown with one decimal.
    Tenths(f64),
    Cause(Cause),
}

pub trait TextValue {
    fn value(&self) -> Value;
}

/// Each variable's name, and its value.
pub type Values<'a> = [(&'static str, &'a dyn TextValue)];

type OwnedValues = Arc<[(&'static str, Value)]>;

macro_rules! text_values {
    ($($kind:ty),+ => |$own:ident| $value:expr) => {$(
        impl TextValue for $kind {
            fn value(&self) -> Value {
                let $own = self;
                $value
            }
        }
    )+};
}

text_values!(u8, i8, u32, u64, usize => |number| Value::Number(*number as f64));
text_values!(f64 => |number| Value::Number(*number));
text_values!(&str, String, Cow<'_, str>, std::path::Display<'_> => |text| Value::Text(text.to_string()));
text_values!(Cause => |cause| Value::Cause(cause.clone()));
text_values!(Value => |value| value.clone());

/// Keeps a text that runs from right to left from reordering the words round it.
pub fn isolated(text: &str) -> Cow<'_, str> {
    let turns = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202b}' | '\u{202e}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    if text.contains(turns) { format!("\u{2068}{text}\u{2069}").into() } else { text.into() }
}

/// Why something failed. As a string it is English, for logs and the command line; [`Texts::tell`] gives it in any language.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cause {
    english: String,
    /// What a system or a library has said has none.
    pub(super) message: Option<(&'static str, OwnedValues)>,
}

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

impl std::ops::Deref for Cause {
    type Target = str;

    fn deref(&self) -> &str {
        &self.english
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.english.fmt(f)
    }
}

impl std::error::Error for Cause {}

impl From<String> for Cause {
    fn from(english: String) -> Self {
        Self { english, message: None }
    }
}

impl From<Cause> for String {
    fn from(cause: Cause) -> Self {
        cause.english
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
