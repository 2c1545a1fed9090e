//! Byte offsets as the protocol's lines and characters.

use std::ops::Range;

use serde_json::{Value, json};

use crate::lines::{line_from, line_starts};

/// What a position's `character` counts.
#[derive(Clone, Copy)]
pub(super) enum Encoding {
    Utf8,
    Utf16,
    Utf32,
}

impl Encoding {
    /// The first that the client offers, with its name.
    pub fn agreed(offered: &Value) -> (Self, &'static str) {
        let known = [(Self::Utf16, "utf-16"), (Self::Utf8, "utf-8"), (Self::Utf32, "utf-32")];
        let mut offered = offered.as_array().into_iter().flatten();
        offered.find_map(|name| known.into_iter().find(|(_, known)| name == known)).unwrap_or(known[0])
    }

    fn width(self, c: char) -> usize {
        match self {
            Self::Utf8 => c.len_utf8(),
            Self::Utf16 => c.len_utf16(),
            Self::Utf32 => 1,
        }
    }
}

pub(super) struct Positions<'a> {
    text: &'a str,
    starts: Vec<usize>,
    encoding: Encoding,
}

impl<'a> Positions<'a> {
    /// A byte order mark counts only in text that the client has sent, since clients drop it as they read a file.
    pub fn new(text: &'a str, encoding: Encoding, is_from_client: bool) -> Self {
        let mut starts = line_starts(text);
        starts[0] *= usize::from(!is_from_client);
        Self { text, starts, encoding }
    }

    /// One past a line's end is its end.
    pub fn offset(&self, position: &Value) -> usize {
        let [line, mut left] = ["line", "character"].map(|name| position[name].as_u64().unwrap_or(0) as usize);
        let Some(&start) = self.starts.get(line) else { return self.text.len() };
        let fits = |c: &char| left.checked_sub(self.encoding.width(*c)).inspect(|rest| left = *rest).is_some();
        start + line_from(self.text, start).chars().take_while(fits).map(char::len_utf8).sum::<usize>()
    }

    fn position(&self, offset: usize) -> Value {
        let offset = self.text.floor_char_boundary(offset).max(self.starts[0]);
        let line = self.starts.partition_point(|start| *start <= offset) - 1;
        let character: usize = self.text[self.starts[line]..offset].chars().map(|c| self.encoding.width(c)).sum();
        json!({"line": line, "character": character})
    }

    pub fn range(&self, bytes: Range<usize>) -> Value {
        json!({"start": self.position(bytes.start), "end": self.position(bytes.end)})
    }
}
