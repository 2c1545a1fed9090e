//! A timeline as a flat list, in which a place is one number. With no nested entries, that is the entry's own.

use std::collections::BTreeSet;

use cloudbreak_patterns::Condition;
use cloudbreak_source::Report;
use cloudbreak_source::schema::Reader;

use crate::difficulties::Difficulties;
use crate::table::Name;
use crate::timeline_entries::{Entries, If, Repeat, TimelineEntry, WaitFor, entries};

pub enum Beat {
    /// Any entry that holds no others.
    Entry(TimelineEntry),
    /// Skips to `end`, unless both hold.
    Unless {
        when: Option<Condition>,
        difficulties: Difficulties,
        end: usize,
    },
    /// Waits for a signal, and skips to `end` if none comes.
    Listen {
        signal: Name,
        most: u32,
        end: usize,
    },
    Jump(usize),
    /// Begins a count of passes.
    Loop,
    /// Ends that count and skips to `end`, if the passes are done or the condition doesn't hold.
    Pass {
        times: Option<u32>,
        only_while: Option<Condition>,
        end: usize,
    },
    /// Goes back to the `Pass` at `start`, after a wait.
    Again {
        start: usize,
        every: u32,
    },
    /// Plays the beats up to `end` beside these.
    Fork {
        end: usize,
        is_awaited: bool,
    },
    /// Waits for the awaited forks.
    Join,
}

pub struct Timeline {
    pub beats: Vec<Beat>,
    /// For each beat, the byte offset of the entry that it is made from.
    pub offsets: Vec<usize>,
}

impl Timeline {
    pub(crate) fn of_stage<'a>() -> Reader<'a, Self> {
        Self::reader(Depth::Top)
    }

    pub(crate) fn of_group<'a>() -> Reader<'a, Self> {
        Self::reader(Depth::Aside)
    }

    fn reader<'a>(depth: Depth) -> Reader<'a, Self> {
        entries().with_place().map(move |(entries, place)| {
            let (beats, offsets, bookmarks) = Default::default();
            let mut flattener = Flattener { beats, offsets, offset: 0, bookmarks, report: place.report };
            flattener.add(entries, depth);
            Self { beats: flattener.beats, offsets: flattener.offsets }
        })
    }

    pub fn entry(&self, index: usize) -> Option<&TimelineEntry> {
        if let Beat::Entry(entry) = self.beats.get(index)? { Some(entry) } else { None }
    }

    /// Each bookmark's index, and its name.
    pub fn bookmarks(&self) -> impl Iterator<Item = (usize, &Name)> {
        self.entries().filter_map(|(index, entry)| match entry {
            TimelineEntry::Bookmark(name) => Some((index, name)),
            _ => None,
        })
    }

    /// Those at every depth, each with its index.
    pub fn entries(&self) -> impl Iterator<Item = (usize, &TimelineEntry)> {
        (0..self.beats.len()).filter_map(|index| Some((index, self.entry(index)?)))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Depth {
    Top,
    /// In a branch of a stage's own timeline.
    Branch,
    /// In a loop, a group, or a timeline beside the stage's own.
    Aside,
}

struct Flattener<'a> {
    beats: Vec<Beat>,
    offsets: Vec<usize>,
    /// Of the entry that is being added.
    offset: usize,
    bookmarks: BTreeSet<String>,
    report: &'a Report<'a>,
}

impl Flattener<'_> {
    fn push(&mut self, beat: Beat) -> usize {
        self.beats.push(beat);
        self.offsets.push(self.offset);
        self.beats.len() - 1
    }

    /// Makes the beat at `index` lead to the next that is added.
    fn patch(&mut self, index: usize) {
        let next = self.beats.len();
        if let Beat::Unless { end, .. }
        | Beat::Listen { end, .. }
        | Beat::Jump(end)
        | Beat::Pass { end, .. }
        | Beat::Fork { end, .. } = &mut self.beats[index]
        {
            *end = next;
        }
    }

    fn block(&mut self, opening: Beat, entries: Entries, depth: Depth) {
        let opening = self.push(opening);
        self.add(entries, depth);
        self.patch(opening);
    }

    fn add(&mut self, entries: Entries, depth: Depth) {
        let outer = self.offset;
        for (entry, offset) in entries {
            self.offset = offset;
            self.check(&entry, depth).unwrap_or_else(|cause| self.report.fault(offset, cause));
            match entry {
                TimelineEntry::If(If { when, difficulties, timeline, otherwise }) => {
                    let unless = self.push(Beat::Unless { when, difficulties, end: 0 });
                    self.add(timeline, depth.max(Depth::Branch));
                    let jump = self.push(Beat::Jump(0));
                    self.patch(unless);
                    self.add(otherwise.unwrap_or_default(), depth.max(Depth::Branch));
                    self.patch(jump);
                }
                TimelineEntry::WaitFor(WaitFor { signal, most, timeline }) => {
                    self.block(
                        Beat::Listen { signal, most, end: 0 },
                        timeline.unwrap_or_default(),
                        depth.max(Depth::Branch),
                    );
                }
                TimelineEntry::Repeat(Repeat { timeline, times, only_while, every }) => {
                    self.push(Beat::Loop);
                    let start = self.push(Beat::Pass { times, only_while, end: 0 });
                    self.add(timeline, Depth::Aside);
                    self.push(Beat::Again { start, every });
                    self.patch(start);
                }
                TimelineEntry::Together(timelines) => {
                    for timeline in timelines {
                        self.block(Beat::Fork { end: 0, is_awaited: true }, timeline, Depth::Aside);
                    }
                    self.push(Beat::Join);
                }
                TimelineEntry::Meanwhile(timeline) => {
                    self.block(Beat::Fork { end: 0, is_awaited: false }, timeline, Depth::Aside)
                }
                entry => _ = self.push(Beat::Entry(entry)),
            }
        }
        self.offset = outer;
    }

    fn check(&mut self, entry: &TimelineEntry, depth: Depth) -> Result<(), &'static str> {
        match entry {
            TimelineEntry::Bookmark(_) if depth > Depth::Top => {
                Err("a Bookmark goes in a stage's own timeline, and not inside another entry")
            }
            TimelineEntry::Bookmark(name) if !self.bookmarks.insert(name.to_lowercase()) => {
                Err("this stage already has a bookmark of this name")
            }
            TimelineEntry::Boss(_) if depth == Depth::Aside => Err(
                "a Boss goes in a stage's own timeline or an If there; for waves beside it, put a Meanwhile before it",
            ),
            _ => Ok(()),
        }
    }
}
