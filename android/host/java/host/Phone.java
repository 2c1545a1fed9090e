package host;

import android.app.Dialog;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Launches the app, and obeys the commands on standard input, one a line. The log has "done" after each. */
public final class Phone {
    /** The dialog that is showing, if any. It is over the activity, so it gets Back. */
    public static Dialog dialog;

    private Phone() {}

    static void run() {
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> Native.fault("uncaught " + thrown));
        MainThread.post(Lifecycle::launch);
        new Thread(Phone::readCommands).start();
        try {
            MainThread.loop();
        } catch (RuntimeException | Error thrown) {
            Native.fault("uncaught on the main thread: " + thrown);
        }
    }

    private static void readCommands() {
        new BufferedReader(new InputStreamReader(System.in)).lines().forEach(line -> MainThread.post(() -> {
            String[] words = line.trim().split(" +");
            obey(words[0], Arrays.stream(words).skip(1).mapToInt(Integer::parseInt).toArray());
            Native.say("done " + line);
        }));
        // Whoever drove the phone has gone.
        Runtime.getRuntime().halt(1);
    }

    /** Places are in pixels from the top left corner. */
    private static void obey(String command, int[] numbers) {
        switch (command) {
            case "down" -> Touchscreen.down(numbers[0], numbers[1], numbers[2]); // FINGER X Y
            case "move" -> Touchscreen.move(numbers[0], numbers[1], numbers[2]); // FINGER X Y
            case "up" -> Touchscreen.up(numbers[0]); // FINGER
            case "back" -> back();
            case "home" -> Lifecycle.leave();
            case "shade" -> Lifecycle.focus(false); // The notifications are pulled down.
            case "cover" -> Lifecycle.pause(); // Another app's dialog is over the window.
            case "return" -> Lifecycle.enter();
            case "destroy" -> Lifecycle.destroy();
            case "reconfigure" -> Lifecycle.call("onConfigurationChanged");
            case "low-memory" -> Lifecycle.call("onLowMemory");
            case "unplug" -> Native.disconnectSound();
            case "cutout" -> Screen.cutout = Screen.pixels(numbers[0]); // DP
            case "patience" -> MainThread.patience = numbers[0]; // SECONDS
            default -> Native.fault("the host has no command " + command);
        }
    }

    static void back() {
        final int down = 0, up = 1, keycodeBack = 4;
        if (dialog != null) {
            dialog.dismiss();
        } else {
            Native.sendKey(down, keycodeBack);
            Native.sendKey(up, keycodeBack);
        }
    }

    static int number(String option) {
        return Integer.parseInt(Native.option(option));
    }

    public static boolean hasPermission(String name) {
        try {
            String manifest = Files.readString(Path.of(Native.option("manifest")));
            return manifest.contains("<uses-permission android:name=\"" + name + '"');
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
