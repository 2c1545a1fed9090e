//! Flies a whole run in the background, for its keyframes and for when each thing in it happens.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use cloudbreak_authoring::{Readings, RunFiles, SourceFile};
use cloudbreak_content::{Content, Id, Kind, Timeline};
use cloudbreak_patterns::{StepId, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

use crate::autopilot::{Autopilot, Part, Pilot};
use crate::engine::clock::Clock;
use crate::engine::objects::{
    BeatId, ControlFeed, Controls, Laser, Life, Playing, SeatControls, Serial, Shot, TimelineId, Trace,
};
use crate::engine::run::Run;
use crate::engine::saved_state::SavedState;
use crate::engine::setup::Setup;
use crate::engine::snapshot::{Snapshot, restore, snapshot};
use crate::engine::start::begin;
use crate::engine::tick::{is_simulating, step_without_rendering};
use crate::modes::add_simulation;
use crate::platform::Job;
use crate::replay::ControlTrack;

/// Ticks from one keyframe to the next.
const SPACING: u32 = 2 * TICKS_PER_SECOND;
/// A run that hasn't ended by then is cut off.
const MAX_TICKS: u32 = 20 * 60 * TICKS_PER_SECOND;

/// The tick at which each section or attack began, or a time with neither.
#[derive(Resource, Default, Serialize, Deserialize)]
struct Parts(Vec<(u32, Option<Part>)>);

pub(super) fn plugin(app: &mut App) {
    app.save_resource::<Trace>().save_resource::<Parts>();
}

/// A world with no window, whose snapshots fit the editor's.
pub(crate) fn traced_world(setup: &Setup) -> World {
    let mut app = App::new();
    add_simulation(&mut app, setup.content.clone());
    let mut world = std::mem::take(app.add_plugins(plugin).world_mut());
    begin(&mut world, setup.clone());
    world
}

/// Runs one tick with `step`. With no controls, the devices' are used.
pub(super) fn advance(world: &mut World, controls: Option<SeatControls>, step: fn(&mut World) -> bool) -> bool {
    world.resource_mut::<ControlFeed>().given = controls;
    if !step(world) {
        return false;
    }
    let (tick, part) = (world.resource::<Clock>().tick, Part::current(world));
    let parts = &mut world.resource_mut::<Parts>().into_inner().0;
    parts.extend(parts.last().is_none_or(|(_, last)| *last != part).then_some((tick, part)));
    if tick.is_multiple_of(SPACING) {
        let mut shots = world.query_filtered::<(&Serial, &Life, Option<&Laser>), With<Shot>>();
        let living = shots
            .iter(world)
            .filter(|(_, life, laser)| !life.is_dead() && laser.is_none_or(|laser| laser.held_by.is_none()));
        let oldest = living.map(|(serial, ..)| *serial).min().unwrap_or(world.resource::<Run>().coming_serial());
        world.resource_mut::<Trace>().forget_shots_before(oldest);
    }
    true
}

/// What has happened in a run, up to a tick.
#[derive(Default)]
pub(crate) struct Log {
    pub tick: u32,
    /// The run goes no further.
    pub is_whole: bool,
    pub beats: BTreeMap<BeatId, Vec<Playing>>,
    pub steps: BTreeMap<StepId, u32>,
    parts: Vec<(u32, Option<Part>)>,
}

/// A timeline, and the file that it is in.
pub(super) fn timeline_of<'a>(
    id: TimelineId,
    content: &'a Content,
    files: &'a RunFiles,
) -> Option<(&'a Timeline, &'a Arc<SourceFile>)> {
    match id {
        TimelineId::Stage(stage) => Some((
            &content.stages.items.get(stage as usize)?.timeline,
            files.get(Kind::Stage, content.stages.name(Id::new(stage)))?,
        )),
        TimelineId::Group(group) => Some((
            &content.groups.items.get(group as usize)?.timeline,
            files.get(Kind::Group, content.groups.name(Id::new(group)))?,
        )),
    }
}

impl Log {
    /// Each section and attack, with its first tick and the one after its last.
    pub fn parts(&self) -> impl Iterator<Item = (Part, u32, u32)> {
        let ends = self.parts.iter().skip(1).map(|(tick, _)| *tick).chain([self.tick]);
        self.parts.iter().zip(ends).filter_map(|((from, part), to)| Some(((*part)?, *from, to)))
    }

    pub(super) fn readings(&self, content: &Content, files: &RunFiles) -> Readings {
        let entries = self.beats.iter().filter_map(|(id, playings)| {
            let (timeline, file) = timeline_of(id.timeline, content, files)?;
            Some((file, file.offset_of_loaded(*timeline.offsets.get(id.beat as usize)?), playings.first()?.tick))
        });
        let phases = self.parts().filter_map(|(part, from, _)| {
            let Part::Attack(boss, phase, _) = part else { return None };
            let file = files.get(Kind::Boss, content.bosses.name(boss))?;
            Some((file, file.document()?.root().field("phases")?.get(phase)?.span().start, from))
        });
        let mut readings = Readings::new();
        for (file, offset, tick) in entries.chain(phases) {
            let Some(key) = file.key() else { continue };
            let known = readings.entry(key).or_default().entry(offset).or_insert(tick);
            *known = tick.min(*known);
        }
        readings
    }
}

pub(super) struct Keyframe {
    pub state: Snapshot,
    pub log: Arc<Log>,
}

impl Keyframe {
    pub fn of(world: &mut World) -> Arc<Self> {
        let (tick, trace) = (world.resource::<Clock>().tick, world.resource::<Trace>());
        let (beats, steps, parts) = (trace.beats.clone(), trace.steps.clone(), world.resource::<Parts>().0.clone());
        let log = Arc::new(Log { tick, is_whole: tick >= MAX_TICKS || !is_simulating(world), beats, steps, parts });
        Arc::new(Self { state: snapshot(world), log })
    }
}

/// Controls that take a plane to a place, unhurt.
pub(super) fn holding_at(at: Vec2) -> SeatControls {
    unhurt([Controls::default().going_to(Some(at)), Controls::default()])
}

pub(super) fn unhurt(seats: SeatControls) -> SeatControls {
    seats.map(|controls| Controls { buttons: controls.buttons | Controls::INVULNERABLE, ..controls })
}

/// Gives each keyframe after `from`, with the controls so far. Past those given, `pilot` flies or the plane is held.
pub(super) fn start(
    setup: Setup,
    from: Option<Arc<Keyframe>>,
    mut controls: ControlTrack,
    (pilot, held_at): (Pilot, Option<Vec2>),
) -> Job<(Arc<Keyframe>, ControlTrack)> {
    let (mut world, mut autopilot, mut has_ended) = (None, Autopilot::default(), false);
    Job::start(std::iter::from_fn(move || {
        let world = world.get_or_insert_with(|| {
            let mut world = traced_world(&setup);
            from.iter().for_each(|from| restore(&mut world, &from.state));
            world
        });
        let tick = (!has_ended).then(|| world.resource::<Clock>().tick)?;
        if tick as usize >= controls.len() {
            controls.push(held_at.map_or_else(|| unhurt(autopilot.controls_of(pilot, world)), holding_at));
        }
        has_ended = !advance(world, controls.get(tick as usize), step_without_rendering)
            || !is_simulating(world)
            || tick + 1 >= MAX_TICKS;
        Some((has_ended || (tick + 1).is_multiple_of(SPACING)).then(|| (Keyframe::of(world), controls.clone())))
    }))
}
