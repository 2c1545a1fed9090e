package android.content;

import host.Native;

public class ClipboardManager {
    public void setPrimaryClip(ClipData clip) {
        Native.say("clipboard " + clip.text);
    }
}
