//! The window: its icon, its screenshot, and plain words when it can't open.

use std::path::PathBuf;

use bevy::ecs::system::NonSendMarker;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::WindowCreated;
use bevy::winit::{WINIT_WINDOWS, WinitSettings};
use tiny_skia::{IntSize, Pixmap};
use winit::window::Icon;

use super::arguments::WindowFlags;
use super::{Done, Failure, write_picture};
use crate::app::{lean_plugins, run_on_one_thread};
use crate::audio;
use crate::engine::Library;
use crate::engine::pace::{Frame, Pace};
use crate::engine::rendering::{Atlas, gpu_plugin};
use crate::ui::Hands;

const ICON: u32 = 128;
/// Frames that the GPU is given to have everything ready for a screenshot.
const WARM_UP: u32 = 6;
const NO_DISPLAY: &str = "there is no display to open a window on. Start the game from a desktop, or under xvfb-run. \
    `simulate`, `check`, `pattern plot`, `pattern trace` and `replay verify` need no display.";
#[cfg(not(target_os = "linux"))]
const NO_GPU: &str = "no graphics driver was found. Install or update the driver from your GPU's maker.";
#[cfg(target_os = "linux")]
const NO_GPU: &str = "no graphics driver was found. Install your GPU's Vulkan driver; on Debian and Ubuntu, \
    `sudo apt install libvulkan1 mesa-vulkan-drivers` covers most, and works with no GPU too.";
const NO_LIBRARY: &str = "a library that windows need is missing. On Debian and Ubuntu, run \
    `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2`.";

/// Bevy and winit panic when the machine lacks something. Those panics become advice.
pub(super) fn explain_panics() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let said =
            |words: &[&str]| words.iter().any(|word| panic.payload_as_str().is_some_and(|text| text.contains(word)));
        let advice = if said(&["could not be loaded", "LibraryOpenError", "NoWaylandLib"]) {
            NO_LIBRARY
        } else if said(&["Failed to build event loop"]) {
            NO_DISPLAY
        } else if said(&["Unable to find a GPU", "Failed to create wgpu surface"]) {
            NO_GPU
        } else {
            return usual(panic);
        };
        eprintln!("error: {advice}");
        std::process::exit(1);
    }));
}

pub(super) fn new(size: UVec2) -> Result<App, Failure> {
    let set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(set) {
        return Err(Failure::Wrong(NO_DISPLAY.into()));
    }
    explain_panics();
    // With no sound card, ALSA would print a page of its own before the one line that says so.
    #[cfg(target_os = "linux")]
    let _alsa_messages = alsa::Output::local_error_handler();
    let window = Window {
        title: "Cloudbreak".into(),
        name: Some("cloudbreak".into()),
        resolution: size.into(),
        resize_constraints: WindowResizeConstraints { min_width: 120.0, min_height: 120.0, ..default() },
        ..default()
    };
    let plugins = lean_plugins().set(WindowPlugin { primary_window: Some(window), ..default() }).set(LogPlugin {
        level: Level::ERROR,
        filter: "bevy_audio=warn".into(),
        ..default()
    });
    let mut app = App::new();
    // An author's editor has the focus, and the game must still show each save at once.
    app.add_plugins(plugins).insert_resource(WinitSettings::continuous()).insert_resource(ClearColor(Color::BLACK));
    Ok(app)
}

#[derive(Resource)]
struct Pose(PathBuf);

pub(super) fn run(mut app: App, flags: &WindowFlags) -> Done {
    app.add_plugins((gpu_plugin, audio::plugin)).add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
    #[cfg(target_os = "android")]
    app.add_plugins(crate::android::plugin);
    #[cfg(windows)]
    app.add_systems(Update, close_own_console.run_if(on_message::<WindowCreated>));
    if let Some(path) = &flags.screenshot {
        app.insert_resource(Pose(path.clone()));
        app.add_systems(Update, pose.after(Frame::Commands).before(Frame::Ticks));
    }
    run_on_one_thread(&mut app);
    if app.run().is_success() { Ok(()) } else { Err(Failure::Reported) }
}

/// One program serves scripts and players, so a double click on it opens a console too.
#[cfg(windows)]
#[expect(unsafe_code, reason = "Windows is called through C")]
fn close_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut users = [0; 2];
    // SAFETY: the list is as long as it is said to be.
    unsafe {
        if GetConsoleProcessList(users.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

fn set_icon(library: Res<Library>, _main_thread: NonSendMarker) {
    let pixels = library.art.get("icon").and_then(|art| art.rasterise(ICON, ICON));
    let icon = pixels.and_then(|pixels| Icon::from_rgba(pixels.take_demultiplied(), ICON, ICON).ok());
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}

/// Holds the run still, and takes the picture once all is ready.
fn pose(
    mut commands: Commands,
    atlas: Res<Atlas>,
    (mut pace, mut hands): (ResMut<Pace>, ResMut<Hands>),
    mut frames: Local<u32>,
) {
    hands.reset();
    (pace.paused, hands.age) = (true, 5.0);
    *frames = if atlas.is_current() { *frames + 1 } else { 0 };
    if *frames == WARM_UP {
        commands.spawn(Screenshot::primary_window()).observe(save);
    }
}

fn save(captured: On<ScreenshotCaptured>, pose: Res<Pose>, mut exit: MessageWriter<AppExit>) {
    let picture = captured.image.clone().try_into_dynamic().ok().and_then(|image| {
        let opaque = image.to_rgb8().pixels().flat_map(|pixel| [pixel[0], pixel[1], pixel[2], 255]).collect();
        Pixmap::from_vec(opaque, IntSize::from_wh(image.width(), image.height())?)
    });
    let saved = picture.ok_or(Failure::Wrong("the window's picture can't be read".into()));
    let saved = saved.and_then(|picture| write_picture(&pose.0, &picture));
    if let Err(Failure::Wrong(cause)) = &saved {
        eprintln!("error: {cause}");
    }
    exit.write(if saved.is_ok() { AppExit::Success } else { AppExit::error() });
}
