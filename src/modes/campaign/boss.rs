//! A boss's entry, its phases, and its end.

use bevy::prelude::*;
use cloudbreak_content::{BossKind, Id, Name, Phase, PlaneKind};
use cloudbreak_patterns::Ease;

use super::Progress;
use super::progress::{AttackTry, BossFight, note_phases};
use crate::engine::clock::Clock;
use crate::engine::objects::{
    Armament, BossStatus, Cue, Cues, Gun, GunList, Life, Mount, NewPlane, Place, Plane, Presentation, Queue, Remains,
    Route, ScriptInputs, Serial, Shot, Side, Spawn, Velocity,
};
use crate::engine::run::{Outcome, Run};
use crate::engine::setup::Setup;

/// Ticks between two phases, in which the boss flies to its post.
const PHASE_GAP_TICKS: u32 = 60;

fn off_screen_position(body: Id<PlaneKind>, setup: &Setup) -> Vec2 {
    Vec2::Y * (setup.field().max.y + setup.content.planes[body].size.y)
}

/// What spoils a clean win.
fn lapses(run: &Run) -> u32 {
    run.hits_taken + run.breaks_spent
}

/// Puts a phase's own scenery or tune in place of `current`, or else puts back what an earlier phase replaced.
fn swapped(own: Option<&Name>, current: &Option<Name>, replaced: &mut Option<Option<Name>>) -> Option<Name> {
    if own.is_some() {
        replaced.get_or_insert_with(|| current.clone());
        return own.cloned();
    }
    replaced.take().unwrap_or_else(|| current.clone())
}

impl BossFight {
    /// There is no fight if none of the boss's phases belongs to the difficulty.
    pub fn begin(kind: Id<BossKind>, phase: usize, setup: &Setup, tick: u32, queue: &mut Queue) -> Option<Self> {
        let boss = &setup.content.bosses[kind];
        let phase = boss
            .phase_from(phase.min(boss.phases.len() - 1), setup.difficulty)
            .or(boss.phase_from(0, setup.difficulty))?;
        let at = off_screen_position(boss.body(phase), setup) + Vec2::X * boss.post(phase).x;
        let entry = if setup.is_one_phase() { boss.entry.min(PHASE_GAP_TICKS) } else { boss.entry };
        let plane =
            NewPlane { boss: true, grace: entry, velocity: Some(Vec2::ZERO), ..NewPlane::new(boss.body(phase), at) };
        queue.spawns.push((Serial::default(), Spawn::Plane(plane)));
        let transit = Some((at, entry));
        Some(Self { kind, phase, since: tick, transit, is_fitted: false, lapses_before: 0, replaced: default() })
    }

    fn set_scene(&mut self, phase: Option<&Phase>, presentation: &mut Presentation) {
        let [scenery, music] = &mut self.replaced;
        presentation.change_scenery(swapped(
            phase.and_then(|phase| phase.scenery.as_ref()),
            &presentation.scenery,
            scenery,
        ));
        presentation.music = swapped(phase.and_then(|phase| phase.music.as_ref()), &presentation.music, music);
    }

    fn status(&self, left: f32, setup: &Setup, run: &Run, tick: u32) -> Option<BossStatus> {
        let boss = &setup.content.bosses[self.kind];
        let (phase, age) = (boss.phases.get(self.phase)?, if self.transit.is_some() { 0 } else { tick - self.since });
        let later = std::iter::successors(Some(self.phase), |phase| boss.phase_from(phase + 1, setup.difficulty));
        Some(BossStatus {
            left,
            is_survival: phase.hp.is_none(),
            phases_left: later.count() as u32 - 1,
            name: phase.name.clone(),
            ticks_left: phase.time.map(|time| time.saturating_sub(age)),
            bonus: (
                phase.bonus.saturating_mul(1 + run.extra_multiplier),
                self.transit.is_some() || lapses(run) == self.lapses_before,
            ),
        })
    }
}

