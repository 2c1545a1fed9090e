//! Everything that the game is made of, read from a stack of folders and checked.

mod arcade;
mod art;
mod course;
mod cycles;
mod files;
mod loader;
mod modes;
mod music;
mod paths;
mod planes;
mod scenery;
mod sounds;
mod stages;
mod table;
mod text;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use arcade::{Break, Chain, Endless, FULL_METER, Interlude};
pub(crate) use art::Art;
pub(crate) use course::{Course, Movers};
pub(crate) use files::{Files, Kind, Stack};
pub(crate) use modes::{BroadPhase, Mode, Steering};
pub(crate) use music::{Instrument, Music, Tune, Voice};
pub(crate) use paths::{FlightPath, Formation};
pub(crate) use planes::{Gift, GunKind, PickupKind, PlaneKind, ShotKind};
pub(crate) use scenery::{Rgba, Scenery};
pub(crate) use sounds::{Layer, Recording, Sound, Waveform};
pub(crate) use stages::{Beat, BossKind, Difficulty, Stage, Wave};
pub(crate) use table::{Id, Table};
pub(crate) use text::Texts;

use crate::patterns::{Program, TICKS_PER_SECOND};
use crate::source::Fault;

/// The id of a picture, a sound, a scenery or a text. These play no part in the simulation, so they
/// are looked up by name, and one that is missing does no harm.
pub(crate) type Name = Arc<str>;

/// A file's folder and id.
pub(crate) type Key = (Kind, String);

/// Checked content: all of the game's rules, art, sound and text.
pub struct Content {
    pub(crate) modes: Table<Mode>,
    pub(crate) difficulties: Table<Difficulty>,
    pub(crate) planes: Table<PlaneKind>,
    pub(crate) guns: Table<GunKind>,
    pub(crate) shots: Table<ShotKind>,
    pub(crate) pickups: Table<PickupKind>,
    pub(crate) paths: Table<FlightPath>,
    pub(crate) formations: Table<Formation>,
    pub(crate) stages: Table<Stage>,
    pub(crate) bosses: Table<BossKind>,
    pub(crate) patterns: Table<Program>,
    /// Each shot kind's speed, as the interpreter wants it.
    pub(crate) shot_speeds: Vec<f32>,
    pub(crate) art: BTreeMap<Name, Art>,
    pub(crate) sceneries: BTreeMap<Name, Scenery>,
    pub(crate) sounds: BTreeMap<Name, Sound>,
    pub(crate) music: BTreeMap<Name, Music>,
    pub(crate) texts: Texts,
    pub(crate) warnings: Vec<Fault>,
    /// The files that bear on the simulation.
    sources: BTreeMap<Key, Source>,
}

struct Source {
    path: String,
    extension: String,
    text: String,
    uses: BTreeSet<Key>,
}

impl Content {
    /// The content that is compiled into the game.
    #[expect(clippy::missing_panics_doc, reason = "a test checks the built-in content")]
    pub fn built_in() -> Self {
        Self::read(Stack::default().files()).unwrap_or_else(|faults| panic!("{}", faults[0]))
    }

    /// The built-in content with the given mod folders laid over it, in order.
    ///
    /// # Errors
    /// Every fault that was found, if any is an error.
    pub fn load<P: AsRef<Path>>(mods: impl IntoIterator<Item = P>) -> Result<Self, Vec<Fault>> {
        let mods = mods.into_iter().map(|folder| PathBuf::from(folder.as_ref())).collect();
        Self::read(Stack { mods, ..Stack::default() }.files())
    }

    pub(crate) fn read(files: Files) -> Result<Self, Vec<Fault>> {
        loader::load(files)
    }

    /// What is left of a stack without its faulty files, and without those that need them.
    pub(crate) fn salvage(stack: &Stack, faults: &[Fault]) -> Option<Self> {
        let errors =
            |faults: &[Fault]| faults.iter().filter(|fault| fault.is_error()).map(|fault| fault.file.clone()).collect();
        let mut left_out: BTreeSet<String> = errors(faults);
        // Each round follows one more link from file to file.
        for _ in 0..8 {
            match Self::read(stack.files_without(&left_out)) {
                Ok(content) => return Some(content),
                Err(faults) => left_out.append(&mut errors(&faults)),
            }
        }
        None
    }

    /// The name and text of each file that a run started from `roots` can depend on.
    pub(crate) fn gameplay_files(&self, roots: impl IntoIterator<Item = Key>) -> BTreeMap<String, String> {
        let mut found = BTreeMap::new();
        let mut waiting: Vec<Key> = roots.into_iter().collect();
        while let Some(key) = waiting.pop() {
            let Some(source) = self.sources.get(&key) else { continue };
            let name = format!("{}/{}.{}", key.0.folder(), key.1, source.extension);
            if found.insert(name, source.text.clone()).is_none() {
                waiting.extend(source.uses.iter().cloned());
            }
        }
        found
    }

    /// The stages that have a place in the campaign, in that order.
    pub(crate) fn campaign(&self) -> Vec<Id<Stage>> {
        let mut stages: Vec<_> = self.stages.iter().filter_map(|(id, _, stage)| Some((stage.order?, id))).collect();
        stages.sort_by_key(|(order, _)| *order);
        stages.into_iter().map(|(_, id)| id).collect()
    }

    fn pattern_source(&self, pattern: Id<Program>) -> &Source {
        &self.sources[&(Kind::Pattern, self.patterns.name(pattern).to_string())]
    }

    /// The decoded text of a pattern's file.
    pub(crate) fn pattern_text(&self, pattern: Id<Program>) -> &str {
        &self.pattern_source(pattern).text
    }

    /// A fault that shows only when the pattern runs.
    pub(crate) fn pattern_fault(&self, pattern: Id<Program>, cause: impl ToString) -> Fault {
        let source = self.pattern_source(pattern);
        let is_code =
            |line: &&str| !["//", "<?", "<!"].iter().any(|c| line.trim().starts_with(c)) && !line.trim().is_empty();
        let start = source.text.split_inclusive('\n').take_while(|line| !is_code(line)).map(str::len).sum();
        Fault::at(&source.path, &source.text, start, cause.to_string())
    }

    /// The file that an id was read from.
    pub(crate) fn path_of(&self, kind: Kind, id: &str) -> &str {
        self.sources.get(&(kind, id.to_string())).map_or("", |source| &source.path)
    }
}

/// The nearest whole number of ticks.
pub(crate) fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

pub(crate) fn seconds(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

/// FNV-1a: a fingerprint that is the same on every platform and in every release.
pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(*byte)).wrapping_mul(0x0100_0000_01b3))
}
