//! Starting, pausing and leaving runs, and what each screen means for the engine.

use std::hash::{BuildHasher, RandomState};

use bevy::prelude::*;

use super::{Screen, hud, notices, open};
use crate::audio::Soundtrack;
use crate::content::{Content, Steering};
use crate::director::{self, Director, Pilot, Purpose};
use crate::engine::Library;
use crate::engine::clock::{Clock, gate_is_open};
use crate::engine::input::{Action, Capture, Device};
use crate::engine::objects::{Controls, Intent};
use crate::engine::pace::{Frame, Pace};
use crate::engine::run::{Outcome, Run, RunOptions, Setup, Start};
use crate::engine::view::{Handheld, View};
use crate::modes::campaign::{Progress, daily_seed};
use crate::patterns::TICKS_PER_SECOND;
use crate::replay::Replay;
use crate::save::Saves;
use crate::ui::{UiInput, gather_input};
use crate::workshop::{Covered, Debugging};

/// How long one mode is shown behind the menus.
const DEMO: u32 = 45 * TICKS_PER_SECOND;

/// What the command line asked of every run.
#[derive(Resource, Default)]
pub(crate) struct Preferences {
    pub seed: Option<u64>,
    pub pilot: Pilot,
    pub invulnerable: bool,
}

impl Preferences {
    /// The seed for a new run of a mode.
    pub fn seed(&self, content: &Content, mode: &str) -> u64 {
        self.seed.or_else(|| daily_seed(content, mode)).unwrap_or_else(fresh_seed)
    }
}

/// A run that the command line asked for, which starts when its broken files are mended.
#[derive(Resource)]
pub(crate) struct Awaited(pub Option<RunOptions>);

fn start_awaited(world: &mut World) {
    if let Some(options) = world.resource_mut::<Awaited>().0.take()
        && *world.resource::<Screen>() == Screen::Title
        && play(world, &options).is_err()
    {
        world.insert_resource(Awaited(Some(options)));
    }
}

/// Short enough to read out to a friend.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>().insert_resource(Awaited(None));
    let flow = (start_awaited.run_if(resource_changed::<Library>), follow_the_run, obey_screen)
        .chain()
        .after(gather_input)
        .run_if(resource_exists::<Setup>);
    app.add_systems(Update, flow.in_set(Frame::Commands));
}

/// Starts a run for the player.
pub(crate) fn play(world: &mut World, options: &RunOptions) -> Result<(), String> {
    let &Preferences { pilot, invulnerable, .. } = world.resource();
    let setup = Setup::new(world.resource::<Library>().0.clone(), &RunOptions { invulnerable, ..options.clone() })?;
    let practice = options.start.as_ref().is_some_and(|start| start.continues == 0);
    director::start(world, setup, if practice { Purpose::Practice } else { Purpose::Play }, pilot);
    carry_on(world);
    Ok(())
}

/// Into the run as it stands. A one-button game waits for a tap, or the plane would fall at once.
pub(super) fn carry_on(world: &mut World) {
    let counts_down = world.contains_resource::<Handheld>()
        && *world.resource::<Screen>() == Screen::Paused
        && world.resource::<Clock>().tick() > 0;
    let waits = world.resource::<Setup>().mode().steering == Steering::Tap
        && world.resource::<Director>().pilot == Pilot::Person;
    open(
        world,
        if waits {
            Screen::Ready
        } else if counts_down {
            Screen::Countdown
        } else {
            Screen::Flying
        },
    );
}

/// Gives the run up, and starts one like it.
pub(super) fn restart(world: &mut World, change: impl FnOnce(&mut RunOptions)) {
    director::finish(world);
    let mut options = world.resource::<Setup>().options.clone();
    change(&mut options);
    let started = play(world, &options);
    notices::report(world, started);
}

/// A course is flown again as it was. A game of chance is dealt anew, unless `--seed` says otherwise.
pub(super) fn retry(world: &mut World) {
    if director::take_over_again(world) {
        return open(world, Screen::Paused);
    }
    let setup = world.resource::<Setup>();
    let dealt = setup
        .mode()
        .course
        .is_none()
        .then(|| world.resource::<Preferences>().seed(&setup.content, &setup.options.mode));
    restart(world, |options| {
        options.seed = dealt.unwrap_or(options.seed);
        options.start.take_if(|start| start.continues > 0);
    });
}

/// Where a lost run can be taken up again, if it got anywhere.
pub(super) fn checkpoint(setup: &Setup, director: &Director, progress: &Progress) -> Option<Start> {
    let start = Start { continues: progress.checkpoint.continues.saturating_add(1), ..progress.checkpoint };
    let in_campaign = setup.mode().stages && setup.mode().endless.is_none() && director.purpose == Purpose::Play;
    (in_campaign && (start.stage, start.beat) != (0, 0)).then_some(start)
}

pub(super) fn resume(world: &mut World, run: Replay) {
    let resumed = director::resume(world, run).map(|()| open(world, Screen::Paused));
    notices::report(world, resumed);
}

pub(crate) fn watch(world: &mut World, replay: Replay) -> Result<(), String> {
    director::watch(world, replay).map(|()| open(world, Screen::Viewer))
}

/// Pauses, and waits until the run is on disk: this frame may be the last.
pub(crate) fn interrupt(world: &mut World) {
    if matches!(world.resource(), Screen::Flying | Screen::Ready | Screen::Countdown) {
        open(world, Screen::Paused);
    }
    world.resource_mut::<Director>().held |= *world.resource::<Screen>() == Screen::Viewer;
    if world.contains_resource::<Setup>() {
        director::suspend(world);
    }
    world.resource_mut::<Saves>().flush();
}

pub(crate) fn show_title(world: &mut World) {
    show_menu(world, Screen::Title);
}

