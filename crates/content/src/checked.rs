//! Content that has been read and checked.

use std::collections::{BTreeMap, BTreeSet};

use cloudbreak_patterns::Program;
use cloudbreak_source::{Fault, Report};

use crate::files::BUILT_IN_FOLDER;
use crate::fonts::ModFont;
use crate::kind::{Key, Kind};
use crate::table::{Id, Name, Table};
use crate::{
    Animation, Art, BossKind, Difficulty, FlightPath, Formation, Group, GunKind, Mission, Mode, Music, PickupKind,
    PlaneKind, Reward, Scenery, ShotKind, Sound, Stage, Texts,
};

/// Checked content: all of the game's rules, art, sound and text.
pub struct Content {
    pub modes: Table<Mode>,
    pub difficulties: Table<Difficulty>,
    pub planes: Table<PlaneKind>,
    pub guns: Table<GunKind>,
    pub shots: Table<ShotKind>,
    pub pickups: Table<PickupKind>,
    pub paths: Table<FlightPath>,
    pub formations: Table<Formation>,
    pub stages: Table<Stage>,
    pub groups: Table<Group>,
    pub bosses: Table<BossKind>,
    pub missions: Table<Mission>,
    pub rewards: Table<Reward>,
    pub patterns: Table<Program>,
    /// Each shot kind's speed in units a second, indexed by id, for the interpreter.
    pub shot_speeds: Vec<f32>,
    /// Besides the files' ids, each frame of an animation is here, as `ID/NUMBER`.
    pub art: BTreeMap<Name, Art>,
    pub animations: BTreeMap<Name, Animation>,
    pub sceneries: BTreeMap<Name, Scenery>,
    pub sounds: BTreeMap<Name, Sound>,
    pub music: BTreeMap<Name, Music>,
    pub texts: Texts,
    pub fonts: Vec<ModFont>,
    pub warnings: Vec<Fault>,
    /// The name of each mod that replaces another's files, and the other's.
    pub replacing_mods: BTreeSet<(String, String)>,
    /// The files that affect the simulation.
    pub(crate) sources: BTreeMap<Key, Source>,
}

pub(crate) struct Source {
    pub path: String,
    pub extension: String,
    pub text: String,
    pub is_from_mod: bool,
    /// The offset of its `extends`.
    pub extends_at: usize,
    /// The texts of the files of its own id that it extends, the nearest first.
    pub replaced: Vec<String>,
    /// The files that it names.
    pub uses: BTreeSet<Key>,
}

impl Source {
    pub fn fault(&self, offset: usize, cause: String) -> Fault {
        let report = Report::new(&self.path, &self.text);
        report.extends_at.set(self.extends_at);
        report.place(offset, cause)
    }
}

impl Content {
    /// The ids of one kind, in order. For texts, these are the ids of the English messages.
    pub fn ids(&self, kind: Kind) -> Vec<&str> {
        let names: Vec<&Name> = match kind {
            Kind::Text => return self.texts.ids().collect(),
            Kind::Font => return self.fonts.iter().map(|font| &*font.id).collect(),
            Kind::Art => self.art.keys().filter(|name| !name.contains('/')).collect(),
            Kind::Scenery => self.sceneries.keys().collect(),
            Kind::Sound => self.sounds.keys().collect(),
            Kind::Reward => self.rewards.names.iter().collect(),
            Kind::Music => self.music.keys().collect(),
            _ => return self.sources.keys().filter(|key| key.0 == kind).map(|key| key.1.as_str()).collect(),
        };
        names.into_iter().map(|name| &**name).collect()
    }

    /// What the menus show or start: the modes, the ships that can be chosen, and the first stage.
    pub fn menu_roots(&self) -> impl Iterator<Item = Key> {
        let modes = self.modes.iter().map(|(_, name, _)| (Kind::Mode, name));
        let ships = self.planes.iter().filter(|(.., plane)| plane.selectable).map(|(_, name, _)| (Kind::Plane, name));
        let first = self.campaign().first().map(|stage| (Kind::Stage, self.stages.name(*stage)));
        modes.chain(ships).chain(first).map(|(kind, id)| (kind, id.to_string()))
    }

    /// The ids of one kind that these files name, or that those name which they lead to.
    pub fn used_by(&self, wanted: Kind, roots: impl IntoIterator<Item = Key>) -> BTreeSet<String> {
        let (mut seen, mut waiting) = (BTreeSet::new(), Vec::from_iter(roots));
        while let Some(key) = waiting.pop() {
            if seen.insert(key.clone()) {
                let scenery = self.sceneries.get(key.1.as_str()).filter(|_| key.0 == Kind::Scenery);
                let layers = scenery.into_iter().flat_map(|scenery| &scenery.layers);
                waiting.extend(layers.flat_map(|layer| &layer.art).map(|art| (Kind::Art, art.to_string())));
                waiting.extend(self.sources.get(&key).into_iter().flat_map(|source| source.uses.iter().cloned()));
            }
        }
        seen.into_iter().filter(|(kind, _)| *kind == wanted).map(|(_, id)| id).collect()
    }

