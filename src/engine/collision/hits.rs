//! Applies the shots' contacts in order of time, and runs the last steps of the shots that are spent.

use bevy::prelude::*;
use cloudbreak_patterns::{LimitExceeded, max_steps};

use super::broad_phase::BroadPhaseIndex;
use super::damage::Damage;
use super::shots::{Contact, Contacts};
use crate::engine::clock::Clock;
use crate::engine::objects::{Cue, Life, Pierced, Place, Queue, ScriptInputs, Scripted, Serial, Shot, Side};
use crate::engine::run::Run;
use crate::engine::setup::Setup;
use crate::engine::space::Bounds;

/// The shots of this step that have `AtDeath` steps to run, in order of death.
#[derive(Resource, Default)]
pub(super) struct SpentShots(Vec<Entity>);

type Shots<'w, 's> =
    Query<'w, 's, (&'static mut Shot, &'static mut Life, Option<&'static mut Pierced>, Option<&'static mut Scripted>)>;

pub(super) fn apply_shot_hits(
    (mut contacts, mut spent): (ResMut<Contacts>, ResMut<SpentShots>),
    broad_phase: Res<BroadPhaseIndex>,
    mut damage: Damage,
    mut shots: Shots,
    mut allies: Query<&mut Pierced, Without<Shot>>,
) {
    contacts.0.sort_unstable_by(|a, b| a.time.total_cmp(&b.time).then(a.serials.cmp(&b.serials)));
    for contact in contacts.0.drain(..) {
        let Ok((shot, life, pierced, _)) = shots.get(contact.shot) else { continue };
        // A plain shot has no list of the planes that it has hit, so a plane on the players' side lists the shots.
        let ally = allies.get_mut(contact.target).ok().filter(|_| pierced.is_none());
        if life.is_dead() || ally.as_ref().is_some_and(|ally| ally.0.contains(&contact.serials.0)) {
            continue;
        }
        let has_hit = match shot.attack {
            attack if contact.target_is_shot => hit_shot(&contact, attack, &mut shots, &mut damage, &mut spent),
            attack => damage.deal(contact.target, attack, contact.at, (contact.serials.0, false)),
        };
        let Some((mut shot, mut life, pierced, scripted)) = shots.get_mut(contact.shot).ok().filter(|_| has_hit) else {
            continue;
        };
        match contact.seat {
            Some(seat) => shot.hit_seats |= 1 << seat,
            None => pierced.into_iter().for_each(|mut pierced| pierced.0.push(contact.serials.1)),
        }
        shot.hp = shot.hp.saturating_sub(1);
        life.end_if(shot.hp == 0);
        ally.filter(|_| shot.hp > 0).into_iter().for_each(|mut ally| ally.0.push(contact.serials.0));
        if shot.hp == 0 && scripted.is_some_and(|scripted| scripted.script.has_death_steps()) {
            spent.0.push(contact.shot);
        }
        let blast = damage.setup.content.shots[shot.kind].blast;
        if blast > 0.0 && shot.side == Side::Player {
            damage.cues.0.push(Cue::Burst(contact.at, blast));
            broad_phase.index.near(Bounds::between(contact.at, contact.at).grown(blast), |item| {
                let enemy = &broad_phase.enemies[item as usize];
                if enemy.entity != contact.target
                    && broad_phase.circle_entry(enemy, (contact.at, contact.at), blast).is_some()
                {
                    damage.deal(
                        enemy.entity,
                        shot.attack,
                        enemy.bounds.nearest(contact.at),
                        (contact.serials.0, false),
                    );
                }
            });
        }
    }
}

/// Returns whether the target was still there to be hit.
fn hit_shot(contact: &Contact, attack: u32, shots: &mut Shots, damage: &mut Damage, spent: &mut SpentShots) -> bool {
    let Ok((shot, mut life, _, Some(mut scripted))) = shots.get_mut(contact.target) else { return false };
    if life.is_dead() {
        return false;
    }
    let kind = &damage.setup.content.shots[shot.kind];
    scripted.damage = scripted.damage.saturating_add(attack);
    damage.cues.0.push(Cue::Spark(contact.at));
    if kind.health.is_some_and(|health| scripted.damage >= health) {
        life.end();
        damage.cues.0.push(Cue::Collected(contact.at, damage.run.award(kind.score)));
        spent.0.extend(scripted.script.has_death_steps().then_some(contact.target));
    }
    true
}

pub(super) fn run_death_steps(
    (setup, clock, inputs): (Res<Setup>, Res<Clock>, Res<ScriptInputs>),
    (mut spent, mut run, mut queue): (ResMut<SpentShots>, ResMut<Run>, ResMut<Queue>),
    mut shots: Query<(&Serial, &Shot, &Place, &mut Scripted)>,
) {
    let mut steps = 0;
    for entity in spent.0.drain(..) {
        let Ok((&serial, shot, &Place { at }, mut scripted)) = shots.get_mut(entity) else { continue };
        let (first, context) = (queue.fired.len(), inputs.context(&setup.content, at, shot.side, run.rank));
        scripted.catch_up(clock.tick);
        let result = match steps <= max_steps(setup.rules) {
            _ if run.stopped.contains_key(&shot.pattern) => continue,
            true => scripted.script.die(&context, &mut queue.fired),
            false => Err(LimitExceeded::AllSteps),
        };
        match result {
            Ok(taken) => {
                steps += taken;
                queue.add_child_shots((serial, shot, at), (first, clock.tick), (&setup, inputs.players));
                queue.add_requests(serial, &mut scripted.script, shot.side, &setup.content);
            }
            Err(cause) => _ = run.stopped.insert(shot.pattern, cause),
        }
    }
}
