package android.view;

public interface WindowInsetsController {
    int BEHAVIOR_DEFAULT = 1, BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE = 2;

    void show(int types);

    void hide(int types);

    void setSystemBarsBehavior(int behavior);

    int getSystemBarsBehavior();
}
