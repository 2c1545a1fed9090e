//! RON values that know their place in the file.
//!
//! Every accessor records a fault and returns a harmless stand-in when the value is wrong, so one
//! pass over a file finds all its faults.

use std::ops::RangeInclusive;

use glam::Vec2;
use ron2::ast::{self, Expr, StructBody};

use super::{Fields, MAX_NESTING, Report, unknown};

/// A parsed value.
pub(crate) struct Node {
    pub(super) offset: usize,
    /// `Ring` in `Ring(count: 3)`.
    tag: Option<String>,
    pub(super) shape: Shape,
}

pub(super) enum Shape {
    /// Already reported, so accessors stay silent.
    Broken,
    Nothing,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Node>),
    Tuple(Vec<Node>),
    Map(Vec<(Node, Node)>),
    Record(Vec<(Node, Node)>),
}

pub(super) static BROKEN: Node = Node { offset: 0, tag: None, shape: Shape::Broken };

impl Node {
    /// Parses a whole RON file.
    pub fn parse(report: &Report) -> Self {
        let (offset, cause) = match ast::parse_document(report.text) {
            Ok(ast::Document { value: Some(value), .. }) => return Self::convert(&value, report, 0),
            Ok(_) => (0, "the file is empty".into()),
            Err(error) => {
                let offset = error.span().start_offset.min(report.text.trim_end().len());
                match error.kind() {
                    ron2::error::ErrorKind::ExceededRecursionLimit => (offset, too_deep()),
                    kind if report
                        .text
                        .get(offset..)
                        .is_some_and(|rest| rest.starts_with(['+', '-', '*', '/', '%'])) =>
                    {
                        (offset, format!("syntax: {kind}; an expression or an id goes in double quotes"))
                    }
                    kind => (offset, format!("syntax: {kind}")),
                }
            }
        };
        report.fault(offset, cause);
        Self { offset: 0, tag: None, shape: Shape::Broken }
    }

    fn convert(expr: &Expr, report: &Report, depth: usize) -> Self {
        let offset = expr.span().start_offset;
        let child = |expr: &Expr| Self::convert(expr, report, depth + 1);
        let tuple = |items: &[ast::TupleElement]| Shape::Tuple(items.iter().map(|e| child(&e.expr)).collect());
        let record = |fields: &[ast::StructField]| {
            let entry = |field: &ast::StructField| {
                let shape = Shape::Text(field.name.name.to_string());
                (Self { offset: field.name.span.start_offset, tag: None, shape }, child(&field.value))
            };
            Shape::Record(fields.iter().map(entry).collect())
        };
        let broken = |cause: String| {
            report.fault(offset, cause);
            Shape::Broken
        };
        let mut tag = None;
        let shape = match expr {
            _ if depth > MAX_NESTING => broken(too_deep()),
            Expr::Unit(_) => Shape::Tuple(Vec::new()),
            Expr::Bool(flag) => Shape::Flag(flag.value),
            Expr::Number(number) => match number.raw.replace('_', "").parse::<f64>() {
                Ok(value) if (value as f32).is_finite() => Shape::Number(value),
                _ => broken(format!("`{:.40}` is not a finite decimal number of a usable size", number.raw)),
            },
            Expr::String(text) => Shape::Text(text.value.clone()),
            Expr::Option(option) => match &option.value {
                Some(some) => return child(&some.expr),
                None => Shape::Nothing,
            },
            Expr::Seq(list) => Shape::List(list.items.iter().map(|item| child(&item.expr)).collect()),
            Expr::Map(map) => Shape::Map(map.entries.iter().map(|e| (child(&e.key), child(&e.value))).collect()),
            Expr::Tuple(items) => tuple(&items.elements),
            Expr::AnonStruct(fields) => record(&fields.fields),
            Expr::Struct(named) => {
                tag = Some(named.name.name.to_string());
                match &named.body {
                    None => Shape::Tuple(Vec::new()),
                    Some(StructBody::Tuple(body)) => tuple(&body.elements),
                    Some(StructBody::Fields(body)) => record(&body.fields),
                }
            }
            _ => broken("write text in double quotes".into()),
        };
        Self { offset, tag, shape }
    }

