package android.os;

import host.Native;
import host.Phone;

public abstract class Vibrator {
    public boolean hasVibrator() {
        return true;
    }

    public void vibrate(long milliseconds) {
        if (!Phone.hasPermission("android.permission.VIBRATE"))
            throw new SecurityException("Requires VIBRATE permission");
        if (milliseconds > 0) Native.say("vibrate " + milliseconds + " ms");
    }
}
