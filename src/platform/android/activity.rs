//! The calls to Android's activity, through JNI.
#![expect(unsafe_code, reason = "Java objects come as raw pointers, and the process ends through C")]

use std::path::PathBuf;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use bevy::android::android_activity::{AndroidApp, InputStatus, MainEvent, PollEvent};
use jni::errors::Result;
use jni::objects::{GlobalRef, JObject, JObjectArray, JString};
use jni::{JNIEnv, JavaVM};

const VIBRATION_MILLISECONDS: i64 = 70;
/// `WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE`
const SHOW_BARS_BY_SWIPE: i32 = 2;
/// How long the system is given to destroy a finished activity.
const FINISH_TIMEOUT: Duration = Duration::from_secs(3);

/// Ends the process. `exit` would run C++ destructors while the graphics driver's threads still use them.
pub(super) fn end_process() -> ! {
    // SAFETY: it takes a number, and never returns.
    unsafe { libc::_exit(0) }
}

/// The app's one activity. Any thread may use it, but for the methods that say otherwise.
pub(crate) struct Activity {
    pub app: AndroidApp,
    vm: JavaVM,
    object: GlobalRef,
}

impl Activity {
    pub fn new(app: AndroidApp) -> Result<Self> {
        // SAFETY: the machine outlives the process's threads, `app` holds the activity, and `JObject` frees nothing.
        let (vm, object) =
            unsafe { (JavaVM::from_raw(app.vm_as_ptr().cast())?, JObject::from_raw(app.activity_as_ptr().cast())) };
        let object = vm.attach_current_thread_as_daemon()?.new_global_ref(object)?;
        Ok(Self { app, vm, object })
    }

    /// Runs calls to Java. A failure is logged, and leaves no exception pending.
    fn call<T>(&self, calls: impl FnOnce(&mut JNIEnv, &JObject) -> Result<T>) -> Option<T> {
        let result = self.vm.attach_current_thread_as_daemon().and_then(|mut java| {
            let result = java.with_local_frame(16, |java| calls(java, &self.object));
            if java.exception_check()? {
                java.exception_describe()?;
                java.exception_clear()?;
            }
            result
        });
        result.inspect_err(|error| eprintln!("a call to Android failed: {error}")).ok()
    }

    /// `Android/media/PACKAGE`, which needs no permission and which a file manager can reach.
    pub fn media_folder(&self) -> Option<PathBuf> {
        self.call(|java, activity| {
            let folders = java.call_method(activity, "getExternalMediaDirs", "()[Ljava/io/File;", &[])?.l()?;
            let folders = JObjectArray::from(folders);
            if java.get_array_length(&folders)? == 0 {
                return Ok(None);
            }
            // It is null while that storage isn't mounted.
            let folder = java.get_object_array_element(&folders, 0)?;
            if folder.is_null() {
                return Ok(None);
            }
            let path = JString::from(java.call_method(&folder, "getPath", "()Ljava/lang/String;", &[])?.l()?);
            Ok(Some(String::from(java.get_string(&path)?).into()))
        })?
    }

    pub fn vibrate(&self) {
        self.call(|java, activity| {
            let (name, signature) = (java.new_string("vibrator")?, "(Ljava/lang/String;)Ljava/lang/Object;");
            let vibrator = java.call_method(activity, "getSystemService", signature, &[(&name).into()])?.l()?;
            if !vibrator.is_null() {
                java.call_method(&vibrator, "vibrate", "(J)V", &[VIBRATION_MILLISECONDS.into()])?;
            }
            Ok(())
        });
    }

    pub fn copy_text(&self, text: &str) -> Option<()> {
        self.call(|java, activity| {
            let (name, signature) = (java.new_string("clipboard")?, "(Ljava/lang/String;)Ljava/lang/Object;");
            let clipboard = java.call_method(activity, "getSystemService", signature, &[(&name).into()])?.l()?;
            let (label, text) = (java.new_string("Cloudbreak")?, java.new_string(text)?);
            let signature = "(Ljava/lang/CharSequence;Ljava/lang/CharSequence;)Landroid/content/ClipData;";
            let arguments = [(&label).into(), (&text).into()];
            let clip =
                java.call_static_method("android/content/ClipData", "newPlainText", signature, &arguments)?.l()?;
            java.call_method(&clipboard, "setPrimaryClip", "(Landroid/content/ClipData;)V", &[(&clip).into()]).map(drop)
        })
    }

    pub fn is_destroyed(&self) -> bool {
        self.call(|java, activity| java.call_method(activity, "isDestroyed", "()Z", &[])?.z()) == Some(true)
    }