/// Opens a menu, with the autopilot flying the next mode behind it.
pub(super) fn show_menu(world: &mut World, screen: Screen) {
    next_demo(world);
    open(world, screen);
}

fn next_demo(world: &mut World) {
    let content = world.resource::<Library>().0.clone();
    let mut modes: Vec<_> =
        content.modes.iter().map(|(_, name, mode)| (mode.order.is_none(), !mode.stages, mode.order, name)).collect();
    modes.sort();
    let listed = modes.iter().filter(|(unlisted, ..)| !unlisted).count().max(1);
    let last = world
        .get_resource::<Setup>()
        .and_then(|setup| modes.iter().position(|(.., name)| ***name == setup.options.mode));
    let after_demo = world.resource::<Director>().purpose == Purpose::Demo;
    let next = modes.get(last.map_or(0, |last| (last + usize::from(after_demo)) % listed));
    if let Some(Ok(setup)) = next.map(|(.., name)| {
        Setup::new(content.clone(), &RunOptions::new(name, world.resource::<Preferences>().seed(&content, name)))
    }) {
        director::start(world, setup, Purpose::Demo, Pilot::Auto);
    }
}

fn wants_pause(world: &mut World) -> bool {
    let (button, captured) = (hud::pause_button(world.resource::<View>()), world.resource::<Capture>().on);
    // The timeline's own pause will do for an author who has gone to an editor.
    let watched = world.resource::<Debugging>().shows_timeline(world.resource(), world.resource());
    let unattended = world.resource::<Director>().pilot != Pilot::Person;
    let mut input = world.resource_mut::<UiInput>();
    let pressed =
        |&(pointer, at): &(u64, Vec2)| button.contains(at) && !(captured && pointer == crate::engine::input::MOUSE);
    let asked = input.take(Action::Back) | input.take(Action::Pause)
        || (input.just_pressed && input.press.as_ref().is_some_and(pressed));
    let interrupted = input.take(Action::Interrupted) && !unattended;
    world.resource_mut::<Director>().held |= interrupted && watched;
    if interrupted {
        director::suspend(world);
    }
    asked || (interrupted && !watched)
}

fn follow_the_run(world: &mut World) {
    let (screen, open_gate) = (*world.resource::<Screen>(), gate_is_open(world));
    let (tick, over) = (world.resource::<Clock>().tick(), world.resource::<Run>().is_over());
    let timeline = world.resource::<Debugging>().shows_timeline(world.resource(), world.resource());
    match screen {
        _ if world.resource::<Director>().purpose == Purpose::Demo && (!open_gate || tick > DEMO) => next_demo(world),
        Screen::Flying | Screen::Paused | Screen::Countdown if !open_gate => {
            director::finish(world);
            let whole = world.resource::<Setup>().options.stage.is_none() && world.resource::<Setup>().mode().stages;
            open(
                world,
                if whole && world.resource::<Run>().outcome() == Outcome::Won {
                    Screen::Ending
                } else {
                    Screen::Results
                },
            );
        }
        Screen::Flying | Screen::Ready | Screen::Countdown if !over && wants_pause(world) => {
            director::suspend(world);
            open(world, Screen::Paused);
        }
        Screen::Ready if world.resource::<Intent>().tap && !world.resource::<UiInput>().is_on_overlay() => {
            open(world, Screen::Flying)
        }
        // A scrub or a reload has brought the run back to life.
        Screen::Results | Screen::Ending if open_gate => {
            world.resource_mut::<Director>().held = timeline;
            open(world, if timeline { Screen::Flying } else { Screen::Paused });
        }
        _ => {}
    }
}

/// Tells the engine and the sound what the screen means for them.
pub(super) fn obey_screen(world: &mut World) {
    let (screen, &Director { purpose, pilot, held, .. }) = (*world.resource::<Screen>(), world.resource::<Director>());
    let (demo, in_play) = (purpose == Purpose::Demo, matches!(screen, Screen::Flying | Screen::Viewer));
    world.resource_mut::<Covered>().0 = !in_play && screen != Screen::Ready;
    let settings = &world.resource::<Saves>().settings;
    let (speed, assists) = (settings.speed, u8::from(settings.auto_break) * Controls::AUTO_BREAK);
    let mut pace = world.resource_mut::<Pace>();
    (pace.paused, pace.percent) =
        (!demo && (held || !in_play), if demo || purpose == Purpose::Watch { 100 } else { speed });
    let steering = matches!(screen, Screen::Flying | Screen::Ready)
        && pilot == Pilot::Person
        && (!held || screen == Screen::Ready);
    if steering && !world.resource::<UiInput>().is_on_overlay() {
        let button = hud::break_area(world.resource(), &world.resource::<Saves>().settings);
        let (input, touch) = (world.resource::<UiInput>(), *world.resource::<Device>() == Device::Touch);
        let pressed = touch && input.just_pressed && input.press.is_some_and(|(_, at)| button.contains(at));
        let mut intent = world.resource_mut::<Intent>();
        (intent.ignored, intent.assists, intent.tap) = (false, assists, intent.tap || pressed);
    } else {
        world.insert_resource(Intent { ignored: true, ..default() });
    }
    let settings = &world.resource::<Saves>().settings;
    let quiet = matches!(screen, Screen::Paused | Screen::Results);
    let (music, sound) = (settings.music_volume / if quiet { 2 } else { 1 }, settings.sound_volume);
    let mut soundtrack = world.resource_mut::<Soundtrack>();
    (soundtrack.music_volume, soundtrack.sound_volume) = (music, sound);
    (soundtrack.music, soundtrack.music_only) =
        (if screen == Screen::Ending { Some("ending".into()) } else { demo.then(|| "title".into()) }, demo);
}
