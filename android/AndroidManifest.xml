<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="game.cloudbreak">
    <uses-permission android:name="android.permission.VIBRATE" />
    <uses-feature android:glEsVersion="0x00030000" android:required="true" />
    <application
        android:label="Cloudbreak"
        android:icon="@mipmap/icon"
        android:appCategory="game"
        android:hasCode="false"
        android:extractNativeLibs="true"
        android:theme="@android:style/Theme.Black.NoTitleBar.Fullscreen">
        <activity
            android:name="android.app.NativeActivity"
            android:exported="true"
            android:launchMode="singleTask"
            android:screenOrientation="portrait"
            android:configChanges="layoutDirection|locale|orientation|keyboard|keyboardHidden|navigation|screenSize|smallestScreenSize|screenLayout|density|fontScale|uiMode|mcc|mnc">
            <meta-data android:name="android.app.lib_name" android:value="cloudbreak" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