    pub fn value<'a>(&'a self, report: &'a Report<'a>) -> Value<'a> {
        Value { node: self, report }
    }
}

fn too_deep() -> String {
    format!("brackets nest more than {MAX_NESTING} deep")
}

/// A value, and the report that takes its faults.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    pub(super) node: &'a Node,
    pub report: &'a Report<'a>,
}

impl<'a> Value<'a> {
    pub(super) fn with(self, node: &'a Node) -> Self {
        Self { node, ..self }
    }

    pub fn offset(self) -> usize {
        self.node.offset
    }

    pub fn is_broken(self) -> bool {
        matches!(self.node.shape, Shape::Broken)
    }

    pub fn is_list(self) -> bool {
        matches!(self.node.shape, Shape::List(_))
    }

    /// Whether it starts with a bare name, as `Ring(count: 3)` does.
    pub fn is_word(self) -> bool {
        self.node.tag.is_some()
    }

    pub fn is_record(self) -> bool {
        matches!(self.node.shape, Shape::Record(_))
    }

    pub fn fault(self, message: impl Into<String>) {
        if !self.is_broken() {
            self.report.fault(self.node.offset, message);
        }
    }

    /// Reports that `name` is none of `known`.
    pub fn unknown<'k>(self, what: &str, name: &str, known: impl IntoIterator<Item = &'k str>) {
        if !self.report.is_full() {
            self.fault(unknown(what, name, known));
        }
    }

    pub fn as_text(self) -> Option<&'a str> {
        match &self.node.shape {
            Shape::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn text(self) -> Option<&'a str> {
        if self.as_text().is_none() {
            self.fault(match &self.node.tag {
                Some(word) => format!("expected text in double quotes, as in \"{word}\""),
                None => "expected text in double quotes".into(),
            });
        }
        self.as_text()
    }

    pub fn flag(self) -> bool {
        match (&self.node.shape, self.node.tag.as_deref()) {
            (Shape::Flag(flag), _) => return *flag,
            (_, Some(word)) if word.eq_ignore_ascii_case("true") => return true,
            (_, Some(word)) if word.eq_ignore_ascii_case("false") => {}
            _ => self.fault("expected true or false"),
        }
        false
    }

    pub fn exact(self, range: RangeInclusive<f64>) -> f64 {
        let (low, high) = (*range.start(), *range.end());
        match self.node.shape {
            // Ranges are mostly stated in single precision, so the ends are compared in it too.
            Shape::Number(number) if (low as f32..=high as f32).contains(&(number as f32)) => return number,
            Shape::Number(number) => {
                let (number, low, high) = (number as f32, low as f32, high as f32);
                self.fault(format!("{number} is out of range: it must be from {low} to {high}"));
            }
            _ => self.fault("expected a number"),
        }
        1f64.clamp(low, high)
    }

    pub fn number(self, range: RangeInclusive<f32>) -> f32 {
        self.exact(f64::from(*range.start())..=f64::from(*range.end())) as f32
    }

    pub fn whole(self, range: RangeInclusive<u32>) -> u32 {
        let number = self.exact(f64::from(*range.start())..=f64::from(*range.end()));
        if number.fract() != 0.0 {
            self.fault(format!("expected a whole number, not {number}"));
        }
        number as u32
    }

    pub fn pair(self, range: RangeInclusive<f32>) -> Vec2 {
        if let Shape::Tuple(items) | Shape::List(items) = &self.node.shape
            && let [x, y] = &items[..]
        {
            return Vec2::new(self.with(x).number(range.clone()), self.with(y).number(range));
        }
        self.fault("expected two numbers, as in (10, 20)");
        Vec2::splat(1f32.clamp(*range.start(), *range.end()))
    }

    pub fn list(self) -> impl ExactSizeIterator<Item = Self> {
        let items = match &self.node.shape {
            Shape::List(items) => &items[..],
            _ => {
                self.fault("expected a list in square brackets");
                &[]
            }
        };
        items.iter().map(move |node| self.with(node))
    }

    /// A list of one to `most` items.
    pub fn some(self, most: usize) -> impl ExactSizeIterator<Item = Self> {
        let items = self.list();
        if self.is_list() && !(1..=most).contains(&items.len()) {
            self.fault(format!("this list has {} items; it must have from 1 to {most}", items.len()));
        }
        items.take(most)
    }

    /// The entries of `{"name": value}`: the name in lower case, the key and the value.
    pub fn entries(self) -> Vec<(String, Self, Self)> {
        const MAX_ENTRIES: usize = 256;
        let (Shape::Map(entries) | Shape::Record(entries)) = &self.node.shape else {
            self.fault("expected names and values in braces, as in {\"name\": 1}");
            return Vec::new();
        };
        if entries.len() > MAX_ENTRIES {
            self.fault(format!("more than {MAX_ENTRIES} entries"));
            return Vec::new();
        }
        let mut found: Vec<(String, Self, Self)> = Vec::new();
        for (key, value) in entries {
            let key = self.with(key);
            let Some(name) = key.text().map(str::to_lowercase) else { continue };
            if found.iter().any(|(other, ..)| *other == name) {
                key.fault(format!("`{name}` is given twice"));
            } else {
                found.push((name, key, self.with(value)));
            }
        }
        found
    }

    /// Reads `(name: value, ...)`, and reports the fields that `read` never asked for.
    pub fn record<T>(self, read: impl FnOnce(&mut Fields<'a>) -> T) -> T {
        let mut fields = match &self.node.shape {
            Shape::Record(_) => Fields::new(self, self.entries()),
            Shape::Tuple(items) if items.is_empty() => Fields::new(self, Vec::new()),
            _ => {
                let mut fields = Fields::new(self.with(&BROKEN), Vec::new());
                let result = read(&mut fields);
                let (tag, name) =
                    (self.node.tag.as_deref().unwrap_or_default(), fields.first_needed().unwrap_or("name"));
                self.fault(format!("expected named fields in round brackets, as in {tag:.20}({name}: ...)"));
                return result;
            }
        };
        let result = read(&mut fields);
        fields.finish();
        result
    }

    /// Which of `known` this is: `Wait` for `Wait(1)`.
    pub fn tag(self, what: &str, known: &[&'static str]) -> Option<&'static str> {
        let Some(word) = self.node.tag.as_deref().or(self.as_text()) else {
            self.fault(format!("expected a {what}: one of {}", known.join(", ")));
            return None;
        };
        let found = known.iter().copied().find(|name| name.eq_ignore_ascii_case(word));
        if found.is_none() {
            self.unknown(what, word, known.iter().copied());
        }
        found
    }

    /// What the bare word stands for in `choices`.
    pub fn choice<T: Copy>(self, what: &str, choices: &[(&'static str, T)]) -> T {
        let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
        let word = self.tag(what, &names);
        choices.iter().find(|(name, _)| Some(*name) == word).unwrap_or(&choices[0]).1
    }

    /// The `1` of `Aim(1)`, or nothing for a bare `Aim`.
    pub fn argument(self) -> Option<Self> {
        match &self.node.shape {
            Shape::Tuple(items) if items.len() <= 1 => items.first().map(|node| self.with(node)),
            Shape::Text(_) => None,
            _ => Some(self.only()),
        }
    }

    /// The `1` of `Wait(1)`.
    pub fn only(self) -> Self {
        match &self.node.shape {
            Shape::Tuple(items) if items.len() == 1 => self.with(&items[0]),
            _ => {
                let name = self.node.tag.as_deref().unwrap_or("this");
                self.fault(format!("{name} takes one value in round brackets, with no field name"));
                self.with(&BROKEN)
            }
        }
    }
}
