//! Android's entry point, and what passes between the game and its activity.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::WindowManagerFlags as Flags;
use bevy::prelude::*;

use crate::content::Content;
use crate::engine::view::Insets;
use crate::platform::{Activity, end_process};
use crate::screens::{Host, system_language};

/// How often the activity is asked about its window and its life. It tells winit, which passes neither on.
const POLL: Duration = Duration::from_millis(250);

static ACTIVITY: OnceLock<Activity> = OnceLock::new();
/// These two pass between the game's thread and the UI thread.
static INSETS: Mutex<Insets> = Mutex::new(Insets::NONE);
static OWN_EDGES: AtomicBool = AtomicBool::new(false);

enum Request {
    Vibrate,
    ArrangeWindow,
}

#[derive(Resource)]
struct Requests(Sender<Request>);

#[bevy_main]
fn main() {
    let app = ANDROID_APP.get().expect("the entry point sets it").clone();
    let activity = ACTIVITY.get_or_init(|| Activity::new(app).expect("the activity has only just been made"));
    if let Err(cause) = crate::cli::run_on_phone(activity.app.internal_data_path(), activity.media_folder()) {
        eprintln!("error: {cause}");
        let (content, language) = (Content::built_in(), system_language());
        let say = |id| content.texts.get(&language, id, &[("cause", &cause)]).unwrap_or_default();
        activity.show_dialog(["graphics-failed", "graphics-failed-on-phone", "close"].map(say));
    }
    activity.finish();
}

pub(crate) fn plugin(app: &mut App) {
    let Some(activity) = ACTIVITY.get() else { return };
    let (requests, inbox) = mpsc::channel();
    std::thread::spawn(move || serve(activity, &inbox));
    app.insert_resource(Requests(requests)).insert_resource(Insets::NONE);
    app.add_systems(First, read_insets).add_systems(Last, obey_host);
}

fn read_insets(mut insets: ResMut<Insets>) {
    if let Ok(latest) = INSETS.lock() {
        *insets = *latest;
    }
}

fn obey_host(host: Res<Host>, requests: Res<Requests>, mut awake: Local<bool>) {
    if std::mem::replace(&mut *awake, host.keep_awake) != host.keep_awake
        && let Some(activity) = ACTIVITY.get()
    {
        let wanted = if host.keep_awake { Flags::KEEP_SCREEN_ON } else { Flags::empty() };
        activity.app.set_window_flags(wanted, Flags::KEEP_SCREEN_ON - wanted);
    }
    if OWN_EDGES.swap(host.own_edges, Ordering::Relaxed) != host.own_edges {
        _ = requests.0.send(Request::ArrangeWindow);
    }
    if host.vibrate {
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
        request = requests.recv_timeout(POLL);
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
