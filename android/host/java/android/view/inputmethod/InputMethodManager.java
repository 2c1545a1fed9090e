package android.view.inputmethod;

import android.os.IBinder;
import android.view.View;

/** The host has no on-screen keyboard, so every request fails. */
public final class InputMethodManager {
    public boolean showSoftInput(View view, int flags) {
        return false;
    }

    public boolean hideSoftInputFromWindow(IBinder windowToken, int flags) {
        return false;
    }
}
