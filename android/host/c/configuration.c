// AConfiguration, of an upright phone with no keys, and AAssetManager, of an APK with no assets.
#include <stdlib.h>
#include <string.h>

#include "host.h"

struct AAssetManager {
    int32_t density;
};

typedef struct {
    int32_t density;
} AConfiguration;

AAssetManager *AAssetManager_fromJava(JNIEnv *env, jobject assets) {
    static AAssetManager manager;
    if (!assets || !(*env)->IsInstanceOf(env, assets, (*env)->FindClass(env, "android/content/res/AssetManager")))
        fault("AAssetManager_fromJava was given something else");
    manager.density = atoi(option("density"));
    return &manager;
}

AConfiguration *AConfiguration_new(void) { return calloc(1, sizeof(AConfiguration)); }
void AConfiguration_delete(AConfiguration *config) { free(config); }
void AConfiguration_copy(AConfiguration *to, const AConfiguration *from) { *to = *from; }
void AConfiguration_fromAssetManager(AConfiguration *config, const AAssetManager *assets) {
    config->density = assets->density;
}
int32_t AConfiguration_getDensity(const AConfiguration *config) { return config->density; }

// These two write no terminator.
void AConfiguration_getLanguage(const AConfiguration *config, char *two) {
    memcpy(two, config->density ? "en" : "\0", 2);
}
void AConfiguration_getCountry(const AConfiguration *config, char *two) {
    memcpy(two, config->density ? "US" : "\0", 2);
}

// Everything is 0, which means "any", until the configuration has been filled in.
#define FIXED(name, value) \
    int32_t AConfiguration_get##name(const AConfiguration *config) { return config->density ? value : 0; }
FIXED(Keyboard, 1)   // NOKEYS
FIXED(KeysHidden, 3) // SOFT
FIXED(Mcc, 310)
FIXED(Mnc, 260)
FIXED(NavHidden, 2)   // YES
FIXED(Navigation, 1)  // NONAV
FIXED(Orientation, 1) // PORT
FIXED(ScreenLong, 2)  // YES
FIXED(ScreenSize, 2)  // NORMAL
FIXED(SdkVersion, 35)
FIXED(Touchscreen, 3) // FINGER
FIXED(UiModeNight, 1) // NO
FIXED(UiModeType, 1)  // NORMAL

void *AAssetManager_open(const AAssetManager *assets, const char *name, int mode) {
    (void)assets, (void)name, (void)mode;
    return NULL;
}

// A folder that isn't there opens as an empty one.
void *AAssetManager_openDir(const AAssetManager *assets, const char *name) {
    (void)assets;
    return strdup(name);
}

const char *AAssetDir_getNextFileName(const void *folder) {
    (void)folder;
    return NULL;
}

void AAssetDir_close(void *folder) { free(folder); }

void AAsset_close(void) { fault("AAsset_close, and no asset is open"); }
void AAsset_getBuffer(void) { fault("AAsset_getBuffer, and no asset is open"); }
void AAsset_getLength64(void) { fault("AAsset_getLength64, and no asset is open"); }
