package android.view;

/** The host's one key is Back, which types nothing. */
public class KeyCharacterMap {
    public static final int VIRTUAL_KEYBOARD = -1, FULL = 4;

    KeyCharacterMap() {}

    public static int getDeadChar(int accent, int character) {
        return 0;
    }

    public int get(int keyCode, int metaState) {
        return 0;
    }

    public int getKeyboardType() {
        return FULL;
    }
}
