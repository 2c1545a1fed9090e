//! Plays a stage's timelines, until they are over and no enemy is left.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use cloudbreak_content::{Beat, Id, Landmark, TimelineEntry, Wave, is_among};
use cloudbreak_patterns::{Condition, Signal, TICKS_PER_SECOND, mix, seconds};

use super::progress::{BossFight, StageFlight};
use super::track::{Placing, Track, mirror_sign};
use super::{Progress, StageStats, endless, interlude, scene};
use crate::engine::Dice;
use crate::engine::clock::Clock;
use crate::engine::objects::{
    BeatId, Caption, Cues, Life, MAX_TIMELINES, Maker, NewPlane, Plane, Playing, Presentation, Queue, ScriptInputs,
    Scroll, Serial, Shot, Side, Spawn, TimelineId, Trace,
};
use crate::engine::run::{LeftOut, Outcome, Run};
use crate::engine::setup::{Setup, Start};

/// Ticks for which the end of a stage waits for the last enemies and shots.
const STAGE_END_TIMEOUT: u32 = 30 * TICKS_PER_SECOND;
/// Planes that may be waiting to enter. The timelines stand still while there are more.
const MAX_PENDING: usize = 2000;
/// In one step. The rest wait for the next.
const MAX_BEATS: u32 = 20_000;

#[derive(SystemParam)]
pub(super) struct TimelinePlayer<'w, 's> {
    setup: Res<'w, Setup>,
    clock: Res<'w, Clock>,
    run: ResMut<'w, Run>,
    queue: ResMut<'w, Queue>,
    cues: ResMut<'w, Cues>,
    progress: ResMut<'w, Progress>,
    stats: ResMut<'w, StageStats>,
    presentation: ResMut<'w, Presentation>,
    scroll: ResMut<'w, Scroll>,
    inputs: ResMut<'w, ScriptInputs>,
    trace: Option<ResMut<'w, Trace>>,
    planes: Query<'w, 's, (&'static Plane, &'static Life)>,
    shots: Query<'w, 's, (&'static Shot, &'static Life)>,
    /// For Endless.
    choices: Local<'s, Vec<endless::Choice>>,
}

pub(super) fn advance(mut player: TimelinePlayer, mut dice: Dice) {
    if player.setup.is_changed() && player.setup.mode().endless.is_some() {
        *player.choices = endless::choices(&player.setup);
    }
    let (mut beats_left, mut picked_section) = (MAX_BEATS, false);
    // A track that ends lets its parent go on in the same step.
    loop {
        player.play_main(&mut dice, &mut beats_left, &mut picked_section);
        if !player.play_beside(&mut beats_left) {
            break;
        }
    }
    let tick = player.clock.tick;
    let due = player.progress.pending.extract_if(.., |(due, _)| *due <= tick);
    player.queue.spawns.extend(due.map(|(_, plane)| (Serial::default(), Spawn::Plane(plane))));
}

impl TimelinePlayer<'_, '_> {
    fn play_main(&mut self, dice: &mut Dice, beats_left: &mut u32, picked_section: &mut bool) {
        let content = self.setup.content.clone();
        while self.progress.fight.is_none() {
            let stage = self.setup.stages[self.progress.stage];
            let length = content.stages[stage].timeline.beats.len();
            let mut track = std::mem::take(&mut self.progress.main);
            let (now, next) = (self.resume(&mut track, length, beats_left), track.next);
            let is_in_section = self.progress.section.as_ref().is_some_and(|section| next < section.entries.end);
            let needs_section = self.setup.mode().endless.is_some() && !is_in_section;
            let goes_on = now.is_some_and(|now| needs_section || self.play_or_end_stage(&mut track, length, now));
            self.progress.main = track;
            // At most one section a step, since sections with no waits would loop for ever.
            if !goes_on || (needs_section && std::mem::replace(picked_section, true)) {
                return;
            }
            if let Some(rule) = self.setup.mode().endless.as_ref().filter(|_| needs_section) {
                if self.progress.section.as_ref().is_some_and(|section| section.is_finale) {
                    return self.run.end(Outcome::Won, &self.clock);
                }
                let scene = (&mut *self.presentation, &mut *self.scroll);
                endless::next_section(
                    (rule, &self.choices),
                    (&self.setup, self.clock.tick),
                    dice,
                    (&mut self.progress, &mut self.run),
                    scene,
                );
            }
        }
    }

