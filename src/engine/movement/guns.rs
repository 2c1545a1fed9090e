//! Guns fire when their reload time has passed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use cloudbreak_content::MountedGun;
use cloudbreak_patterns::{
    Beam, BeamKind, FiredShot, LimitExceeded, Script, heading_of, heading_vector, max_steps, mix, seconds,
};

use super::scripted::fly_scripted_shots;
use crate::engine::clock::{Clock, Movement, Step};
use crate::engine::objects::{
    Armament, Cues, Gun, GunSlot, Laser, Life, Mount, OwnerPose, Place, Plane, Player, Queue, Remains, ScriptInputs,
    Serial, Shot, ShotSource, Side,
};
use crate::engine::run::Run;
use crate::engine::setup::Setup;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SteadyBeams>();
    let systems = (choose_ship_guns, list_steady_beams, fire_guns, hold_steady_beams);
    app.add_systems(Movement, systems.chain().after(fly_scripted_shots).in_set(Step::Fire));
}

/// Gives each ship and wingman the gun for its power and focus.
fn choose_ship_guns(setup: Res<Setup>, mut planes: Query<(&Plane, &mut Gun, Has<Player>)>) {
    for (plane, mut gun, _) in planes.iter_mut().filter(|(plane, _, is_player)| *is_player || plane.is_wingman) {
        let wanted = setup.content.planes[plane.kind].gun_at(plane.power, plane.focused);
        if let Some(wanted) = wanted.filter(|wanted| gun.kind != *wanted) {
            // The reload timer carries over, so that toggling focus doesn't fire faster.
            let Gun { enabled, wait, firings, .. } = *gun;
            *gun = Gun { enabled, wait, firings, ..Gun::new(wanted, &setup.content) };
        }
        gun.idle = wanted.is_none() && !setup.rules.ships_lack_some_fields();
    }
}

/// The steady beams that are burning, in order of their owners. Each gets its direction if its gun is still in use.
#[derive(Resource, Default)]
struct SteadyBeams(Vec<((Serial, GunSlot), Option<Vec2>)>);

impl SteadyBeams {
    fn find(&mut self, key: (Serial, GunSlot)) -> Option<&mut Option<Vec2>> {
        self.0.binary_search_by_key(&key, |(key, _)| *key).ok().map(|index| &mut self.0[index].1)
    }
}

fn list_steady_beams(mut beams: ResMut<SteadyBeams>, lasers: Query<(&Shot, &Laser, &Life)>) {
    let living = lasers.iter().filter(|(.., life)| !life.is_dead());
    beams.0.clear();
    beams.0.extend(living.filter_map(|(shot, laser, _)| Some(((shot.owner, laser.held_by?), None))));
    beams.0.sort_unstable_by_key(|(key, _)| *key);
}

fn hold_steady_beams(mut beams: ResMut<SteadyBeams>, mut lasers: Query<(&mut Shot, &Laser, &mut Life)>) {
    for (mut shot, laser, mut life) in &mut lasers {
        match laser.held_by.and_then(|slot| beams.find((shot.owner, slot)).copied()) {
            Some(Some(direction)) => shot.direction = direction,
            Some(None) => life.end(),
            None => {}
        }
    }
}

/// A plane, or its remains, as its guns see it.
#[derive(Clone, Copy)]
struct Shooter<'a> {
    serial: Serial,
    plane: &'a Plane,
    at: Vec2,
    /// Whether `Ahead` turns with it while a pattern runs.
    turns: bool,
}

#[derive(SystemParam)]
struct Firing<'w> {
    setup: Res<'w, Setup>,
    inputs: Res<'w, ScriptInputs>,
    run: ResMut<'w, Run>,
    queue: ResMut<'w, Queue>,
    cues: ResMut<'w, Cues>,
    beams: ResMut<'w, SteadyBeams>,
}

type Armed<'w, 's> = Query<
    'w,
    's,
    (
        Entity,
        (&'static Serial, &'static Place, &'static Life, Option<&'static Mount>),
        (Option<&'static Plane>, Option<&'static mut Gun>, Option<&'static mut Armament>, Option<&'static mut Remains>),
    ),
    Or<(With<Gun>, With<Armament>, With<Remains>)>,
>;

fn fire_guns(mut firing: Firing, clock: Res<Clock>, mut armed: Armed, mut order: Local<Vec<(Serial, Entity)>>) {
    if firing.run.is_over() || firing.run.are_guns_silent {
        return;
    }
    let (content, field) = (firing.setup.content.clone(), firing.setup.field());
    let on_field = armed.iter().filter(|(_, (_, place, life, _), _)| !life.is_dead() && field.contains(place.at));
    let is_unarmed = firing.setup.twist().is_some_and(|twist| !twist.guns);
    order.clear();
    order.extend(on_field.map(|(entity, (serial, ..), _)| (*serial, entity)));
    order.sort_unstable();
    for born in clock.moving() {
        let mut steps = 0;
        for &(serial, entity) in &*order {
            let Ok((_, (_, &Place { at }, _, mount), (plane, gun, armament, remains))) = armed.get_mut(entity) else {
                continue;
            };
            if let Some(Remains { plane, gun, .. }) = remains.map(Mut::into_inner) {
                firing.fire_once(gun, Shooter { serial, plane, at, turns: false }, born, &mut steps);
            }
            let Some(plane) = plane.filter(|plane| !is_unarmed || plane.side == Side::Enemy) else { continue };
            let turns = content.planes[plane.kind].turret.is_some() || mount.is_some_and(|mount| mount.spin != 0.0);
            let shooter = Shooter { serial, plane, at, turns };
            if let Some(mut gun) = gun.filter(|gun| gun.enabled && !gun.idle) {
                firing.fire(&mut gun, (0, None), shooter, born, &mut steps);
            }
            let Some(Armament { list, guns, of_break }) = armament.map(Mut::into_inner) else { continue };
            let age = f64::from(seconds(born.saturating_sub(plane.born)));
            let facts = [plane.health().into(), plane.parts.into(), plane.power.into(), plane.focused.into(), age];
            for (slot, (gun, mounted)) in (1..).zip(guns.iter_mut().zip(list.of(&content))) {
                let seed = mix(firing.setup.options.seed ^ serial.number()) ^ u64::from(born) << 8 ^ u64::from(slot);
                if mounted.when.as_ref().is_none_or(|when| when.holds(&facts, firing.run.rank, seed)) {
                    firing.fire(gun, (slot, Some(mounted)), shooter, born, &mut steps);
                } else {
                    gun.script = None;
                }
            }
            firing.fire_once(of_break, shooter, born, &mut steps);
        }
    }
}

