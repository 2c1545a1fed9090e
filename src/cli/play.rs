//! The game, in its window.

use std::sync::Arc;

use bevy::prelude::*;

use super::arguments::{Folders, Play, WindowFlags};
use super::{Done, Failure, window};
use crate::app::{add_game, add_workshop, lean_plugins};
use crate::content::{Content, Stack};
use crate::director;
use crate::engine::run::Setup;
use crate::engine::view::Handheld;
use crate::save::{Saves, log_panics};
use crate::screens::{self, Preferences, Screen};
use crate::window::Size;
use crate::workshop::{Debugging, Faults, Watcher};

const PHONE: UVec2 = UVec2::new(393, 852);

/// The content and saves that a window opens with.
pub(super) struct Start {
    pub content: Arc<Content>,
    pub faults: Faults,
    watcher: Watcher,
    saves: Saves,
}

impl Start {
    /// Broken files don't keep the window from opening: it starts with what can be read, and shows the faults.
    pub fn read(base: Stack, folders: &Folders, flags: &WindowFlags) -> Result<Self, Failure> {
        folders.shared_dir.clone().or(folders.data()).into_iter().for_each(log_panics);
        let posing = flags.screenshot.is_some();
        let folder = folders.data().filter(|folder| !posing || folder.is_dir());
        let saves = Saves::open_with_shared(folder, folders.shared_dir.clone());
        Self::with_saves(base, if posing { saves.detached() } else { saves })
    }

    /// With the default settings, and nothing stored.
    pub fn unsaved(base: Stack) -> Result<Self, Failure> {
        Self::with_saves(base, Saves::open(None))
    }

    fn with_saves(base: Stack, saves: Saves) -> Result<Self, Failure> {
        let stack = base.over(saves.active_mods());
        let files = stack.files();
        let watcher = Watcher::start(base, saves.active_mods(), Some(files.fingerprint()));
        let (content, faults) = match Content::read(files) {
            Ok(content) => {
                content.warnings.iter().for_each(|warning| eprintln!("{warning}"));
                (content, Faults::default())
            }
            Err(faults) => {
                let usable = |content: &Content| !content.modes.items.is_empty();
                (
                    Content::salvage(&stack, &faults).filter(usable).unwrap_or_else(Content::built_in),
                    Faults::new(faults),
                )
            }
        };
        if content.modes.items.is_empty() {
            return Err(Failure::Usage("--assets names a folder with no modes/ in it; for a mod, use --mod".into()));
        }
        Ok(Self { content: Arc::new(content), faults, watcher, saves })
    }

    pub fn app(self, flags: &WindowFlags) -> Result<App, Failure> {
        let usual = if flags.phone { PHONE } else { self.saves.settings.window.into() };
        // A screenshot is the same size on any monitor, and Android sizes its own window.
        let fixed = flags.screenshot.is_some() || cfg!(target_os = "android");
        let size = flags.window.or(fixed.then_some(usual)).map_or(Size::AtMost(usual), Size::Exactly);
        let mut app = crate::window::open(lean_plugins(), size, self.saves).map_err(window::failure)?;
        if flags.phone {
            app.insert_resource(Handheld);
        }
        add_workshop(&mut app, self.content);
        app.insert_resource(self.faults).insert_resource(self.watcher);
        Ok(app)
    }
}

pub(super) fn run(folders: &Folders, Play { run, debug, window }: &Play) -> Done {
    let start = Start::read(folders.stack(), folders, window)?;
    // A screenshot of one command is the same every time.
    let seed = run.seed.or(window.screenshot.as_ref().map(|_| 0));
    let preferences = Preferences { seed, pilot: run.pilot(), invulnerable: run.invulnerable };
    let mut options = run.options(preferences.seed(&start.content, run.mode.as_deref().unwrap_or_default()));
    if let Some(options) = options.as_ref().filter(|_| start.faults.errors.is_empty()) {
        Setup::new(start.content.clone(), options).map_err(Failure::Usage)?;
    }
    open(window, start, |world| {
        world.insert_resource(preferences);
        world.insert_resource(Debugging(*debug));
        world.resource_mut::<director::Director>().seekable = *debug;
        if options.take_if(|options| screens::play(world, options).is_ok()).is_none() {
            screens::show_title(world);
            world.insert_resource(screens::Awaited(options));
        }
        Ok(())
    })
}

/// Opens the game on the screen that `begin` chooses.
pub(super) fn open(flags: &WindowFlags, start: Start, begin: impl FnOnce(&mut World) -> Result<(), String>) -> Done {
    let mut app = start.app(flags)?;
    add_game(&mut app);
    let world = app.world_mut();
    begin(world).map_err(Failure::Wrong)?;
    if let Some(tick) = flags.at_tick.filter(|tick| *tick > 0) {
        director::hurry(world, tick);
        if *world.resource::<Screen>() == Screen::Ready {
            world.insert_resource(Screen::Flying);
        }
    }
    window::run(app, flags)
}
