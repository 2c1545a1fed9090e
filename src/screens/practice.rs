//! What practice can choose: the stage, the place to start, the power and the speed.

use bevy::prelude::*;
use cloudbreak_content::{BossKind, Content, Id, Kind, Name, Stage, TimelineEntry, is_among};

use super::menu::choose;
use crate::engine::setup::{RunOptions, Start};
use crate::engine::space::Bounds;
use crate::modes::campaign::section_text;
use crate::save::Saves;
use crate::ui::{Ui, row};

/// In percent.
const SPEEDS: [u32; 6] = [100, 50, 60, 70, 80, 90];

/// Each is a place in its list, where the first is the stage's own.
#[derive(Default)]
pub(super) struct Practice {
    start: usize,
    power: usize,
    speed: usize,
}

/// Whether a stage may be practised: the first, one that has been reached, a mod's, or one that is flown alone.
pub(super) fn is_open(content: &Content, saves: &Saves, stage: Id<Stage>) -> bool {
    let (name, Stage { order, extra, .. }) = (content.stages.name(stage), &content.stages[stage]);
    saves.progress.reached.contains_key(&**name)
        || content.is_from_mod(Kind::Stage, name)
        || content.campaign().first() == Some(&stage)
        || (order.is_none() && (!extra || saves.has_clean_clear()))
}

/// Whether the player has come to a boss's phase.
pub(super) fn has_met(content: &Content, saves: &Saves, stage: &str, (boss, phase): (Id<BossKind>, usize)) -> bool {
    let seen = saves.progress.reached.get(stage).and_then(|bosses| bosses.get(&**content.bosses.name(boss)));
    let own = &content.bosses[boss].phases[phase];
    let is_logged = own.name.as_ref().is_some_and(|name| saves.logbook.attacks.contains_key(&**name));
    // A phase of some difficulties may have been passed over.
    is_logged || (seen.is_some_and(|seen| phase < *seen) && (own.difficulties.is_none() || own.name.is_none()))
}

/// A stage's beginning, its sections, and each boss phase that has been met, with their names.
fn starts(ui: &Ui, saves: &Saves, options: &RunOptions) -> Vec<(String, Start)> {
    let (content, mut starts) = (&ui.loaded_content, vec![(ui.translate("from-the-start"), Start::default())]);
    let Some(id) = options.stage.as_ref().and_then(|stage| content.stages.find(stage).ok()) else { return starts };
    let (stage, name) = (&content.stages[id], content.stages.name(id));
    let level = options.difficulty.as_ref().and_then(|level| content.difficulties.find(level).ok());
    for (beat, entry) in stage.timeline.entries() {
        match entry {
            TimelineEntry::Bookmark(bookmark) if beat > 0 => {
                let title = ui.try_translate(&section_text(name, bookmark)).unwrap_or_else(|| bookmark.to_string());
                starts.push((title, Start { beat, ..default() }));
            }
            TimelineEntry::Boss(boss) => {
                let is_last = stage.bosses().last().is_some_and(|(last, _)| last == beat);
                let unnamed = if is_last { "boss-phase" } else { "mid-boss-phase" };
                for (phase, own) in content.bosses[*boss].phases.iter().enumerate() {
                    let title = own.name.as_ref().map(|name| ui.translate(name));
                    let title = title.unwrap_or_else(|| ui.translate_with(unnamed, &[("phase", &(phase + 1))]));
                    if is_among(&own.difficulties, level) && has_met(content, saves, name, (*boss, phase)) {
                        starts.push((title, Start { beat, phase, ..default() }));
                    }
                }
            }
            _ => {}
        }
    }
    starts
}

impl Practice {
    /// Draws three rows, and sets the stage and the start of `options`.
    pub fn choose(&mut self, ui: &mut Ui, [stage, start, aids]: [Bounds; 3], saves: &Saves, options: &mut RunOptions) {
        let content = ui.loaded_content.0.clone();
        let open = content.listed_stages().into_iter().filter(|stage| is_open(&content, saves, *stage));
        let (names, before): (Vec<&Name>, _) =
            (open.map(|stage| content.stages.name(stage)).collect(), options.stage.clone());
        choose(ui, stage, ("stage", "stage"), &names, None, &mut options.stage);
        let (mut starts, label) = (starts(ui, saves, options), ui.translate("start-at"));
        self.start = if options.stage == before { self.start.min(starts.len() - 1) } else { 0 };
        ui.chooser(start, &label, &starts[self.start].0, &mut self.start, starts.len());

        let ship = options.ship.as_ref().and_then(|ship| content.planes.find(ship).ok());
        let (levels, [power, speed]) =
            (1 + ship.map_or(0, |ship| content.planes[ship].highest_power()) as usize, row(aids));
        self.power = self.power.min(levels);
        let text = match self.power {
            0 => ui.translate("usual-power"),
            level => ui.translate_with("power-level", &[("value", &level)]),
        };
        ui.chooser(power, "", &text, &mut self.power, levels + 1);
        let text = ui.translate_with("speed-percent", &[("value", &SPEEDS[self.speed])]);
        ui.chooser(speed, "", &text, &mut self.speed, SPEEDS.len());
        let (power, speed) =
            ((self.power as u32).checked_sub(1), Some(SPEEDS[self.speed]).filter(|speed| *speed < 100));
        options.start = Some(Start { power, speed, ..starts.swap_remove(self.start).1 });
    }
}
