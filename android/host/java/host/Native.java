package host;

import android.app.NativeActivity;

/** The host's C side. natives.c has the bodies. */
public final class Native {
    private Native() {}

    public static native String option(String name);

    public static native void say(String text);

    /** Ends the process for something that Android forbids. */
    static native void fault(String text);

    /** Waits on the main thread's looper, and runs the callbacks of its files. */
    static native void poll(int milliseconds);

    static native void wake();

    /** Loads the library, and calls ANativeActivity_onCreate. */
    static native void create(NativeActivity activity);

    /** Calls one of ANativeActivityCallbacks, by name. */
    static native void call(String callback);

    static native void sendKey(int action, int code);

    /** Each finger is three numbers: its id, x and y. */
    static native void sendMotion(int action, int[] fingers);

    /** When the oldest unfinished event was sent, by System.nanoTime, or 0. */
    static native long inputWaitingSince();

    static native void disconnectSound();
}
