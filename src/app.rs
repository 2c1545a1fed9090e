//! The one place where an app is assembled. Each entry point chooses its folders and window, then calls this module.

use std::sync::Arc;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use cloudbreak_content::{Content, ContentStack};

use crate::display::{gpu_plugin, paint_plugin};
use crate::engine::pace::TickPacer;
use crate::engine::setup::RunOptions;
use crate::engine::view::{Handheld, View};
use crate::platform::storage::SystemDisk;
use crate::platform::{self, DataFolders, Insets};
use crate::replay::Replay;
use crate::save::{Saves, log_panics};
use crate::screens::Screen;
use crate::window::{self, Size};
use crate::workshop::{ContentWatcher, Faults};
use crate::{audio, director, modes, save, screens, ui, workshop};

/// The size of a desktop window that acts as a phone.
pub(crate) const PHONE: UVec2 = UVec2::new(393, 852);
const EDITOR: UVec2 = UVec2::new(1500, 950);

pub(crate) struct WindowOptions {
    /// The phone's layout and touch controls.
    pub handheld: bool,
    /// In logical pixels, in place of the usual size.
    pub size: Option<UVec2>,
    /// Whether the usual size is shrunk for a small monitor.
    pub fit_monitor: bool,
}

/// Opens the player's saves, and from now on logs a panic beside them.
pub(crate) fn open_saves(DataFolders { private, shared }: DataFolders) -> Saves {
    shared.clone().or(private.clone()).into_iter().for_each(log_panics);
    Saves::open_with_shared(private, shared)
}

/// The content and saves that a window opens with.
pub(crate) struct Launch {
    pub content: Arc<Content>,
    pub faults: Faults,
    watcher: ContentWatcher,
    saves: Saves,
}

impl Launch {
    /// Broken files don't keep the window from opening: it starts with what can be read, and shows the faults.
    pub fn new(base: ContentStack, saves: Saves) -> Self {
        let stack = base.over(saves.active_mods());
        let files = stack.files(&SystemDisk);
        let watcher = ContentWatcher::start(base, saves.active_mods(), Some(files.fingerprint()));
        let (content, faults) = match Content::read(files) {
            Ok(content) => {
                content.warnings.iter().for_each(|warning| eprintln!("{warning}"));
                (content, Faults::default())
            }
            Err(faults) => {
                let salvaged = Content::read_without_faulty_files(&stack, &SystemDisk, &faults)
                    .filter(|content| !content.modes.items.is_empty());
                (salvaged.unwrap_or_else(Content::built_in), Faults::new(faults))
            }
        };
        Self { content: Arc::new(content), faults, watcher, saves }
    }

    /// A window with the simulation and the developer's tools, and no screens. The error is for the user.
    pub fn workshop(self, options: WindowOptions) -> Result<App, String> {
        let usual = if options.handheld { PHONE } else { self.saves.settings.window.into() };
        let size = options.size.or((!options.fit_monitor).then_some(usual)).map_or(Size::AtMost(usual), Size::Exactly);
        let mut app = App::new();
        window::open(&mut app, size, self.saves)?;
        if options.handheld {
            app.insert_resource(Handheld);
        }
        add_workshop(&mut app, self.content);
        app.insert_resource(self.faults).insert_resource(self.watcher).add_plugins((output_plugin, platform::plugin));
        Ok(app)
    }

    /// The whole game. Give it its first screen with [`show_title`], [`play`] or [`watch`].
    pub fn game(self, options: WindowOptions) -> Result<App, String> {
        let mut app = self.workshop(options)?;
        add_screens(&mut app);
        Ok(app)
    }
}

/// A window with the simulation and the HUD, which saves nothing. The editor adds itself to it.
pub(crate) fn editor_window(content: Arc<Content>, size: Option<UVec2>) -> Result<App, String> {
    let mut app = App::new();
    window::open(&mut app, size.map_or(Size::AtMost(EDITOR), Size::Exactly), Saves::open(None))?;
    modes::add_simulation(&mut app, content);
    app.add_plugins((paint_plugin, ui::plugin, screens::field_plugin, output_plugin, platform::plugin));
    app.init_resource::<director::Director>();
    Ok(app)
}

/// Runs a window's app until it ends. The error is for a graphics driver that has failed for good.
pub(crate) fn run(mut app: App) -> Result<AppExit, String> {
    run_on_one_thread(&mut app);
    window::run(app)
}

/// Adds the whole game to an app that has no window, for tests, benchmarks and contact sheets.
pub(crate) fn add_game(app: &mut App, content: Arc<Content>, saves: Saves) {
    add_workshop(app.insert_resource(saves), content);
    add_screens(app);
}

/// An app that paints one still frame of `size` units, at one pixel per unit.
pub(crate) fn picture(content: Arc<Content>, size: Vec2) -> App {
    let mut app = App::new();
    modes::add_simulation(&mut app, content);
    app.init_resource::<Time<Real>>().add_plugins((paint_plugin, ui::plugin));
    app.insert_resource(View::new(size.round(), 1.0, size, Insets::NONE));
    app.world_mut().resource_mut::<TickPacer>().paused = true;
    app
}

/// Shows what is painted, and plays the sound.
pub(crate) fn output_plugin(app: &mut App) {
    app.add_plugins((gpu_plugin, audio::plugin));
}

fn add_workshop(app: &mut App, content: Arc<Content>) {
    modes::add_simulation(app, content);
    app.add_plugins((paint_plugin, ui::plugin, workshop::plugin)).init_resource::<director::Director>();
}

fn add_screens(app: &mut App) {
    if !app.is_plugin_added::<StatesPlugin>() {
        app.add_plugins(StatesPlugin);
    }
    app.world_mut().resource_mut::<Saves>().catch_up_on_scores();
    app.add_plugins((save::plugin, director::plugin, screens::plugin));
}

pub(crate) fn show_title(world: &mut World) {
    world.commands().run_system_cached_with(screens::show_menu, Screen::Title);
    world.flush();
    screens::apply_transition(world);
}

pub(crate) fn play(world: &mut World, options: &RunOptions) -> Result<(), String> {
    let started = world.run_system_cached_with(screens::play, options.clone()).map_err(|error| error.to_string())?;
    screens::apply_transition(world);
    Ok(started?)
}

pub(crate) fn watch(world: &mut World, replay: Replay) -> Result<(), String> {
    let started = world
        .run_system_cached_with(director::watch.pipe(screens::open_viewer), replay)
        .map_err(|error| error.to_string())?;
    screens::apply_transition(world);
    Ok(started?)
}

/// A frame's systems are so small that handing them to other threads costs more than they do.
pub(crate) fn run_on_one_thread(app: &mut App) {
    let set = |world: &mut World| {
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    };
    app.sub_apps_mut().iter_mut().for_each(|app| set(app.world_mut()));
}