    /// Hides the system's bars, and gives the pixels at the left, top, right and bottom that are still covered.
    /// With `capture_edge_swipes`, a drag from a side edge is the game's, and not Back. For the UI thread only.
    pub fn arrange_window(&self, capture_edge_swipes: bool) -> Option<[i32; 4]> {
        self.call(|java, activity| {
            let window = java.call_method(activity, "getWindow", "()Landroid/view/Window;", &[])?.l()?;
            let view = java.call_method(&window, "getDecorView", "()Landroid/view/View;", &[])?.l()?;
            let insets = java.call_method(&view, "getRootWindowInsets", "()Landroid/view/WindowInsets;", &[])?.l()?;
            // The window isn't on screen yet.
            if insets.is_null() {
                return Ok(None);
            }
            hide_bars(java, &window, &insets)?;
            exclude_gestures(java, &window, capture_edge_swipes.then_some(&view))?;
            let kinds = inset_type(java, "systemBars")? | inset_type(java, "displayCutout")?;
            let covered =
                java.call_method(&insets, "getInsets", "(I)Landroid/graphics/Insets;", &[kinds.into()])?.l()?;
            let mut side = |name| java.get_field(&covered, name, "I")?.i();
            Ok(Some([side("left")?, side("top")?, side("right")?, side("bottom")?]))
        })?
    }

    /// Shows a message that needs no graphics driver of ours, until the player dismisses it.
    /// For the game's thread only, once the game has ended.
    pub fn show_dialog(&'static self, [title, message, button]: [String; 3]) {
        let shown = self.on_ui_thread(move || {
            self.call(|java, activity| {
                let class = "android/app/AlertDialog$Builder";
                let builder = java.new_object(class, "(Landroid/content/Context;)V", &[activity.into()])?;
                for (setter, text) in [("setTitle", title), ("setMessage", message)] {
                    let text = java.new_string(text)?;
                    java.call_method(
                        &builder,
                        setter,
                        format!("(Ljava/lang/CharSequence;)L{class};"),
                        &[(&text).into()],
                    )?;
                }
                let signature =
                    format!("(Ljava/lang/CharSequence;Landroid/content/DialogInterface$OnClickListener;)L{class};");
                let (button, listener) = (java.new_string(button)?, JObject::null());
                java.call_method(&builder, "setPositiveButton", signature, &[(&button).into(), (&listener).into()])?;
                let dialog = java.call_method(&builder, "show", "()Landroid/app/AlertDialog;", &[])?.l()?;
                java.new_global_ref(dialog)
            })
        });
        let Some(dialog) = shown else { return };
        let is_showing = |dialog: GlobalRef| {
            self.on_ui_thread(move || self.call(|java, _| java.call_method(&dialog, "isShowing", "()Z", &[])?.z()))
        };
        while is_showing(dialog.clone()) == Some(true) {}
    }

    /// Lets the system take the activity down in its own order, and then ends the process: winit can't start
    /// twice in one. For the game's thread only, once the game has ended.
    pub fn finish(&self) -> ! {
        self.call(|java, activity| java.call_method(activity, "finish", "()V", &[]).map(drop));
        let start = Instant::now();
        while start.elapsed() < FINISH_TIMEOUT {
            self.drain_events();
        }
        end_process()
    }

    fn on_ui_thread<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        let (sender, result) = mpsc::channel();
        self.app.run_on_java_main_thread(Box::new(move || _ = sender.send(work())));
        loop {
            self.drain_events();
            if let Ok(result) = result.try_recv() {
                return result;
            }
        }
    }

    /// The UI thread blocks until the game's thread has taken each lifecycle event and each touch.
    fn drain_events(&self) {
        self.app.poll_events(Some(Duration::from_millis(100)), |event| {
            if matches!(event, PollEvent::Main(MainEvent::Destroy)) {
                end_process();
            }
        });
        if let Ok(mut inputs) = self.app.input_events_iter() {
            while inputs.next(|_| InputStatus::Unhandled) {}
        }
    }
}

fn inset_type(java: &mut JNIEnv, name: &str) -> Result<i32> {
    java.call_static_method("android/view/WindowInsets$Type", name, "()I", &[])?.i()
}

/// Only while the navigation bar is hidden in this way may more than 200 dp of an edge be kept from gestures.
fn hide_bars(java: &mut JNIEnv, window: &JObject, insets: &JObject) -> Result<()> {
    let (navigation, bars) = (inset_type(java, "navigationBars")?, inset_type(java, "systemBars")?);
    if java.call_method(insets, "isVisible", "(I)Z", &[navigation.into()])?.z()? {
        let signature = "()Landroid/view/WindowInsetsController;";
        let controller = java.call_method(window, "getInsetsController", signature, &[])?.l()?;
        java.call_method(&controller, "setSystemBarsBehavior", "(I)V", &[SHOW_BARS_BY_SWIPE.into()])?;
        java.call_method(&controller, "hide", "(I)V", &[bars.into()])?;
    }
    Ok(())
}

/// Keeps the system's gestures off the whole of a view, or with none, gives them back.
fn exclude_gestures(java: &mut JNIEnv, window: &JObject, view: Option<&JObject>) -> Result<()> {
    let areas = java.new_object("java/util/ArrayList", "()V", &[])?;
    if let Some(view) = view {
        let width = java.call_method(view, "getWidth", "()I", &[])?.i()?;
        let height = java.call_method(view, "getHeight", "()I", &[])?.i()?;
        let area = java.new_object("android/graphics/Rect", "(IIII)V", &[0, 0, width, height].map(Into::into))?;
        java.call_method(&areas, "add", "(Ljava/lang/Object;)Z", &[(&area).into()])?;
    }
    java.call_method(window, "setSystemGestureExclusionRects", "(Ljava/util/List;)V", &[(&areas).into()]).map(drop)
}
