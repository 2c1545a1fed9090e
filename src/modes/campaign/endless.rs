//! Endless: rounds of the stages' sections, in an order that the seed chooses, each round ending in a boss.

use std::ops::Range;

use cloudbreak_content::{Content, Endless, TimelineEntry};

use super::Progress;
use super::interlude::set_scenery_and_music;
use super::progress::Section;
use crate::engine::Dice;
use crate::engine::objects::Presentation;
use crate::engine::run::Run;
use crate::engine::setup::Setup;
use crate::platform;

/// For a daily mode: today's UTC date, as in 20261225.
pub(crate) fn daily_seed(content: &Content, mode: &str) -> Option<u64> {
    content.modes.find(mode).is_ok_and(|mode| content.modes[mode].daily).then(platform::time::utc_date)
}

/// A timeline, cut at its bookmarks.
fn sections(timeline: &[TimelineEntry]) -> Vec<Range<usize>> {
    let starts =
        (0..timeline.len()).filter(|index| *index == 0 || matches!(timeline[*index], TimelineEntry::Bookmark(_)));
    let cuts: Vec<_> = starts.chain([timeline.len()]).collect();
    cuts.windows(2).map(|ends| ends[0]..ends[1]).collect()
}

pub(super) fn next_section(
    rule: &Endless,
    setup: &Setup,
    dice: &mut Dice,
    (progress, run, presentation): (&mut Progress, &mut Run, &mut Presentation),
) {
    let (content, last) = (&setup.content, progress.section.take());
    let number = last.as_ref().map_or(0, |last| last.number + 1);
    let (round, place) = (number / (rule.sections + 1), number % (rule.sections + 1));
    // Each round unlocks one more stage, so the first rounds are easy.
    let unlocked = setup.stages.len().min(round as usize + 2);
    let theme_stage = match &last {
        Some(last) if place > 0 => last.theme_stage,
        Some(last) if unlocked > 1 => (last.theme_stage + 1 + dice.below(unlocked - 1)) % unlocked,
        _ => dice.below(unlocked),
    };
    if place == 0 {
        set_scenery_and_music(&content.stages[setup.stages[theme_stage]], setup, presentation);
    }
    let mut choices = Vec::new();
    for (stage, timeline) in setup.stages[..unlocked].iter().map(|id| &content.stages[*id].timeline).enumerate() {
        for entries in sections(timeline) {
            let has = |wanted: &dyn Fn(&TimelineEntry) -> bool| timeline[entries.clone()].iter().any(wanted);
            let boss = has(&|entry| matches!(entry, TimelineEntry::Boss(_)));
            let needs_own_stage =
                boss || has(&|entry| matches!(entry, TimelineEntry::Wave(wave) if content.planes[wave.plane].ground));
            let repeat = stage == progress.stage && last.as_ref().is_some_and(|last| last.entries == entries);
            // Ranks sections rather than filtering them, since a mod's stages may have no boss or only one section.
            choices.push((
                (needs_own_stage && stage != theme_stage, boss != (place == rule.sections), repeat),
                stage,
                entries,
            ));
        }
    }
    let best = choices.iter().map(|(mismatches, ..)| *mismatches).min();
    choices.retain(|(mismatches, ..)| Some(*mismatches) == best);
    let (_, stage, entries) = choices.swap_remove(dice.below(choices.len()));
    (progress.stage, progress.next_entry, progress.bookmarks) = (stage, entries.start, Vec::new());
    progress.section = Some(Section { number, entries, mirrored: dice.below(2) == 1, theme_stage });
    run.rank = (setup.rank + rule.rank_step * f64::from(number)).min(rule.most_rank.max(setup.rank));
    run.toughness = rule.toughness_step.saturating_mul(number);
}
