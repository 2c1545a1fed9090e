//! Queued shots become objects: from the pool where it has one, which allocates nothing.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use cloudbreak_content::Id;
use cloudbreak_patterns::{BeamBody, BeamKind, FiredShot, Script, ShotFlight};
use smallvec::SmallVec;

use super::{
    Laser, LastPublished, Life, LifeFlag, Pierced, Place, PlainShotFilter, Pool, ProximityFilter, Queue, Scripted,
    Serial, Shot, ShotSource, Side, Spawn, SweepStart, Trace, Velocity, WakeTick,
};
use crate::engine::run::Run;
use crate::engine::setup::Setup;

type ShotComponents = (Serial, Shot, Place, Velocity, Life);
type ShotComponentsMut =
    (&'static mut Serial, &'static mut Shot, &'static mut Place, &'static mut Velocity, &'static mut Life);
type Table<'a> = (
    ContiguousMut<'a, Serial>,
    ContiguousMut<'a, Shot>,
    ContiguousMut<'a, Place>,
    ContiguousMut<'a, Velocity>,
    ContiguousMut<'a, Life>,
);

/// Only the serial is marked as changed: each change tick is one more cache line to fetch.
fn reuse(mut old: (Mut<Serial>, Mut<Shot>, Mut<Place>, Mut<Velocity>, Mut<Life>), new: ShotComponents) {
    *old.0 = new.0;
    *old.1.bypass_change_detection() = new.1;
    *old.2.bypass_change_detection() = new.2;
    *old.3.bypass_change_detection() = new.3;
    *old.4.bypass_change_detection() = new.4;
}

/// As [`reuse`], with no entity to look up.
fn reuse_row(old: &mut Table, row: usize, new: ShotComponents) {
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
                Some(life) if life.has(LifeFlag::Pooled) => return Some((table, row)),
                Some(_) => break,
                None => row -= lives.len(),
            }
        }
    }
}

/// Spawns players' shots, lasers and scripted shots.
#[derive(SystemParam)]
pub(super) struct NonPlainShots<'w, 's> {
    commands: Commands<'w, 's>,
    setup: Res<'w, Setup>,
    shots: Query<
        'w,
        's,
        (
            ShotComponentsMut,
            &'static mut SweepStart,
            &'static mut LastPublished,
            &'static mut Pierced,
            Option<(&'static mut Scripted, &'static mut WakeTick)>,
        ),
    >,
}

impl NonPlainShots<'_, '_> {
    #[inline(never)]
    fn fire(
        &mut self,
        pool: &mut Pool,
        mut components: ShotComponents,
        fired_shot: &mut FiredShot,
        source: &ShotSource,
    ) {
        let (at, beam) = (fired_shot.at, fired_shot.beam);
        let script = fired_shot
            .script
            .take()
            .map(|script| Scripted::new(script.seeded(self.setup.options.seed, components.0.number())));
        let (_, shot, .., life) = &mut components;
        shot.set_flags(&self.setup.content.shots[shot.kind], Scripted::look_of(script.as_ref()), life);
        let free = match (beam, &script) {
            (Some(_), _) => None,
            (None, Some(_)) => pool.scripted.pop(),
            (None, None) => pool.straight.pop(),
        };
        if let Some((old, mut swept, mut last_published, mut pierced, scripted)) =
            free.and_then(|entity| self.shots.get_mut(entity).ok())
        {
            reuse(old, components);
            (swept.bypass_change_detection().0, last_published.bypass_change_detection().0) = (at, None);
            pierced.bypass_change_detection().0.clear();
            if let Some(((mut old, mut wake_tick), new)) = scripted.zip(script) {
                (*old.bypass_change_detection(), *wake_tick.bypass_change_detection()) = (new, default());
            }
            return;
        }
        let components = (components, SweepStart(at), Pierced::default());
        let mut entity = match script {
            Some(script) => self.commands.spawn((components, script)),
            None => self.commands.spawn(components),
        };
        if let Some(beam) = beam {
            entity.insert(Laser { body: BeamBody::new(beam), held_by: source.held_by });
            source
                .mount(at)
                .filter(|_| beam.kind == BeamKind::OnPlane)
                .into_iter()
                .for_each(|mount| _ = entity.insert(mount));
        }
    }
}

/// Notes the serials that [`fire_queued`] is about to give.
pub(super) fn trace_queued(queue: Res<Queue>, run: Res<Run>, mut trace: ResMut<Trace>) {
    let mut serial = run.last_serial;
    for (_, spawn) in &queue.spawns {
        let Spawn::Shots(range, source) = spawn else { continue };
        for fired_shot in &queue.fired[range.clone()] {
            serial += 1;
            trace.add_shot(Serial::new(serial), fired_shot.step, source.born);
        }
    }
}

pub(super) fn fire_queued(
    (setup, proximity): (Res<Setup>, Res<ProximityFilter>),
    (mut queue, mut run, mut pool): (ResMut<Queue>, ResMut<Run>, ResMut<Pool>),
    mut plain: Query<ShotComponentsMut, PlainShotFilter>,
    mut others: NonPlainShots,
) {
    let (Queue { spawns, fired, .. }, run, pool, proximity) = (&mut *queue, &mut *run, &mut *pool, *proximity);
    let mut tables: SmallVec<[_; 2]> = plain.contiguous_iter_mut().expect("shots are stored in tables").collect();
    let (tables, kinds) = (&mut tables[..], &setup.content.shots.items[..]);
    for (_, spawn) in spawns {
        let Spawn::Shots(range, source) = spawn else { continue };
        let ShotSource { owner, side, born, pattern, .. } = *source;
        for fired_shot in &mut fired[range.clone()] {
            let (kind, ShotFlight { at, velocity, direction }) = (fired_shot.shot, ShotFlight::of(fired_shot));
            run.fired[kind as usize] += 1;
            let (attack, hp) = (kinds[kind as usize].attack, kinds[kind as usize].hp);
            let hp = if fired_shot.beam.is_some() { u32::MAX } else { hp };
            let shot = Shot { owner, attack, hp, kind: Id::new(kind), side, direction, born, pattern, hit_seats: 0 };
            let velocity = Velocity(velocity);
            let serial = run.next_serial();
            let components = |life| (serial, shot, Place { at }, velocity, life);
            if kinds[kind as usize].health.is_some() && side == Side::Enemy {
                // Only a scripted shot keeps count of its damage.
                fired_shot.script.get_or_insert_with(Script::finished);
            }
            if side != Side::Enemy || fired_shot.beam.is_some() || fired_shot.script.is_some() {
                others.fire(pool, components(Life::default()), fired_shot, source);
                continue;
            }
            let life = proximity.flag_if_needed(at, Vec2::ZERO, Life::default());
            match take_row(&mut pool.plain, tables) {
                Some((table, row)) => reuse_row(&mut tables[table], row, components(life)),
                None => _ = others.commands.spawn(components(life)),
            }
        }
    }
    fired.clear();
}
