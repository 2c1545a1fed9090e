package android.view;

import android.graphics.Rect;
import host.Lifecycle;
import host.Native;
import host.Screen;
import java.util.List;

public abstract class Window {
    private static final int FLAG_KEEP_SCREEN_ON = 0x80;

    private final View decor = new View();

    public View getDecorView() {
        return decor;
    }

    public WindowInsetsController getInsetsController() {
        return Screen.CONTROLLER;
    }

    public void setFlags(int flags, int mask) {
        Screen.checkThread();
        if ((mask & FLAG_KEEP_SCREEN_ON) != 0)
            Native.say("keep the screen on: " + ((flags & FLAG_KEEP_SCREEN_ON) != 0));
    }

    /** Android hands the list to the window's view root, which exists only while the window is attached. */
    public void setSystemGestureExclusionRects(List<Rect> rects) {
        Screen.checkThread();
        if (!Lifecycle.isAttached()) throw new IllegalStateException("view not added");
        Screen.exclude(rects);
    }
}
