package android.view;

import android.os.IBinder;
import host.Lifecycle;
import host.Screen;

/** The only view is the window's own. The reference allows it to the UI thread alone, so every method checks. */
public class View {
    View() {}

    private boolean isAttached() {
        Screen.checkThread();
        return Lifecycle.isAttached();
    }

    public final int getWidth() {
        return isAttached() ? Screen.WIDTH : 0;
    }

    public final int getHeight() {
        return isAttached() ? Screen.HEIGHT : 0;
    }

    public WindowInsets getRootWindowInsets() {
        return isAttached() ? Screen.insets() : null;
    }

    public IBinder getWindowToken() {
        return isAttached() ? new IBinder() {} : null;
    }
}
