package host;

import java.util.Arrays;
import java.util.TreeMap;

/** Turns fingers into motion events, and takes a swipe from a side edge for Back. */
final class Touchscreen {
    private static final int DOWN = 0, UP = 1, MOVE = 2, CANCEL = 3, POINTER_DOWN = 5, POINTER_UP = 6, INDEX_SHIFT = 8;
    private static final int SLOP = Screen.pixels(8);

    /** The id, x and y of each finger that the app knows of. */
    private static final TreeMap<Integer, int[]> FINGERS = new TreeMap<>();
    /** Where a touch began that may yet be the gesture, or null. */
    private static int[] edgeStart;
    private static boolean swipingBack;

    private Touchscreen() {}

    static void down(int id, int x, int y) {
        edgeStart = FINGERS.isEmpty() && Screen.startsBack(x, y) ? new int[] {x, y} : null;
        FINGERS.put(id, new int[] {id, x, y});
        send(FINGERS.size() == 1 ? DOWN : POINTER_DOWN | index(id));
    }

    static void move(int id, int x, int y) {
        if (FINGERS.replace(id, new int[] {id, x, y}) == null) return;
        if (edgeStart != null) {
            int across = Math.abs(x - edgeStart[0]), along = Math.abs(y - edgeStart[1]);
            swipingBack = across > SLOP && across > along;
            if (across > SLOP || along > SLOP) edgeStart = null;
        }
        if (swipingBack) cancel();
        else send(MOVE);
    }

    static void up(int id) {
        if (swipingBack) {
            swipingBack = false;
            Native.say("the swipe was Back");
            Phone.back();
        } else if (FINGERS.containsKey(id)) {
            send(FINGERS.size() == 1 ? UP : POINTER_UP | index(id));
            FINGERS.remove(id);
        }
    }

    static void cancel() {
        if (!FINGERS.isEmpty()) send(CANCEL);
        FINGERS.clear();
    }

    private static int index(int id) {
        return FINGERS.headMap(id).size() << INDEX_SHIFT;
    }

    private static void send(int action) {
        Native.sendMotion(action, FINGERS.values().stream().flatMapToInt(Arrays::stream).toArray());
    }
}
