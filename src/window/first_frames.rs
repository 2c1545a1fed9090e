//! A bad driver can crash the process before the first frame. Until then, its back end is recorded on disk during each
//! driver call, so that the next launch tries another. A process that ends at any other time blames no back end.

use std::path::Path;
use std::sync::Mutex;

use bevy::prelude::*;
use bevy::render::view::ViewTarget;
use bevy::render::{Render, RenderApp, RenderSystems};
use wgpu::Backend;

use crate::platform::storage::{self, LockFile};
use crate::platform::{self, BACKENDS};

/// Names the back end of a launch that has shown nothing yet. That launch holds its lock.
const TRYING_FILE: &str = "graphics.trying";
/// A line for each back end that crashed a launch, with the game's version, as a later version may work.
pub(super) const FAILED_FILE: &str = "graphics.failed";
/// The variable in which a relaunched process finds the back ends that are left to it.
const BACKENDS_LEFT: &str = "CLOUDBREAK_BACKENDS_LEFT";
/// A launch has worked once this many frames are on screen.
const FRAMES_TO_SUCCEED: u32 = 3;

/// A static, as the panic hook reads it.
static LAUNCH: Mutex<Option<Launch>> = Mutex::new(None);

struct Launch {
    lock_file: Option<LockFile>,
    backends: Vec<Backend>,
    /// The one whose driver is being called.
    current: Option<Backend>,
}

/// What earlier launches have shown.
pub(super) struct History {
    /// Those that have crashed a launch come last.
    pub backends: Vec<Backend>,
    /// The back end that crashed the last launch.
    pub crashed: Option<Backend>,
    /// Every back end has crashed a launch, so all are tried again.
    pub all_crashed: bool,
}

pub(super) fn plugin(app: &mut App) {
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.add_systems(Render, count_frames.after(RenderSystems::Render).before(RenderSystems::Cleanup));
    }
}

fn count_frames(targets: Query<&ViewTarget>, mut frames: Local<u32>) {
    set_active_backend(None);
    if *frames < FRAMES_TO_SUCCEED && targets.iter().any(ViewTarget::needs_present) {
        *frames += 1;
        if *frames == FRAMES_TO_SUCCEED {
            finish();
        }
    }
}

/// Starts to watch a launch. With no folder, nothing is read or remembered.
pub(super) fn begin(folder: Option<&Path>, mut backends: Vec<Backend>) -> History {
    // If another copy of the game is starting now, it holds the lock, and the file is then no sign of a crash.
    let (lock_file, last_backend) = folder.and_then(|folder| LockFile::open(folder.join(TRYING_FILE))).unzip();
    let crashed = backends.iter().copied().find(|backend| Some(backend.to_str()) == last_backend.as_deref());
    let failed = folder.map(|folder| update_failed(folder, crashed)).unwrap_or_default();
    let all_crashed = crashed.is_some() && backends.iter().all(|backend| failed.contains(backend));
    backends.sort_by_key(|backend| failed.contains(backend));
    if let Ok(left) = std::env::var(BACKENDS_LEFT) {
        backends.retain(|backend| left.contains(backend.to_str()));
    }
    if let Ok(mut launch) = LAUNCH.lock() {
        *launch = Some(Launch { lock_file, backends: backends.clone(), current: None });
    }
    History { backends, crashed, all_crashed }
}

/// Returns the back ends that have crashed a launch. Once all have, the list is deleted, as it no longer helps to
/// choose.
fn update_failed(folder: &Path, crashed: Option<Backend>) -> Vec<Backend> {
    let (path, line) =
        (folder.join(FAILED_FILE), |backend: &Backend| format!("{backend} {}", env!("CARGO_PKG_VERSION")));
    let text = String::from_utf8(storage::read(&path, 1000).unwrap_or_default()).unwrap_or_default();
    let has_failed = |backend: &Backend| crashed == Some(*backend) || text.lines().any(|known| known == line(backend));
    let failed: Vec<_> = BACKENDS.iter().copied().filter(has_failed).collect();
    // A folder that can't be written has been reported by the saves.
    if failed.len() == BACKENDS.len() {
        _ = storage::remove(&path);
    } else if crashed.is_some() {
        _ = storage::replace(&path, failed.iter().map(|backend| line(backend) + "\n").collect::<String>().as_bytes());
    }
    failed
}

/// Call it with a back end before its driver is called, and with none afterwards.
pub(super) fn set_active_backend(backend: Option<Backend>) {
    if let Ok(Some(launch)) = LAUNCH.lock().as_deref_mut() {
        launch.current = backend;
        launch.lock_file.iter_mut().for_each(|lock_file| lock_file.write(backend.map_or("", Backend::to_str)));
    }
}

/// The launch is over, and no driver ended it.
pub(super) fn finish() {
    if let Ok(Some(Launch { lock_file: Some(lock_file), .. })) = LAUNCH.lock().map(|mut launch| launch.take()) {
        lock_file.remove();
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
    let Ok(Some(Launch { lock_file, backends, current: Some(current) })) =
        LAUNCH.try_lock().map(|mut launch| launch.take())
    else {
        return;
    };
    // The file stays for the next process, which needs the lock.
    drop(lock_file);
    let left: Vec<_> =
        backends.into_iter().skip_while(|backend| *backend != current).skip(1).map(Backend::to_str).collect();
    if !left.is_empty() && !cfg!(target_os = "android") {
        eprintln!("Starting again without {current:?}.");
        platform::relaunch(BACKENDS_LEFT, &left.join(","));
    }
}