impl Firing<'_> {
    fn fire_once(&mut self, gun: &mut Option<Gun>, shooter: Shooter, born: u32, steps: &mut u32) {
        gun.take_if(|gun| {
            self.fire(gun, (u32::MAX, None), shooter, born, steps);
            gun.has_run_once()
        });
    }

    /// Runs one tick of a gun. `slot` is its number on its plane, and `steps` counts those of all guns in the tick.
    fn fire(
        &mut self,
        gun: &mut Gun,
        (slot, mounted): (u32, Option<&MountedGun>),
        shooter: Shooter,
        born: u32,
        steps: &mut u32,
    ) {
        let (Shooter { serial, plane, at, turns }, content) = (shooter, &*self.setup.content);
        let (kind, queue) = (&content.guns[gun.kind], &mut *self.queue);
        let pattern = kind.pattern.map(|pattern| pattern.0);
        if pattern.is_some_and(|pattern| self.run.stopped.contains_key(&pattern)) {
            return;
        }
        let muzzle = at + plane.to_field(mounted.and_then(|mounted| mounted.muzzle).unwrap_or(kind.muzzle));
        let angle = mounted.map_or(0.0, |mounted| f64::from(mounted.angle * plane.mirror_sign().x));
        let heading = || heading_of(plane.tilt.rotate(plane.forward())) + angle;
        let (first, held_by) = (queue.fired.len(), kind.beam.as_ref().map(|_| (slot, gun.kind.0)));
        if gun.script.is_none() {
            gun.wait = gun.wait.saturating_sub(1);
            if let Some(direction) = held_by.and_then(|slot| self.beams.find((serial, slot))) {
                *direction = Some(heading_vector(heading()));
                return;
            }
            if gun.wait > 0 {
                return;
            }
            (gun.wait, gun.firings) = (gun.reload, gun.firings + 1);
            if let Some(pattern) = pattern {
                let mirrored = plane.mirrored != mounted.is_some_and(|mounted| mounted.mirror);
                let script =
                    Script::start(&content.patterns.items, pattern, kind.shot.0, (heading() + 360.0) % 360.0, mirrored)
                        .of_plane(serial.number(), plane.group.number(), (gun.firings - 1) as u32)
                        .seeded(self.setup.options.seed ^ mix(gun.firings ^ u64::from(slot) << 32), serial.number());
                gun.script = Some(if turns { script.turning_from(plane.tilt) } else { script });
            } else {
                let beam = kind.beam.as_ref().map(|beam| Beam {
                    warning: beam.warning,
                    lasts: Beam::FOR_EVER,
                    width: beam.width,
                    length: beam.length,
                    kind: BeamKind::OnPlane,
                });
                let speed = if beam.is_some() { 0.0 } else { content.shots[kind.shot].speed * seconds(1) };
                let (shot, direction) = (kind.shot.0, heading_vector(heading()));
                queue.fired.push(FiredShot { shot, at: muzzle, direction, speed, beam, ..FiredShot::BLANK });
            }
        }
        if let Some((script, pattern)) = gun.script.as_mut().zip(pattern) {
            let context = self.inputs.context(content, muzzle, plane.side, self.run.rank);
            let result = script.advance(&context, &mut queue.fired).and_then(|taken| {
                *steps += taken;
                if taken > 0 && *steps > max_steps(self.setup.rules) { Err(LimitExceeded::AllSteps) } else { Ok(()) }
            });
            match result {
                Ok(()) => queue.add_requests(serial, script, plane.side, content),
                Err(cause) => {
                    self.run.stopped.insert(pattern, cause);
                    queue.fired.truncate(first);
                }
            }
            gun.script.take_if(|script| script.is_done());
        }
        if queue.fired.len() == first || holds_fire(plane, at, &self.inputs, &self.setup) {
            return queue.fired.truncate(first);
        }
        self.cues.sound(kind.sound.as_ref());
        let (pattern, owner_pose) =
            (pattern.unwrap_or(Shot::NO_PATTERN), Some(OwnerPose { at, tilt: plane.tilt, scale: plane.scale }));
        queue.add_shots(
            serial,
            first,
            ShotSource { owner: serial, side: plane.side, born, pattern, owner_pose, held_by },
        );
    }
}

/// Enemies don't fire from close to a player or from below one, since the player couldn't react.
fn holds_fire(plane: &Plane, at: Vec2, inputs: &ScriptInputs, setup: &Setup) -> bool {
    let unfair = |near: f32| inputs.players.all().any(|player| at.y < player.y || at.distance(player) < near);
    plane.side == Side::Enemy && !plane.boss && setup.mode().hold_fire.is_some_and(unfair)
}
