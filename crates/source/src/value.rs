//! RON values with their positions in the file.
//!
//! Every accessor records a fault and returns a harmless stand-in when the value is wrong, so one
//! pass over a file finds all its faults.

use std::ops::RangeInclusive;

use glam::Vec2;

use crate::node::{BROKEN, Node, Shape};
use crate::{Report, explain_character, numbers, unknown};

/// A value, and the report that takes its faults.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub(crate) node: &'a Node,
    pub report: &'a Report<'a>,
    /// Whether the name before its brackets has been read as a keyword.
    is_keyword: bool,
}

impl<'a> Value<'a> {
    pub fn new(node: &'a Node, report: &'a Report<'a>) -> Self {
        Self { node, report, is_keyword: false }
    }

    /// A placeholder for a value that has been reported already. Reading it reports nothing more.
    pub fn broken(self) -> Self {
        self.with(&BROKEN)
    }

    pub(crate) fn with(self, node: &'a Node) -> Self {
        Self::new(node, self.report)
    }

    /// For [`choice!`](crate::choice), once it has read the name before the brackets.
    pub fn after_keyword(self) -> Self {
        Self { is_keyword: true, ..self }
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
        match self.as_text().and_then(|text| text.chars().find_map(explain_character)) {
            Some(hint) => self.report.explained_fault(self.offset(), format!("{}: {hint}", message.into())),
            None if self.is_broken() => {}
            None => self.report.fault(self.offset(), message),
        }
    }

    /// Warns that it is unlikely to be what its author meant.
    pub fn slip(self, message: impl Into<String>) {
        if !self.is_broken() {
            self.report.slip(self.offset(), message);
        }
    }

    /// Reports a value of the wrong sort.
    pub(crate) fn expected(self, what: &str) {
        let is_null = |word: &str| ["null", "nil", "none"].iter().any(|null| word.eq_ignore_ascii_case(null));
        let hint = match &self.node.shape {
            _ if self.node.tag.as_deref().is_some_and(is_null) => "; for no value, leave the field out".into(),
            Shape::Text(text) if text.trim().parse::<f64>().is_ok() || text.parse::<bool>().is_ok() => {
                ", and this is text since it is in quotes".into()
            }
            _ => self.comma_hint(),
        };
        self.fault(format!("expected {what}{hint}"));
    }

    /// For brackets that hold too many values: the first comma with a digit on each side.
    fn comma_hint(self) -> String {
        let (Shape::Tuple(items) | Shape::List(items)) = &self.node.shape else { return String::new() };
        let hint = items.windows(2).find_map(|pair| match (&pair[0].shape, &pair[1].shape) {
            (Shape::Number(_, a), Shape::Number(_, b)) if pair[0].offset + a.len() + 1 == pair[1].offset => {
                numbers::explain_notation(a, &format!(",{b}")).filter(|_| !a.contains('.') && !b.contains('.'))
            }
            _ => None,
        });
        hint.map(|hint| format!(": {hint}")).unwrap_or_default()
    }

    /// Reports that `name` is none of `known`.
    pub fn unknown<'k>(self, what: &str, name: &str, known: impl IntoIterator<Item = &'k str>) {
        if !self.report.is_full() && !self.is_broken() {
            self.report.explained_fault(self.offset(), unknown(what, name, known));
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
            match &self.node.tag {
                Some(word) => self.expected(&format!("text in double quotes, as in \"{word:.80}\"")),
                None => self.expected("text in double quotes"),
            }
        }
        self.as_text()
    }

    pub fn flag(self) -> bool {
        self.expect_no_values();
        match (&self.node.shape, self.node.tag.as_deref()) {
            (Shape::Flag(flag), _) => return *flag,
            (_, Some(word)) if word.eq_ignore_ascii_case("true") => return true,
            (_, Some(word)) if word.eq_ignore_ascii_case("false") => {}
            _ => self.expected("true or false"),
        }
        false
    }

    pub fn number(self, range: RangeInclusive<f64>) -> f64 {
        let (low, high) = (*range.start(), *range.end());
        let stand_in = 1f64.clamp(low, high);
        let Shape::Number(number, written) = &self.node.shape else {
            self.expected("a number");
            return stand_in;
        };
        // Most numbers are used in single precision, so the ends are compared in it.
        let (single, low, high) = (*number as f32, low as f32, high as f32);
        if !(low..=high).contains(&single) {
            self.fault(format!("{single} is out of range: it must be from {low} to {high}{}", self.point_hint(&range)));
            return stand_in;
        }
        numbers::slip(written, *number, &range).into_iter().for_each(|cause| self.slip(cause));
        *number
    }

    fn point_hint(self, range: &RangeInclusive<f64>) -> String {
        let thousands = match &self.node.shape {
            Shape::Number(_, written) => numbers::as_thousands(written, range),
            _ => None,
        };
        thousands.map(|number| format!("; `.` is the decimal point, so for {number} leave it out")).unwrap_or_default()
    }

    /// Warns of the numbers in an expression, as [`Self::number`] does of one alone.
    pub(crate) fn check_expression(self, range: &RangeInclusive<f64>) {
        for (offset, written, number) in numbers::in_expression(self.as_text().unwrap_or_default()) {
            if let Some(cause) = numbers::slip(written, number, range) {
                self.report.slip(self.offset() + 1 + offset, cause);
            }
        }
    }

    pub fn whole(self, range: RangeInclusive<u32>) -> u32 {
        let (low, high) = range.into_inner();
        let range = f64::from(low)..=f64::from(high);
        match self.node.shape {
            Shape::Number(number, _)
                if number.fract() != 0.0 && (low as f32..=high as f32).contains(&(number as f32)) =>
            {
                self.fault(format!("expected a whole number, not {number}{}", self.point_hint(&range)));
                number as u32
            }
            _ => self.number(range) as u32,
        }
    }

    pub fn pair(self, range: RangeInclusive<f64>) -> Vec2 {
        if let Shape::Tuple(items) | Shape::List(items) = &self.node.shape
            && let [x, y] = &items[..]
        {
            self.expect_no_name("pair");
            return Vec2::new(self.with(x).number(range.clone()) as f32, self.with(y).number(range) as f32);
        }
        self.expected("two numbers, as in (10, 20)");
        Vec2::splat(1f64.clamp(*range.start(), *range.end()) as f32)
    }

    pub fn list(self) -> impl ExactSizeIterator<Item = Self> {
        let items = match &self.node.shape {
            Shape::List(items) => &items[..],
            _ => {
                self.expected("a list in square brackets");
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
            if let Some((_, first, _)) = found.iter().find(|(other, ..)| *other == name) {
                key.fault(format!(
                    "`{name}` is given twice; the first is on line {}",
                    self.report.line(first.offset())
                ));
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

    /// Warns of a name before brackets that take none. RON allows the name of what they hold, which is `title`.
    pub fn expect_no_name(self, title: &str) {
        let Some(name) = self.node.tag.as_deref().filter(|_| !self.is_keyword) else { return };
        if title.replace(' ', "").eq_ignore_ascii_case(name) || title.split(' ').any(|w| w.eq_ignore_ascii_case(name)) {
            return;
        }
        match &self.node.shape {
            Shape::Tuple(items) if items.is_empty() => self.slip(format!(
                "`{name:.80}` is ignored, so this reads as `()`, with every field at its default; for no value, leave it out"
            )),
            _ => self.slip(format!("the name `{name:.80}` before these brackets is ignored")),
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
                self.fault(format!(
                    "{name} takes one value in round brackets, with no field name{}",
                    self.comma_hint()
                ));
                self.with(&BROKEN)
            }
        }
    }
}
