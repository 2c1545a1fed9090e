//! The named fields of a RON record.

use std::ops::RangeInclusive;

use glam::Vec2;
use smallvec::SmallVec;

use super::fault::nearest;
use super::value::{BROKEN, Shape, Value};

/// A record being read. Names match in any letter case.
pub(crate) struct Fields<'a> {
    pub whole: Value<'a>,
    entries: Vec<(String, Value<'a>, Value<'a>)>,
    asked: SmallVec<[&'static str; 24]>,
    missing: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(whole: Value<'a>, entries: Vec<(String, Value<'a>, Value<'a>)>) -> Self {
        Self { whole, entries, asked: SmallVec::new(), missing: Vec::new() }
    }

    pub fn get(&mut self, name: &'static str) -> Option<Value<'a>> {
        if !self.asked.contains(&name) {
            self.asked.push(name);
        }
        let (.., value) = self.entries.iter().find(|(key, ..)| key == name)?;
        (!matches!(value.node.shape, Shape::Nothing)).then_some(*value)
    }

    pub fn need(&mut self, name: &'static str) -> Value<'a> {
        self.get(name).unwrap_or_else(|| {
            self.missing.push(name);
            self.whole.with(&BROKEN)
        })
    }

    pub(super) fn first_needed(&self) -> Option<&'static str> {
        self.missing.first().or(self.asked.first()).copied()
    }

    pub fn number(&mut self, name: &'static str, range: RangeInclusive<f32>, default: f32) -> f32 {
        self.get(name).map_or(default, |value| value.number(range))
    }

    pub fn count(&mut self, name: &'static str, range: RangeInclusive<u32>, default: u32) -> u32 {
        self.get(name).map_or(default, |value| value.whole(range))
    }

    pub fn pair(&mut self, name: &'static str, range: RangeInclusive<f32>, default: Vec2) -> Vec2 {
        self.get(name).map_or(default, |value| value.pair(range))
    }

    pub fn flag(&mut self, name: &'static str, default: bool) -> bool {
        self.get(name).map_or(default, Value::flag)
    }

    /// An optional list of at most `most` items.
    pub fn list<T>(&mut self, name: &'static str, most: usize, read: impl FnMut(Value<'a>) -> T) -> Vec<T> {
        let Some(list) = self.get(name) else { return Vec::new() };
        let items = list.list();
        if items.len() > most {
            list.fault(format!("this list has {} items; the limit is {most}", items.len()));
        }
        items.take(most).map(read).collect()
    }

    pub(super) fn finish(mut self) {
        for (name, key, _) in &self.entries {
            if !self.asked.contains(&name.as_str()) {
                key.unknown("field", name, self.asked.iter().copied());
                // A misspelt field is one fault, not two.
                let meant = nearest(name, &self.asked);
                self.missing.retain(|missing| Some(*missing) != meant);
            }
        }
        for name in self.missing {
            self.whole.fault(format!("the field `{name}` is missing"));
        }
    }
}
