//! Endless: rounds of the stages' sections, in an order that the seed chooses, each round ending in a boss.

use std::ops::Range;

use cloudbreak_content::{Content, Endless, TimelineEntry};

use super::Progress;
use super::interlude::set_the_scene;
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
    let starts = (0..timeline.len()).filter(|beat| *beat == 0 || matches!(timeline[*beat], TimelineEntry::Bookmark(_)));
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
    // Each round opens one more stage, so the first are gentle.
    let open = setup.stages.len().min(round as usize + 2);
    let home = match &last {
        Some(last) if place > 0 => last.home,
        Some(last) if open > 1 => (last.home + 1 + dice.below(open - 1)) % open,
        _ => dice.below(open),
    };
    if place == 0 {
        set_the_scene(&content.stages[setup.stages[home]], setup, presentation);
    }
    let mut choices = Vec::new();
    for (stage, timeline) in setup.stages[..open].iter().map(|id| &content.stages[*id].timeline).enumerate() {
        for beats in sections(timeline) {
            let has = |wanted: &dyn Fn(&TimelineEntry) -> bool| timeline[beats.clone()].iter().any(wanted);
            let boss = has(&|beat| matches!(beat, TimelineEntry::Boss(_)));
            let rooted =
                boss || has(&|beat| matches!(beat, TimelineEntry::Wave(wave) if content.planes[wave.plane].ground));
            let repeat = stage == progress.stage && last.as_ref().is_some_and(|last| last.beats == beats);
            // The least unsuitable will do, since a mod's stages may have no boss or only one section.
            choices.push(((rooted && stage != home, boss != (place == rule.sections), repeat), stage, beats));
        }
    }
    let best = choices.iter().map(|(flaws, ..)| *flaws).min();
    choices.retain(|(flaws, ..)| Some(*flaws) == best);
    let (_, stage, beats) = choices.swap_remove(dice.below(choices.len()));
    (progress.stage, progress.beat, progress.bookmarks) = (stage, beats.start, Vec::new());
    progress.section = Some(Section { number, beats, mirrored: dice.below(2) == 1, home });
    run.rank = (setup.rank + rule.rank_step * f64::from(number)).min(rule.most_rank.max(setup.rank));
    run.toughness = rule.toughness_step.saturating_mul(number);
}