    /// Returns whether any track has ended.
    fn play_beside(&mut self, beats_left: &mut u32) -> bool {
        let (mut index, mut any_ended) = (0, false);
        while index < self.progress.beside.len() {
            let (mut track, mut has_ended) = (std::mem::take(&mut self.progress.beside[index]), false);
            while let Some(now) = self.resume(&mut track, usize::MAX, beats_left) {
                has_ended = track.next >= track.end;
                if has_ended || !self.play(&mut track, now) {
                    break;
                }
            }
            if has_ended {
                let Progress { main, beside, .. } = &mut *self.progress;
                beside.remove(index);
                let parent = beside.iter_mut().chain([main]).find(|other| Some(other.id) == track.parent);
                parent.into_iter().for_each(|parent| parent.until = parent.until.max(track.until));
            } else {
                (self.progress.beside[index], index) = (track, index + 1);
            }
            any_ended |= has_ended;
        }
        any_ended
    }

    /// The tick at which a track's next beat is due, if it may be played now. `length` is where its stage ends.
    fn resume(&self, track: &mut Track, length: usize, beats_left: &mut u32) -> Option<u32> {
        let progress = &*self.progress;
        track.joining = track.joining && progress.beside.iter().any(|other| other.parent == Some(track.id));
        if progress.interlude.is_some() || progress.pending.len() >= MAX_PENDING || track.joining {
            return None;
        }
        let no_enemies = || !self.planes.iter().any(|(plane, life)| plane.side == Side::Enemy && !life.is_dead());
        let no_shots = || !self.shots.iter().any(|(shot, life)| shot.side == Side::Enemy && !life.is_dead());
        let is_finished = || track.next <= length || (progress.beside.is_empty() && no_shots());
        if track.clearing && progress.pending.is_empty() && no_enemies() && is_finished() {
            track.until = self.clock.tick;
        }
        if self.clock.tick < track.until {
            return None;
        }
        (*beats_left, track.clearing) = (beats_left.checked_sub(1)?, false);
        // Waits add up from when each was due, so that Movement's period doesn't stretch them.
        Some(track.until.max(*self.clock.moving().start()))
    }

    fn play_or_end_stage(&mut self, track: &mut Track, length: usize, now: u32) -> bool {
        if track.next < length {
            return self.play(track, now);
        }
        if track.next == length {
            let last = self.progress.pending.iter().map(|(due, _)| *due).fold(now, u32::max);
            (track.until, track.clearing) = (last + STAGE_END_TIMEOUT, true);
        } else if self.setup.mission().is_some() {
            self.run.end(Outcome::Won, &self.clock);
            return false;
        } else {
            self.note_flight();
            let name = self.setup.content.stages.name(self.setup.stages[self.progress.stage]).to_string();
            let tally = interlude::tally(&self.setup, &mut self.run, &mut self.stats, &mut self.cues);
            self.progress.cleared.push(name);
            (self.progress.interlude, self.progress.beside) = (Some((tally, self.clock.tick)), Vec::new());
        }
        track.next += 1;
        true
    }

    fn note_flight(&mut self) {
        let Progress { stage, flights, attacks, .. } = &mut *self.progress;
        flights.push(StageFlight {
            stage: *stage,
            missed: self.run.missed - flights.iter().map(|flight| flight.missed).sum::<u32>(),
            hits: self.run.hits_taken - flights.iter().map(|flight| flight.hits).sum::<u32>(),
            attacks_lost: attacks.iter().filter(|attack| attack.stage == *stage && !attack.is_clean).count() as u32,
        });
    }

