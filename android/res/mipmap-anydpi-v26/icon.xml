<?xml version="1.0" encoding="utf-8"?>
<!-- scripts/build-apk draws both layers from the game's art. -->
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@mipmap/sky" />
    <foreground android:drawable="@mipmap/plane" />
</adaptive-icon>
