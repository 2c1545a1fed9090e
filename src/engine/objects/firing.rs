//! Queued shots become objects: from the pool where it has one, which allocates nothing.

use bevy::prelude::*;

use super::{
    Laser, Life, Mount, Pierced, Place, Plain, Pool, Queue, Scripted, Serial, Shot, Shown, Side, Spawn, Swept, Velocity,
};
use crate::content::Id;
use crate::engine::run::{Run, Setup};
use crate::patterns::{Emission, TICKS_PER_SECOND};

pub(crate) struct NewShot {
    pub emission: Emission,
    pub owner: Serial,
    pub side: Side,
    pub born: u32,
    pub pattern: u32,
    /// For a laser: the plane that holds it.
    pub mount: Option<Mount>,
}

type Body = (Serial, Shot, Place, Velocity, Life);
type BodyMut = (&'static mut Serial, &'static mut Shot, &'static mut Place, &'static mut Velocity, &'static mut Life);

/// Only the serial is marked as changed: each mark is one more line of memory to fetch.
fn reuse(mut old: (Mut<Serial>, Mut<Shot>, Mut<Place>, Mut<Velocity>, Mut<Life>), new: Body) {
    *old.0 = new.0;
    *old.1.bypass_change_detection() = new.1;
    *old.2.bypass_change_detection() = new.2;
    *old.3.bypass_change_detection() = new.3;
    *old.4.bypass_change_detection() = new.4;
}

pub(super) fn fire_queued(
    mut commands: Commands,
    setup: Res<Setup>,
    (mut queue, mut run, mut pool): (ResMut<Queue>, ResMut<Run>, ResMut<Pool>),
    mut plain: Query<BodyMut, Plain>,
    mut others: Query<(BodyMut, &mut Swept, &mut Shown, &mut Pierced, Option<&mut Scripted>)>,
) {
    let (run, pool) = (&mut *run, &mut *pool);
    for (_, spawn) in &mut queue.0 {
        let Spawn::Shot(NewShot { emission, owner, side, born, pattern, mount }) = spawn else { continue };
        let Emission { shot: kind, at, direction, speed, beam, .. } = *emission;
        run.fired[kind as usize] += 1;
        let (kind, serial, (owner, side, born, pattern)) =
            (Id::new(kind), run.next_serial(), (*owner, *side, *born, *pattern));
        let (attack, hp) =
            (setup.content.shots[kind].attack, if beam.is_some() { u32::MAX } else { setup.content.shots[kind].hp });
        let shot = Shot { owner, attack, hp, kind, side, direction, born, pattern, struck: default(), grazed: false };
        let body =
            (serial, shot, Place { at }, Velocity(direction * (speed * TICKS_PER_SECOND as f32)), Life::default());
        if side == Side::Enemy && beam.is_none() && emission.script.is_none() {
            match pool.plain.pop().and_then(|entity| plain.get_mut(entity).ok()) {
                Some(old) => reuse(old, body),
                None => _ = commands.spawn(body),
            }
            continue;
        }
        let script = emission.script.take().map(|script| Scripted(script.seeded(setup.options.seed, serial.0)));
        let free = match (beam, &script) {
            (Some(_), _) => None,
            (None, Some(_)) => pool.scripted.pop(),
            (None, None) => pool.straight.pop(),
        };
        if let Some((old, mut swept, mut shown, mut pierced, scripted)) =
            free.and_then(|entity| others.get_mut(entity).ok())
        {
            reuse(old, body);
            (swept.0, shown.0) = (at, None);
            pierced.0.clear();
            if let Some((mut old, new)) = scripted.zip(script) {
                *old = new;
            }
            continue;
        }
        let body = (body, Swept(at), Pierced::default());
        match (script, beam.map(Laser), *mount) {
            (Some(script), ..) => commands.spawn((body, script)),
            (None, Some(laser), Some(mount)) => commands.spawn((body, laser, mount)),
            (None, Some(laser), None) => commands.spawn((body, laser)),
            (None, None, _) => commands.spawn(body),
        };
    }
}
