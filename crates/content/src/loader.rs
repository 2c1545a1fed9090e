//! Turns files into checked content, or into all their faults.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use cloudbreak_patterns::ron::{self, Links, Parameters};
use cloudbreak_patterns::{Program, bulletml};
use cloudbreak_source::schema::{Declared, Ids};
use cloudbreak_source::{Fault, NameIndex, Node, Report, RulesVersion, Value, decode, normalise_id};

use crate::art;
use crate::checked::{Content, Source};
use crate::cycles::{self, Edge};
use crate::disk::Disk;
use crate::files::{File, Files};
use crate::kind::{Key, Kind};
use crate::planes::MAX_PARTS;
use crate::readers::OfKind;
use crate::stack::ContentStack;
use crate::{
    BossKind, Difficulty, FlightPath, Formation, GunKind, Mode, Music, Name, PickupKind, PlaneKind, Recording, Scenery,
    ShotKind, Sound, Stage, Table, Texts,
};

/// Resolves the names that one file gives to others.
struct Refs<'a> {
    loader: &'a Loader<'a>,
    uses: RefCell<BTreeSet<Key>>,
}

impl Refs<'_> {
    /// `also` are more names to suggest.
    fn find(&self, kind: Kind, value: Value, also: &[&str]) -> Option<u32> {
        let name = value.text()?;
        let wanted = normalise_id(name, self.loader.files.rules);
        let Some(index) = self.position(kind, &wanted) else {
            self.report_unknown(kind, value, name, also);
            return None;
        };
        self.uses.borrow_mut().insert((kind, wanted));
        Some(index as u32)
    }

    fn position(&self, kind: Kind, id: &str) -> Option<usize> {
        self.loader.names(kind).binary_search_by(|known| (**known).cmp(id)).ok()
    }

    fn report_unknown(&self, kind: Kind, value: Value, name: &str, also: &[&str]) {
        if value.report.is_full() {
            return;
        }
        let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let stem = normalise_id(file.rsplit_once('.').map_or(file, |(stem, _)| stem), self.loader.files.rules);
        if kind != Kind::Text && self.position(kind, &stem).is_some() {
            let word = kind.word();
            return value.fault(format!("unknown {word} `{name:.80}`; write `{stem}`, with no folder or extension"));
        }
        let mut indexes = self.loader.name_indexes.borrow_mut();
        let index = indexes.entry(kind).or_insert_with(|| match kind {
            Kind::Text => NameIndex::new(self.loader.texts.ids()),
            _ => NameIndex::new(self.loader.names(kind).iter().map(|known| &**known)),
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
        if self.loader.files.gameplay_only || id.as_text().is_none() {
            // Nothing to check against, or already reported.
        } else if kind != Kind::Text {
            self.find(kind, id, &[]);
        } else if !self.loader.texts.has(name) && !self.loader.texts.incomplete {
            self.report_unknown(kind, id, name, &[]);
        }
        // An old replay too is shown with today's art and sounds.
        if kind == Kind::Text { name.into() } else { normalise_id(name, RulesVersion::LATEST).into() }
    }
}

impl Links for Refs<'_> {
    fn pattern(&self, name: Value, local: &[&str]) -> Option<(u32, Parameters)> {
        let index = self.find(Kind::Pattern, name, local)?;
        Some((index, self.loader.parameters[index as usize].clone()))
    }
}

struct Loader<'a> {
    files: &'a Files,
    names: BTreeMap<Kind, Vec<Name>>,
    /// For suggestions. Each is made for the first unknown id of its kind.
    name_indexes: RefCell<BTreeMap<Kind, NameIndex>>,
    /// Each pattern's parameters, so that one file can call another that is compiled after it.
    parameters: Vec<Parameters>,
    texts: Texts,
    faults: RefCell<Vec<Fault>>,
    sources: RefCell<BTreeMap<Key, Source>>,
}

impl Content {
    /// The content that is compiled into the game.
    pub fn built_in() -> Self {
        Self::read(Files::built_in()).unwrap_or_else(|faults| panic!("{}", faults[0]))
    }

    /// Fails with every fault that was found, if any is an error.
    pub fn read(files: Files) -> Result<Self, Vec<Fault>> {
        load(files)
    }

    /// Loads a stack without its faulty files, and without the files that depend on them.
    pub fn read_without_faulty_files(stack: &ContentStack, disk: &dyn Disk, faults: &[Fault]) -> Option<Self> {
        let errors =
            |faults: &[Fault]| faults.iter().filter(|fault| fault.is_error()).map(|fault| fault.file.clone()).collect();
        let mut left_out: BTreeSet<String> = errors(faults);
        // Each round drops the files that depended on those dropped in the last.
        for _ in 0..8 {
            match Self::read(stack.files_without(disk, &left_out)) {
                Ok(content) => return Some(content),
                Err(faults) => left_out.append(&mut errors(&faults)),
            }
        }
        None
    }
}

