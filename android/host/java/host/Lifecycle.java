package host;

import android.app.NativeActivity;

/** Takes the activity through its states, in Android's order. All but the questions are for the main thread. */
public final class Lifecycle {
    private static final NativeActivity ACTIVITY = new NativeActivity();
    private static volatile boolean attached, finishing, destroyed;
    private static boolean started, resumed, focused;

    private Lifecycle() {}

    /** Whether the activity's views are in a window. That comes after the first onResume. */
    public static boolean isAttached() {
        return attached;
    }

    public static boolean isFinishing() {
        return finishing;
    }

    public static boolean isDestroyed() {
        return destroyed;
    }

    /** Any thread may call it. */
    public static void finish() {
        finishing = true;
        Native.say("finish");
        MainThread.post(Lifecycle::destroy);
    }

    public static void focus(boolean wanted) {
        if (focused == (wanted && resumed)) return;
        focused = !focused;
        call("onWindowFocusChanged(" + focused + ")");
    }

    static void launch() {
        run("onCreate", () -> Native.create(ACTIVITY));
        if (Native.option("launch").equals("seen")) enter();
        else call("onStart", "onResume", "onPause", "onStop", "onSaveInstanceState");
    }

    static void enter() {
        if (destroyed) return;
        if (!started) call("onStart");
        if (!resumed) call("onResume");
        resumed = true;
        if (!started) showWindow();
        started = true;
        focus(Phone.dialog == null);
    }

    private static void showWindow() {
        if (!attached) call("onInputQueueCreated");
        // The window comes with the next layout, so the looper has a turn before it.
        Native.poll(0);
        attached = true;
        call("onNativeWindowCreated", "onNativeWindowResized", "onContentRectChanged", "onNativeWindowRedrawNeeded");
    }

    static void pause() {
        if (!resumed) return;
        resumed = false;
        Touchscreen.cancel();
        call("onPause");
        focus(false);
    }

    static void leave() {
        if (!started) return;
        pause();
        started = false;
        call("onNativeWindowDestroyed", "onStop");
        if (!finishing) call("onSaveInstanceState");
    }

    /** The process is left to live on, as Android leaves it. */
    static void destroy() {
        if (destroyed) return;
        leave();
        destroyed = true;
        if (attached) call("onInputQueueDestroyed");
        call("onDestroy");
        attached = false;
    }

    static void call(String... callbacks) {
        for (String callback : callbacks) run(callback, () -> Native.call(callback));
    }

    private static void run(String name, Runnable callback) {
        Native.say(name);
        long start = System.nanoTime();
        MainThread.callback = name;
        callback.run();
        MainThread.callback = null;
        long milliseconds = (System.nanoTime() - start) / 1_000_000;
        if (milliseconds > 1000) Native.say(name + " took " + milliseconds + " ms");
    }
}