    /// Plays a track's next beat. Returns `false` if it stays on that beat.
    fn play(&mut self, track: &mut Track, now: u32) -> bool {
        let content = self.setup.content.clone();
        let stage = &content.stages[self.setup.stages[self.progress.stage]].timeline;
        let (beat, mut next) = (self.beat_id(track), track.next + 1);
        if let Some(trace) = self.trace.as_mut().filter(|_| track.deadline.is_none()) {
            let Placing { offset, mirrored, .. } = track.placing;
            trace.add_beat(beat, Playing { tick: self.clock.tick, offset, mirrored });
        }
        match &track.group.map_or(stage, |group| &content.groups[group].timeline).beats[track.next] {
            Beat::Entry(TimelineEntry::WaitUntil(wait)) => {
                if self.wait(track, self.holds(Some(&wait.when), track), now + wait.most).is_none() {
                    return false;
                }
            }
            Beat::Listen { signal, most, end } => {
                let is_heard = self.inputs.surroundings.signals.iter().any(|heard| heard.name == *signal);
                let Some(has_come) = self.wait(track, is_heard, now + most) else { return false };
                next = if has_come { next } else { *end };
            }
            Beat::Entry(entry) => self.play_entry(entry, track, now),
            Beat::Unless { when, difficulties, end } => {
                let holds = is_among(difficulties, self.setup.difficulty) && self.holds(when.as_ref(), track);
                next = if holds { next } else { *end };
            }
            Beat::Jump(to) => next = *to,
            Beat::Loop => track.passes.push((0, now)),
            Beat::Pass { times, only_while, end } => {
                let (done, _) = track.passes.pop().unwrap_or_default();
                if times.is_none_or(|times| done < times) && self.holds(only_while.as_ref(), track) {
                    track.passes.push((done + 1, now));
                } else {
                    next = *end;
                }
            }
            Beat::Again { start, every } => {
                (next, track.until) =
                    (*start, (now + every).max(track.passes.last().map_or(now, |(_, began)| began + 1)));
            }
            Beat::Fork { end, is_awaited } => {
                let (group, parent, placing) = (track.group, is_awaited.then_some(track.id), track.placing);
                self.fork(Track { group, next, end: *end, until: now, parent, placing, ..default() });
                next = *end;
            }
            Beat::Join => track.joining = true,
        }
        track.next = next;
        true
    }

    fn beat_id(&self, track: &Track) -> BeatId {
        let stage = TimelineId::Stage(self.setup.stages[self.progress.stage].0);
        BeatId { timeline: track.group.map_or(stage, |group| TimelineId::Group(group.0)), beat: track.next as u32 }
    }

    /// Returns `None` while the wait goes on, and then whether what was awaited has come.
    fn wait(&self, track: &mut Track, has_come: bool, deadline: u32) -> Option<bool> {
        let is_over = has_come || self.clock.tick >= *track.deadline.get_or_insert(deadline);
        track.deadline.take_if(|_| is_over);
        is_over.then_some(has_come)
    }

    fn holds(&self, condition: Option<&Condition>, track: &Track) -> bool {
        let Some(condition) = condition else { return true };
        let (progress, [_, kills, hits]) = (&*self.progress, interlude::counts(&self.run));
        let living = self.planes.iter().filter(|(plane, life)| !life.is_dead() && !self.setup.is_scenery(plane.kind));
        let enemies = living.clone().filter(|(plane, _)| plane.side == Side::Enemy).count() + progress.pending.len();
        let facts = [
            seconds(self.clock.tick - progress.began).into(),
            enemies as f64,
            (kills - self.stats.before[1]) as f64,
            (hits - self.stats.before[2]) as f64,
            self.run.score as f64,
            self.stats.chain.into(),
            living.map(|(plane, _)| plane.power).max().unwrap_or(0).into(),
            progress.fight.is_some().into(),
        ];
        let place = [self.clock.tick.into(), track.id.into(), track.next as u64];
        condition.holds(
            &facts,
            self.run.rank,
            place.into_iter().fold(self.setup.options.seed, |seed, part| mix(seed) ^ part),
        )
    }

    fn fork(&mut self, track: Track) {
        if self.progress.beside.len() >= MAX_TIMELINES {
            self.run
                .left_out
                .get_or_insert((LeftOut::Timeline(self.setup.stages[self.progress.stage]), self.clock.tick));
            return;
        }
        self.progress.last_track_id += 1;
        let id = self.progress.last_track_id;
        self.progress.beside.push(Track { id, ..track });
    }

