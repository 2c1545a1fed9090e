//! The game, in its window.

use bevy::prelude::*;
use cloudbreak_content::ContentStack;

use super::flags::{Folders, Play, WindowFlags};
use super::output::{CommandResult, Failure};
use super::window;
use crate::app::{self, Launch};
use crate::director;
use crate::engine::setup::Setup;
use crate::platform::DataFolders;
use crate::replay::Link;
use crate::screens::{self, RunOverrides, Screen};
use crate::workshop::Debugging;

/// Reads the content and the saves. A screenshot reads the saves, if there are any, and writes none.
pub(super) fn launch(base: ContentStack, folders: &Folders, flags: &WindowFlags) -> Result<Launch, Failure> {
    let is_screenshot = flags.screenshot.is_some();
    let private = folders.data().filter(|folder| !is_screenshot || folder.is_dir());
    let saves = app::open_saves(DataFolders { private, shared: None });
    let launch = Launch::new(base, if is_screenshot { saves.detached() } else { saves });
    if launch.content.modes.items.is_empty() {
        return Err(Failure::Usage("--assets names a folder with no modes/ in it; for a mod, use --mod".into()));
    }
    Ok(launch)
}

pub(super) fn run(folders: &Folders, Play { run, debug, window }: &Play) -> CommandResult {
    let launch = self::launch(folders.stack(), folders, window)?;
    // A screenshot of one command is the same every time.
    let seed = run.seed.or(window.screenshot.as_ref().map(|_| 0));
    let overrides = RunOverrides { seed, pilot: run.pilot(), invulnerable: run.invulnerable };
    let mut options = run.options(overrides.seed(&launch.content, run.mode.as_deref().unwrap_or_default()));
    if let Some(options) = options.as_ref().filter(|_| launch.faults.errors.is_empty()) {
        Setup::new(launch.content.clone(), options).map_err(Failure::Usage)?;
    }
    open(window, launch, |world| {
        world.insert_resource(overrides);
        world.insert_resource(Debugging(*debug));
        world.resource_mut::<director::Director>().seekable = *debug;
        if options.take_if(|options| app::play(world, options).is_ok()).is_none() {
            app::show_title(world);
            world.insert_resource(screens::PendingRun(options));
        }
        Ok(())
    })
}

pub(super) fn open_link(folders: &Folders, link: &str, flags: &WindowFlags) -> CommandResult {
    if !link.contains(['?', '#']) {
        return Err(Failure::Usage("a link has `?` or `#` in it; to watch a file, use `replay play`".into()));
    }
    let link = Link::parse(link).map_err(|cause| Failure::Wrong(cause.into()))?;
    open(flags, launch(folders.stack(), folders, flags)?, |world| {
        app::show_title(world);
        let opened = world.run_system_cached_with(screens::open_link, link).map_err(|error| error.to_string())?;
        screens::apply_transition(world);
        Ok(opened?)
    })
}

/// Opens the game on the screen that `begin` chooses.
pub(super) fn open(
    flags: &WindowFlags,
    launch: Launch,
    begin: impl FnOnce(&mut World) -> Result<(), String>,
) -> CommandResult {
    let mut app = launch.game(flags.options()).map_err(window::failure)?;
    let world = app.world_mut();
    begin(world).map_err(Failure::Wrong)?;
    if let Some(tick) = flags.at_tick.filter(|tick| *tick > 0) {
        director::fast_forward(world, tick);
        if *world.resource::<State<Screen>>() == Screen::Ready {
            world.insert_resource(NextState::Pending(Screen::Flying));
            screens::apply_transition(world);
        }
    }
    window::run(app, flags)
}
