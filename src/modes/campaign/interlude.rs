//! From one stage to the next: the tally, the story, and the change of scene.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Ledger, Progress};
use crate::content::{Beat, Name, Stage};
use crate::engine::clock::Clock;
use crate::engine::objects::{Backdrop, Controls, Cues, Life, Queue, Serial, Shot, Side, Spawn};
use crate::engine::run::{Outcome, Run, Setup, Start};

/// Seconds in which one scenery fades into the next.
const FADE: f32 = 2.5;
/// Ticks before the main button turns the page, so that a late Break doesn't.
const PATIENCE: u32 = 60;

/// What is shown while no stage is being played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Rest {
    Tally(Tally),
    /// Of the stage to come.
    Story,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tally {
    /// The percentage of enemies shot down.
    pub kills: u32,
    pub best_chain: u32,
    pub grazes: u32,
    pub broken: u32,
    pub hits: u32,
    pub bonus: u64,
}

fn counts(run: &Run) -> [u64; 3] {
    [run.spawned.iter().sum(), run.killed.iter().sum(), run.hits_taken.into()]
}

/// Closes the stage's ledger, and pays its bonus.
pub(super) fn tally(setup: &Setup, run: &mut Run, ledger: &mut Ledger, cues: &mut Cues) -> Rest {
    let (rule, now) = (&setup.mode().interlude, counts(run));
    let [spawned, killed, hits] = [0, 1, 2].map(|n| now[n] - ledger.before[n]);
    let kills = (killed * 100).checked_div(spawned).unwrap_or(0).min(100) as u32;
    let parts =
        [(kills, rule.kills_bonus), (ledger.best_chain, rule.chain_bonus), (u32::from(hits == 0), rule.unhurt_bonus)];
    let bonus = parts.iter().map(|(count, each)| u64::from(*count) * u64::from(*each)).sum();
    let Ledger { best_chain, grazes, broken, .. } = std::mem::replace(ledger, Ledger { before: now, ..default() });
    (run.score, run.boost) = (run.score + bonus, 0);
    cues.sound(rule.sound.as_ref());
    Rest::Tally(Tally { kills, best_chain, grazes, broken, hits: hits as u32, bonus })
}

pub(super) fn set_the_scene(stage: &Stage, setup: &Setup, backdrop: &mut Backdrop) {
    let own = |stage: &Option<Name>, mode: &Option<Name>| stage.clone().or(mode.clone());
    let last = std::mem::replace(&mut backdrop.scenery, own(&stage.scenery, &setup.mode().scenery));
    backdrop.fading = last.filter(|last| Some(last) != backdrop.scenery.as_ref()).map(|last| (last, 1.0));
    backdrop.music = own(&stage.music, &setup.mode().music);
}

pub(super) fn fade_scenery(clock: Res<Clock>, mut backdrop: ResMut<Backdrop>) {
    backdrop.fading.take_if(|(_, left)| {
        *left -= clock.movement_seconds() / FADE;
        *left <= 0.0
    });
}

fn enter(start: Start, setup: &Setup, progress: &mut Progress, backdrop: &mut Backdrop) {
    let id = setup.stages[start.stage];
    let stage = &setup.content.stages[id];
    set_the_scene(stage, setup, backdrop);
    let tune = |beat: &Beat| if let Beat::Music(name) = beat { Some(name.clone()) } else { None };
    backdrop.music = stage.timeline.iter().take(start.beat).filter_map(tune).next_back().or(backdrop.music.take());
    (progress.stage, progress.beat) = (start.stage, start.beat.min(stage.timeline.len()));
    (progress.checkpoint, progress.bookmarks) = (start, Vec::new());
    progress.reached.entry(setup.content.stages.name(id).to_string()).or_default();
}

pub(super) fn open_run(setup: Res<Setup>, mut progress: ResMut<Progress>, mut backdrop: ResMut<Backdrop>) {
    let options = &setup.options;
    enter(options.start.clone().unwrap_or_default(), &setup, &mut progress, &mut backdrop);
    backdrop.fading = None;
    let from_the_top = options.stage.is_none() && options.start.is_none() && setup.mode().endless.is_none();
    progress.rest = from_the_top.then_some((Rest::Story, 0));
}

pub(super) fn pass(
    (setup, clock): (Res<Setup>, Res<Clock>),
    (mut run, mut queue): (ResMut<Run>, ResMut<Queue>),
    (mut progress, mut backdrop): (ResMut<Progress>, ResMut<Backdrop>),
    players: Query<(&Controls, &Life), Without<Shot>>,
    mut shots: Query<(&Shot, &mut Life)>,
) {
    let Some((rest, since)) = progress.rest else { return };
    shots.iter_mut().filter(|(shot, _)| shot.side == Side::Enemy).for_each(|(_, mut life)| life.end());
    let (rule, age) = (&setup.mode().interlude, clock.tick - since);
    let turned = age >= PATIENCE && players.iter().any(|(controls, life)| controls.tapped() && !life.is_dead());
    if !turned && age < if rest == Rest::Story { rule.story } else { rule.tally } {
        return;
    }
    let next = progress.stage + 1;
    if rest == Rest::Story {
        (progress.rest, progress.until) = (None, clock.tick);
    } else if let Some(stage) = setup.stages.get(next) {
        let start = Start { stage: next, score: run.score, continues: progress.checkpoint.continues, ..default() };
        enter(start, &setup, &mut progress, &mut backdrop);
        progress.rest = Some((Rest::Story, clock.tick));
        // A partner who was shot down flies again.
        let fallen = (0..setup.ships.len()).filter(|seat| run.hp[*seat] == 0);
        queue
            .spawns
            .extend(fallen.map(|seat| (Serial::default(), Spawn::Player(seat, setup.content.stages[*stage].power))));
    } else {
        run.end(Outcome::Won, &clock);
    }
}
