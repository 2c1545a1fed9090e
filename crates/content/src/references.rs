//! Resolves the ids and signals that files name.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use cloudbreak_patterns::ron::{self, Links, Parameters};
use cloudbreak_source::schema::Ids;
use cloudbreak_source::{Fault, NameIndex, Report, RulesVersion, Value, decode, normalise_id, unknown};

use crate::extends::Extender;
use crate::files::Files;
use crate::kind::{Key, Kind};
use crate::table::Name;
use crate::text::Texts;

/// All that a file may name.
pub(crate) struct KnownIds<'a> {
    pub files: &'a Files,
    pub texts: Texts,
    /// Of each pattern that is called, read when it is first needed, since it may be compiled after its caller.
    parameters: RefCell<BTreeMap<u32, Parameters>>,
    /// For reading those.
    extender: Extender<'a>,
    names: BTreeMap<Kind, Vec<Name>>,
    /// For suggestions. Each is made for the first unknown id of its kind.
    name_indexes: RefCell<BTreeMap<Kind, NameIndex>>,
    signals_sent: RefCell<BTreeSet<String>>,
    /// Each with the first place that waits for it.
    signals_awaited: RefCell<BTreeMap<String, Fault>>,
}

impl<'a> KnownIds<'a> {
    /// `art` has the pictures that are made from others.
    pub fn new<'k>(files: &'a Files, texts: Texts, art: impl Iterator<Item = &'k Name>) -> Self {
        let mut names = BTreeMap::<_, Vec<Name>>::new();
        files.by_id.keys().for_each(|(kind, id)| names.entry(*kind).or_default().push(id.as_str().into()));
        let pictures = names.entry(Kind::Art).or_default();
        pictures.extend(art.filter(|name| !name.contains('/')).cloned());
        pictures.sort();
        pictures.dedup();
        let (parameters, name_indexes, signals_sent, signals_awaited) = Default::default();
        Self {
            files,
            texts,
            parameters,
            extender: Extender::new(files),
            names,
            name_indexes,
            signals_sent,
            signals_awaited,
        }
    }

    pub fn names(&self, kind: Kind) -> &[Name] {
        self.names.get(&kind).map_or(&[], Vec::as_slice)
    }

    fn parameters(&self, pattern: u32) -> Parameters {
        let read = || {
            let key = (Kind::Pattern, self.names(Kind::Pattern)[pattern as usize].to_string());
            let file = &self.files.by_id[&key];
            let text = file.bytes.as_ref().filter(|_| file.extension == "ron").and_then(|bytes| decode("", bytes).ok());
            let report = Report::new("", text.as_deref().unwrap_or_default());
            ron::parameters(Value::new(&self.extender.parse(&key, file, &report, |_| {}).node, &report))
        };
        self.parameters.borrow_mut().entry(pattern).or_insert_with(read).clone()
    }

    /// A warning for each signal that is waited for and never sent.
    pub fn unsent_signals(&self) -> Vec<Fault> {
        let sent = self.signals_sent.borrow();
        let index = NameIndex::new(sent.iter().map(String::as_str));
        let warn = |(name, mut fault): (String, Fault)| {
            fault.message = format!("nothing sends this: {}", unknown("signal", &name, index.near(&name)));
            fault.warning()
        };
        self.signals_awaited.take().into_iter().filter(|(name, _)| !sent.contains(name)).map(warn).collect()
    }
}

/// Resolves the names that one file gives to others.
pub(crate) struct Refs<'a> {
    known: &'a KnownIds<'a>,
    pub uses: RefCell<BTreeSet<Key>>,
}

impl<'a> Refs<'a> {
    pub fn new(known: &'a KnownIds<'a>) -> Self {
        Self { known, uses: RefCell::default() }
    }

    /// `also` are more names to suggest.
    pub fn find(&self, kind: Kind, value: Value, also: &[&str]) -> Option<u32> {
        let name = value.text()?;
        let wanted = normalise_id(name, self.known.files.rules);
        let Some(index) = self.position(kind, &wanted) else {
            self.report_unknown(kind, value, name, also);
            return None;
        };
        self.uses.borrow_mut().insert((kind, wanted));
        Some(index as u32)
    }

    fn position(&self, kind: Kind, id: &str) -> Option<usize> {
        self.known.names(kind).binary_search_by(|known| (**known).cmp(id)).ok()
    }

    fn report_unknown(&self, kind: Kind, value: Value, name: &str, also: &[&str]) {
        if value.report.is_full() {
            return;
        }
        let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let stem = normalise_id(file.rsplit_once('.').map_or(file, |(stem, _)| stem), self.known.files.rules);
        if kind != Kind::Text && self.position(kind, &stem).is_some() {
            let word = kind.word();
            return value.fault(format!("unknown {word} `{name:.80}`; write `{stem}`, with no folder or extension"));
        }
        let mut indexes = self.known.name_indexes.borrow_mut();
        let index = indexes.entry(kind).or_insert_with(|| match kind {
            Kind::Text => NameIndex::new(self.known.texts.ids()),
            _ => NameIndex::new(self.known.names(kind).iter().map(|known| &**known)),
        });
        let what = if kind == Kind::Text { "id in text/en.ftl:" } else { kind.word() };
        value.unknown(what, name, also.iter().copied().chain(index.near(name)));
    }
}

fn kind_of(folder: &str) -> Kind {
    Kind::of_folder(folder).expect("the schema names only the kinds' folders")
}

impl Ids for Refs<'_> {
    fn index(&self, folder: &str, id: Value) -> u32 {
        self.find(kind_of(folder), id, &[]).unwrap_or(u32::MAX)
    }

    fn name(&self, folder: &str, id: Value) -> Name {
        let (kind, name) = (kind_of(folder), id.text().unwrap_or_default());
        if self.known.files.gameplay_only || id.as_text().is_none() {
            // Nothing to check against, or already reported.
        } else if kind != Kind::Text {
            self.find(kind, id, &[]);
        } else if !self.known.texts.has(name) && !self.known.texts.incomplete {
            self.report_unknown(kind, id, name, &[]);
        }
        // An old replay too is shown with today's art and sounds.
        if kind == Kind::Text { name.into() } else { normalise_id(name, RulesVersion::LATEST).into() }
    }

    fn note_signal(&self, name: &str, place: Value, is_sent: bool) {
        if is_sent {
            self.known.signals_sent.borrow_mut().insert(name.into());
        } else {
            let fault = || place.report.place(place.offset(), String::new());
            self.known.signals_awaited.borrow_mut().entry(name.into()).or_insert_with(fault);
        }
    }
}

impl Links for Refs<'_> {
    fn pattern(&self, name: Value, local: &[&str]) -> Option<(u32, Parameters)> {
        let index = self.find(Kind::Pattern, name, local)?;
        Some((index, self.known.parameters(index)))
    }
}
