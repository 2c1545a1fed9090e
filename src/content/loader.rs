//! Turns files into checked content, or into all their faults.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::cycles::{self, Edge};
use super::files::{File, Files, Kind};
use super::{Art, Content, Id, Key, Music, Name, Recording, ShotKind, Sound, Source, Table, Texts};
use super::{BossKind, Difficulty, FlightPath, Formation, GunKind, Mode, PickupKind, PlaneKind, Scenery, Stage};
use crate::patterns::ron::{Links, Parameters};
use crate::patterns::{Program, bulletml, ron};
use crate::source::{Fault, Fields, Node, Report, Value, decode};

/// A thing that is read from one RON record.
pub(super) trait Definition: Sized {
    const KIND: Kind;
    fn read(fields: &mut Fields, refs: &Refs) -> Self;
}

/// Resolves the names that one file gives to others.
pub(super) struct Refs<'a> {
    loader: &'a Loader<'a>,
    uses: RefCell<BTreeSet<Key>>,
}

impl Refs<'_> {
    fn index(&self, kind: Kind, value: Value, also: &[&str]) -> Option<u32> {
        let name = value.text()?;
        let names = self.loader.names(kind);
        let wanted = name.to_lowercase();
        let Ok(index) = names.binary_search_by(|known| (**known).cmp(&wanted)) else {
            value.unknown(kind.word(), name, also.iter().copied().chain(names.iter().map(|known| &**known)));
            return None;
        };
        self.uses.borrow_mut().insert((kind, wanted));
        Some(index as u32)
    }

    /// A faulty name gives an id that nothing may use; content with faults is never built on.
    pub fn id<T: Definition>(&self, value: Value) -> Id<T> {
        Id::new(self.index(T::KIND, value, &[]).unwrap_or(u32::MAX))
    }

    pub fn maybe<T: Definition>(&self, value: Option<Value>) -> Option<Id<T>> {
        value.map(|value| self.id(value))
    }

    pub fn program(&self, value: Value) -> Id<Program> {
        Id::new(self.index(Kind::Pattern, value, &[]).unwrap_or(u32::MAX))
    }

    /// The id of something that is only seen or heard.
    pub fn name(&self, kind: Kind, value: Value) -> Name {
        let name = value.text().unwrap_or_default();
        if self.loader.files.gameplay_only || value.as_text().is_none() {
            // Nothing to check against, or already reported.
        } else if kind != Kind::Text {
            self.index(kind, value, &[]);
        } else if !self.loader.texts.has(name) && !self.loader.texts.incomplete {
            value.unknown("id in text/en.ftl:", name, self.loader.texts.ids());
        }
        if kind == Kind::Text { name.into() } else { name.to_lowercase().into() }
    }

    pub fn art(&self, value: Value) -> Name {
        self.name(Kind::Art, value)
    }

    pub fn sound(&self, value: Option<Value>) -> Option<Name> {
        value.map(|value| self.name(Kind::Sound, value))
    }

    /// A sound effect that has been read already.
    pub fn effect(&self, name: &str) -> Option<&Sound> {
        self.loader.sounds.get(name)
    }
}

impl Links for Refs<'_> {
    fn shot(&self, name: Value) -> u32 {
        self.id::<ShotKind>(name).0
    }

    fn pattern(&self, name: Value, local: &[&str]) -> Option<(u32, Parameters)> {
        let index = self.index(Kind::Pattern, name, local)?;
        Some((index, self.loader.parameters[index as usize].clone()))
    }
}

struct Loader<'a> {
    files: &'a Files,
    names: BTreeMap<Kind, Vec<Name>>,
    /// Each pattern's, so that one file can call another that is compiled after it.
    parameters: Vec<Parameters>,
    texts: Texts,
    sounds: BTreeMap<Name, Sound>,
    faults: RefCell<Vec<Fault>>,
    sources: RefCell<BTreeMap<Key, Source>>,
}

pub(super) fn load(mut files: Files) -> Result<Content, Vec<Fault>> {
    let mut faults = std::mem::take(&mut files.faults);
    let mut names = BTreeMap::<_, Vec<Name>>::new();
    files.by_id.keys().for_each(|(kind, id)| names.entry(*kind).or_default().push(id.as_str().into()));
    let mut loader = Loader {
        files: &files,
        names,
        parameters: Vec::new(),
        texts: Texts::read(&files.texts, &mut faults),
        sounds: BTreeMap::new(),
        faults: RefCell::new(faults),
        sources: RefCell::default(),
    };
    loader.parameters = loader.of(Kind::Pattern).map(|(_, file)| parameters(file)).collect();
    loader.sounds = loader.audio(Sound::recorded);
    let shots: Table<ShotKind> = loader.table();
    let planes: Table<PlaneKind> = loader.table();
    loader.report_cycles(Kind::Plane, PlaneKind::part_edges(&planes), "a plane can't be a part of itself");
    let content = Content {
        modes: loader.table::<Mode>(),
        difficulties: loader.table::<Difficulty>(),
        guns: loader.table::<GunKind>(),
        pickups: loader.table::<PickupKind>(),
        paths: loader.table::<FlightPath>(),
        formations: loader.table::<Formation>(),
        stages: loader.table::<Stage>(),
        bosses: loader.table::<BossKind>(),
        patterns: loader.patterns(),
        shot_speeds: shots.items.iter().map(|shot| shot.speed).collect(),
        shots,
        planes,
        art: loader.art(),
        sceneries: loader.names(Kind::Scenery).iter().cloned().zip(loader.table::<Scenery>().items).collect(),
        music: loader.audio(Music::recorded),
        sounds: loader.sounds,
        texts: loader.texts,
        warnings: Vec::new(),
        sources: loader.sources.into_inner(),
    };
    let mut faults = loader.faults.into_inner();
    faults.sort();
    faults.dedup();
    if faults.iter().any(Fault::is_error) { Err(faults) } else { Ok(Content { warnings: faults, ..content }) }
}

