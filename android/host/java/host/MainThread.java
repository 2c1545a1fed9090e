package host;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** The UI thread's loop, and the watchdog that ends an app that is not responding. */
public final class MainThread {
    /** Seconds. Android's is 5. */
    static volatile int patience = Phone.number("patience");
    /** What the watchdog blames. */
    static volatile String callback;

    private static final Thread THREAD = Thread.currentThread();
    private static final Queue<Runnable> TASKS = new ConcurrentLinkedQueue<>();
    private static volatile long lastTurn = System.nanoTime();

    private MainThread() {}

    public static boolean isCurrent() {
        return Thread.currentThread() == THREAD;
    }

    public static void post(Runnable task) {
        TASKS.add(task);
        Native.wake();
    }

    static void loop() {
        Executors.newSingleThreadScheduledExecutor().scheduleWithFixedDelay(MainThread::watch, 1, 1, TimeUnit.SECONDS);
        while (true) {
            Native.poll(TASKS.isEmpty() ? 500 : 0);
            Runnable task = TASKS.poll();
            if (task != null) task.run();
            lastTurn = System.nanoTime();
        }
    }

    private static void watch() {
        long limit = System.nanoTime() - TimeUnit.SECONDS.toNanos(patience), input = Native.inputWaitingSince();
        if (lastTurn < limit)
            Native.fault("ANR: the main thread is blocked in " + (callback == null ? "a looper's callback" : callback));
        if (input != 0 && input < limit) Native.fault("ANR: an input event has not been finished");
    }
}
