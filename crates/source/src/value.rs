//! RON values with their positions in the file.
//!
//! Every accessor records a fault and returns a harmless stand-in when the value is wrong, so one
//! pass over a file finds all its faults.

use std::ops::RangeInclusive;

use glam::Vec2;

use crate::node::{BROKEN, Node, Shape};
use crate::{Report, unknown};

/// A value, and the report that takes its faults.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub(crate) node: &'a Node,
    pub report: &'a Report<'a>,
}

impl<'a> Value<'a> {
    pub fn new(node: &'a Node, report: &'a Report<'a>) -> Self {
        Self { node, report }
    }

    /// A placeholder for a value that has been reported already. Reading it reports nothing more.
    pub fn broken(self) -> Self {
        self.with(&BROKEN)
    }

    pub(crate) fn with(self, node: &'a Node) -> Self {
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

    pub fn number(self, range: RangeInclusive<f64>) -> f64 {
        let (low, high) = (*range.start(), *range.end());
        match self.node.shape {
            // Most numbers are used in single precision, so the ends are compared in it.
            Shape::Number(number) if (low as f32..=high as f32).contains(&(number as f32)) => return number,
            Shape::Number(number) => {
                let (number, low, high) = (number as f32, low as f32, high as f32);
                self.fault(format!("{number} is out of range: it must be from {low} to {high}"));
            }
            _ => self.fault("expected a number"),
        }
        1f64.clamp(low, high)
    }

    pub fn whole(self, range: RangeInclusive<u32>) -> u32 {
        let number = self.number(f64::from(*range.start())..=f64::from(*range.end()));
        if number.fract() != 0.0 {
            self.fault(format!("expected a whole number, not {number}"));
        }
        number as u32
    }

    pub fn pair(self, range: RangeInclusive<f64>) -> Vec2 {
        if let Shape::Tuple(items) | Shape::List(items) = &self.node.shape
            && let [x, y] = &items[..]
        {
            return Vec2::new(self.with(x).number(range.clone()) as f32, self.with(y).number(range) as f32);
        }
        self.fault("expected two numbers, as in (10, 20)");
        Vec2::splat(1f64.clamp(*range.start(), *range.end()) as f32)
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

    /// Warns of values after a keyword that takes none.
    pub fn expect_no_values(self) {
        let has_values = match &self.node.shape {
            Shape::Tuple(items) => !items.is_empty(),
            shape => matches!(shape, Shape::Record(_)),
        };
        if has_values && !self.report.rules.ignores_values_after_keywords() {
            let name = self.node.tag.as_deref().unwrap_or_default();
            self.report.warn(self.offset(), format!("{name} takes no values, so these are ignored"));
        }
    }

    /// A record's field, with no check of the rest.
    pub fn field(self, name: &str) -> Option<Self> {
        let Shape::Record(entries) = &self.node.shape else { return None };
        entries
            .iter()
            .find(|(key, _)| matches!(&key.shape, Shape::Text(key) if key.eq_ignore_ascii_case(name)))
            .map(|(_, value)| self.with(value))
    }

    /// The `1` of `Aim(1)`, or nothing for a bare `Aim`.
    pub fn argument(self) -> Option<Self> {
        match &self.node.shape {
            Shape::Tuple(items) if items.len() <= 1 => items.first().map(|node| self.with(node)),
            Shape::Text(_) => None,
            _ => Some(self.single_argument()),
        }
    }

    /// The `1` of `Wait(1)`.
    pub fn single_argument(self) -> Self {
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
