//! The named fields of a RON record.

use smallvec::SmallVec;

use crate::node::Shape;
use crate::suggest::closest_name;
use crate::value::Value;

/// A record being read. Names match in any letter case.
pub struct Fields<'a> {
    pub whole: Value<'a>,
    entries: Vec<(String, Value<'a>, Value<'a>)>,
    asked: SmallVec<[&'static str; 24]>,
    missing: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    fn new(whole: Value<'a>, entries: Vec<(String, Value<'a>, Value<'a>)>) -> Self {
        Self { whole, entries, asked: SmallVec::new(), missing: Vec::new() }
    }

    pub fn get(&mut self, name: &'static str) -> Option<Value<'a>> {
        if !self.asked.contains(&name) {
            self.asked.push(name);
        }
        let (.., value) = self.entries.iter().find(|(key, ..)| key == name)?;
        (!matches!(value.node.shape, Shape::Nothing)).then_some(*value)
    }

    pub(crate) fn require(&mut self, name: &'static str) -> Value<'a> {
        self.get(name).unwrap_or_else(|| {
            self.missing.push(name);
            self.whole.broken()
        })
    }

    /// Where to report a fault of a field: at its value or, if it is left out, at the record.
    pub fn place_of(&mut self, name: &'static str) -> Value<'a> {
        self.get(name).unwrap_or(self.whole)
    }

    fn first_needed(&self) -> Option<&'static str> {
        self.missing.first().or(self.asked.first()).copied()
    }

    fn finish(mut self) {
        for (name, key, _) in &self.entries {
            if !self.asked.contains(&name.as_str()) {
                key.unknown("field", name, self.asked.iter().copied());
                // A misspelt field is one fault, not two.
                let meant = closest_name(name, &self.asked);
                self.missing.retain(|missing| Some(*missing) != meant);
            }
        }
        for name in self.missing {
            self.whole.fault(format!("the field `{name}` is missing"));
        }
    }
}

impl<'a> Value<'a> {
    /// Reads `(name: value, ...)`, and reports the fields that `read` never asked for.
    pub(crate) fn record<T>(self, read: impl FnOnce(&mut Fields<'a>) -> T) -> T {
        let mut fields = match &self.node.shape {
            Shape::Record(_) => Fields::new(self, self.entries()),
            Shape::Tuple(items) if items.is_empty() => Fields::new(self, Vec::new()),
            _ => {
                let mut fields = Fields::new(self.broken(), Vec::new());
                let result = read(&mut fields);
                let (tag, name) =
                    (self.node.tag.as_deref().unwrap_or_default(), fields.first_needed().unwrap_or("name"));
                let of_json = matches!(self.node.shape, Shape::Map(_));
                let hint = if of_json { ", and not braces or quoted names as in JSON" } else { "" };
                self.expected(&format!("named fields in round brackets, as in {tag:.20}({name}: ...){hint}"));
                return result;
            }
        };
        let result = read(&mut fields);
        fields.finish();
        result
    }
}
