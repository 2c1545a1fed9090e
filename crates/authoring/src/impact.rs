//! Works out the first tick in which a change of a run's files can matter.

use std::collections::BTreeMap;
use std::sync::Arc;

use cloudbreak_content::{Key, Kind};
use cloudbreak_source::schema::Type;

use crate::document::Cursor;
use crate::run_files::{Layered, RunFiles, base_of};
use crate::source_file::SourceFile;
use crate::tree::Form;

const NEVER: u32 = u32::MAX;

/// The tick in which a run first read each timeline entry and each phase, by its file and then its offset.
pub type Readings = BTreeMap<Key, BTreeMap<usize, u32>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    /// The run is as it was in every earlier tick.
    pub first_tick: u32,
    /// Only numbers have changed, so any state of the old run can go on under the new files.
    pub keeps_shape: bool,
}

/// Whether the run reads it only when its turn comes.
fn is_read_in_turn(value: &Cursor) -> bool {
    value.is_timeline_entry() || value.name() == "phase"
}

/// When a run first read each of its files.
struct FirstReads<'a> {
    readings: &'a Readings,
    files: BTreeMap<&'a Layered, u32>,
    /// When it first read a file that extends this one, whose entries count as that file's.
    as_base: BTreeMap<Key, u32>,
}

impl<'a> FirstReads<'a> {
    fn new(run: &'a RunFiles, readings: &'a Readings) -> Self {
        let at_once = |(key, depth): &Layered| *depth > 0 || run.roots.contains(key);
        let files = run.files.keys().map(|key| (key, if at_once(key) { 0 } else { NEVER })).collect();
        let mut reads = Self { readings, files, as_base: BTreeMap::new() };
        let mut waiting: Vec<_> = run.files.keys().filter(|key| at_once(key)).collect();
        while let Some(key) = waiting.pop() {
            let (file, base) = (&run.files[key], base_of(&run.files[key]));
            for (used, offset) in file.uses() {
                let Some((other, _)) = run.files.get_key_value(&(used.clone(), 0)) else { continue };
                let (tick, mut is_sooner) = (reads.of_offset(key, file, offset), false);
                let as_base = (base.as_ref() == Some(used)).then(|| reads.as_base.entry(used.clone()).or_insert(NEVER));
                for known in reads.files.get_mut(other).into_iter().chain(as_base).filter(|known| tick < **known) {
                    (*known, is_sooner) = (tick, true);
                }
                waiting.extend(is_sooner.then_some(other));
            }
        }
        reads
    }

    fn of_turn(&self, (key, _): &Layered, value: &Cursor) -> Option<u32> {
        self.readings.get(key)?.get(&value.span().start).copied()
    }

    fn as_base(&self, (key, _): &Layered) -> u32 {
        self.as_base.get(key).copied().unwrap_or(NEVER)
    }

    fn of_offset(&self, key: &Layered, file: &SourceFile, offset: usize) -> u32 {
        let has_turns = key.1 == 0 && matches!(file.kind, Some(Kind::Stage | Kind::Group | Kind::Boss));
        let document = file.document().filter(|_| has_turns);
        match document.and_then(|document| document.at_offset(offset).ancestors().find(is_read_in_turn)) {
            Some(turn) => self.of_turn(key, &turn).unwrap_or(NEVER).min(self.as_base(key)),
            None => self.files[key],
        }
    }

    /// Entries and phases are known by their numbers, so all before a change of their list stay as they were.
    fn of_reshaping(&self, key: &Layered, old: &SourceFile, new: &SourceFile) -> Option<u32> {
        let name = [(Kind::Stage, "timeline"), (Kind::Boss, "phases")]
            .into_iter()
            .find(|(kind, _)| (key.0.0, key.1) == (*kind, 0))?
            .1;
        let [list, new_list] = [old, new].map(|file| file.document()?.root().field(name));
        let (list, new_list) = (list?, new_list?);
        let outside = |file: &SourceFile, list: &Cursor| {
            [file.source()[..list.span().start].to_string(), file.source()[list.span().end..].into()]
        };
        let kept = list.items().zip(new_list.items()).take_while(|(a, b)| a.source() == b.source());
        let last_read = kept.filter_map(|(turn, _)| self.of_turn(key, &turn)).last();
        last_read.filter(|_| outside(old, &list) == outside(new, &new_list)).map(|tick| tick.min(self.as_base(key)))
    }
}

/// Adds the offset of each number that differs. Returns whether all else is the same.
fn compare(old: &Cursor, new: &Cursor, numbers: &mut Vec<usize>) -> bool {
    let is_plain = |value: &Cursor| matches!(value.item.form, Form::Word | Form::Text);
    if old.key() != new.key() || old.count() != new.count() || old.name() != new.name() {
        return false;
    }
    if old.source() == new.source() {
        return true;
    }
    if !is_plain(old) || !is_plain(new) {
        return old.item.form == new.item.form
            && old.items().zip(new.items()).all(|(old, new)| compare(&old, &new, numbers));
    }
    numbers.push(old.span().start);
    use Type::{Colour, Expression, Number, Pair, Seconds, Whole};
    matches!(old.body(), Some(Number { .. } | Whole { .. } | Seconds { .. } | Pair { .. } | Expression { .. } | Colour))
        && old.source() != "None"
        && new.source() != "None"
}

impl RunFiles {
    /// The first tick in which the run read a file, if it has.
    pub fn first_read(&self, key: &Key, readings: &Readings) -> Option<u32> {
        FirstReads::new(self, readings).files.get(&(key.clone(), 0)).copied().filter(|tick| *tick != NEVER)
    }

    /// `readings` are of a run under these files.
    pub fn impact_of(&self, new: &Self, readings: &Readings) -> Impact {
        let is_gameplay = |(key, _): &(&Layered, &Arc<SourceFile>)| key.0.0.is_gameplay();
        let [old_files, new_files] = [self, new].map(|run| run.files.iter().filter(is_gameplay));
        // A run knows its files by their numbers.
        if !old_files.clone().map(|(key, _)| key).eq(new_files.clone().map(|(key, _)| key)) {
            return Impact { first_tick: 0, keeps_shape: false };
        }
        let (reads, mut impact) = (FirstReads::new(self, readings), Impact { first_tick: NEVER, keeps_shape: true });
        for ((key, old), (_, new)) in old_files.zip(new_files).filter(|((_, old), (_, new))| old.text != new.text) {
            let mut numbers = Vec::new();
            let documents = old.document().zip(new.document()).filter(|_| old.kind != Some(Kind::Mode));
            let tick = if documents.is_some_and(|(old, new)| compare(&old.root(), &new.root(), &mut numbers)) {
                numbers.into_iter().map(|offset| reads.of_offset(key, old, offset)).min().unwrap_or(NEVER)
            } else {
                impact.keeps_shape = false;
                reads.of_reshaping(key, old, new).unwrap_or(reads.files[key])
            };
            impact.first_tick = impact.first_tick.min(tick);
        }
        impact
    }
}
