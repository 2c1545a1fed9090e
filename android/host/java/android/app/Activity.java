package android.app;

import android.view.ContextThemeWrapper;
import android.view.Window;
import host.Lifecycle;

public class Activity extends ContextThemeWrapper {
    private final Application application = new Application();
    private final Window window = new Window() {};

    public final Application getApplication() {
        return application;
    }

    public Window getWindow() {
        return window;
    }

    public void finish() {
        Lifecycle.finish();
    }

    public boolean isFinishing() {
        return Lifecycle.isFinishing();
    }

    public boolean isDestroyed() {
        return Lifecycle.isDestroyed();
    }
}
