package android.os;

public class SystemProperties {
    /** Java asks only for properties that a phone may leave unset. */
    public static String get(String key, String fallback) {
        return fallback;
    }
}
