//! Plays a stage's timeline, and ends the run when it is over and the sky is clear.

use bevy::prelude::*;

use super::Progress;
use super::boss::Fight;
use crate::content::Beat;
use crate::engine::clock::Clock;
use crate::engine::objects::{Backdrop, Caption, Cues, Life, NewPlane, Plane, Queue, Serial, Shot, Side, Spawn};
use crate::engine::run::{Outcome, Run, Setup};
use crate::patterns::TICKS_PER_SECOND;

/// How long the end of a stage waits for the last enemies and shots.
const LAST_CALL: u32 = 30 * TICKS_PER_SECOND;
/// Planes that may be waiting to enter. The timeline stands still while there are more.
const MAX_PENDING: usize = 2000;

pub(super) fn set_the_scene(setup: Res<Setup>, mut backdrop: ResMut<Backdrop>) {
    if let Some(stage) = setup.stage.map(|stage| &setup.content.stages[stage]) {
        backdrop.scenery = stage.scenery.clone().or(backdrop.scenery.take());
        backdrop.music = stage.music.clone().or(backdrop.music.take());
    }
}

pub(super) fn advance(
    (setup, clock): (Res<Setup>, Res<Clock>),
    (mut run, mut queue, mut cues): (ResMut<Run>, ResMut<Queue>, ResMut<Cues>),
    (mut progress, mut backdrop): (ResMut<Progress>, ResMut<Backdrop>),
    planes: Query<(&Plane, &Life)>,
    shots: Query<(&Shot, &Life)>,
) {
    let Some(stage) = setup.stage.filter(|_| !run.is_over()) else { return };
    let (content, progress) = (&setup.content, &mut *progress);
    let timeline = &content.stages[stage].timeline;
    let no_enemies = || !planes.iter().any(|(plane, life)| plane.side == Side::Enemy && !life.dead);
    let no_shots = || !shots.iter().any(|(shot, life)| shot.side == Side::Enemy && !life.dead);
    while progress.fight.is_none() && progress.pending.len() < MAX_PENDING {
        let past_end = progress.beat > timeline.len();
        if progress.clearing && progress.pending.is_empty() && no_enemies() && (!past_end || no_shots()) {
            progress.until = clock.tick;
        }
        if clock.tick < progress.until {
            break;
        }
        if past_end {
            return run.end(Outcome::Won, &clock);
        }
        // Waits add up from when each was due, so that Movement's period doesn't stretch them.
        let now = progress.until.max(*clock.moving().start());
        progress.clearing = false;
        match timeline.get(progress.beat) {
            None => {
                let last = progress.pending.iter().map(|(tick, ..)| *tick).fold(now, u32::max);
                (progress.until, progress.clearing) = (last + LAST_CALL, true);
            }
            Some(Beat::Wait(ticks)) => progress.until = now + ticks,
            Some(Beat::Clear(most)) => (progress.until, progress.clearing) = (now + most, true),
            Some(Beat::Bookmark(_)) => progress.bookmarks.push((progress.beat, clock.tick)),
            Some(Beat::Music(name)) => backdrop.music = Some(name.clone()),
            Some(Beat::Say(text)) => backdrop.caption = Some(Caption { text: text.clone(), since: now, alarm: false }),
            Some(Beat::Warn(text)) => {
                backdrop.caption = Some(Caption { text: text.clone(), since: now, alarm: true });
                cues.sound(setup.mode().sounds.warning.as_ref());
            }
            Some(Beat::Boss(kind)) => progress.fight = Some(Fight::begin(*kind, &setup, clock.tick, &mut queue)),
            Some(Beat::Wave(wave)) => match wave.formation.map(|id| &content.formations[id].members) {
                Some(members) => progress
                    .pending
                    .extend((0..).zip(members).map(|(n, member)| (now + member.delay, progress.beat, n))),
                None => progress.pending.push((now, progress.beat, 0)),
            },
        }
        progress.beat += 1;
    }
    for (_, beat, number) in progress.pending.extract_if(.., |(tick, ..)| *tick <= clock.tick) {
        let Beat::Wave(wave) = &timeline[beat] else { continue };
        let members = wave.formation.map_or(&[][..], |id| &content.formations[id].members);
        let member = members.get(number).copied().unwrap_or_default();
        let y = wave.y.unwrap_or(setup.field().max.y + content.planes[wave.plane].size.y / 2.0);
        let at = Vec2::new(wave.x, y) + member.at * Vec2::new(if wave.mirror { -1.0 } else { 1.0 }, 1.0);
        let (path, gun, drop) = (wave.path, wave.gun, wave.drop.filter(|_| number + 1 >= members.len()));
        let plane =
            NewPlane { path, gun, drop, mirrored: wave.mirror != member.mirror, ..NewPlane::new(wave.plane, at) };
        queue.0.push((Serial::default(), Spawn::Plane(plane)));
    }
}
