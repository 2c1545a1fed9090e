//! Starting, retrying and leaving runs. Each is a system that a screen runs through its `Commands`.

use bevy::prelude::*;
use cloudbreak_content::{Cause, Content, Steering};

use super::notices;
use super::screen::Screen;
use crate::director::{self, Director, NewRun, Pilot, RunPurpose};
use crate::engine::clock::Clock;
use crate::engine::setup::{LoadedContent, RunOptions, Setup, Start};
use crate::engine::view::Handheld;
use crate::modes::campaign::daily_seed;
use crate::platform;
use crate::replay::Replay;
use crate::save::Saves;

/// What the command line asked of every run.
#[derive(Resource, Default)]
pub(crate) struct RunOverrides {
    pub seed: Option<u64>,
    pub pilot: Pilot,
    pub invulnerable: bool,
}

impl RunOverrides {
    /// The seed for a new run of a mode.
    pub fn seed(&self, content: &Content, mode: &str) -> u64 {
        self.seed.or_else(|| daily_seed(content, mode)).unwrap_or_else(platform::fresh_seed)
    }
}

/// A run that the command line asked for, which starts when its broken files are fixed.
#[derive(Resource)]
pub(crate) struct PendingRun(pub Option<RunOptions>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RunOverrides>().insert_resource(PendingRun(None));
}

/// The cause is of the content's ids, which are English.
pub(super) fn cannot_start(cause: String) -> Cause {
    Cause::new("cause-no-such-run", &[("cause", &cause)]).in_english(cause)
}

/// Starts a run for the player.
pub(crate) fn play(
    In(options): In<RunOptions>,
    (loaded_content, overrides): (Res<LoadedContent>, Res<RunOverrides>),
    mut commands: Commands,
) -> Result<(), Cause> {
    let practice = options.start.as_ref().is_some_and(|start| start.continues == 0);
    let setup = Setup::new(loaded_content.0.clone(), &RunOptions { invulnerable: overrides.invulnerable, ..options })
        .map_err(cannot_start)?;
    let purpose = if practice { RunPurpose::Practice } else { RunPurpose::Play };
    commands.run_system_cached_with(director::start, NewRun { setup, purpose, pilot: overrides.pilot });
    commands.run_system_cached(enter_run);
    Ok(())
}

/// Starts a run with a new seed.
pub(super) fn play_with_new_seed(
    In(options): In<RunOptions>,
    (loaded_content, overrides): (Res<LoadedContent>, Res<RunOverrides>),
    mut commands: Commands,
) {
    let seed = overrides.seed(&loaded_content, &options.mode);
    commands.run_system_cached_with(play.pipe(notices::report), RunOptions { seed, ..options });
}

/// Switches to the current run. A one-button game waits for a tap, or the plane would fall at once.
pub(super) fn enter_run(
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (setup, clock, director): (Res<Setup>, Res<Clock>, Res<Director>),
    handheld: Option<Res<Handheld>>,
) {
    next.set(if setup.mode().steering == Steering::Tap && director.pilot == Pilot::Person {
        Screen::Ready
    } else if handheld.is_some() && **screen == Screen::Paused && clock.tick() > 0 {
        Screen::Countdown
    } else {
        Screen::Flying
    });
}

/// A run from a link begins when the player is there: the page may have opened unseen.
pub(super) fn play_when_ready(commands: &mut Commands, options: RunOptions) {
    commands.run_system_cached_with(play.pipe(notices::report), options);
    commands.run_system_cached(|mut next: ResMut<NextState<Screen>>| {
        if matches!(*next, NextState::Pending(Screen::Flying)) {
            next.set(Screen::Ready);
        }
    });
}

/// Starts the same run as a replay's, beside its ghost.
pub(super) fn race(commands: &mut Commands, rival: Replay) {
    let enter = |In(started): In<Result<(), Cause>>, mut commands: Commands| {
        started.map(|()| commands.run_system_cached(enter_run))
    };
    commands.run_system_cached_with(director::race.pipe(enter).pipe(notices::report), rival);
}

