//! Moves an entry of a timeline to another time, by changing the waits round it. Other entries keep their times.

use crate::document::{Cursor, Document, number_text};

/// Seconds. A shorter wait isn't worth writing.
const LEAST_WAIT: f64 = 0.02;

fn wait_of(entry: &Cursor) -> Option<f64> {
    entry.get(0).filter(|_| entry.name() == "Wait")?.number()
}

fn seconds(time: f64) -> String {
    number_text((time * 100.0).round() / 100.0)
}

fn wait(time: f64) -> String {
    format!("Wait({})", seconds(time))
}

/// One list of entries while it is changed, and the index of the entry that is being moved.
struct Entries {
    document: Document,
    list: Vec<usize>,
    moving: usize,
}

impl Entries {
    fn entry(&self, index: usize) -> Option<Cursor<'_>> {
        self.document.at(&self.list).get(index)
    }

    fn change(&mut self, index: usize, change: impl FnOnce(Cursor) -> Option<String>) {
        if let Some(text) = self.entry(index).and_then(change) {
            self.document = self.document.reparsed(text);
        }
    }

    fn set_wait(&mut self, index: usize, time: f64) {
        self.change(index, |entry| Some(entry.get(0)?.replaced(&seconds(time))));
    }

    fn insert(&mut self, index: usize, source: &str) {
        self.document = self.document.reparsed(self.document.at(&self.list).with_inserted(index, source));
        self.moving += usize::from(index <= self.moving);
    }

    /// Makes one of the two waits that meet at `index`, unless a comment or a blank line parts them.
    fn join_waits(&mut self, index: usize) {
        let (Some(first), Some(second)) = (index.checked_sub(1).and_then(|index| self.entry(index)), self.entry(index))
        else {
            return;
        };
        let between = &self.document.text[first.span().end..second.span().start];
        if let (Some(a), Some(b), false) =
            (wait_of(&first), wait_of(&second), between.contains('/') || between.matches('\n').count() > 1)
        {
            self.set_wait(index - 1, a + b);
            self.change(index, |entry| Some(entry.removed()));
            self.moving -= usize::from(index < self.moving);
        }
    }

    /// Puts the entry before the one at `index`. With `source`, that is written there in its place.
    fn put(&mut self, index: usize, source: Option<&str>) {
        let (old, list) = (self.moving, self.list.clone());
        self.change(old, |entry| Some(entry.moved_to(&list, index).0));
        self.moving = index - usize::from(index > old);
        self.change(self.moving, |entry| source.map(|source| entry.replaced(source)));
        self.join_waits(old + usize::from(index <= old));
    }
}

impl Cursor<'_> {
    /// The document's text with this entry played at `time`, and its new address. `time_of` tells when an entry was played.
    pub fn retimed(&self, time: f64, time_of: &dyn Fn(&Cursor) -> Option<f64>) -> Option<(String, Vec<usize>)> {
        // An entry that was moved beside a boss or a group has a `Meanwhile` of its own.
        let delay = self
            .parent()
            .filter(|list| list.count() == 2)
            .and_then(|list| list.get(0))
            .filter(|first| wait_of(first).is_some());
        let wrapper =
            delay.as_ref().and_then(|delay| delay.ancestors().nth(2)).filter(|outer| outer.name() == "Meanwhile");
        let unit = wrapper.clone().unwrap_or(self.clone());
        let (list, own_time) = (unit.parent()?, time_of(&unit)?);
        let mut entries = Entries {
            document: self.document.reparsed(self.document.text.to_string()),
            list: list.address.clone(),
            moving: unit.index(),
        };
        let waits = [unit.index().wrapping_sub(1), unit.index() + 1].map(|index| wait_of(&list.get(index)?));
        let later = time - own_time;
        if wrapper.is_some() && later >= LEAST_WAIT {
            return Some((delay?.get(0)?.replaced(&seconds(later)), self.address.clone()));
        }
        if let ([Some(before), Some(after)], None) = (waits, &wrapper)
            && (LEAST_WAIT - before..after - LEAST_WAIT).contains(&later)
        {
            let later = (later * 100.0).round() / 100.0;
            entries.set_wait(unit.index() - 1, before + later);
            entries.set_wait(unit.index() + 1, after - later);
            return Some((entries.document.text.to_string(), self.address.clone()));
        }

        let others = || {
            list.items()
                .filter(|other| other.index() != unit.index())
                .filter_map(|other| Some((time_of(&other)?, other)))
        };
        let time = time.max(time_of(&list.get(0)?)?);
        let (since, last) = match others().rfind(|(played, _)| *played < time + LEAST_WAIT) {
            Some((played, last)) => (time - played, Some(last)),
            None => (0.0, None),
        };
        let (index, is_later) = (last.as_ref().map_or(0, Cursor::index), since >= LEAST_WAIT);
        let (plain, mut inside) = (wrapper.map(|_| self.copied()), Vec::new());
        match (last.as_ref().map_or("Clear", Cursor::name), last.as_ref().and_then(wait_of)) {
            (_, Some(length)) if is_later && since < length - LEAST_WAIT => {
                entries.set_wait(index, since);
                entries.insert(index + 1, &wait(length - since));
                entries.put(index + 1, plain.as_deref());
            }
            (_, Some(length)) if is_later => {
                entries.set_wait(index, since.max(length));
                entries.put(index + 1, plain.as_deref());
            }
            ("Boss" | "Group" | "Repeat" | "If" | "Together", _)
                if is_later && !["Bookmark", "Boss"].contains(&self.name()) =>
            {
                entries.put(index, Some(&format!("Meanwhile([{}, {}])", wait(since), self.copied())));
                inside = vec![0, 1];
            }
            (name, _) => {
                let holds_up = ["Wait", "Clear", "WaitUntil", "WaitFor", "Boss", "Group", "Repeat", "If", "Together"]
                    .contains(&name);
                let is_fixed = ["Boss", "Group", "Repeat", "If", "Together"].contains(&name);
                entries.put(index + usize::from(!holds_up), plain.as_deref());
                if is_later && !is_fixed {
                    entries.insert(entries.moving, &wait(since));
                    entries.join_waits(entries.moving - 1);
                }
            }
        }
        Some((entries.document.text.to_string(), [entries.list, vec![entries.moving], inside].concat()))
    }
}