fn parameters(file: &File) -> Parameters {
    let text = file.bytes.as_ref().filter(|_| file.extension == "ron").and_then(|bytes| decode("", bytes).ok());
    let report = Report::new("", text.as_deref().unwrap_or_default());
    ron::parameters(Node::parse(&report).value(&report))
}

impl Loader<'_> {
    fn names(&self, kind: Kind) -> &[Name] {
        self.names.get(&kind).map_or(&[], Vec::as_slice)
    }

    fn of(&self, kind: Kind) -> impl Iterator<Item = (&Key, &File)> {
        self.files.by_id.iter().filter(move |(key, _)| key.0 == kind)
    }

    /// Reads a text file. One that can't be decoded reads as empty, and only that is reported.
    fn text<T>(&self, key: &Key, file: &File, read: impl FnOnce(&Report, &Refs) -> T) -> T {
        let decoded = file.bytes.as_ref().map(|bytes| decode(&file.path, bytes));
        let text = decoded.and_then(|text| text.map_err(|fault| self.faults.borrow_mut().push(fault)).ok());
        let report = Report::new(&file.path, text.as_deref().unwrap_or_default());
        let refs = Refs { loader: self, uses: RefCell::default() };
        let result = read(&report, &refs);
        if text.is_some() {
            self.faults.borrow_mut().extend(report.take());
        }
        if key.0.is_gameplay() {
            let (path, extension) = (file.path.clone(), file.extension.clone());
            let source = Source { path, extension, text: text.unwrap_or_default(), uses: refs.uses.into_inner() };
            self.sources.borrow_mut().insert(key.clone(), source);
        }
        result
    }

    fn record<T: Definition>(&self, key: &Key, file: &File) -> T {
        self.text(key, file, |report, refs| Node::parse(report).value(report).record(|fields| T::read(fields, refs)))
    }

    fn table<T: Definition>(&self) -> Table<T> {
        let items = self.of(T::KIND).map(|(key, file)| self.record(key, file)).collect();
        Table { what: T::KIND.word(), names: self.names(T::KIND).to_vec(), items }
    }

    fn binary<T>(&self, file: &File, read: impl FnOnce(&[u8]) -> Result<T, String>) -> Option<T> {
        read(file.bytes.as_ref()?)
            .map_err(|cause| self.faults.borrow_mut().push(Fault::in_file(&file.path, cause)))
            .ok()
    }

    fn audio<T: Definition>(&self, recorded: fn(Recording) -> T) -> BTreeMap<Name, T> {
        let read = |(key, file): (&Key, &File)| {
            let item = match file.extension.as_str() {
                "ogg" => recorded(self.binary(file, Recording::read)?),
                _ => self.record(key, file),
            };
            Some((key.1.as_str().into(), item))
        };
        self.of(T::KIND).filter_map(read).collect()
    }

    fn art(&self) -> BTreeMap<Name, Art> {
        let read = |(key, file): (&Key, &File)| {
            let art = match file.extension.as_str() {
                "png" => self.binary(file, Art::png),
                _ => self.text(key, file, |report, _| Art::svg(report)),
            };
            Some((key.1.as_str().into(), art?))
        };
        self.of(Kind::Art).filter_map(read).collect()
    }

    fn patterns(&self) -> Table<Program> {
        let mut edges = Vec::new();
        let mut items = Vec::new();
        for (own, (key, file)) in (0..).zip(self.of(Kind::Pattern)) {
            items.push(self.text(key, file, |report, refs| {
                if file.extension == "xml" {
                    return bulletml::compile(report, own);
                }
                let (program, calls) = ron::compile(Node::parse(report).value(report), own, refs);
                edges.extend(calls.into_iter().map(|call| Edge {
                    from: (own, call.from),
                    to: call.to,
                    name: call.name,
                    offset: call.offset,
                }));
                program
            }));
        }
        self.report_cycles(Kind::Pattern, edges, "a pattern can't call itself; use Repeat");
        Table { what: "pattern", names: self.names(Kind::Pattern).to_vec(), items }
    }

    fn report_cycles(&self, kind: Kind, edges: Vec<Edge>, rule: &str) {
        let sources = self.sources.borrow();
        for (edge, ring) in cycles::find(&edges) {
            let source = &sources[&(kind, self.names(kind)[edge.from.0 as usize].to_string())];
            let fault = Fault::at(&source.path, &source.text, edge.offset, format!("a cycle, {ring}: {rule}"));
            self.faults.borrow_mut().push(fault);
        }
    }
}
