//! Turns files into checked content, or into all their faults.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use cloudbreak_patterns::{Program, bulletml, ron};
use cloudbreak_source::schema::Declared;
use cloudbreak_source::{Fault, Node, Report, Value, decode};

use crate::art;
use crate::checked::{Content, Source};
use crate::cycles::{self, Edge};
use crate::disk::Disk;
use crate::extends::{Extender, drop_repeated_faults};
use crate::files::{File, Files};
use crate::fonts::{Coverage, ModFont};
use crate::kind::{Key, Kind};
use crate::planes::MAX_PARTS;
use crate::readers::OfKind;
use crate::references::{KnownIds, Refs};
use crate::schema::checker;
use crate::stack::ContentStack;
use crate::{ENGLISH, Group, GunKind, Music, Name, PlaneKind, Recording, Scenery, ShotKind, Sound, Table, Texts};

struct Loader<'a> {
    files: &'a Files,
    known: KnownIds<'a>,
    extender: Extender<'a>,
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
    let (art, animations) = art::read_all(&mut files, &mut faults);
    let fonts = ModFont::read_all(&files, &mut faults);
    let coverage = Coverage::of(&fonts);
    for file in files.manifests.values() {
        let own = &file.manifest;
        for (field, words) in [("name", &own.name), ("author", &own.author), ("about", &own.about)] {
            let lacking = coverage.cause_for(words.iter().flat_map(|words| words.char_indices()));
            faults.extend(lacking.map(|(_, cause)| file.fault_at(field, cause).warning()));
        }
        if let Some(id) = file.manifest.picture.as_deref().filter(|id| !art.contains_key(*id)) {
            faults.push(
                file.fault_at("picture", cloudbreak_source::unknown("art", id, art.keys().map(|id| &**id))).warning(),
            );
        }
    }
    let known = KnownIds::new(&files, Texts::read(&files.texts, &coverage, &mut faults), art.keys());
    let loader = Loader::new(known, faults);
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
    let (guns, groups, patterns) = (loader.table(), loader.table(), loader.patterns());
    loader.report_cycles(Kind::Group, Group::edges(&groups), "a group can't play itself; use Repeat");
    loader.report_idle_steps(&guns, &patterns);
    let content = Content {
        modes: loader.table(),
        difficulties: loader.table(),
        guns,
        pickups: loader.table(),
        paths: loader.table(),
        formations: loader.table(),
        stages: loader.table(),
        groups,
        bosses: loader.table(),
        missions: loader.table(),
        rewards: loader.table(),
        patterns,
        shot_speeds: shots.items.iter().map(|shot| shot.speed).collect(),
        shots,
        planes,
        art,
        animations,
        sceneries: loader.names(Kind::Scenery).iter().cloned().zip(loader.table::<Scenery>().items).collect(),
        music,
        sounds,
        texts: Texts::default(),
        fonts,
        warnings: Vec::new(),
        replacing_mods: files.replacing_mods.clone(),
        sources: loader.sources.into_inner(),
    };
    let mut faults = loader.faults.into_inner();
    faults.extend(loader.known.unsent_signals());
    drop_repeated_faults(&mut faults);
    faults.sort();
    faults.dedup();
    if faults.iter().any(Fault::is_error) {
        Err(faults)
    } else {
        Ok(Content { warnings: faults, texts: loader.known.texts, ..content })
    }
}

impl Files {
    /// The faults that show when one text file is read by itself, which takes a small part of the time of a load.
    pub fn faults_of(&self, path: &str) -> Vec<Fault> {
        let (mut faults, derived_art) =
            (Vec::new(), Vec::from_iter(self.art_options.keys().map(|key| key.1.as_str().into())));
        let own_language = self.texts.iter().find(|(_, file)| file.path == path).map(|(language, _)| language);
        let is_needed = |(language, _): &&(String, File)| language == ENGLISH || Some(language) == own_language;
        let fonts = if own_language.is_some() { ModFont::read_all(self, &mut faults) } else { Vec::new() };
        let texts = Texts::read(self.texts.iter().filter(is_needed), &Coverage::of(&fonts), &mut faults);
        let known = KnownIds::new(self, texts, derived_art.iter());
        let loader = Loader::new(known, faults);
        if let Some((key, file)) = self.by_id.iter().find(|(_, file)| file.path == path) {
            loader.text(key, file, |value, refs| match (key.0, &*file.extension) {
                (Kind::Pattern, "xml") => _ = bulletml::compile(value.report, 0),
                (Kind::Pattern, _) => _ = ron::compile(value, 0, refs),
                (kind, _) => checker(kind).into_iter().for_each(|reader| reader.read(value, refs)),
            });
        }
        let mut faults = loader.faults.into_inner();
        faults.retain(|fault| fault.file == path);
        faults.sort();
        faults.dedup();
        faults
    }
}

