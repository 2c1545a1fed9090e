//! What the editor runs: a stage, a mission or a mode, or else a small stage that is made to show one thing alone.

use std::sync::Arc;

use cloudbreak_authoring::{Library, RunFiles, SourceFile, quoted};
use cloudbreak_content::{Content, Key, Kind};

use crate::engine::setup::RunOptions;

/// The ids of such a stage's files. No mod's can be the same, since a file whose name starts so is passed over.
const STAND_IN: &str = "#alone";
const UNARMED: &str = "#unarmed";

#[derive(Clone, Default)]
pub(crate) struct Subject {
    pub options: RunOptions,
    /// What is shown alone.
    pub alone: Option<Key>,
    roots: Vec<Key>,
    stand_ins: Vec<Arc<SourceFile>>,
}

/// The options that play a file, if it is of a kind that is played. They keep the ship and the difficulty of `usual`.
pub(super) fn options_for(content: &Content, (kind, id): &Key, usual: &RunOptions) -> Option<RunOptions> {
    let staged = RunOptions::new(content.campaign_mode().map_or("", |mode| mode), 0);
    match kind {
        Kind::Stage => Some(RunOptions {
            stage: Some(id.clone()),
            ship: usual.ship.clone(),
            difficulty: usual.difficulty.clone(),
            ..staged
        }),
        Kind::Mission => Some(RunOptions { mission: Some(id.clone()), ..staged }),
        Kind::Mode => Some(RunOptions::new(id, 0)),
        _ => None,
    }
}

impl Subject {
    pub fn of_run(content: &Content, options: RunOptions) -> Self {
        let RunOptions { mode, stage, mission, ship, second_ship, difficulty, .. } = options.clone();
        let has_stages = content.modes.find(&mode).map_or(true, |mode| content.modes[mode].stages);
        let campaign = content.campaign().into_iter().filter(|_| has_stages && stage.is_none() && mission.is_none());
        let mut roots: Vec<_> = campaign.map(|stage| (Kind::Stage, content.stages.name(stage).to_string())).collect();
        let named = [
            (Kind::Mode, Some(mode)),
            (Kind::Stage, stage),
            (Kind::Mission, mission),
            (Kind::Plane, ship),
            (Kind::Plane, second_ship),
            (Kind::Difficulty, difficulty),
        ];
        roots.extend(named.into_iter().filter_map(|(kind, id)| Some((kind, id?))));
        Self { options, roots, ..Self::default() }
    }

    /// One thing by itself, if it can be seen so.
    pub(super) fn of_one(content: &Content, file: &SourceFile, usual: &RunOptions) -> Option<Self> {
        let (key, id, own) = (file.key()?, quoted(&file.id), quoted(STAND_IN));
        let mut options = options_for(content, &(Kind::Stage, STAND_IN.into()), usual)?;
        let mode = &content.modes[content.modes.find(&options.mode).ok()?];
        let ship = options.ship.clone().unwrap_or(content.planes.name(mode.ship).to_string());
        let is_ship =
            key.0 == Kind::Plane && content.planes.find(&file.id).is_ok_and(|plane| content.planes[plane].selectable);
        let stage = |fields: &str, entry: String| (Kind::Stage, format!("({fields} timeline: [{entry}, Wait(6)])"));
        let wave = |fields: String| stage("", format!("Wave({fields})"));
        let plane = |fields: String| (Kind::Plane, format!(r#"(art: "stand-in", size: (40, 40), {fields})"#));
        let hovering = || (Kind::Path, "(legs: [Hold(20), Move(by: (0, 400), time: 1)])".to_string());
        let armed = |gun: &str| {
            vec![wave(format!("plane: {own}, path: {own}, y: 190")), plane(format!("gun: {gun}")), hovering()]
        };
        let gun = |fields: String| (Kind::Gun, format!("({fields}, reload: 1, delay: 0.1)"));
        let files = match key.0 {
            Kind::Plane if is_ship => vec![stage("", "Wait(10)".into())],
            Kind::Plane => vec![wave(format!("plane: {id}, path: {own}, y: 150")), hovering()],
            Kind::Gun => armed(&id),
            Kind::Pattern => [armed(&own), vec![gun(format!(r#"shot: "pellet", pattern: {id}"#))]].concat(),
            Kind::Shot => [
                armed(&own),
                vec![gun(format!("shot: {id}, pattern: {own}")), (Kind::Pattern, "[Ring(count: 9)]".into())],
            ]
            .concat(),
            Kind::Path => vec![wave(format!("plane: {own}, path: {id}, y: 300")), plane(String::new())],
            Kind::Formation => vec![wave(format!("plane: {own}, formation: {id}, y: 250")), plane("speed: 60".into())],
            Kind::Pickup => vec![wave(format!("plane: {own}, drop: {id}, y: 200")), plane(String::new())],
            Kind::Group => vec![stage("", format!("Group({id})"))],
            Kind::Boss => vec![stage("", format!("Boss({id})"))],
            Kind::Scenery => vec![stage(&format!("scenery: {id},"), "Wait(30)".into())],
            _ => return None,
        };
        let source = |(kind, text): (Kind, String), id| {
            Arc::new(SourceFile::new(&format!("{id}.ron"), Some(kind), id, text.as_bytes()))
        };
        let mut stand_ins: Vec<_> = files.into_iter().map(|file| source(file, STAND_IN)).collect();
        if is_ship {
            options.ship = Some(file.id.clone());
        } else if !matches!(key.0, Kind::Boss | Kind::Pickup | Kind::Group) {
            let text =
                format!("(extends: {}, gun: None, guns: [], upgrades: [], focus_guns: [], wingmen: [])", quoted(&ship));
            stand_ins.push(source((Kind::Plane, text), UNARMED));
            options.ship = Some(UNARMED.into());
        }
        Some(Self { alone: Some(key), stand_ins, ..Self::of_run(content, options) })
    }

    pub fn files(&self, library: &Library) -> RunFiles {
        RunFiles::gather(library, &self.roots, &self.stand_ins)
    }

    pub(super) fn is_unarmed(&self) -> bool {
        self.options.ship.as_deref() == Some(UNARMED)
    }

    pub(super) fn title(&self) -> &str {
        let RunOptions { mode, stage, mission, .. } = &self.options;
        self.alone.as_ref().map(|(_, id)| id).or(mission.as_ref()).or(stage.as_ref()).unwrap_or(mode)
    }
}