fn load(mut files: Files) -> Result<Content, Vec<Fault>> {
    let mut faults = std::mem::take(&mut files.faults);
    let art = art::read_all(&mut files, &mut faults);
    let mut names = BTreeMap::<_, Vec<Name>>::new();
    files.by_id.keys().for_each(|(kind, id)| names.entry(*kind).or_default().push(id.as_str().into()));
    let mut loader = Loader {
        files: &files,
        names,
        name_indexes: RefCell::default(),
        parameters: Vec::new(),
        texts: Texts::read(&files.texts, &mut faults),
        faults: RefCell::new(faults),
        sources: RefCell::default(),
    };
    loader.parameters = loader.of(Kind::Pattern).map(|(_, file)| parameters(file)).collect();
    let sounds = loader.audio(Sound::recorded, |value, refs| Sound::read(value, refs));
    let mut music = loader.audio(Music::Recorded, |value, refs| Music::reader().read(value, refs));
    for music in music.values_mut() {
        let Music::Tune(tune) = music else { continue };
        for instrument in &mut tune.instruments {
            instrument.drum = instrument.sound.as_ref().and_then(|name| sounds.get(name)).cloned();
        }
    }
    let shots: Table<ShotKind> = loader.table();
    let planes: Table<PlaneKind> = loader.table();
    let faults_before = loader.faults.borrow().len();
    loader.report_cycles(Kind::Plane, PlaneKind::part_edges(&planes), "a plane can't be a part of itself");
    if loader.faults.borrow().len() == faults_before {
        loader.report_lost_parts(&planes);
    }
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
        art,
        sceneries: loader.names(Kind::Scenery).iter().cloned().zip(loader.table::<Scenery>().items).collect(),
        music,
        sounds,
        texts: loader.texts,
        warnings: Vec::new(),
        replacing_mods: files.replacing_mods.clone(),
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
    ron::parameters(Value::new(&Node::parse(&report), &report))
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
        let report = Report::new(&file.path, text.as_deref().unwrap_or_default()).under(self.files.rules);
        let refs = Refs { loader: self, uses: RefCell::default() };
        let result = read(&report, &refs);
        if text.is_some() {
            self.faults.borrow_mut().extend(report.take());
        }
        if key.0.is_gameplay() {
            let (path, extension) = (file.path.clone(), file.extension.clone());
            let (text, is_from_mod) = (text.unwrap_or_default(), self.files.mod_names.contains_key(&file.layer));
            let source = Source { path, extension, text, is_from_mod, uses: refs.uses.into_inner() };
            self.sources.borrow_mut().insert(key.clone(), source);
        }
        result
    }

    fn ron<T>(&self, key: &Key, file: &File, read: fn(Value, &Refs) -> T) -> T {
        self.text(key, file, |report, refs| read(Value::new(&Node::parse(report), report), refs))
    }

    fn table<T: OfKind + for<'a> Declared<'a>>(&self) -> Table<T> {
        let items =
            self.of(T::KIND).map(|(key, file)| self.ron(key, file, |value, refs| T::read(value, refs))).collect();
        Table { what: T::KIND.word(), names: self.names(T::KIND).to_vec(), items }
    }

    fn recording(&self, kind: Kind, file: &File) -> Option<Recording> {
        let (mut faults, fault) = (self.faults.borrow_mut(), |cause| Fault::in_file(&file.path, cause));
        let read = Recording::read(file.bytes.as_ref()?);
        match &read {
            Ok(recording) => faults.extend(recording.warnings(kind).into_iter().map(|cause| fault(cause).warning())),
            Err(cause) if kind.is_later_format(&file.extension) => {
                faults.push(fault(format!("{cause} (the file is left out)")).warning());
            }
            Err(cause) => faults.push(fault(cause.clone())),
        }
        read.ok()
    }

    fn audio<T: OfKind>(&self, recorded: fn(Recording) -> T, written: fn(Value, &Refs) -> T) -> BTreeMap<Name, T> {
        let read = |(key, file): (&Key, &File)| {
            let item = match file.extension.as_str() {
                "ron" => self.ron(key, file, written),
                _ => recorded(self.recording(T::KIND, file)?),
            };
            Some((key.1.as_str().into(), item))
        };
        self.of(T::KIND).filter_map(read).collect()
    }

    fn patterns(&self) -> Table<Program> {
        let mut edges = Vec::new();
        let mut items = Vec::new();
        for (program_index, (key, file)) in (0..).zip(self.of(Kind::Pattern)) {
            items.push(self.text(key, file, |report, refs| {
                if file.extension == "xml" {
                    return bulletml::compile(report, program_index);
                }
                let (program, calls) = ron::compile(Value::new(&Node::parse(report), report), program_index, refs);
                edges.extend(calls.into_iter().map(|call| Edge {
                    from: (program_index, call.from),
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

    fn report_lost_parts(&self, planes: &Table<PlaneKind>) {
        let sources = self.sources.borrow();
        for (_, name, plane) in planes.iter().filter(|(id, ..)| PlaneKind::has_too_many_parts(planes, *id)) {
            let source = &sources[&(Kind::Plane, name.to_string())];
            let cause = format!("with their own parts, these are more than {MAX_PARTS}; the rest are left off");
            self.faults
                .borrow_mut()
                .push(Fault::at(&source.path, &source.text, plane.parts[0].offset, cause).warning());
        }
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
