//! The Break: grazes and close kills fill a meter, and its ring turns shots into score.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use cloudbreak_content::{Break, FULL_METER};
use smallvec::SmallVec;

use super::{Progress, StageStats};
use crate::engine::clock::{Clock, Module};
use crate::engine::objects::{
    Armament, AutoBreak, Controls, Cue, Cues, Expiry, GrazeCandidates, Gun, Laser, LastHit, Life, LifeFlag, Place,
    Plane, Player, Queue, Ring, Serial, Shot, Side, Spawn,
};
use crate::engine::run::Run;
use crate::engine::setup::{SEATS, Setup};

/// Ticks for which a finished ring is still drawn, while the clouds that it opened close.
const RING_LINGER_TICKS: u32 = 70;
/// Flecks of gold that show a kill to be a close one.
const CLOSE_KILL_GOLD: u32 = 6;

#[derive(SystemParam)]
pub(super) struct BreakSpender<'w, 's> {
    setup: Res<'w, Setup>,
    clock: Res<'w, Clock>,
    queue: ResMut<'w, Queue>,
    cues: ResMut<'w, Cues>,
    run: ResMut<'w, Run>,
    armaments: Query<'w, 's, &'static mut Armament>,
}

impl BreakSpender<'_, '_> {
    /// The fuller the meter, the wider the ring. The plane is safe while it spreads, and as long again.
    fn spend(&mut self, (entity, &serial): (Entity, &Serial), at: Vec2, player: &mut Player, plane: &mut Plane) {
        let Some(rule) = &self.setup.mode().the_break else { return };
        let (own, born) = (&self.setup.content.planes[plane.kind].own_break, self.clock.tick);
        let reach = own.reach.unwrap_or(rule.reach) * std::mem::take(&mut player.charge) as f32 / FULL_METER as f32;
        let (time, damage) = (own.time.unwrap_or(rule.time), own.damage.unwrap_or(rule.damage));
        (plane.auto_break, plane.safe_until) = (AutoBreak::Off, plane.safe_until.max(born + 2 * time));
        let ring = Ring { born, time, reach, damage, ship: plane.kind, hit_planes: SmallVec::new() };
        self.queue.spawns.push((serial, Spawn::Ring(at, ring)));
        if let Ok(mut armament) = self.armaments.get_mut(entity) {
            armament.of_break = own.gun.map(|gun| Gun::once(gun, &self.setup.content));
        }
        self.run.breaks_spent += 1;
        self.cues.sound(own.sound.as_ref().or(rule.sound.as_ref()));
        self.cues.0.push(Cue::Blast(110.0));
    }
}

pub(super) fn trigger_break(
    mut spender: BreakSpender,
    progress: Res<Progress>,
    mut players: Query<((Entity, &Serial), &Place, &Life, &Controls, &mut Player, &mut Plane)>,
) {
    let Some(least) = spender.setup.mode().the_break.as_ref().map(|rule| rule.ready) else { return };
    // Once a stage is cleared, the button skips interlude pages and doesn't spend the meter.
    let in_play = progress.interlude.is_none() && !spender.run.is_over();
    for (serial, place, _, controls, mut player, mut plane) in
        players.iter_mut().filter(|(_, _, life, ..)| !life.is_dead())
    {
        let ready = in_play && player.charge >= least;
        plane.auto_break =
            if ready && controls.holds(Controls::AUTO_BREAK) { AutoBreak::Armed } else { AutoBreak::Off };
        if ready && controls.tapped() {
            spender.spend(serial, place.at, &mut player, &mut plane);
        }
    }
}

pub(super) fn trigger_auto_break(
    mut spender: BreakSpender,
    mut players: Query<((Entity, &Serial), &Place, &mut Player, &mut Plane)>,
) {
    for (serial, place, mut player, mut plane) in
        players.iter_mut().filter(|(.., plane)| plane.auto_break == AutoBreak::Triggered)
    {
        spender.spend(serial, place.at, &mut player, &mut plane);
    }
}

fn charge(player: &mut Player, gain: u32, rule: &Break, cues: &mut Cues) {
    let before = player.charge;
    player.charge = FULL_METER.min(before + gain);
    if [rule.ready, FULL_METER].iter().any(|threshold| (before + 1..=player.charge).contains(threshold)) {
        cues.sound(rule.ready_sound.as_ref());
    }
}

pub(super) fn graze(
    (setup, clock, near): (Res<Setup>, Res<Clock>, Res<GrazeCandidates>),
    (mut run, mut stats, mut cues): (ResMut<Run>, ResMut<StageStats>, ResMut<Cues>),
    mut players: Query<(&mut Player, &Plane, &Place)>,
    mut shots: Query<&mut Life>,
) {
    let Some(rule) = setup.mode().the_break.as_ref().filter(|_| !run.is_over()) else { return };
    // A plane that can't be hurt runs no risk, and earns nothing.
    let mut players: SmallVec<[_; SEATS]> =
        players.iter_mut().filter(|(_, plane, _)| plane.hp > 0 && !plane.is_safe(clock.tick)).collect();
    players.sort_unstable_by_key(|(player, ..)| player.seat);
    // Looking them all up first lets the reads from memory overlap.
    near.0.iter().for_each(|(shot, _)| _ = std::hint::black_box(shots.contains(*shot)));
    for (mut player, _, place) in players {
        for &(shot, at) in near.0.iter().filter(|(_, at)| at.distance_squared(place.at) < rule.graze * rule.graze) {
            if let Ok(mut life) = shots.get_mut(shot)
                && !life.is_dead()
                && !life.has(LifeFlag::Grazed)
            {
                life.bypass_change_detection().set_flag(LifeFlag::Grazed);
                charge(&mut player, rule.graze_gain, rule, &mut cues);
                run.award(rule.graze_score);
                (stats.grazes, stats.kept_alive) = (stats.grazes + 1, true);
                stats.earned += setup.mode().chain.as_ref().map_or(0, |chain| chain.graze);
                cues.0.push(Cue::Graze(place.at.midpoint(at)));
                cues.sound(rule.graze_sound.as_ref());
            }
        }
    }
}

