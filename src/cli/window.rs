//! Runs a command's window, or takes its screenshot.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use tiny_skia::{IntSize, Pixmap};

use super::flags::WindowFlags;
use super::output::{CommandResult, Failure, write_picture};
use crate::app;
use crate::display::Atlas;
use crate::engine::pace::{Frame, TickPacer};
use crate::ui::UiInput;

/// Frames that the GPU is given to have everything ready for a screenshot.
const WARM_UP_FRAMES: u32 = 6;

#[derive(Resource)]
struct ScreenshotPath(PathBuf);

pub(super) fn run(mut app: App, flags: &WindowFlags) -> CommandResult {
    if let Some(path) = &flags.screenshot {
        app.insert_resource(ScreenshotPath(path.clone()));
        app.add_systems(Update, hold_for_screenshot.after(Frame::Commands).before(Frame::Ticks));
    }
    if app::run(app).map_err(failure)?.is_success() { Ok(()) } else { Err(Failure::Reported) }
}

/// The failure for a window that can't be opened, or kept open.
pub(super) fn failure(cause: String) -> Failure {
    #[cfg(windows)]
    crate::platform::show_error(&cause);
    Failure::Wrong(cause)
}

/// Holds the run still, and takes the picture once all is ready.
fn hold_for_screenshot(
    mut commands: Commands,
    atlas: Res<Atlas>,
    (mut pace, mut input): (ResMut<TickPacer>, ResMut<UiInput>),
    mut frames: Local<u32>,
) {
    input.reset();
    (pace.paused, input.age) = (true, 5.0);
    *frames = if atlas.is_current() { *frames + 1 } else { 0 };
    if *frames == WARM_UP_FRAMES {
        commands.spawn(Screenshot::primary_window()).observe(save);
    }
}

fn save(captured: On<ScreenshotCaptured>, path: Res<ScreenshotPath>, mut exit: MessageWriter<AppExit>) {
    let picture = captured.image.clone().try_into_dynamic().ok().and_then(|image| {
        let opaque = image.to_rgb8().pixels().flat_map(|pixel| [pixel[0], pixel[1], pixel[2], 255]).collect();
        Pixmap::from_vec(opaque, IntSize::from_wh(image.width(), image.height())?)
    });
    let saved = picture.ok_or(Failure::Wrong("the window's picture can't be read".into()));
    let saved = saved.and_then(|picture| write_picture(&path.0, &picture));
    if let Err(Failure::Wrong(cause)) = &saved {
        eprintln!("error: {cause}");
    }
    exit.write(if saved.is_ok() { AppExit::Success } else { AppExit::error() });
}
