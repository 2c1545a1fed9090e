//! From one stage to the next: the tally, the story, and the change of scene.

use bevy::prelude::*;
use cloudbreak_content::TimelineEntry;

use super::progress::{InterludePage, Tally};
use super::track::Track;
use super::{Progress, StageStats, scene};
use crate::engine::clock::Clock;
use crate::engine::objects::{
    Controls, Cues, Life, Presentation, Queue, ScriptInputs, Scroll, Serial, Shot, Side, Spawn,
};
use crate::engine::run::{Outcome, Run};
use crate::engine::setup::{Setup, Start};

/// Ticks before the main button can skip a page, so that a late press meant for the Break doesn't.
const MIN_PAGE_TICKS: u32 = 60;
/// Room for the attacks of some hours of Endless, so that none allocates.
const RESERVED_ATTACKS: usize = 512;

pub(super) fn counts(run: &Run) -> [u64; 3] {
    [run.spawned.iter().sum(), run.killed.iter().sum(), run.hits_taken.into()]
}

/// Awards the stage's bonus, and resets its stats.
pub(super) fn tally(setup: &Setup, run: &mut Run, stats: &mut StageStats, cues: &mut Cues) -> InterludePage {
    let (rule, now) = (&setup.mode().interlude, counts(run));
    let [spawned, killed, hits] = [0, 1, 2].map(|n| now[n] - stats.before[n]);
    let kills = (killed * 100).checked_div(spawned).unwrap_or(0).min(100) as u32;
    let parts =
        [(kills, rule.kills_bonus), (stats.best_chain, rule.chain_bonus), (u32::from(hits == 0), rule.unhurt_bonus)];
    let bonus = parts.iter().map(|(count, each)| u64::from(*count) * u64::from(*each)).sum();
    let StageStats { best_chain, grazes, broken, .. } =
        std::mem::replace(stats, StageStats { before: now, ..default() });
    (run.score, run.extra_multiplier) = (run.score + bonus, 0);
    cues.sound(rule.sound.as_ref());
    InterludePage::Tally(Tally { kills, best_chain, grazes, broken, hits: hits as u32, bonus })
}

fn enter_stage(
    start: Start,
    setup: &Setup,
    progress: &mut Progress,
    (presentation, scroll): (&mut Presentation, &mut Scroll),
) {
    let id = setup.stages[start.stage];
    let stage = &setup.content.stages[id];
    scene::set_scenery_and_music(stage, setup, presentation);
    scene::catch_up(stage, start.beat, setup, scroll, Some(presentation));
    let tune = |entry: &TimelineEntry| if let TimelineEntry::Music(name) = entry { Some(name.clone()) } else { None };
    presentation.music =
        scene::entries_before(stage, start.beat, setup).filter_map(tune).last().or(presentation.music.take());
    (progress.stage, progress.main) = (start.stage, Track::main(start.beat.min(stage.timeline.beats.len()), false));
    (progress.checkpoint, progress.bookmarks) = (start, Vec::new());
    progress.reached.entry(setup.content.stages.name(id).to_string()).or_default();
}

pub(super) fn start_first_stage(
    setup: Res<Setup>,
    mut progress: ResMut<Progress>,
    (mut presentation, mut scroll): (ResMut<Presentation>, ResMut<Scroll>),
) {
    let options = &setup.options;
    enter_stage(options.start.clone().unwrap_or_default(), &setup, &mut progress, (&mut presentation, &mut scroll));
    presentation.fading = None;
    progress.attacks.reserve(RESERVED_ATTACKS);
    let from_the_top = options.stage.is_none() && options.start.is_none() && setup.mode().endless.is_none();
    progress.interlude = from_the_top.then_some((InterludePage::Story, 0));
}

pub(super) fn advance_interlude(
    (setup, clock): (Res<Setup>, Res<Clock>),
    (mut run, mut queue, mut scroll, mut inputs): (ResMut<Run>, ResMut<Queue>, ResMut<Scroll>, ResMut<ScriptInputs>),
    (mut progress, mut presentation): (ResMut<Progress>, ResMut<Presentation>),
    players: Query<(&Controls, &Life), Without<Shot>>,
    mut shots: Query<(&Shot, &mut Life)>,
) {
    run.are_guns_silent = progress.interlude.is_some() && setup.mode().interlude.silences_guns;
    let Some((interlude, since)) = progress.interlude else { return };
    shots.iter_mut().filter(|(shot, _)| shot.side == Side::Enemy).for_each(|(_, mut life)| life.end());
    let (rule, age) = (&setup.mode().interlude, clock.tick - since);
    let skipped = age >= MIN_PAGE_TICKS && players.iter().any(|(controls, life)| controls.tapped() && !life.is_dead());
    if !skipped && age < if interlude == InterludePage::Story { rule.story } else { rule.tally } {
        return;
    }
    let next = progress.stage + 1;
    if interlude == InterludePage::Story {
        (progress.interlude, progress.main.until) = (None, clock.tick);
        (progress.began, inputs.phase_start) = (clock.tick, clock.tick);
    } else if let Some(stage) = setup.stages.get(next) {
        let start = Start { stage: next, score: run.score, continues: progress.checkpoint.continues, ..default() };
        enter_stage(start, &setup, &mut progress, (&mut presentation, &mut scroll));
        progress.interlude = Some((InterludePage::Story, clock.tick));
        // A partner who was shot down flies again.
        let dead_seats = (0..setup.ships.len()).filter(|seat| run.hp[*seat] == 0);
        queue.spawns.extend(
            dead_seats.map(|seat| (Serial::default(), Spawn::Player(seat, setup.content.stages[*stage].power))),
        );
    } else {
        run.end(Outcome::Won, &clock);
    }
}
