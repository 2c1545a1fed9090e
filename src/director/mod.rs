//! Starts, feeds, records, suspends and resumes a run.

mod ghost;
mod seeking;
mod watching;

use bevy::prelude::*;

pub(crate) use seeking::{rerun, seek, seek_bookmark};
pub(crate) use watching::{end_review, review, take_over, take_over_again, watch};

use crate::autopilot::Autopilot;
use crate::content::{Stack, Steering};
use crate::engine::clock::{Clock, Rendering, gate_is_open, step, step_unseen};
use crate::engine::objects::{Controls, Feed, Intent};
use crate::engine::pace::{Frame, Pace};
use crate::engine::run::{Run, Setup, begin};
use crate::modes::campaign::Progress;
use crate::patterns::TICKS_PER_SECOND;
use crate::replay::Replay;
use crate::save::{self, Saves, Table};

/// Ticks from one saving of a run in progress to the next.
const AUTOSAVE: u32 = 3 * TICKS_PER_SECOND;

/// Who flies.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Pilot {
    #[default]
    Person,
    Idle,
    Auto,
}

/// What a run is for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Purpose {
    /// It plays behind the menus, and is not kept.
    #[default]
    Demo,
    Play,
    /// It was taken over from a replay, or started part of the way in. It is kept, but is never suspended and sets no record.
    Practice,
    Watch,
}

#[derive(Resource, Default)]
pub(crate) struct Director {
    pub purpose: Purpose,
    pub pilot: Pilot,
    /// The recording. After a seek back it reaches beyond the present tick, and is followed until the player steers.
    pub tape: Replay,
    /// The ticks in which the player was hit.
    pub hits: Vec<u32>,
    /// The timeline's own pause, as against a menu's.
    pub held: bool,
    /// At the second tick, the run goes back to the first.
    pub looping: Option<(u32, u32)>,
    /// Whether to keep the snapshots that make seeking quick.
    pub seekable: bool,
    /// The best score of its table when the run began.
    pub best: Option<u64>,
    autopilot: Autopilot,
    keyframes: seeking::Keyframes,
    /// Whether the tape, as it stands, has been handed to the saves as finished.
    kept: bool,
    /// The tick at which a replay became this run.
    taken_over: Option<u32>,
    aside: Option<Box<watching::Aside>>,
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Director>().add_plugins(ghost::plugin);
    app.world_mut().resource_mut::<Pace>().driver = drive;
    app.add_systems(Update, seeking::collect_keyframes.in_set(Frame::Commands));
    app.add_systems(Last, save_on_exit.after(bevy::window::ExitSystems).run_if(on_message::<AppExit>));
}

fn save_on_exit(world: &mut World) {
    leave(world);
    world.resource_mut::<Saves>().flush();
}

fn install(world: &mut World, setup: Setup, tape: Replay, purpose: Purpose, pilot: Pilot) {
    let (seekable, best) =
        (world.resource::<Director>().seekable, world.resource::<Saves>().scores.best(&Table::of(&setup)));
    world.insert_resource(Director { purpose, pilot, tape, seekable, best, ..Director::default() });
    world.insert_resource(Feed::default());
    world.resource_mut::<Pace>().speed_x4 = 4;
    begin(world, setup);
    ghost::summon(world);
}

/// Begins a run. One in progress is suspended first, so it can still be continued.
pub(crate) fn start(world: &mut World, setup: Setup, purpose: Purpose, pilot: Pilot) {
    leave(world);
    let mut tape = Replay::new(&setup);
    let unaided = !setup.options.invulnerable && setup.options.periods.is_empty();
    tape.header.ranked =
        purpose == Purpose::Play && pilot == Pilot::Person && unaided && Stack::is_built_in(&tape.files);
    install(world, setup, tape, purpose, pilot);
}

/// Plays a suspended run up to the tick at which it was saved.
pub(crate) fn resume(world: &mut World, run: Replay) -> Result<(), String> {
    let setup = run.setup()?;
    leave(world);
    install(world, setup, run.clone(), Purpose::Play, Pilot::Person);
    let checked = run.check_in(world, |_| {});
    show(world);
    checked.inspect_err(|_| world.resource_mut::<Director>().purpose = Purpose::Demo)
}

/// Runs Rendering twice, to reset interpolation.
fn show(world: &mut World) {
    world.run_schedule(Rendering);
    world.run_schedule(Rendering);
}

/// The run so far, if it is one to save.
fn unsaved(world: &mut World) -> Option<Replay> {
    let director = world.resource::<Director>();
    let wanted = matches!(director.purpose, Purpose::Play | Purpose::Practice)
        && !director.kept
        && world.resource::<Clock>().tick > 0;
    wanted.then(|| world.resource_scope(|world, director: Mut<Director>| director.tape.sealed(world)))
}

