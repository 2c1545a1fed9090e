package host;

import android.graphics.Insets;
import android.graphics.Rect;
import android.view.WindowInsets;
import android.view.WindowInsets.Type;
import android.view.WindowInsetsController;
import java.util.List;
import java.util.Map;

/** The screen of Android 15, on which a window reaches every edge: its bars, its cut-out and its Back gesture. */
public final class Screen implements WindowInsetsController {
    public static final int WIDTH = Phone.number("width"), HEIGHT = Phone.number("height");
    public static final Screen CONTROLLER = new Screen();

    private static final int BAR = pixels(24), GESTURE_EDGE = pixels(30), MOST_EXCLUDED = pixels(200);

    static int cutout = pixels(Phone.number("cutout"));
    /** The manifest's theme hides the status bar. */
    private static int hidden = Type.statusBars();
    private static int behavior = BEHAVIOR_DEFAULT;
    private static List<Rect> excluded = List.of();

    private Screen() {}

    static int pixels(int dp) {
        return Math.round(dp * Phone.number("density") / 160f);
    }

    public static WindowInsets insets() {
        return new WindowInsets(
            Map.of(
                Type.statusBars(), Insets.of(0, Math.max(BAR, cutout), 0, 0),
                Type.navigationBars(), Insets.of(0, 0, 0, BAR),
                Type.displayCutout(), Insets.of(0, cutout, 0, 0),
                Type.systemGestures(), Insets.of(GESTURE_EDGE, Math.max(BAR, cutout), GESTURE_EDGE, BAR)),
            hidden | Type.captionBar() | Type.ime());
    }

    public static void exclude(List<Rect> rects) {
        if (rects.size() != excluded.size()) Native.say("gesture exclusions: " + rects.size());
        excluded = rects.stream().map(Rect::new).toList();
    }

    /** Whether a swipe from here is Back. Of an edge, only the lowest 200 dp that are asked for are excluded. */
    static boolean startsBack(int x, int y) {
        if (x >= GESTURE_EDGE && x < WIDTH - GESTURE_EDGE) return false;
        boolean unlimited = (hidden & Type.navigationBars()) != 0 && behavior == BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE;
        int excludedBelow = 0;
        for (int row = y + 1; row < HEIGHT; row++) excludedBelow += isExcluded(x, row) ? 1 : 0;
        return !isExcluded(x, y) || (!unlimited && excludedBelow >= MOST_EXCLUDED);
    }

    private static boolean isExcluded(int x, int y) {
        return excluded.stream().anyMatch(rect -> rect.contains(x, y));
    }

    public static void checkThread() {
        if (!MainThread.isCurrent())
            throw new IllegalStateException("CalledFromWrongThreadException: a view was used off the UI thread");
    }

    @Override
    public void show(int types) {
        checkThread();
        hidden &= ~types;
    }

    @Override
    public void hide(int types) {
        checkThread();
        hidden |= types & Type.systemBars();
    }

    @Override
    public void setSystemBarsBehavior(int wanted) {
        checkThread();
        behavior = wanted;
    }

    @Override
    public int getSystemBarsBehavior() {
        return behavior;
    }
}
