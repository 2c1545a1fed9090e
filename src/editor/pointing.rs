//! From a thing on the field to what made it, and the other way round.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use cloudbreak_authoring::SourceFile;
use cloudbreak_content::{BossKind, Content, Id, Kind, PlaneKind, ShotKind, Timeline, TimelineEntry};
use cloudbreak_patterns::{StepId, TICKS_PER_SECOND};

use super::flight::Flight;
use super::selection::Selection;
use super::survey::timeline_of;
use crate::autopilot::Part;
use crate::engine::objects::{
    Armament, BeatId, Gun, Laser, Life, Maker, Place, Plane, Player, Scripted, Serial, Shot, Side, TimelineId, Trace,
};
use crate::modes::campaign::Progress;

/// How far ahead trails go, and how many ticks lie between their points.
const TRAIL_TICKS: (u32, u32) = (2 * TICKS_PER_SECOND, 4);
const MAX_TRAILS: usize = 300;

/// A living plane, shot or laser.
pub(super) struct Object {
    pub serial: Serial,
    pub at: Vec2,
    pub size: Vec2,
    /// A laser's pieces.
    pub beam: Vec<[Vec2; 2]>,
    pub is_player: bool,
    side: Side,
    /// A plane is its own.
    owner: Serial,
    plane: Option<Id<PlaneKind>>,
    pub shot: Option<Id<ShotKind>>,
    /// The step that fired it, or what sent a plane.
    maker: Option<Maker>,
    /// For a boss or a part of one.
    phase: Option<(Id<BossKind>, usize)>,
}

pub(super) fn objects(world: &mut World, content: &Content) -> Vec<Object> {
    let mut planes = world.query::<(&Serial, &Place, &Life, &Plane, Has<Player>)>();
    let mut shots = world.query::<(&Serial, &Place, &Life, &Shot, Option<&Laser>, Option<&Scripted>)>();
    let (trace, phase) = (world.resource::<Trace>(), world.resource::<Progress>().boss_phase());
    let planes =
        planes.iter(world).filter(|(_, _, life, ..)| !life.is_dead()).map(|(&serial, place, _, plane, is_player)| {
            let (size, maker, phase) = (plane.size * plane.scale, trace.maker_of(serial), phase.filter(|_| plane.boss));
            Object {
                serial,
                at: place.at,
                size,
                beam: Vec::new(),
                is_player,
                side: plane.side,
                owner: serial,
                plane: Some(plane.kind),
                shot: None,
                maker,
                phase,
            }
        });
    let shots = shots.iter(world).filter(|(_, _, life, ..)| !life.is_dead()).map(
        |(&serial, place, _, shot, laser, scripted)| {
            let (look, mut beam) = (Scripted::look_of(scripted), Vec::new());
            laser.iter().for_each(|laser| {
                laser.body.segments(place.at, shot.direction, look, |piece| beam.push([piece.from, piece.to]))
            });
            let (size, maker) = (
                Vec2::splat(2.0 * content.shots[shot.kind].radius * look.size + 12.0),
                trace.step_of(serial).map(Maker::Step),
            );
            Object {
                serial,
                at: place.at,
                size,
                beam,
                is_player: false,
                side: shot.side,
                owner: shot.owner,
                plane: None,
                shot: Some(shot.kind),
                maker,
                phase: None,
            }
        },
    );
    planes.chain(shots).collect()
}

/// The nearest enemy's shot under a point, or else the smallest plane, or else a player's shot.
/// `reach` is how far off the point may be.
pub(super) fn pick(objects: &[Object], at: Vec2, reach: f32) -> Option<&Object> {
    let rank = |object: &Object| {
        let to_piece = |[from, to]: &[Vec2; 2]| {
            let along = ((at - *from).dot(*to - *from) / (*to - *from).length_squared().max(1e-6)).clamp(0.0, 1.0);
            at.distance(from.lerp(*to, along))
        };
        let distance = object.beam.iter().map(to_piece).fold(at.distance(object.at), f32::min);
        match object.shot {
            Some(_) => (distance <= object.size.x / 2.0 + reach)
                .then_some(distance + if object.side == Side::Player { 1e7 } else { 0.0 }),
            None => (at - object.at)
                .abs()
                .cmple(object.size / 2.0 + reach)
                .all()
                .then(|| 1e4 + object.size.element_product()),
        }
    };
    objects
        .iter()
        .filter_map(|object| Some((rank(object)?, object)))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, object)| object)
}

impl Flight {
    fn place_of(&self, maker: Maker) -> Option<Selection> {
        let content = &self.setup.content;
        let (file, offset) = match maker {
            Maker::Wave(id) => timeline_of(id.timeline, content, &self.files)
                .and_then(|(timeline, file)| Some((file, timeline.offsets.get(id.beat as usize)?)))?,
            Maker::Step(id) => {
                let offset = content.patterns.items.get(id.program as usize)?.firing_steps.get(id.step as usize)?;
                (self.files.get(Kind::Pattern, content.patterns.name(Id::new(id.program)))?, offset)
            }
        };
        Some(Selection::of_offset(file, file.offset_of_loaded(*offset)))
    }