    /// In order. Two contents with the same keys give each id the same index.
    pub fn gameplay_keys(&self) -> impl Iterator<Item = &Key> {
        self.sources.keys().filter(|(kind, _)| kind.is_gameplay())
    }

    /// The name and text of each file that a run started from `roots` can depend on.
    pub fn gameplay_files(&self, roots: impl IntoIterator<Item = Key>) -> BTreeMap<String, String> {
        let mut found = BTreeMap::new();
        let mut waiting: Vec<Key> = roots.into_iter().collect();
        while let Some(key) = waiting.pop() {
            let Some(source) = self.sources.get(&key) else { continue };
            let name = format!("{}/{}.{}", key.0.folder(), key.1, source.extension);
            if found.insert(name, source.text.clone()).is_none() {
                waiting.extend(source.uses.iter().cloned());
                for (depth, text) in (1..).zip(&source.replaced) {
                    found.insert(format!("{}/{depth}/{}.ron", key.0.folder(), key.1), text.clone());
                }
            }
        }
        found
    }

    /// The stages that have a place in the campaign, in that order.
    pub fn campaign(&self) -> Vec<Id<Stage>> {
        let mut stages: Vec<_> = self.stages.iter().filter_map(|(id, _, stage)| Some((stage.order?, id))).collect();
        stages.sort_by_key(|(order, _)| *order);
        stages.into_iter().map(|(_, id)| id).collect()
    }

    /// Whether a stage is flown only as a mission.
    pub fn is_of_a_mission(&self, stage: Id<Stage>) -> bool {
        let Stage { order, extra, .. } = self.stages[stage];
        order.is_none() && !extra && self.missions.items.iter().any(|mission| mission.stage == stage)
    }

    /// The campaign's stages, and then those that are flown alone.
    pub fn listed_stages(&self) -> Vec<Id<Stage>> {
        let alone = self.stages.iter().filter(|(id, _, stage)| stage.order.is_none() && !self.is_of_a_mission(*id));
        self.campaign().into_iter().chain(alone.map(|(id, ..)| id)).collect()
    }

    pub fn listed_missions(&self) -> Vec<Id<Mission>> {
        let mut missions: Vec<_> = self.missions.iter().map(|(id, ..)| id).collect();
        missions.sort_by_key(|id| self.missions[*id].order.unwrap_or(u32::MAX));
        missions
    }

    /// From the easiest.
    pub fn levels(&self) -> Vec<&Name> {
        let mut levels: Vec<_> = self.difficulties.iter().collect();
        levels.sort_by(|a, b| a.2.rank.total_cmp(&b.2.rank));
        levels.into_iter().map(|(_, name, _)| name).collect()
    }

    /// The mode in which the tools play a stage: the first that plays stages as they are written.
    pub fn campaign_mode(&self) -> Option<&Name> {
        let staged = self.modes.iter().filter(|(.., mode)| mode.stages && mode.endless.is_none());
        staged.min_by_key(|(.., mode)| (mode.order.is_none(), mode.order)).map(|(_, name, _)| name)
    }

    /// Whether a file that affects the simulation was read from a mod.
    pub fn is_from_mod(&self, kind: Kind, id: &str) -> bool {
        self.sources.get(&(kind, id.to_string())).is_some_and(|source| source.is_from_mod)
    }

    /// Whether any of these files, or of those that they lead to, is not compiled into the game.
    pub fn depends_on_a_mod(&self, roots: impl IntoIterator<Item = Key>) -> bool {
        let (mut seen, mut waiting) = (BTreeSet::new(), Vec::from_iter(roots));
        while let Some(key) = waiting.pop() {
            let Some(source) = self.sources.get(&key).filter(|_| seen.insert(key.clone())) else { continue };
            if !source.path.starts_with(BUILT_IN_FOLDER) {
                return true;
            }
            waiting.extend(source.uses.iter().cloned());
        }
        false
    }

    fn pattern_source(&self, pattern: Id<Program>) -> &Source {
        &self.sources[&(Kind::Pattern, self.patterns.name(pattern).to_string())]
    }

    /// The decoded text of a pattern's file.
    pub fn pattern_text(&self, pattern: Id<Program>) -> &str {
        &self.pattern_source(pattern).text
    }

    /// A fault that shows only when the pattern runs.
    pub fn pattern_fault(&self, pattern: Id<Program>, cause: impl ToString) -> Fault {
        let source = self.pattern_source(pattern);
        let is_code =
            |line: &&str| !["//", "<?", "<!"].iter().any(|c| line.trim().starts_with(c)) && !line.trim().is_empty();
        let start = source.text.split_inclusive('\n').take_while(|line| !is_code(line)).map(str::len).sum();
        source.fault(start, cause.to_string())
    }

    /// The file that an id was read from.
    pub fn path_of(&self, kind: Kind, id: &str) -> &str {
        self.sources.get(&(kind, id.to_string())).map_or("", |source| &source.path)
    }
}