/// Gives the run up, and starts another.
pub(super) fn restart(commands: &mut Commands, options: RunOptions) {
    commands.run_system_cached(director::finish);
    commands.run_system_cached_with(play.pipe(notices::report), options);
}

/// A course, a day and a race are flown again as they were. Other modes get a new seed, unless `--seed` gave one.
pub(super) fn retry(
    (setup, director, overrides): (Res<Setup>, Res<Director>, Res<RunOverrides>),
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    if director.taken_over.is_some() {
        commands.run_system_cached(director::take_over_again);
        return next.set(Screen::Paused);
    }
    let mut options = setup.options.clone();
    if let Some(rival) = director.rival.clone() {
        commands.run_system_cached(director::finish);
        return race(&mut commands, rival);
    }
    if setup.mode().course.is_none() && !setup.mode().daily {
        options.seed = overrides.seed(&setup.content, &options.mode);
    }
    options.start.take_if(|start| start.continues > 0);
    restart(&mut commands, options);
}

/// Opens the viewer, once the director has a replay to show.
pub(crate) fn open_viewer(
    In(started): In<Result<(), Cause>>,
    mut next: ResMut<NextState<Screen>>,
) -> Result<(), Cause> {
    started.map(|()| next.set(Screen::Viewer))
}

/// Reads a replay from the player's folder, or tells why it can't.
pub(super) fn load_saved(saves: &mut Saves, name: &str) -> Option<Replay> {
    saves.retry();
    saves.flush();
    let loaded = saves.store()?.load_replay(name);
    let text = if saves.label(name).deleted { "notice-deleted" } else { "notice-failed" };
    loaded.map_err(|cause| saves.notify_first(text, default(), cause)).ok()
}

/// Shows a replay from the player's folder.
pub(super) fn watch_saved(In(name): In<String>, mut saves: ResMut<Saves>, mut commands: Commands) {
    if let Some(replay) = load_saved(&mut saves, &name) {
        commands.run_system_cached_with(director::watch.pipe(open_viewer).pipe(notices::report), replay);
    }
}

/// Pauses, and waits until the run is on disk: this frame may be the last.
pub(crate) fn pause_and_save(
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut director: ResMut<Director>,
    mut commands: Commands,
) {
    if screen.is_in_flight() {
        next.set(Screen::Paused);
    }
    director.timeline_paused |= **screen == Screen::Viewer;
    commands.run_system_cached(director::suspend_and_wait);
}

/// Opens a menu, with the autopilot flying the next mode behind it.
pub(crate) fn show_menu(In(screen): In<Screen>, mut next: ResMut<NextState<Screen>>, mut commands: Commands) {
    commands.run_system_cached(next_demo);
    next.set(screen);
}

pub(super) fn next_demo(
    (loaded_content, overrides, director): (Res<LoadedContent>, Res<RunOverrides>, Res<Director>),
    setup: Option<Res<Setup>>,
    mut commands: Commands,
) {
    let mut modes: Vec<_> = loaded_content
        .modes
        .iter()
        .map(|(_, name, mode)| (mode.order.is_none(), !mode.stages, mode.order, name))
        .collect();
    modes.sort();
    let listed = modes.iter().filter(|(unlisted, ..)| !unlisted).count().max(1);
    let last = setup.and_then(|setup| modes.iter().position(|(.., name)| ***name == setup.options.mode));
    let next = last.map_or(0, |last| (last + usize::from(director.purpose == RunPurpose::Demo)) % listed);
    let Some((.., name)) = modes.get(next) else { return };
    if let Ok(mut setup) =
        Setup::new(loaded_content.0.clone(), &RunOptions::new(name, overrides.seed(&loaded_content, name)))
    {
        let mut bookmarks =
            setup.stages.iter().take(1).flat_map(|stage| loaded_content.stages[*stage].timeline.bookmarks());
        let from = bookmarks.find(|(_, bookmark)| Some(&***bookmark) == setup.mode().demo_from.as_deref());
        setup.options.start = from.map(|(beat, _)| Start { beat, ..default() });
        commands
            .run_system_cached_with(director::start, NewRun { setup, purpose: RunPurpose::Demo, pilot: Pilot::Auto });
    }
}