impl<'a> Loader<'a> {
    fn new(known: KnownIds<'a>, faults: Vec<Fault>) -> Self {
        let (files, extender) = (known.files, Extender::new(known.files));
        Self { files, known, extender, faults: RefCell::new(faults), sources: RefCell::default() }
    }

    fn names(&self, kind: Kind) -> &[Name] {
        self.known.names(kind)
    }

    fn of(&self, kind: Kind) -> impl Iterator<Item = (&Key, &File)> {
        self.files.by_id.iter().filter(move |(key, _)| key.0 == kind)
    }

    /// Reads a text file, with what it inherits. One that can't be decoded reads as empty, and only that is reported.
    /// For a file that isn't RON, `read` has only the value's report.
    fn text<T>(&self, key: &Key, file: &File, read: impl FnOnce(Value, &Refs) -> T) -> T {
        let decoded = file.bytes.as_ref().map(|bytes| decode(&file.path, bytes));
        let text = decoded.and_then(|text| text.map_err(|fault| self.faults.borrow_mut().push(fault)).ok());
        let report = Report::new(&file.path, text.as_deref().unwrap_or_default()).under(self.files.rules);
        let refs = Refs::new(&self.known);
        let parse = || self.extender.parse(key, file, &report, |name| _ = refs.find(key.0, name, &[]));
        let (node, bases) = (file.extension == "ron")
            .then(parse)
            .map_or((Node::broken(), Vec::new()), |whole| (whole.node, whole.bases));
        let (result, extends_at) = (read(Value::new(&node, &report), &refs), report.extends_at.get());
        if text.is_some() {
            self.faults.borrow_mut().extend(report.take());
        }
        if key.0.is_gameplay() {
            let (path, extension) = (file.path.clone(), file.extension.clone());
            let (text, is_from_mod) = (text.unwrap_or_default(), self.files.mod_names.contains_key(&file.layer));
            let own_id = bases.iter().take_while(|(base, _)| base == key);
            let replaced = own_id.filter_map(|&(_, base)| decode("", base?.bytes.as_ref()?).ok()).collect();
            let mut uses = refs.uses.into_inner();
            uses.extend(bases.into_iter().map(|(base, _)| base));
            let source = Source { path, extension, text, is_from_mod, extends_at, replaced, uses };
            self.sources.borrow_mut().insert(key.clone(), source);
        }
        result
    }

    fn table<T: OfKind + for<'v> Declared<'v>>(&self) -> Table<T> {
        let items =
            self.of(T::KIND).map(|(key, file)| self.text(key, file, |value, refs| T::read(value, refs))).collect();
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
                "ron" => self.text(key, file, written),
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
            items.push(self.text(key, file, |value, refs| {
                if file.extension == "xml" {
                    return bulletml::compile(value.report, program_index);
                }
                let (program, calls) = ron::compile(value, program_index, refs);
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
            self.faults.borrow_mut().push(source.fault(plane.parts[0].offset, cause).warning());
        }
    }

    /// Warns of a gun's pattern that has steps for a shot outside any `then`.
    fn report_idle_steps(&self, guns: &Table<GunKind>, patterns: &Table<Program>) {
        let (sources, used) = (self.sources.borrow(), guns.items.iter().filter_map(|gun| Some(gun.pattern?.0)));
        for index in BTreeSet::from_iter(used) {
            let Some(offset) = patterns.items.get(index as usize).and_then(|pattern| pattern.first_shot_step) else {
                continue;
            };
            let source = &sources[&(Kind::Pattern, patterns.names[index as usize].to_string())];
            let cause = "a gun runs this step, but it acts only on a shot; put it in the `then` of a step that fires";
            self.faults.borrow_mut().push(source.fault(offset, cause.into()).warning());
        }
    }

    fn report_cycles(&self, kind: Kind, edges: Vec<Edge>, rule: &str) {
        let sources = self.sources.borrow();
        for (edge, ring) in cycles::find(&edges) {
            let source = &sources[&(kind, self.names(kind)[edge.from.0 as usize].to_string())];
            self.faults.borrow_mut().push(source.fault(edge.offset, format!("a cycle, {ring}: {rule}")));
        }
    }
}