    fn play_entry(&mut self, entry: &TimelineEntry, track: &mut Track, now: u32) {
        let (progress, presentation, mode) = (&mut *self.progress, &mut *self.presentation, self.setup.mode());
        match entry {
            TimelineEntry::Wave(wave) => self.queue_wave(wave, track, now),
            TimelineEntry::Wait(ticks) => track.until = now + ticks,
            TimelineEntry::Clear(most) => (track.until, track.clearing) = (now + most, true),
            TimelineEntry::Boss(kind) => {
                let phase = if progress.checkpoint.beat == track.next { progress.checkpoint.phase } else { 0 };
                progress.fight = BossFight::begin(*kind, phase, &self.setup, self.clock.tick, &mut self.queue);
            }
            TimelineEntry::Bookmark(_) => {
                progress.bookmarks.push((track.next, self.clock.tick));
                progress.checkpoint =
                    Start { beat: track.next, phase: 0, score: self.run.score, ..progress.checkpoint };
            }
            TimelineEntry::Say(_) | TimelineEntry::Radio(_) if mode.endless.is_some() => {}
            TimelineEntry::Say(text) => {
                presentation.caption = Some(Caption { text: text.clone(), since: now, alarm: false })
            }
            TimelineEntry::Radio(line) => scene::add_radio_line(presentation, line, now),
            TimelineEntry::Warn(text) => {
                presentation.caption = Some(Caption { text: text.clone(), since: now, alarm: true });
                self.cues.sound(mode.sounds.warning.as_ref());
            }
            TimelineEntry::Music(name) => presentation.music = Some(name.clone()),
            TimelineEntry::Sound(name) => self.cues.sound(Some(name)),
            TimelineEntry::Scenery(name) => presentation.change_scenery(Some(name.clone())),
            TimelineEntry::Scroll(change) => self.scroll.change_speed(change.speed, change.over),
            TimelineEntry::Landmark(landmark) => {
                let Vec2 { x, y } = track.placing.place(Vec2::new(landmark.x, landmark.y));
                let mirror = landmark.mirror != track.placing.mirrored;
                scene::add_landmark(presentation, Landmark { x, y, mirror, ..landmark.clone() }, &self.scroll);
            }
            TimelineEntry::Signal(name) => self.inputs.sent.push(Signal { name: name.clone(), group: None }),
            TimelineEntry::Group(call) => {
                let placing = Placing { offset: Vec2::new(call.x, call.y), mirrored: call.mirror, plane: call.plane };
                let (group, parent, placing) = (Id::new(call.group), Some(track.id), track.placing.then(placing));
                let end = self.setup.content.groups[group].timeline.beats.len();
                self.fork(Track { group: Some(group), end, until: now, parent, placing, ..default() });
                track.joining = true;
            }
            // These are beats of their own.
            TimelineEntry::If(_)
            | TimelineEntry::Repeat(_)
            | TimelineEntry::Together(_)
            | TimelineEntry::Meanwhile(_)
            | TimelineEntry::WaitUntil(_)
            | TimelineEntry::WaitFor(_) => {}
        }
    }

    fn queue_wave(&mut self, wave: &Wave, track: &Track, now: u32) {
        let (placing, maker) = (track.placing, Some(Maker::Wave(self.beat_id(track))));
        if !is_among(&wave.difficulties, self.setup.difficulty) {
            return;
        }
        let (content, kind, alone) = (&self.setup.content, placing.plane.unwrap_or(wave.plane), [default()]);
        let members = wave.formation.map_or(&alone[..], |id| &content.formations[id].members);
        let y = wave.y.unwrap_or(self.setup.field().max.y + content.planes[kind].size.y / 2.0);
        for (number, member) in members.iter().enumerate() {
            let plane = NewPlane {
                maker,
                path: wave.path,
                gun: wave.gun,
                drop: wave.drop.filter(|_| number + 1 == members.len()),
                mirrored: wave.mirror ^ member.mirror ^ placing.mirrored,
                ..NewPlane::new(kind, placing.place(Vec2::new(wave.x, y) + member.at * mirror_sign(wave.mirror)))
            };
            self.progress.pending.push((now + member.delay, plane));
        }
    }
}
