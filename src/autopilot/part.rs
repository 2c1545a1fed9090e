//! The parts of a stage that the tools name: its sections and its bosses' attacks.

use bevy::prelude::*;
use cloudbreak_content::{BossKind, Id, TimelineEntry};
use serde::{Deserialize, Serialize};

use crate::engine::setup::Setup;
use crate::modes::campaign::Progress;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Part {
    /// By the entry of its bookmark, unless it comes before the first.
    Section(Option<usize>),
    /// With its phase and its place in the timeline.
    Attack(Id<BossKind>, usize, usize),
}

impl Part {
    /// The part that is being flown. There is none once the stage is over.
    pub fn current(world: &World) -> Option<Self> {
        let (progress, bosses) = (world.resource::<Progress>(), &world.resource::<Setup>().content.bosses);
        let attack = progress.boss_phase().filter(|(boss, phase)| *phase < bosses[*boss].phases.len());
        let section = Self::Section(progress.bookmarks.last().map(|(entry, _)| *entry));
        progress
            .interlude
            .is_none()
            .then(|| attack.map_or(section, |(boss, phase)| Self::Attack(boss, phase, progress.next_beat())))
    }

    /// Whether this part is over for good, once `current` is being flown. A section goes on after a boss.
    pub fn is_over_at(self, current: Self) -> bool {
        self != current && !matches!((self, current), (Self::Section(_), Self::Attack(..)))
    }

    pub fn kind(self) -> &'static str {
        if matches!(self, Self::Section(_)) { "section" } else { "attack" }
    }

    /// The names that it goes by. The first is the one that is shown.
    pub fn names(self, setup: &Setup) -> Vec<String> {
        let content = &setup.content;
        match self {
            Self::Section(entry) => {
                let entry = entry.and_then(|entry| content.stages[*setup.stages.first()?].timeline.entry(entry));
                vec![if let Some(TimelineEntry::Bookmark(name)) = entry { name.to_string() } else { "start".into() }]
            }
            Self::Attack(boss, phase, _) => {
                let own = content.bosses[boss].phases[phase].name.iter().map(|name| name.to_string());
                own.chain([format!("{}-{}", content.bosses.name(boss), phase + 1)]).collect()
            }
        }
    }
}
