package android.content;

import android.content.res.AssetManager;
import android.os.Vibrator;
import android.view.inputmethod.InputMethodManager;
import host.Native;
import java.io.File;

public class ContextWrapper extends Context {
    @Override
    public AssetManager getAssets() {
        return new AssetManager();
    }

    @Override
    public File getFilesDir() {
        return new File(Native.option("data"));
    }

    /** It makes the folder. A volume that is unavailable gives null. */
    @Override
    public File[] getExternalMediaDirs() {
        File folder = new File(Native.option("media"));
        return new File[] {folder.isAbsolute() && (folder.isDirectory() || folder.mkdirs()) ? folder : null};
    }

    @Override
    public Object getSystemService(String name) {
        return switch (name) {
            case CLIPBOARD_SERVICE -> new ClipboardManager();
            case INPUT_METHOD_SERVICE -> new InputMethodManager();
            case VIBRATOR_SERVICE -> new Vibrator() {};
            default -> null;
        };
    }
}