type Bodies<'w, 's> = Query<
    'w,
    's,
    (Entity, &'static Serial, &'static mut Plane, &'static Place, &'static mut Velocity, &'static mut Life),
    (Without<Mount>, Without<Shot>),
>;

/// Takes a plane away in a burst, with no score.
fn blow_up(serial: Serial, plane: &Plane, at: Vec2, life: &mut Life, queue: &mut Queue) {
    life.end();
    queue.spawns.push((serial, Spawn::Explosion(at, (plane.size * plane.scale).min_element())));
}

/// Gives the boss the body, the parts, the scenery and the tune of the phase that it is flying to.
pub(super) fn fit_boss(
    (setup, clock): (Res<Setup>, Res<Clock>),
    (mut progress, mut presentation, mut queue): (ResMut<Progress>, ResMut<Presentation>, ResMut<Queue>),
    mut bodies: Bodies,
    mut parts: Query<(&Serial, &Mount, &Plane, &Place, &mut Life)>,
) {
    let Some(fight) = progress.fight.as_mut().filter(|fight| !fight.is_fitted) else { return };
    let Some((entity, serial, mut plane, ..)) =
        bodies.iter_mut().find(|(_, _, plane, .., life)| plane.boss && !life.is_dead())
    else {
        return;
    };
    let boss = &setup.content.bosses[fight.kind];
    fight.is_fitted = true;
    fight.set_scene(boss.phases.get(fight.phase), &mut presentation);
    let Some(phase) = boss.phases.get(fight.phase) else { return };
    let has_new_body = boss.body(fight.phase) != plane.kind;
    for (&part, mount, plane, place, mut life) in &mut parts {
        if mount.parent == *serial && (has_new_body || mount.of_phase) && !life.is_dead() {
            blow_up(part, plane, place.at, &mut life, &mut queue);
        }
    }
    if has_new_body {
        plane.change_kind(&setup.content, boss.body(fight.phase));
        plane.tilt = Vec2::X;
    }
    if has_new_body || !phase.parts.is_empty() {
        let grace = fight.transit.map_or(0, |(_, ticks)| (fight.since + ticks).saturating_sub(clock.tick));
        queue
            .spawns
            .push((*serial, Spawn::Parts { boss: entity, phase: (fight.kind, fight.phase), has_new_body, grace }));
    }
}

pub(super) fn update_boss(
    mut commands: Commands,
    (setup, clock, run): (Res<Setup>, Res<Clock>, Res<Run>),
    (mut progress, mut presentation, mut inputs): (ResMut<Progress>, ResMut<Presentation>, ResMut<ScriptInputs>),
    mut bodies: Bodies,
) {
    let (progress, content) = (&mut *progress, &*setup.content);
    let body = bodies.iter_mut().find(|(_, _, plane, .., life)| plane.boss && !life.is_dead());
    let (Some(fight), Some((entity, _, mut plane, place, mut velocity, mut life))) = (&mut progress.fight, body) else {
        if let Some(mut fight) = progress.fight.take() {
            fight.set_scene(None, &mut presentation);
            inputs.phase_start = progress.began;
        }
        presentation.boss = None;
        return;
    };
    let (boss, age) = (&content.bosses[fight.kind], clock.tick - fight.since);
    let phase = boss.phases.get(fight.phase);
    let left = match (fight.transit, phase) {
        (Some((from, ticks)), _) if age <= ticks => {
            let to = phase.map_or(off_screen_position(plane.kind, &setup), |_| boss.post(fight.phase));
            let done = f64::from(age) / f64::from(ticks);
            let ease = if Some(fight.phase) == boss.phase_from(0, setup.difficulty) { Ease::Out } else { Ease::InOut };
            velocity.0 = (from.lerp(to, ease.at(done) as f32) - place.at) / clock.movement_seconds();
            plane.safe_until = u32::MAX;
            done as f32
        }
        (Some(_), Some(phase)) => {
            (fight.transit, fight.since, fight.lapses_before, velocity.0) =
                (None, clock.tick, lapses(&run), Vec2::ZERO);
            (plane.full_hp, plane.in_transit, inputs.phase_start) =
                (run.scaled_hp(phase.hp.unwrap_or(1)), false, clock.tick);
            (plane.hp, plane.safe_until) = (plane.full_hp, if phase.hp.is_some() { 0 } else { u32::MAX });
            let (stage, began, score_before) = (progress.stage, clock.tick, run.score);
            let attack = |name| AttackTry { name, stage, began, score_before, score: None, is_clean: false };
            progress.attacks.extend(phase.name.clone().map(attack));
            let mut entity = commands.entity(entity);
            let guns =
                if phase.guns.is_some() { GunList::Phase(fight.kind, fight.phase) } else { GunList::Plane(plane.kind) };
            entity.insert(Armament::new(guns, content, 0));
            if let Some(gun) = phase.gun.or(content.planes[plane.kind].gun) {
                entity.insert(Gun::new(gun, content));
            }
            if phase.path.is_some() {
                entity.insert(Route::new(phase.path, place.at, clock.tick));
            }
            let stage = content.stages.name(setup.stages[stage]);
            note_phases(&mut progress.reached, stage, content.bosses.name(fight.kind), fight.phase + 1);
            1.0
        }
        (None, Some(phase)) => {
            phase.time.filter(|_| phase.hp.is_none()).map_or(plane.health(), |time| 1.0 - age as f32 / time as f32)
        }
        (_, None) => {
            life.end();
            0.0
        }
    };
    presentation.boss = fight.status(left, &setup, &run, clock.tick);
}

pub(super) fn end_phases(
    mut commands: Commands,
    (setup, clock, mut presentation): (Res<Setup>, Res<Clock>, ResMut<Presentation>),
    (mut run, mut queue, mut cues, mut progress): (ResMut<Run>, ResMut<Queue>, ResMut<Cues>, ResMut<Progress>),
    mut bodies: Bodies,
    (mut shots, mut remains): (Query<(&Shot, &Place, &mut Life)>, Query<&mut Remains>),
) {
    let Progress { fight: Some(fight @ BossFight { transit: None, .. }), escaped, attacks, .. } = &mut *progress else {
        return;
    };
    let Some((entity, &serial, mut plane, place, ..)) =
        bodies.iter_mut().find(|(_, _, plane, .., life)| plane.boss && !life.is_dead())
    else {
        return;
    };
    let boss = &setup.content.bosses[fight.kind];
    let (phase, next) = (&boss.phases[fight.phase], boss.phase_from(fight.phase + 1, setup.difficulty));
    let timed_out = phase.time.is_some_and(|time| clock.tick - fight.since >= time);
    // A phase with no hit points is won by outlasting it.
    let beaten = plane.hp == 0 || (timed_out && phase.hp.is_none());
    if run.is_over() || !(beaten || timed_out) {
        return;
    }
    for (_, place, mut life) in shots.iter_mut().filter(|(shot, _, life)| shot.side == Side::Enemy && !life.is_dead()) {
        life.end();
        cues.0.extend(beaten.then_some(Cue::Gold(place.at, 1)));
    }
    remains.iter_mut().for_each(|mut remains| remains.gun = None);
    presentation.signs.clear();
    if beaten {
        run.award(phase.score);
        queue.drop_pickups(serial, place.at, phase.drops.iter().copied());
    }
    let is_clean = beaten && lapses(&run) == fight.lapses_before;
    if is_clean && phase.bonus > 0 {
        presentation.bonus_won = Some((run.award(phase.bonus), clock.tick));
    }
    if let Some(attack) = attacks.last_mut().filter(|attack| attack.began == fight.since) {
        (attack.score, attack.is_clean) = (beaten.then(|| run.score - attack.score_before), is_clean);
    }
    if setup.is_one_phase() {
        run.end(if beaten { Outcome::Won } else { Outcome::Lost }, &clock);
    }
    if beaten && next.is_none() && !boss.escapes {
        plane.hp = 0;
    } else {
        if beaten {
            let size = plane.size.min_element();
            queue.spawns.push((serial, Spawn::Explosion(place.at, size)));
            cues.0.push(Cue::Blast(size));
            cues.sound(setup.content.planes[plane.kind].sound.as_ref());
        }
        *escaped |= next.is_none() && !beaten;
        (plane.hp, plane.safe_until, plane.in_transit) = (1, u32::MAX, true);
        (fight.phase, fight.since, fight.is_fitted) = (next.unwrap_or(boss.phases.len()), clock.tick, false);
        fight.transit = Some((place.at, if next.is_none() { boss.entry } else { PHASE_GAP_TICKS }));
        commands.entity(entity).remove::<(Gun, Armament, Route)>();
    }
    for (_, &called, plane, place, _, mut life) in &mut bodies {
        if plane.called_by == Some(serial) && !life.is_dead() {
            blow_up(called, &plane, place.at, &mut life, &mut queue);
        }
    }
}
