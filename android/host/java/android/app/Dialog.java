package android.app;

import android.content.Context;
import android.content.DialogInterface;
import host.Lifecycle;
import host.MainThread;
import host.Native;
import host.Phone;
import host.Screen;

/** It is written to the log, not drawn. */
public class Dialog implements DialogInterface {
    String text = "";

    private final Context context;
    private volatile boolean showing;

    public Dialog(Context context) {
        if (!MainThread.isCurrent())
            throw new RuntimeException("a dialog was made on a thread with no Looper");
        this.context = context;
    }

    public void show() {
        Screen.checkThread();
        if (!(context instanceof Activity activity) || activity.isDestroyed())
            throw new RuntimeException("BadTokenException: a dialog needs a live activity");
        showing = true;
        Phone.dialog = this;
        Native.say("dialog: " + text.replace('\n', ' '));
        MainThread.post(() -> Lifecycle.focus(false));
    }

    public boolean isShowing() {
        return showing;
    }

    @Override
    public void dismiss() {
        MainThread.post(() -> {
            showing = false;
            Phone.dialog = null;
            Lifecycle.focus(true);
        });
    }
}