fn can_be_continued(world: &World) -> bool {
    let director = world.resource::<Director>();
    director.purpose == Purpose::Play && director.pilot == Pilot::Person && gate_is_open(world)
}

/// Opens for practice what a person has reached.
fn note_progress(world: &mut World) {
    let (director, setup, progress) =
        (world.resource::<Director>(), world.resource::<Setup>(), world.resource::<Progress>());
    if director.purpose == Purpose::Play && director.pilot == Pilot::Person && setup.mode().endless.is_none() {
        let level = setup.options.difficulty.clone().unwrap_or_default();
        let cleared = progress
            .cleared
            .iter()
            .filter(|_| director.tape.header.ranked)
            .map(|stage| (stage.clone(), [level.clone()].into()));
        let news =
            save::Progress { reached: progress.reached.clone(), cleared: cleared.collect(), courses: Vec::new() };
        world.resource_mut::<Saves>().reach(news);
    }
}

/// Saves the run in progress, for Continue.
pub(crate) fn suspend(world: &mut World) {
    if can_be_continued(world)
        && let Some(run) = unsaved(world)
    {
        note_progress(world);
        world.resource_mut::<Saves>().suspend(run);
    }
}

/// Keeps the run as a replay, and as a score if it has ended. It can't be continued afterwards.
pub(crate) fn finish(world: &mut World) {
    if let Some(run) = unsaved(world) {
        note_progress(world);
        let scored = (run.header.ranked && world.resource::<Run>().is_over()).then(|| Table::of(world.resource()));
        let has_course = world.resource::<Setup>().mode().course.is_some();
        world.resource_mut::<Saves>().keep(run, scored, has_course);
        world.resource_mut::<Director>().kept = true;
    }
}

fn leave(world: &mut World) {
    if can_be_continued(world) { suspend(world) } else { finish(world) }
}

/// Runs one tick in real time.
fn drive(world: &mut World) -> bool {
    let (tick, director) = (world.resource::<Clock>().tick, world.resource::<Director>());
    if let Some((from, _)) = director.looping.filter(|(_, to)| tick >= *to) {
        seek(world, from);
    }
    let stepped = advance(world, step);
    if !gate_is_open(world) {
        finish(world);
    } else if stepped && (tick + 1).is_multiple_of(AUTOSAVE) {
        suspend(world);
    }
    stepped
}

/// Runs to a tick as fast as it can, with the run's own pilot.
pub(crate) fn hurry(world: &mut World, tick: u32) {
    while world.resource::<Clock>().tick < tick && advance(world, step_unseen) {}
    show(world);
}

/// Whether the player is doing something with the controls.
fn is_steering(world: &World) -> bool {
    let controls = world.resource::<Intent>().controls(0, Vec2::ZERO);
    match world.resource::<Setup>().mode().steering {
        Steering::Tap => controls.tapped(),
        _ => Controls { buttons: 0, ..controls } != Controls::default(),
    }
}

/// Runs one tick: from the tape where that goes on, and otherwise from the pilot and onto the tape.
fn advance(world: &mut World, step: fn(&mut World) -> bool) -> bool {
    world.resource_scope(|world, mut director: Mut<Director>| {
        let (tick, hits) = (world.resource::<Clock>().tick, world.resource::<Run>().hits_taken);
        let watching = director.purpose == Purpose::Watch;
        let on_tape = (tick as usize) < director.tape.controls.len() && (watching || !is_steering(world));
        if !gate_is_open(world) || (watching && !on_tape) {
            return false;
        }
        if director.seekable || watching {
            director.keyframes.note(world);
        }
        let held = world.resource::<Feed>().held;
        if on_tape {
            director.tape.feed(world);
            world.resource_mut::<Feed>().held = 0;
        } else if director.pilot != Pilot::Person {
            let controls = if director.pilot == Pilot::Auto { director.autopilot.controls(world) } else { default() };
            world.resource_mut::<Feed>().given = Some(controls);
        }
        step(world);
        world.resource_mut::<Feed>().held = held;
        if !on_tape {
            director.kept = false;
            director.tape.header.ranked &= held == 0;
            let (header, percent) = (&mut director.tape.header, world.resource::<Pace>().percent);
            header.slowed = Some(percent.min(header.slowed.unwrap_or(100))).filter(|lowest| *lowest < 100);
            director.tape.record(world);
            director.keyframes.forget_after(tick);
            let past = director.hits.partition_point(|hit| *hit <= tick);
            director.hits.truncate(past);
        }
        if world.resource::<Run>().hits_taken > hits && director.hits.last().is_none_or(|last| *last <= tick) {
            director.hits.push(tick + 1);
        }
        true
    })
}
