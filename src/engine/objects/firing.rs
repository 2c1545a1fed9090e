//! Queued shots become objects: from the pool where it has one, which allocates nothing.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use smallvec::SmallVec;

use super::{
    Laser, Life, Mark, Mount, Pierced, Place, Plain, Pool, ProximityFilter, Queue, Scripted, Serial, Shot, Shown, Side,
    Spawn, Swept, Velocity,
};
use crate::content::Id;
use crate::engine::run::{Run, Setup};
use crate::patterns::{Emission, TICKS_PER_SECOND};

/// What the shots that one script fires in one tick share.
#[derive(Clone, Copy)]
pub(crate) struct Shooter {
    pub owner: Serial,
    pub side: Side,
    pub born: u32,
    pub pattern: u32,
    pub holder: Option<Holder>,
}

/// Where the owner is, if it holds the lasers that it fires.
#[derive(Clone, Copy)]
pub(crate) struct Holder {
    pub at: Vec2,
    pub tilt: Vec2,
    pub scale: f32,
}

impl Shooter {
    fn mount(&self, at: Vec2) -> Option<Mount> {
        let offset = |holder: Holder| Vec2::new(holder.tilt.x, -holder.tilt.y).rotate(at - holder.at) / holder.scale;
        self.holder.map(|holder| Mount::new(self.owner, offset(holder)))
    }
}

type Body = (Serial, Shot, Place, Velocity, Life);
type BodyMut = (&'static mut Serial, &'static mut Shot, &'static mut Place, &'static mut Velocity, &'static mut Life);
type Table<'a> = (
    ContiguousMut<'a, Serial>,
    ContiguousMut<'a, Shot>,
    ContiguousMut<'a, Place>,
    ContiguousMut<'a, Velocity>,
    ContiguousMut<'a, Life>,
);

/// Only the serial is marked as changed: each mark is one more line of memory to fetch.
fn reuse(mut old: (Mut<Serial>, Mut<Shot>, Mut<Place>, Mut<Velocity>, Mut<Life>), new: Body) {
    *old.0 = new.0;
    *old.1.bypass_change_detection() = new.1;
    *old.2.bypass_change_detection() = new.2;
    *old.3.bypass_change_detection() = new.3;
    *old.4.bypass_change_detection() = new.4;
}

/// As [`reuse`], with no entity to look up.
fn reuse_row(old: &mut Table, row: usize, new: Body) {
    old.0.changed_ticks_slice_mut()[row] = old.0.this_run_tick();
    old.0.bypass_change_detection()[row] = new.0;
    old.1.bypass_change_detection()[row] = new.1;
    old.2.bypass_change_detection()[row] = new.2;
    old.3.bypass_change_detection()[row] = new.3;
    old.4.bypass_change_detection()[row] = new.4;
}

/// Takes a table and row from [`Pool::plain`].
fn take_row(free: &mut Vec<u32>, tables: &[Table]) -> Option<(usize, usize)> {
    loop {
        let mut row = free.pop()? as usize;
        for (table, (.., lives)) in tables.iter().enumerate() {
            match lives.get(row) {
                Some(life) if life.has(Mark::Pooled) => return Some((table, row)),
                Some(_) => break,
                None => row -= lives.len(),
            }
        }
    }
}

/// The shots that aren't plain.
#[derive(SystemParam)]
pub(super) struct Others<'w, 's> {
    commands: Commands<'w, 's>,
    setup: Res<'w, Setup>,
    shots: Query<
        'w,
        's,
        (BodyMut, &'static mut Swept, &'static mut Shown, &'static mut Pierced, Option<&'static mut Scripted>),
    >,
}

impl Others<'_, '_> {
    #[inline(never)]
    fn fire(&mut self, pool: &mut Pool, body: Body, emission: &mut Emission, shooter: &Shooter) {
        let (at, beam) = (emission.at, emission.beam);
        let script =
            emission.script.take().map(|script| Scripted(script.seeded(self.setup.options.seed, body.0.number())));
        let free = match (beam, &script) {
            (Some(_), _) => None,
            (None, Some(_)) => pool.scripted.pop(),
            (None, None) => pool.straight.pop(),
        };
        if let Some((old, mut swept, mut shown, mut pierced, scripted)) =
            free.and_then(|entity| self.shots.get_mut(entity).ok())
        {
            reuse(old, body);
            (swept.0, shown.0) = (at, None);
            pierced.0.clear();
            if let Some((mut old, new)) = scripted.zip(script) {
                *old = new;
            }
            return;
        }
        let body = (body, Swept(at), Pierced::default());
        match (script, beam.map(Laser), shooter.mount(at)) {
            (Some(script), ..) => self.commands.spawn((body, script)),
            (None, Some(laser), Some(mount)) => self.commands.spawn((body, laser, mount)),
            (None, Some(laser), None) => self.commands.spawn((body, laser)),
            (None, None, _) => self.commands.spawn(body),
        };
    }
}

pub(super) fn fire_queued(
    (setup, proximity): (Res<Setup>, Res<ProximityFilter>),
    (mut queue, mut run, mut pool): (ResMut<Queue>, ResMut<Run>, ResMut<Pool>),
    mut plain: Query<BodyMut, Plain>,
    mut others: Others,
) {
    let (Queue { spawns, fired }, run, pool, proximity) = (&mut *queue, &mut *run, &mut *pool, *proximity);
    let mut tables: SmallVec<[_; 2]> = plain.contiguous_iter_mut().expect("shots are stored in tables").collect();
    let (tables, kinds) = (&mut tables[..], &setup.content.shots.items[..]);
    for (_, spawn) in spawns {
        let Spawn::Shots(range, shooter) = spawn else { continue };
        let Shooter { owner, side, born, pattern, .. } = *shooter;
        for emission in &mut fired[range.clone()] {
            let Emission { shot: kind, at, direction, speed, .. } = *emission;
            run.fired[kind as usize] += 1;
            let (attack, hp) = (kinds[kind as usize].attack, kinds[kind as usize].hp);
            let hp = if emission.beam.is_some() { u32::MAX } else { hp };
            let shot = Shot { owner, attack, hp, kind: Id::new(kind), side, direction, born, pattern, struck: 0 };
            let velocity = Velocity(direction * (speed * TICKS_PER_SECOND as f32));
            let serial = run.next_serial();
            let body = |life| (serial, shot, Place { at }, velocity, life);
            if side != Side::Enemy || emission.beam.is_some() || emission.script.is_some() {
                others.fire(pool, body(Life::default()), emission, shooter);
                continue;
            }
            let life = proximity.noted(at, Vec2::ZERO, Life::default());
            match take_row(&mut pool.plain, tables) {
                Some((table, row)) => reuse_row(&mut tables[table], row, body(life)),
                None => _ = others.commands.spawn(body(life)),
            }
        }
    }
    fired.clear();
}
