//! A desktop's or a phone's window and its graphics device, with clear errors when they can't be opened.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderApp;
use cloudbreak_content::Cause;

use super::graphics::{Graphics, GraphicsPlugin, allowed_backends, check_graphics};
use super::plugins::{lean_plugins, with_graphics};
use super::{Size, desktop, first_frames, layout, recovery, rest};
use crate::platform::{DRIVER_ADVICE, WindowState};
use crate::save::Saves;

const NO_DISPLAY: &str = "there is no display to open a window on. Start the game from a desktop, or under xvfb-run. \
    Commands that open no window, such as `simulate` and `check`, need none.";
const NO_LIBRARY: &str = "a library that windows need is missing. On Debian and Ubuntu, run \
    `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2`.";

/// These log errors for what the game handles: a closed connection, and a launch with no graphics device.
const LOG_FILTER: &str = "pulseaudio=off,bevy_render::extract_resource=off";

/// Gives a new app Bevy's plugins, a window, a graphics device and these saves.
pub(crate) fn open(app: &mut App, size: Size, mut saves: Saves) -> Result<(), String> {
    let set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(set) {
        return Err(NO_DISPLAY.into());
    }
    explain_panics();
    let folder = saves.store().map(|store| store.folder.clone());
    let mut history = first_frames::begin(folder.as_deref(), allowed_backends());
    if let Some(backend) = history.crashed {
        let cause = format!("The last launch ended before its first picture, under {backend:?}.");
        saves.log_fault(&cause);
        if !history.all_crashed {
            let list = folder.unwrap_or_default().join(first_frames::FAILED_FILE);
            let detail =
                Cause::new("cause-no-first-picture", &[("driver", &format!("{backend:?}")), ("file", &list.display())]);
            saves.notify_first("notice-graphics-changed", list, detail);
        } else if cfg!(target_os = "android") {
            // A phone has no terminal, so without this the game would only vanish at every launch.
            history.backends.clear();
        }
    }

    let (Size::Exactly(logical) | Size::AtMost(logical)) = size;
    let window = Window {
        title: "Cloudbreak".into(),
        name: Some("cloudbreak".into()),
        resolution: logical.into(),
        resize_constraints: WindowResizeConstraints { min_width: 120.0, min_height: 120.0, ..default() },
        ..default()
    };
    let plugins = with_graphics(lean_plugins(), GraphicsPlugin { backends: history.backends })
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: LOG_FILTER.into(), ..default() });
    app.add_plugins(plugins).add_plugins((rest::plugin, skip_resting_frames)).insert_resource(ClearColor(Color::BLACK));
    app.world_mut().resource_mut::<WindowState>().is_drawn_in_software = app.world().resource::<Graphics>().is_software;
    app.insert_resource(saves).add_plugins((first_frames::plugin, recovery::plugin, desktop::plugin, layout::plugin));
    if matches!(size, Size::AtMost(_)) {
        app.add_systems(Startup, desktop::fit_monitor);
    }
    check_graphics(app.world()).inspect_err(|_| first_frames::finish())
}

/// Bevy presents a picture in every frame, whatever its cameras do. So all of its renderer is left out of such frames.
fn skip_resting_frames(app: &mut App) {
    #[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
    struct RenderIfExtracted;
    #[derive(Resource)]
    struct IsExtracted(bool);

    let Some(render) = app.get_sub_app_mut(RenderApp) else { return };
    let Some((mut extract, schedule)) = render.take_extract().zip(render.update_schedule) else { return };
    render.set_extract(move |main, render| {
        let is_drawn = !main.resource::<WindowState>().is_resting || first_frames::is_pending();
        render.insert_resource(IsExtracted(is_drawn));
        if is_drawn {
            extract(main, render);
        }
    });
    let draw = move |world: &mut World| world.run_schedule(schedule);
    render.add_systems(RenderIfExtracted, draw.run_if(|extracted: Res<IsExtracted>| extracted.0));
    render.update_schedule = Some(RenderIfExtracted.intern());
}

/// Runs the app until it ends. The error is for a graphics driver that has failed for good.
pub(crate) fn run(mut app: App) -> Result<AppExit, String> {
    let fatal_error = app.world().resource::<recovery::Recovery>().fatal_error.clone();
    let exit = app.run();
    first_frames::finish();
    fatal_error.get().map_or(Ok(exit), |cause| Err(format!("{cause}\nAny saved run is under Continue.")))
}

/// winit panics when the machine lacks something, and those panics become advice. After one in the graphics
/// driver's calls, before the first picture, the next back end is tried.
fn explain_panics() {
    let previous_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let mentions =
            |words: &[&str]| words.iter().any(|word| panic.payload_as_str().is_some_and(|text| text.contains(word)));
        let advice = if mentions(&["could not be loaded", "LibraryOpenError", "NoWaylandLib"]) {
            NO_LIBRARY
        } else if mentions(&["Failed to build event loop"]) {
            NO_DISPLAY
        } else {
            previous_hook(panic);
            if first_frames::is_in_driver() {
                first_frames::relaunch();
                eprintln!("If the graphics driver is at fault: {DRIVER_ADVICE}");
            }
            return;
        };
        first_frames::finish();
        eprintln!("error: {advice}");
        std::process::exit(1);
    }));
}
