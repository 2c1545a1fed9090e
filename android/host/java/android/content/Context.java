package android.content;

import android.content.res.AssetManager;
import java.io.File;

public abstract class Context {
    public static final String INPUT_METHOD_SERVICE = "input_method", VIBRATOR_SERVICE = "vibrator";
    public static final String CLIPBOARD_SERVICE = "clipboard";

    public abstract AssetManager getAssets();

    public abstract File getFilesDir();

    public abstract File[] getExternalMediaDirs();

    public abstract Object getSystemService(String name);
}
