//! What a message's variables can hold.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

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

/// Why something failed. As a string it is English, for logs and the command line; `Texts::tell` gives it in any language.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cause {
    pub(super) english: String,
    /// What a system or a library has said has none.
    pub(super) message: Option<(&'static str, OwnedValues)>,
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
