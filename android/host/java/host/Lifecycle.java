package host;

import android.app.NativeActivity;

/** Takes the activity through its states, in Android's order. All but the questions are for the main thread. */
public final class Lifecycle {
    private static final NativeActivity ACTIVITY = new NativeActivity();
    private static volatile boolean attached, finishing, destroyed;
    private static boolean inFront, focused;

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
        if (focused == (wanted && inFront)) return;
        focused = !focused;
        call("onWindowFocusChanged(" + focused + ")");
    }

    static void launch() {
        run("onCreate", () -> Native.create(ACTIVITY));
        enter();
    }

    static void enter() {
        if (inFront || destroyed) return;
        inFront = true;
        call("onStart", "onResume");
        if (!attached) call("onInputQueueCreated");
        // The window comes with the next layout, so the looper has a turn before it.
        Native.poll(0);
        attached = true;
        call("onNativeWindowCreated", "onNativeWindowResized", "onContentRectChanged", "onNativeWindowRedrawNeeded");
        focus(Phone.dialog == null);
    }

    static void leave() {
        if (!inFront) return;
        inFront = false;
        Touchscreen.cancel();
        call("onPause");
        focus(false);
        call("onNativeWindowDestroyed", "onStop");
        if (!finishing) call("onSaveInstanceState");
    }

    /** The process is left to live on, as Android leaves it. */
    static void destroy() {
        if (destroyed) return;
        leave();
        destroyed = true;
        call("onInputQueueDestroyed", "onDestroy");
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
