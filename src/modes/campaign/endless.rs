//! Endless: rounds of the stages' sections, in an order that the seed chooses, each round ending in a boss.

use std::collections::BTreeSet;
use std::ops::Range;

use cloudbreak_content::{Content, Endless, Id, Timeline, TimelineEntry};

use super::Progress;
use super::progress::Section;
use super::scene::{catch_up, set_scenery_and_music};
use super::track::Track;
use crate::engine::Dice;
use crate::engine::objects::{Presentation, Scroll};
use crate::engine::run::Run;
use crate::engine::setup::Setup;
use crate::platform;

/// For a daily mode: today's UTC date, as in 20261225.
pub(crate) fn daily_seed(content: &Content, mode: &str) -> Option<u64> {
    content.modes.find(mode).is_ok_and(|mode| content.modes[mode].daily).then(platform::time::utc_date)
}

/// A timeline, cut at its bookmarks.
fn sections(timeline: &Timeline) -> Vec<Range<usize>> {
    let starts_section =
        |index: &usize| *index == 0 || matches!(timeline.entry(*index), Some(TimelineEntry::Bookmark(_)));
    let cuts: Vec<_> = (0..timeline.beats.len()).filter(starts_section).chain([timeline.beats.len()]).collect();
    cuts.windows(2).map(|ends| ends[0]..ends[1]).collect()
}

/// Whether an entry would look wrong over another stage's scenery. `seen` has the groups that have been looked into.
fn needs_own_scenery(entry: &TimelineEntry, content: &Content, seen: &mut BTreeSet<u32>) -> bool {
    let mut waiting = vec![entry];
    while let Some(entry) = waiting.pop() {
        match entry {
            TimelineEntry::Wave(wave) if content.planes[wave.plane].ground => return true,
            TimelineEntry::Scenery(_) | TimelineEntry::Landmark(_) => return true,
            TimelineEntry::Group(call) if call.plane.is_some_and(|plane| content.planes[plane].ground) => return true,
            TimelineEntry::Group(call) if seen.insert(call.group) => {
                waiting.extend(content.groups[Id::new(call.group)].timeline.entries().map(|(_, entry)| entry));
            }
            _ => {}
        }
    }
    false
}

/// A section that can be chosen.
pub(super) struct Choice {
    /// Its index among the run's stages.
    stage: usize,
    entries: Range<usize>,
    has_boss: bool,
    has_last_boss: bool,
    needs_own_stage: bool,
}

/// Those of all the run's stages, in order.
pub(super) fn choices(setup: &Setup) -> Vec<Choice> {
    let (content, mut choices) = (&setup.content, Vec::new());
    for (stage, timeline) in setup.stages.iter().map(|id| &content.stages[*id].timeline).enumerate() {
        for entries in sections(timeline) {
            let (mut own, mut seen) = (entries.clone().filter_map(|index| timeline.entry(index)), BTreeSet::new());
            let has_boss = own.clone().any(|entry| matches!(entry, TimelineEntry::Boss(_)));
            let needs_own_stage = has_boss || own.any(|entry| needs_own_scenery(entry, content, &mut seen));
            let has_last_boss = has_boss && entries.end == timeline.beats.len();
            choices.push(Choice { stage, entries, has_boss, has_last_boss, needs_own_stage });
        }
    }
    choices
}

pub(super) fn next_section(
    (rule, choices): (&Endless, &[Choice]),
    (setup, tick): (&Setup, u32),
    dice: &mut Dice,
    (progress, run): (&mut Progress, &mut Run),
    (presentation, scroll): (&mut Presentation, &mut Scroll),
) {
    let (content, mut last) = (&setup.content, progress.section.take());
    let number = last.as_ref().map_or(0, |last| last.number + 1);
    let (round, place) = (number / rule.round_length(), number % rule.round_length());
    let is_finale = rule.finale.is_some_and(|finale| tick >= finale);
    let none_played = || Vec::with_capacity(rule.finale.map_or(0, |_| choices.len()));
    let mut played = last.as_mut().map_or_else(none_played, |last| std::mem::take(&mut last.played));
    // Each round unlocks one more stage, so the first rounds are easy.
    let unlocked = setup.stages.len().min((round + rule.stages) as usize);
    let theme_stage = match &last {
        Some(last) if place > 0 => last.theme_stage,
        Some(last) if unlocked > 1 => (last.theme_stage + 1 + dice.below(unlocked - 1)) % unlocked,
        _ => dice.below(unlocked),
    };
    if place == 0 {
        set_scenery_and_music(&content.stages[setup.stages[theme_stage]], setup, presentation);
    }
    // Ranks sections rather than filtering them, since a mod's stages may have no boss or only one section.
    let mismatches = |&Choice { stage, ref entries, has_boss, has_last_boss, needs_own_stage }: &Choice| {
        let repeat = stage == progress.stage && last.as_ref().is_some_and(|last| last.entries == *entries);
        let is_out_of_turn = if is_finale { !has_last_boss } else { has_boss != (place == rule.sections) };
        (needs_own_stage && stage != theme_stage, is_out_of_turn, repeat || played.contains(&(stage, entries.start)))
    };
    let open = choices.iter().filter(|choice| choice.stage < unlocked);
    let fewest = open.clone().map(mismatches).min();
    let mut best = open.filter(|choice| Some(mismatches(choice)) == fewest);
    let chosen = best.nth(dice.below(best.clone().count())).expect("the theme's stage has a section");
    let (stage, entries) = (chosen.stage, chosen.entries.clone());
    catch_up(
        &content.stages[setup.stages[stage]],
        entries.start,
        setup,
        scroll,
        (stage == theme_stage).then_some(presentation),
    );
    progress.main = Track { until: progress.main.until, ..Track::main(entries.start, dice.below(2) == 1) };
    progress.stage = stage;
    progress.bookmarks.clear();
    progress.beside.clear();
    played.extend(rule.finale.map(|_| (stage, entries.start)));
    progress.section = Some(Section { number, entries, theme_stage, is_finale, played });
    run.rank = (setup.rank + rule.rank_step * f64::from(number)).min(rule.most_rank.max(setup.rank));
    run.toughness = rule.toughness_step.saturating_mul(number);
}