    pub(super) fn place_of_phase(&self, boss: Id<BossKind>, phase: usize) -> Option<Selection> {
        let file = self.files.get(Kind::Boss, self.setup.content.bosses.name(boss))?;
        let phases = file.document()?.root().field("phases");
        Some(
            phases
                .and_then(|all| all.get(phase))
                .map_or(Selection::of_file(&file.path), |phase| Selection::of(file, &phase)),
        )
    }

    /// All that led to an object, and the index of the one to select: a shot's step, or a plane's wave or phase.
    pub(super) fn chain_of(&self, object: &Object, world: &mut World) -> (Vec<Selection>, usize) {
        let content = &*self.setup.content;
        let file = |kind, id: &str| self.files.get(kind, id).map(|file| Selection::of_file(&file.path));
        let mut planes = world.query::<(&Serial, &Plane, Option<&Gun>, Option<&Armament>)>();
        let mut shots = world.query::<(&Serial, &Shot)>();
        let (trace, owner) =
            (world.resource::<Trace>(), planes.iter(world).find(|(serial, ..)| **serial == object.owner));
        let phase =
            world.resource::<Progress>().boss_phase().filter(|_| owner.is_some_and(|(_, plane, ..)| plane.boss));
        let sender = phase
            .and_then(|(boss, phase)| self.place_of_phase(boss, phase))
            .or_else(|| self.place_of(trace.maker_of(object.owner)?));
        let kind = owner.map(|(_, plane, ..)| plane.kind).or(trace.plane(object.owner).map(|plane| plane.kind));
        let mut chain = Vec::from_iter(
            [sender, kind.and_then(|kind| file(Kind::Plane, content.planes.name(kind)))].into_iter().flatten(),
        );
        let Some((_, shot)) = shots.iter(world).find(|(serial, _)| **serial == object.serial) else {
            return (chain, 0);
        };
        let carried = owner
            .into_iter()
            .flat_map(|(.., gun, more)| gun.into_iter().chain(more.into_iter().flat_map(|more| &more.guns)))
            .map(|gun| gun.kind);
        // A plane that has died carries none.
        let mut guns =
            carried.chain(kind.and_then(|kind| content.planes[kind].gun)).chain(content.guns.iter().map(|(id, ..)| id));
        let gun = guns.find(|gun| {
            content.guns[*gun]
                .pattern
                .map_or(content.guns[*gun].shot == shot.kind && shot.pattern == Shot::NO_PATTERN, |own| {
                    own.0 == shot.pattern
                })
        });
        chain.extend(gun.and_then(|gun| file(Kind::Gun, content.guns.name(gun))));
        chain.extend(object.maker.and_then(|step| self.place_of(step)));
        let last = chain.len().saturating_sub(1);
        (chain, last)
    }
}

/// What a selection makes.
#[derive(Default)]
pub(super) struct Made {
    pub beats: BTreeSet<BeatId>,
    steps: BTreeSet<StepId>,
    plane: Option<Id<PlaneKind>>,
    shot: Option<Id<ShotKind>>,
    /// With no phase, any.
    boss: Option<(Id<BossKind>, Option<usize>)>,
}

fn timelines(content: &Content) -> impl Iterator<Item = (TimelineId, &Timeline)> {
    let stages = content.stages.iter().map(|(id, _, stage)| (TimelineId::Stage(id.0), &stage.timeline));
    stages.chain(content.groups.iter().map(|(id, _, group)| (TimelineId::Group(id.0), &group.timeline)))
}

