//! Plays a stage's timeline, until it is over and no enemy is left.

use bevy::prelude::*;
use cloudbreak_content::{TimelineEntry, Wave};
use cloudbreak_patterns::TICKS_PER_SECOND;

use super::progress::{BossFight, PendingPlane};
use super::{Progress, StageStats, endless, interlude};
use crate::engine::Dice;
use crate::engine::clock::Clock;
use crate::engine::objects::{Caption, Cues, Life, NewPlane, Plane, Presentation, Queue, Serial, Shot, Side, Spawn};
use crate::engine::run::Run;
use crate::engine::setup::{Setup, Start};

/// Ticks for which the end of a stage waits for the last enemies and shots.
const STAGE_END_TIMEOUT: u32 = 30 * TICKS_PER_SECOND;
/// Planes that may be waiting to enter. The timeline stands still while there are more.
const MAX_PENDING: usize = 2000;

impl PendingPlane {
    fn plane(&self, setup: &Setup) -> Option<NewPlane> {
        let ([stage, entry, number], content) = (self.place, &setup.content);
        let TimelineEntry::Wave(wave) = &content.stages[setup.stages[stage]].timeline[entry] else { return None };
        let members = wave.formation.map_or(&[][..], |id| &content.formations[id].members);
        let (member, mirror_sign) = (members.get(number).copied().unwrap_or_default(), |mirrored| {
            Vec2::new(if mirrored { -1.0 } else { 1.0 }, 1.0)
        });
        let y = wave.y.unwrap_or(setup.field().max.y + content.planes[wave.plane].size.y / 2.0);
        let at = (Vec2::new(wave.x, y) + member.at * mirror_sign(wave.mirror)) * mirror_sign(self.mirrored);
        let (path, gun, drop) = (wave.path, wave.gun, wave.drop.filter(|_| number + 1 >= members.len()));
        Some(NewPlane {
            path,
            gun,
            drop,
            mirrored: wave.mirror ^ member.mirror ^ self.mirrored,
            ..NewPlane::new(wave.plane, at)
        })
    }
}

impl Progress {
    fn queue_wave(&mut self, wave: &Wave, setup: &Setup, now: u32) {
        let (stage, entry, mirrored) =
            (self.stage, self.next_entry, self.section.as_ref().is_some_and(|section| section.mirrored));
        let alone = [default()];
        let members = wave.formation.map_or(&alone[..], |id| &setup.content.formations[id].members);
        let wave_planes = (0..).zip(members).map(|(number, member)| PendingPlane {
            tick: now + member.delay,
            place: [stage, entry, number],
            mirrored,
        });
        self.pending.extend(wave_planes);
    }
}

pub(super) fn advance(
    (setup, clock, mut dice): (Res<Setup>, Res<Clock>, Dice),
    (mut run, mut queue, mut cues): (ResMut<Run>, ResMut<Queue>, ResMut<Cues>),
    (mut progress, mut stats, mut presentation): (ResMut<Progress>, ResMut<StageStats>, ResMut<Presentation>),
    planes: Query<(&Plane, &Life)>,
    shots: Query<(&Shot, &Life)>,
) {
    let (content, progress, mut picked_section) = (&setup.content, &mut *progress, false);
    let no_enemies = || !planes.iter().any(|(plane, life)| plane.side == Side::Enemy && !life.is_dead());
    let no_shots = || !shots.iter().any(|(shot, life)| shot.side == Side::Enemy && !life.is_dead());
    while progress.fight.is_none() && progress.interlude.is_none() && progress.pending.len() < MAX_PENDING {
        let stage = setup.stages[progress.stage];
        let (name, timeline) = (content.stages.name(stage), &content.stages[stage].timeline);
        let past_end = progress.next_entry > timeline.len();
        if progress.clearing && progress.pending.is_empty() && no_enemies() && (!past_end || no_shots()) {
            progress.until = clock.tick;
        }
        if clock.tick < progress.until {
            break;
        }
        // Waits add up from when each was due, so that Movement's period doesn't stretch them.
        let (now, endless) = (progress.until.max(*clock.moving().start()), setup.mode().endless.as_ref());
        progress.clearing = false;
        if let Some(rule) = endless
            .filter(|_| progress.section.as_ref().is_none_or(|section| progress.next_entry >= section.entries.end))
        {
            // At most one section a step, since sections with no waits would loop for ever.
            if std::mem::replace(&mut picked_section, true) {
                break;
            }
            endless::next_section(rule, &setup, &mut dice, (progress, &mut run, &mut presentation));
            continue;
        }
        match timeline.get(progress.next_entry) {
            None if past_end => {
                progress.cleared.push(name.to_string());
                progress.interlude = Some((interlude::tally(&setup, &mut run, &mut stats, &mut cues), clock.tick));
            }
            None => {
                let last = progress.pending.iter().map(|waiting| waiting.tick).fold(now, u32::max);
                (progress.until, progress.clearing) = (last + STAGE_END_TIMEOUT, true);
            }
            Some(TimelineEntry::Wait(ticks)) => progress.until = now + ticks,
            Some(TimelineEntry::Clear(most)) => (progress.until, progress.clearing) = (now + most, true),
            Some(TimelineEntry::Bookmark(_)) => {
                progress.bookmarks.push((progress.next_entry, clock.tick));
                progress.checkpoint =
                    Start { beat: progress.next_entry, phase: 0, score: run.score, ..progress.checkpoint };
            }
            Some(TimelineEntry::Music(name)) => presentation.music = Some(name.clone()),
            Some(TimelineEntry::Say(_)) if endless.is_some() => {}
            Some(TimelineEntry::Say(text)) => {
                presentation.caption = Some(Caption { text: text.clone(), since: now, alarm: false })
            }
            Some(TimelineEntry::Warn(text)) => {
                presentation.caption = Some(Caption { text: text.clone(), since: now, alarm: true });
                cues.sound(setup.mode().sounds.warning.as_ref());
            }
            Some(TimelineEntry::Boss(kind)) => {
                let phase = if progress.checkpoint.beat == progress.next_entry { progress.checkpoint.phase } else { 0 };
                progress.fight = Some(BossFight::begin(*kind, phase, &setup, clock.tick, &mut queue));
            }
            Some(TimelineEntry::Wave(wave)) => progress.queue_wave(wave, &setup, now),
        }
        progress.next_entry += 1;
    }
    let due = progress.pending.extract_if(.., |waiting| waiting.tick <= clock.tick);
    queue
        .spawns
        .extend(due.filter_map(|waiting| waiting.plane(&setup)).map(|plane| (Serial::default(), Spawn::Plane(plane))));
}
