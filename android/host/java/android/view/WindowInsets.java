package android.view;

import android.graphics.Insets;
import java.util.Map;

public final class WindowInsets {
    private final Map<Integer, Insets> byType;
    private final int hidden;

    /** The host's own: Android makes them with a builder. */
    public WindowInsets(Map<Integer, Insets> byType, int hidden) {
        this.byType = byType;
        this.hidden = hidden;
    }

    public Insets getInsets(int types) {
        return getInsetsIgnoringVisibility(types & ~hidden);
    }

    public Insets getInsetsIgnoringVisibility(int types) {
        if ((types & Type.ime()) != 0) throw new IllegalArgumentException("the keyboard's size is unknown");
        return byType.keySet().stream()
            .filter(type -> (types & type) != 0)
            .map(byType::get)
            .reduce(Insets.NONE, Insets::max);
    }

    /** True only if every one of the types is visible. */
    public boolean isVisible(int types) {
        return (types & hidden) == 0;
    }

    public static final class Type {
        private Type() {}

        public static int statusBars() {
            return 1;
        }

        public static int navigationBars() {
            return 2;
        }

        public static int captionBar() {
            return 4;
        }

        public static int ime() {
            return 8;
        }

        public static int systemGestures() {
            return 16;
        }

        public static int displayCutout() {
            return 128;
        }

        public static int systemBars() {
            return statusBars() | navigationBars() | captionBar();
        }
    }
}
