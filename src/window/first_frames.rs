//! A bad driver can end the process before the first picture. Until then, its back end is noted on disk while it is
//! being called, so that the next launch takes another. A process that is ended at any other time blames none.

use std::fs::{self, File, TryLockError};
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use bevy::prelude::*;
use bevy::render::view::ViewTarget;
use bevy::render::{Render, RenderApp, RenderSystems};
use wgpu::Backend;

use super::graphics::Graphics;
use crate::platform::BACKENDS;

/// Names the back end of a launch that has shown nothing yet. That launch holds its lock.
const TRYING: &str = "graphics.trying";
/// A line for each back end that ended a launch, with the game's version, as a later one may fare better.
pub(super) const FAILED: &str = "graphics.failed";
/// The variable in which a relaunched process finds the back ends that are left to it.
const BACKENDS_LEFT: &str = "CLOUDBREAK_BACKENDS_LEFT";
/// A launch has worked once this many frames are on screen.
const FRAMES: u32 = 3;

/// A static, as the panic hook reads it.
static LAUNCH: Mutex<Option<Launch>> = Mutex::new(None);

struct Launch {
    file: Option<(PathBuf, File)>,
    backends: Vec<Backend>,
    /// The one whose driver is being called.
    current: Option<Backend>,
}

/// What earlier launches have shown.
pub(super) struct History {
    /// Those that have ended a launch come last.
    pub backends: Vec<Backend>,
    /// The back end that ended the last launch.
    pub crashed: Option<Backend>,
    /// Every back end has ended one. They all get another chance.
    pub all_crashed: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, before_drawing);
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.add_systems(Render, count_frames.after(RenderSystems::Render).before(RenderSystems::Cleanup));
    }
}

fn before_drawing(graphics: Res<Graphics>) {
    note_backend(graphics.backends.first().copied());
}

fn count_frames(targets: Query<&ViewTarget>, mut frames: Local<u32>) {
    note_backend(None);
    if *frames < FRAMES && targets.iter().any(ViewTarget::needs_present) {
        *frames += 1;
        if *frames == FRAMES {
            finish();
        }
    }
}

/// Starts to watch a launch. With no folder, nothing is read or remembered.
pub(super) fn begin(folder: Option<&Path>, mut backends: Vec<Backend>) -> History {
    let mut file = folder.and_then(claim);
    let mut note = String::new();
    file.iter_mut().for_each(|(_, file)| _ = file.read_to_string(&mut note));
    let crashed = backends.iter().copied().find(|backend| backend.to_str() == note);
    let failed = folder.map(|folder| update_failed(folder, crashed)).unwrap_or_default();
    let all_crashed = crashed.is_some() && backends.iter().all(|backend| failed.contains(backend));
    backends.sort_by_key(|backend| failed.contains(backend));
    if let Ok(left) = std::env::var(BACKENDS_LEFT) {
        backends.retain(|backend| left.contains(backend.to_str()));
    }
    if let Ok(mut launch) = LAUNCH.lock() {
        *launch = Some(Launch { file, backends: backends.clone(), current: None });
    }
    History { backends, crashed, all_crashed }
}

/// Nothing if another copy of the game is starting at this moment: its note is no sign of a crash.
fn claim(folder: &Path) -> Option<(PathBuf, File)> {
    let path = folder.join(TRYING);
    let file = File::options().create(true).truncate(false).read(true).write(true).open(&path).ok()?;
    (!matches!(file.try_lock(), Err(TryLockError::WouldBlock))).then_some((path, file))
}

/// Gives the back ends that have ended a launch. Once all have, the list is forgotten, as it helps no choice.
fn update_failed(folder: &Path, crashed: Option<Backend>) -> Vec<Backend> {
    let (path, line) = (folder.join(FAILED), |backend: &Backend| format!("{backend} {}", env!("CARGO_PKG_VERSION")));
    let text = fs::read_to_string(&path).unwrap_or_default();
    let has_failed = |backend: &Backend| crashed == Some(*backend) || text.lines().any(|known| known == line(backend));
    let failed: Vec<_> = BACKENDS.iter().copied().filter(has_failed).collect();
    // A folder that can't be written has been reported by the saves.
    if failed.len() == BACKENDS.len() {
        _ = fs::remove_file(path);
    } else if crashed.is_some() {
        _ = fs::write(path, failed.iter().map(|backend| line(backend) + "\n").collect::<String>());
    }
    failed
}

/// Call it with a back end before its driver is called, and with none afterwards.
pub(super) fn note_backend(backend: Option<Backend>) {
    if let Ok(Some(launch)) = LAUNCH.lock().as_deref_mut() {
        launch.current = backend;
        let name = backend.map_or("", Backend::to_str);
        if let Some((_, file)) = &mut launch.file {
            _ = file.set_len(0).and_then(|()| file.rewind()).and_then(|()| file.write_all(name.as_bytes()));
        }
    }
}

/// The launch is over, and no driver ended it.
pub(super) fn finish() {
    if let Ok(Some(Launch { file: Some((path, _file)), .. })) = LAUNCH.lock().map(|mut launch| launch.take()) {
        _ = fs::remove_file(path);
    }
}

pub(super) fn is_pending() -> bool {
    LAUNCH.lock().is_ok_and(|launch| launch.is_some())
}

pub(super) fn is_in_driver() -> bool {
    LAUNCH.try_lock().is_ok_and(|launch| launch.as_ref().is_some_and(|launch| launch.current.is_some()))
}

/// For a panic before the first picture: starts the program again with the back ends that are left, since winit
/// can't start twice in one process. It returns if none is left. On Android the player starts it again.
pub(super) fn relaunch() {
    let Ok(Some(Launch { file, backends, current: Some(current) })) = LAUNCH.try_lock().map(|mut launch| launch.take())
    else {
        return;
    };
    // The note stays for the next process, which needs the lock.
    drop(file);
    let left: Vec<_> =
        backends.into_iter().skip_while(|backend| *backend != current).skip(1).map(Backend::to_str).collect();
    let Some(program) = std::env::current_exe().ok().filter(|_| !left.is_empty() && !cfg!(target_os = "android"))
    else {
        return;
    };
    eprintln!("Starting again without {current:?}.");
    let mut command = std::process::Command::new(program);
    command.args(std::env::args_os().skip(1)).env(BACKENDS_LEFT, left.join(","));
    #[cfg(all(unix, not(target_os = "android")))]
    drop(std::os::unix::process::CommandExt::exec(&mut command));
    #[cfg(windows)]
    if command.spawn().is_ok() {
        std::process::exit(0);
    }
}
