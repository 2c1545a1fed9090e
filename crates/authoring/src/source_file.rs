//! One file of the content, with what has been worked out from its text.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use cloudbreak_content::{Key, Kind, ListedFile};
use cloudbreak_source::{Fault, Node, Report, decode};

use crate::document::{Cursor, Document};
use crate::edits::spliced;
use crate::lines::{line_ending, line_from, line_starts, without_bom};
use crate::meaning::file_type;
use crate::names::{Mention, Name};
use crate::{bulletml, fluent, mentions};

pub(crate) fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether it is written in RON, BulletML or Fluent.
pub(crate) fn is_source(path: &Path) -> bool {
    ["ron", "xml", "ftl"].contains(&&*extension_of(path))
}

#[derive(Default)]
pub struct SourceFile {
    /// As faults name it.
    pub path: String,
    /// A manifest has none.
    pub kind: Option<Kind>,
    /// For a file of texts, its language.
    pub id: String,
    /// Exactly as it is written. A picture or a recording has none.
    pub text: Option<Arc<str>>,
    /// It isn't in UTF-8, so its text can't be written back.
    pub(crate) is_converted: bool,
    /// The files that it replaces, the nearest first.
    pub replaced: Vec<Arc<Self>>,
    document: OnceLock<Option<Document>>,
    mentions: OnceLock<Vec<Mention>>,
    is_well_formed: OnceLock<bool>,
}

impl SourceFile {
    pub fn new(path: &str, kind: Option<Kind>, id: &str, bytes: &[u8]) -> Self {
        let exact = is_source(path.as_ref()).then(|| str::from_utf8(bytes));
        let is_converted = matches!(exact, Some(Err(_)));
        let text = exact.map(|exact| exact.map_or_else(|_| decode("", bytes).unwrap_or_default().into(), Arc::from));
        Self { path: path.into(), kind, id: id.into(), text, is_converted, ..Self::default() }
    }

    pub(crate) fn of_listed(file: &ListedFile) -> Self {
        let replaced = file.replaced.iter().map(|earlier| Arc::new(Self::of_listed(earlier))).collect();
        Self { replaced, ..Self::new(file.path, Some(file.kind), file.id, file.bytes) }
    }

    pub(crate) fn with_text(&self, text: &str) -> Self {
        Self { replaced: self.replaced.clone(), ..Self::new(&self.path, self.kind, &self.id, text.as_bytes()) }
    }

    pub fn key(&self) -> Option<Key> {
        Some((self.kind?, self.id.clone()))
    }

    pub fn extension(&self) -> String {
        extension_of(self.path.as_ref())
    }

    pub(crate) fn source(&self) -> &str {
        self.text.as_deref().unwrap_or_default()
    }

    /// Only a RON file has one.
    pub fn document(&self) -> Option<&Document> {
        let parse =
            || Some(Document::parse(self.text.clone().filter(|_| self.extension() == "ron")?, file_type(self.kind)?));
        self.document.get_or_init(parse).as_ref()
    }

    pub(crate) fn mentions(&self) -> &[Mention] {
        self.mentions.get_or_init(|| {
            let own = self.key().unwrap_or((Kind::Text, String::new()));
            match self.document() {
                Some(document) => mentions::of_ron(document, &own),
                None if self.kind == Some(Kind::Pattern) => bulletml::mentions(self.source(), &own),
                None => fluent::mentions(self.source()),
            }
        })
    }

    /// The files and messages that it names, each with the offset at which it does.
    pub fn uses(&self) -> impl Iterator<Item = (&Key, usize)> {
        self.mentions().iter().filter(|mention| !mention.is_definition).filter_map(|mention| match &mention.name {
            Name::Id(key) => Some((key, mention.span.start)),
            _ => None,
        })
    }

    /// As the loader sees it: with no byte order mark, and with `\n`.
    pub fn decoded(&self) -> String {
        decode("", self.source().as_bytes()).unwrap_or_default()
    }

    /// Whether it has no fault of syntax, and is in UTF-8.
    pub fn is_well_formed(&self) -> bool {
        *self.is_well_formed.get_or_init(|| {
            let text = self.decoded();
            let report = Report::new("", &text);
            match &*self.extension() {
                "ron" => _ = Node::parse(&report),
                "xml" => _ = cloudbreak_source::xml::parse(&report),
                "ftl" if !fluent::is_well_formed(&text) => return false,
                _ => {}
            }
            !self.is_converted && !self.source().contains('\0') && !report.take().iter().any(Fault::is_error)
        })
    }

    /// The offset in its text of one that the loader gives.
    pub fn offset_of_loaded(&self, loaded: usize) -> usize {
        let text = self.source();
        let mut offset = text.len() - without_bom(text).len() + loaded;
        for (at, _) in text.match_indices('\r').filter(|(at, _)| text[*at..].starts_with("\r\n")) {
            offset += usize::from(at < offset);
        }
        offset
    }

    /// Its text, once [`Self::decoded`] has been changed to `new`. What didn't change keeps its line endings.
    pub fn with_decoded(&self, new: &str) -> String {
        let (old, text) = (self.decoded(), self.source());
        let same = |(a, b): (char, char)| (a == b).then(|| a.len_utf8());
        let start: usize = old.chars().zip(new.chars()).map_while(same).sum();
        let end: usize = old[start..].chars().rev().zip(new[start..].chars().rev()).map_while(same).sum();
        let changed = new[start..new.len() - end].replace('\n', line_ending(text));
        spliced(text, self.offset_of_loaded(start)..self.offset_of_loaded(old.len() - end), &changed)
    }

    pub fn offset_of_fault(&self, fault: &Fault) -> usize {
        let text = self.source();
        let Some(&start) = line_starts(text).get(fault.line.saturating_sub(1)) else { return text.len() };
        start + line_from(text, start).chars().take(fault.column.saturating_sub(1)).map(char::len_utf8).sum::<usize>()
    }

    /// The value at an offset that the loader gives. One that is inherited lies in another file.
    pub fn at_loaded(&self, loaded: usize) -> Option<Cursor<'_>> {
        let offset = Some(self.offset_of_loaded(loaded)).filter(|offset| *offset < self.source().len())?;
        Some(self.document()?.at_offset(offset))
    }

    /// The comment that it starts with.
    pub fn summary(&self) -> String {
        let lines = without_bom(self.source()).lines().map_while(|line| line.trim().strip_prefix("//"));
        lines.map(str::trim).collect::<Vec<_>>().join(" ")
    }
}