impl Made {
    /// `file` is the run's own.
    pub fn by(flight: &Flight, file: &SourceFile, selection: &Selection) -> Self {
        let (content, id, mut made) = (&*flight.setup.content, &*file.id, Self::default());
        let value = selection.value(file);
        let entries = || {
            timelines(content).flat_map(|(timeline, own)| {
                own.entries().map(move |(beat, entry)| (BeatId { timeline, beat: beat as u32 }, entry))
            })
        };
        let steps_of = |program: u32| {
            (0..)
                .zip(&content.patterns.items[program as usize].firing_steps)
                .map(move |(step, offset)| (StepId { program, step }, *offset))
        };
        let waves = |uses: &dyn Fn(&cloudbreak_content::Wave) -> bool| {
            entries()
                .filter(|(_, entry)| matches!(entry, TimelineEntry::Wave(wave) if uses(wave)))
                .map(|(beat, _)| beat)
                .collect()
        };
        match file.kind {
            Some(Kind::Plane) => made.plane = content.planes.find(id).ok(),
            Some(Kind::Shot) => made.shot = content.shots.find(id).ok(),
            Some(Kind::Path) => made.beats = waves(&|wave| wave.path == content.paths.find(id).ok()),
            Some(Kind::Formation) => made.beats = waves(&|wave| wave.formation == content.formations.find(id).ok()),
            Some(Kind::Boss) => {
                let phase = value.and_then(|value| value.ancestors().find(|outer| outer.name() == "phase"));
                made.boss = content.bosses.find(id).ok().map(|boss| (boss, phase.map(|phase| phase.index())));
            }
            Some(Kind::Gun) => {
                match content.guns.find(id).map(|gun| (content.guns[gun].pattern, content.guns[gun].shot)) {
                    Ok((Some(pattern), _)) => made.steps = steps_of(pattern.0).map(|(step, _)| step).collect(),
                    other => made.shot = other.ok().map(|(_, shot)| shot),
                }
            }
            Some(Kind::Pattern) => {
                let all: Vec<_> =
                    content.patterns.find(id).into_iter().flat_map(|pattern| steps_of(pattern.0)).collect();
                // A step that fires nothing acts on the shots of the one that it is in.
                let spans = value.iter().flat_map(|value| value.ancestors()).map(|outer| outer.span());
                let spans = spans
                    .chain(selection.address.first().filter(|_| value.is_none()).map(|offset| *offset..offset + 1))
                    .chain([0..usize::MAX; 1]);
                let inside = |span: std::ops::Range<usize>| {
                    all.iter()
                        .filter(|(_, offset)| span.contains(&file.offset_of_loaded(*offset)))
                        .map(|(step, _)| *step)
                        .collect()
                };
                made.steps = spans.map(inside).find(|steps: &BTreeSet<_>| !steps.is_empty()).unwrap_or_default();
            }
            Some(kind @ (Kind::Stage | Kind::Group)) if kind == Kind::Group || !selection.address.is_empty() => {
                let is_inside = |beat: &BeatId| {
                    let (timeline, own) =
                        timeline_of(beat.timeline, content, &flight.files).filter(|(_, own)| own.path == file.path)?;
                    Some(value.as_ref()?.span().contains(&own.offset_of_loaded(timeline.offsets[beat.beat as usize])))
                };
                for (beat, entry) in entries().filter(|(beat, _)| is_inside(beat) == Some(true)) {
                    made.beats.insert(beat);
                    match entry {
                        TimelineEntry::Boss(boss) => made.boss = Some((*boss, None)),
                        TimelineEntry::Group(call) => made.beats.extend(
                            entries()
                                .map(|(beat, _)| beat)
                                .filter(|beat| beat.timeline == TimelineId::Group(call.group)),
                        ),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
        made
    }

    fn has_phase(&self, (boss, phase): (Id<BossKind>, usize)) -> bool {
        self.boss.is_some_and(|(own, only)| own == boss && only.is_none_or(|only| only == phase))
    }

    pub fn has(&self, object: &Object) -> bool {
        let by_maker = |maker| match maker {
            Maker::Wave(beat) => self.beats.contains(&beat),
            Maker::Step(step) => self.steps.contains(&step),
        };
        object.maker.is_some_and(by_maker)
            || (object.plane.is_some() && object.plane == self.plane)
            || (object.shot.is_some() && object.shot == self.shot)
            || object.phase.is_some_and(|phase| self.has_phase(phase))
    }

    /// A tick at which to see it: soon after it is first made.
    pub fn moment(&self, flight: &Flight) -> Option<u32> {
        let log = &flight.log;
        let beats = self
            .beats
            .iter()
            .filter_map(|beat| log.beats.get(beat)?.first())
            .map(|playing| playing.tick + 3 * TICKS_PER_SECOND / 2);
        let steps = self.steps.iter().filter_map(|step| log.steps.get(step)).map(|tick| tick + TICKS_PER_SECOND);
        let mut phases = log
            .parts()
            .filter(|(part, ..)| matches!(*part, Part::Attack(boss, phase, _) if self.has_phase((boss, phase))));
        phases.next().map(|(_, from, to)| (from + 5 * TICKS_PER_SECOND).min(to - 1)).or(beats.chain(steps).min())
    }

    /// Where each of its shots will go.
    pub fn trails(&self, flight: &Flight, world: &mut World) -> Vec<Vec<Vec2>> {
        let content = &*flight.setup.content;
        let own = |world: &mut World| {
            objects(world, content).into_iter().filter(|object| object.shot.is_some() && self.has(object))
        };
        let mut trails: BTreeMap<_, _> = own(world)
            .filter(|shot| shot.beam.is_empty())
            .take(MAX_TRAILS)
            .map(|shot| (shot.serial, vec![shot.at]))
            .collect();
        if trails.is_empty() {
            return Vec::new();
        }
        let (mut shots, mut ticks) = (world.query_filtered::<(&Serial, &Place, &Life), With<Shot>>(), 0u32);
        flight.look_ahead(world, TRAIL_TICKS.0, |world| {
            ticks += 1;
            for (serial, place, _) in
                shots.iter(world).filter(|(.., life)| ticks.is_multiple_of(TRAIL_TICKS.1) && !life.is_dead())
            {
                trails.get_mut(serial).into_iter().for_each(|trail| trail.push(place.at));
            }
        });
        let field = flight.setup.field();
        trails.values_mut().for_each(|trail| trail.retain(|at| field.grown(12.0).contains(*at)));
        trails.into_values().collect()
    }
}