pub(super) fn spread_rings(
    (setup, clock): (Res<Setup>, Res<Clock>),
    (mut run, mut stats, mut cues): (ResMut<Run>, ResMut<StageStats>, ResMut<Cues>),
    mut rings: Query<(&mut Ring, &Place, &mut Expiry, &mut Life), (Without<Shot>, Without<Plane>)>,
    mut shots: Query<(&Shot, &Place, &mut Life, Option<&Laser>), Without<Plane>>,
    mut planes: Query<(&Serial, &mut Plane, &Place, &Life)>,
) {
    let Some(rule) = setup.mode().the_break.as_ref().filter(|_| !run.is_over()) else { return };
    for (mut ring, centre, mut expiry, mut life) in rings.iter_mut().filter(|(.., life)| !life.is_dead()) {
        let radius = ring.radius((clock.tick - ring.born) as f32);
        let in_ring = |at: Vec2| at.distance(centre.at) < radius;
        for (_, place, mut life, _) in shots
            .iter_mut()
            .filter(|(shot, place, life, _)| shot.side == Side::Enemy && !life.is_dead() && in_ring(place.at))
            .filter(|(.., laser)| Laser::can_be_cleared(*laser))
        {
            life.end();
            run.award(rule.shot_score);
            (stats.broken, stats.kept_alive) = (stats.broken + 1, true);
            stats.earned += setup.mode().chain.as_ref().map_or(0, |chain| chain.broken);
            cues.0.push(Cue::Gold(place.at, 1));
        }
        let damage = ring.damage;
        for (serial, mut plane, place, life) in planes.iter_mut().filter(|_| !setup.is_harmless(damage)) {
            let exposed = plane.side == Side::Enemy
                && !setup.is_scenery(plane.kind)
                && !life.is_dead()
                && !plane.is_safe(clock.tick)
                && setup.field().contains(place.at);
            if exposed
                && in_ring(place.at)
                && let Err(place_in_list) = ring.hit_planes.binary_search(serial)
            {
                ring.hit_planes.insert(place_in_list, *serial);
                plane.take_hit(damage, LastHit { tick: clock.tick, at: place.at, rammed: false, by: default() });
            }
        }
        if clock.tick >= ring.born + ring.time {
            life.end();
            expiry.0 = clock.tick + RING_LINGER_TICKS;
        }
    }
}

pub(super) fn reward_close_kills(
    (setup, clock): (Res<Setup>, Res<Clock>),
    (mut cues, mut stats): (ResMut<Cues>, ResMut<StageStats>),
    mut players: Query<(&mut Player, &Plane, &Place)>,
    planes: Query<(&Plane, &Place), Without<Player>>,
) {
    let Some(rule) = &setup.mode().the_break else { return };
    let counts = |plane: &Plane| {
        (plane.side == Side::Enemy || setup.rules.ship_parts_count_as_players()) && !setup.is_scenery(plane.kind)
    };
    for (victim, place) in planes.iter().filter(|(plane, _)| plane.killed_at == Some(clock.tick) && counts(plane)) {
        let mut is_close = false;
        for (mut player, plane, own) in &mut players {
            if !plane.is_safe(clock.tick) && victim.bounds(place.at).nearest(own.at).distance(own.at) < rule.near {
                charge(&mut player, rule.kill_gain, rule, &mut cues);
                is_close = true;
            }
        }
        if let Some(chain) = setup.mode().chain.as_ref().filter(|_| is_close) {
            stats.earned += chain.close_kill.saturating_sub(chain.kill);
            cues.0.push(Cue::Gold(place.at, CLOSE_KILL_GOLD));
        }
    }
}

/// A twist may keep the meter empty, or fill it.
pub(super) fn twist_meter(
    (setup, clock, mut cues): (Res<Setup>, Res<Clock>, ResMut<Cues>),
    mut players: Query<&mut Player>,
) {
    let Some((twist, rule)) = setup.twist().zip(setup.mode().the_break.as_ref()) else { return };
    let filled = |tick: u32| twist.refill.map_or(0, |time| u64::from(tick) * u64::from(FULL_METER) / u64::from(time));
    let gain = filled(clock.tick) - filled(clock.tick - clock.period(Module::Collision));
    for mut player in &mut players {
        charge(&mut player, gain as u32, rule, &mut cues);
        player.charge *= u32::from(twist.has_break);
    }
}
