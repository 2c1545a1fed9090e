package android.view;

public final class InputDevice {
    private InputDevice() {}

    /** The only keys are the system's own, which come from the virtual keyboard. */
    public static InputDevice getDevice(int id) {
        return id == KeyCharacterMap.VIRTUAL_KEYBOARD ? new InputDevice() : null;
    }

    public KeyCharacterMap getKeyCharacterMap() {
        return new KeyCharacterMap();
    }
}
