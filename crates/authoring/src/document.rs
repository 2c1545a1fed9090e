//! A RON file as it is written, with a way to any of its values.

use std::ops::Range;
use std::sync::Arc;

use cloudbreak_content::Kind;
use cloudbreak_source::schema::{Definition, Field, Type, Variant};
use cloudbreak_source::{Node, Report, Value};

use crate::meaning::{Meaning, annotate};
use crate::tree::{self, Form, Item};

pub struct Document {
    pub text: Arc<str>,
    root: Item<Meaning>,
    of: &'static Type,
}

impl Document {
    pub fn parse(text: impl Into<Arc<str>>, of: &'static Type) -> Self {
        let text = text.into();
        let mut root = tree::parse(&text);
        annotate(&mut root, &text, of);
        Self { text, root, of }
    }

    /// Another text of the same kind.
    pub fn reparsed(&self, text: String) -> Self {
        Self::parse(text, self.of)
    }

    pub fn root(&self) -> Cursor<'_> {
        Cursor { document: self, item: &self.root, address: Vec::new() }
    }

    /// The value at an address, or as near to it as there is one.
    pub fn at(&self, address: &[usize]) -> Cursor<'_> {
        let mut cursor = self.root();
        for index in address {
            let Some(inner) = cursor.get(*index) else { break };
            cursor = inner;
        }
        cursor
    }

    /// The innermost value that holds a byte, in itself or in its key.
    pub fn at_offset(&self, offset: usize) -> Cursor<'_> {
        let mut cursor = self.root();
        loop {
            let index = cursor.item.items.partition_point(|inner| inner.outer.end <= offset);
            let Some(inner) = cursor.get(index).filter(|inner| inner.item.outer.start <= offset) else { return cursor };
            cursor = inner;
        }
    }
}

/// One value of a document.
#[derive(Clone)]
pub struct Cursor<'a> {
    pub document: &'a Document,
    pub(crate) item: &'a Item<Meaning>,
    /// The index of each value on the way to it.
    pub address: Vec<usize>,
}

impl<'a> Cursor<'a> {
    pub fn get(&self, index: usize) -> Option<Self> {
        let item = self.item.items.get(index)?;
        Some(Self { document: self.document, item, address: [&self.address[..], &[index]].concat() })
    }

    pub fn count(&self) -> usize {
        self.item.items.len()
    }

    pub fn items(&self) -> impl DoubleEndedIterator<Item = Self> {
        (0..self.count()).filter_map(|index| self.get(index))
    }

    pub fn parent(&self) -> Option<Self> {
        self.address.split_last().map(|(_, outer)| self.document.at(outer))
    }

    /// Itself, and then each value that it lies in.
    pub fn ancestors(&self) -> impl Iterator<Item = Self> + use<'a> {
        std::iter::successors(Some(self.clone()), Self::parent)
    }

    /// Itself and all that it holds, in the file's order.
    pub fn descendants(&self) -> impl Iterator<Item = Self> + use<'a> {
        let mut waiting = vec![self.clone()];
        std::iter::from_fn(move || waiting.pop().inspect(|next| waiting.extend(next.items().rev())))
    }

    /// Its place in the value that holds it.
    pub fn index(&self) -> usize {
        self.address.last().copied().unwrap_or(0)
    }

    /// A field that is written, even as `None`.
    pub fn written_field(&self, name: &str) -> Option<Self> {
        let mut fields = self.item.items.iter().map(|inner| inner.meaning.field);
        self.get(fields.position(|field| field.is_some_and(|field| field.name == name))?)
    }

    /// A field that has a value. The main field of a bare list or id is that value itself.
    pub fn field(&self, name: &str) -> Option<Self> {
        if self.item.meaning.main_field().is_some_and(|main| main.name == name) && self.argument_type().is_none() {
            return Some(self.clone());
        }
        self.written_field(name).filter(|field| field.source() != "None")
    }

    pub fn span(&self) -> Range<usize> {
        self.item.span.clone()
    }

    /// As it is written.
    pub fn source(&self) -> &'a str {
        &self.document.text[self.span()]
    }

    pub fn key(&self) -> Option<String> {
        let key = &self.document.text[self.item.key.clone()?];
        Some(unquoted(key).unwrap_or(key.into()))
    }

    pub fn number(&self) -> Option<f64> {
        self.source().replace('_', "").parse().ok().filter(|number: &f64| number.is_finite())
    }

    pub fn text(&self) -> Option<String> {
        unquoted(self.source()).filter(|_| self.item.form == Form::Text)
    }

    pub fn flag(&self) -> bool {
        self.source().eq_ignore_ascii_case("true")
    }

    /// The kind and the id that it names.
    pub fn id(&self) -> Option<(Kind, String)> {
        let Type::Id { kind } = self.body()? else { return None };
        Some((Kind::of_folder(kind)?, self.text()?))
    }

    /// The field that it is the value of.
    pub fn own_field(&self) -> Option<&'static Field> {
        self.item.meaning.field
    }

    pub fn choice(&self) -> Option<&'static Definition> {
        self.item.meaning.choice
    }

    pub fn variant(&self) -> Option<&'static Variant> {
        self.item.meaning.variant
    }

    /// The record that it is, or that it is short for.
    pub fn record(&self) -> Option<&'static Definition> {
        self.item.meaning.record
    }

    pub fn body(&self) -> Option<&'static Type> {
        self.item.meaning.body
    }

    /// For a keyword that takes one value: that value's type, and its default.
    pub fn argument_type(&self) -> Option<(&'static Type, Option<&'static str>)> {
        if let Type::Argument { item, default } = self.body()? { Some((&**item, *default)) } else { None }
    }

    /// Its keyword, or else its record's name.
    pub fn name(&self) -> &'static str {
        self.variant().map(|variant| variant.name).or(self.record().map(|record| record.name)).unwrap_or_default()
    }

    pub fn is_timeline_entry(&self) -> bool {
        self.choice().is_some_and(|choice| choice.name == "timeline entry")
    }

    pub fn is_in_list(&self) -> bool {
        self.parent().is_some_and(|outer| matches!(outer.body(), Some(Type::List { .. } | Type::Map { .. })))
    }
}

fn unquoted(source: &str) -> Option<String> {
    match source.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(plain) if !plain.contains('\\') => Some(plain.into()),
        _ if !source.contains('"') => None,
        _ => {
            let report = Report::new("", source);
            Value::new(&Node::parse(&report), &report).as_text().map(String::from)
        }
    }
}

/// Any text as a RON string.
pub fn quoted(text: &str) -> String {
    format!("{text:?}")
}

/// A number as an author would write it.
pub fn number_text(number: f64) -> String {
    // Adding zero turns -0 into 0.
    ((number * 1e4).round() / 1e4 + 0.0).to_string()
}
