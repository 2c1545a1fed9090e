//! All that only Android runs: the entry point, and the calls to the system.
#![expect(unsafe_code, reason = "the entry point is exported by name, and Java objects come as raw pointers")]

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::{AndroidApp, WindowManagerFlags as Flags};
use bevy::prelude::*;
use jni::JavaVM;
use jni::objects::JObject;

use crate::screens::Host;

const BUZZ_MILLISECONDS: i64 = 70;

#[bevy_main]
fn main() {
    crate::cli::run_on_phone(ANDROID_APP.get().and_then(AndroidApp::internal_data_path));
    // winit can't start twice in one process, so the next launch must get a new one.
    std::process::exit(0);
}

pub(crate) fn plugin(app: &mut App) {
    let Some(android) = ANDROID_APP.get() else { return };
    let (buzz, buzzes) = mpsc::channel();
    std::thread::spawn(move || {
        serve(android, &buzzes).inspect_err(|error| eprintln!("a call to Android failed: {error}"))
    });
    app.add_systems(Last, move |host: Res<Host>, mut awake: Local<bool>| {
        if std::mem::replace(&mut *awake, host.keep_awake) != host.keep_awake {
            let wanted = if host.keep_awake { Flags::KEEP_SCREEN_ON } else { Flags::empty() };
            android.set_window_flags(wanted, Flags::KEEP_SCREEN_ON - wanted);
        }
        _ = host.vibrate.then(|| buzz.send(()));
    });
}

/// Vibrates when asked. It also ends the process with its activity: winit ignores `onDestroy`, which
/// would wait for ever. The game has saved by then, when it was suspended.
fn serve(android: &AndroidApp, buzzes: &Receiver<()>) -> jni::errors::Result<()> {
    // SAFETY: the machine outlives the process's threads, the activity has only just been made, and `JObject` frees nothing.
    let (vm, activity) =
        unsafe { (JavaVM::from_raw(android.vm_as_ptr().cast())?, JObject::from_raw(android.activity_as_ptr().cast())) };
    let mut java = vm.attach_current_thread_as_daemon()?;
    // The system's own reference goes with the activity, and this one is asked after that.
    let (activity, name) = (java.new_global_ref(activity)?, java.new_string("vibrator")?);
    let vibrator = java
        .call_method(&activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &[(&name).into()])?
        .l()?;
    loop {
        match buzzes.recv_timeout(Duration::from_millis(500)) {
            Ok(()) if !vibrator.is_null() => {
                _ = java.call_method(&vibrator, "vibrate", "(J)V", &[BUZZ_MILLISECONDS.into()]);
                java.exception_clear()?;
            }
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            _ if java.call_method(&activity, "isDestroyed", "()Z", &[])?.z()? => std::process::exit(0),
            _ => {}
        }
    }
}
