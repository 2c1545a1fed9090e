//! Android.

mod activity;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::WindowManagerFlags as Flags;
use bevy::prelude::*;
use wgpu::Backend;

use super::device::{DataFolders, DeviceRequests, Insets};
use activity::{Activity, end_process};

pub(crate) const BACKENDS: &[Backend] = &[Backend::Vulkan, Backend::Gl];

pub(crate) const DRIVER_ADVICE: &str = "A phone's graphics driver comes with its system updates.";

/// Android's key events already follow the layout.
pub(crate) fn key_characters() -> Vec<(KeyCode, char)> {
    Vec::new()
}

/// How often the activity's insets and lifecycle are polled, since winit forwards neither.
const POLL_INTERVAL: Duration = Duration::from_millis(250);

pub(crate) static ACTIVITY: LazyLock<Activity> = LazyLock::new(|| {
    let app = ANDROID_APP.get().expect("the entry point sets it").clone();
    Activity::new(app).expect("the activity has only just been made")
});
/// These two pass between the game's thread and the UI thread.
static INSETS: Mutex<Insets> = Mutex::new(Insets::NONE);
static OWN_EDGES: AtomicBool = AtomicBool::new(false);

enum Request {
    Vibrate,
    ArrangeWindow,
}

#[derive(Resource)]
struct Requests(Sender<Request>);

pub(crate) fn data_folders() -> DataFolders {
    DataFolders { private: ACTIVITY.app.internal_data_path(), shared: ACTIVITY.media_folder() }
}

pub(crate) fn copy_text(text: &str) -> Result<(), String> {
    ACTIVITY.copy_text(text).ok_or("the clipboard can't be reached".into())
}

pub(crate) fn plugin(app: &mut App) {
    let (requests, inbox) = mpsc::channel();
    std::thread::spawn(move || serve(&ACTIVITY, &inbox));
    app.insert_resource(Requests(requests)).insert_resource(Insets::NONE);
    app.add_systems(First, read_insets).add_systems(Last, forward_requests);
}

fn read_insets(mut insets: ResMut<Insets>) {
    if let Ok(latest) = INSETS.lock() {
        *insets = *latest;
    }
}

fn forward_requests(device: Res<DeviceRequests>, requests: Res<Requests>, mut awake: Local<bool>) {
    if std::mem::replace(&mut *awake, device.keep_awake) != device.keep_awake {
        let wanted = if device.keep_awake { Flags::KEEP_SCREEN_ON } else { Flags::empty() };
        ACTIVITY.app.set_window_flags(wanted, Flags::KEEP_SCREEN_ON - wanted);
    }
    if OWN_EDGES.swap(device.capture_edge_swipes, Ordering::Relaxed) != device.capture_edge_swipes {
        _ = requests.0.send(Request::ArrangeWindow);
    }
    if device.vibrate {
        _ = requests.0.send(Request::Vibrate);
    }
}

/// Makes the calls that could hold a frame up. It also ends the process with its activity: winit ignores
/// `onDestroy`, which would wait for ever. The game has saved by then, when it was suspended.
fn serve(activity: &'static Activity, requests: &Receiver<Request>) {
    let mut request = Ok(Request::ArrangeWindow);
    while !activity.is_destroyed() {
        match request {
            Ok(Request::Vibrate) => activity.vibrate(),
            Ok(Request::ArrangeWindow) | Err(RecvTimeoutError::Timeout) => {
                // In the background there is no window, and the UI thread is left asleep.
                if activity.app.native_window().is_some() {
                    activity.app.run_on_java_main_thread(Box::new(move || arrange_window(activity)));
                }
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
        request = requests.recv_timeout(POLL_INTERVAL);
    }
    end_process();
}

fn arrange_window(activity: &Activity) {
    if let Some(sides) = activity.arrange_window(OWN_EDGES.load(Ordering::Relaxed))
        && let Ok(mut insets) = INSETS.lock()
    {
        let [left, top, right, bottom] = sides.map(|pixels| pixels as f32);
        *insets = Insets { top_left: Vec2::new(left, top), bottom_right: Vec2::new(right, bottom) };
    }
}
