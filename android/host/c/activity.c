// ANativeActivity: its callbacks, and what the library may ask of it.
#include <dlfcn.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host.h"

// Left, top, right and bottom.
typedef int32_t ARect[4];

typedef void (*Callback)(ANativeActivity *);
typedef void (*WindowCallback)(ANativeActivity *, ANativeWindow *);
typedef void (*QueueCallback)(ANativeActivity *, AInputQueue *);

typedef struct {
    Callback onStart, onResume;
    void *(*onSaveInstanceState)(ANativeActivity *, size_t *size);
    Callback onPause, onStop, onDestroy;
    void (*onWindowFocusChanged)(ANativeActivity *, int focused);
    WindowCallback onNativeWindowCreated, onNativeWindowResized, onNativeWindowRedrawNeeded, onNativeWindowDestroyed;
    QueueCallback onInputQueueCreated, onInputQueueDestroyed;
    void (*onContentRectChanged)(ANativeActivity *, const ARect);
    Callback onConfigurationChanged, onLowMemory;
} Callbacks;

struct ANativeActivity {
    Callbacks *callbacks;
    JavaVM *vm;
    JNIEnv *env;
    jobject object;
    const char *internalDataPath, *externalDataPath;
    int32_t sdkVersion;
    void *instance;
    AAssetManager *assetManager;
    const char *obbPath;
};

// What another thread has asked for. It goes through a pipe to the main thread.
typedef struct {
    int finish, flags, mask;
} Request;

static Callbacks callbacks;
static ANativeActivity activity;
static ANativeWindow *window;
static AInputQueue *queue;
static _Atomic bool freed;
static int requests[2];

static jmethodID method(JNIEnv *env, jobject object, const char *name, const char *signature) {
    return (*env)->GetMethodID(env, (*env)->GetObjectClass(env, object), name, signature);
}

static jobject get(JNIEnv *env, jobject object, const char *name, const char *signature) {
    jobject result = (*env)->CallObjectMethod(env, object, method(env, object, name, signature));
    if ((*env)->ExceptionCheck(env)) fault("%s threw", name);
    return result;
}

static int serve_request(int fd, int events, void *data) {
    (void)events, (void)data;
    JNIEnv *env = activity.env;
    Request request;
    if (read(fd, &request, sizeof request) != sizeof request || freed) return 1;
    if (request.finish) {
        (*env)->CallVoidMethod(env, activity.object, method(env, activity.object, "finish", "()V"));
    } else {
        jobject java_window = get(env, activity.object, "getWindow", "()Landroid/view/Window;");
        (*env)->CallVoidMethod(env, java_window, method(env, java_window, "setFlags", "(II)V"), request.flags,
                               request.mask);
    }
    if ((*env)->ExceptionCheck(env)) fault("a request of the activity threw");
    return 1;
}

static void send_request(const ANativeActivity *of, Request request) {
    if (of != &activity || freed) fault("the activity was used after onDestroy");
    if (write(requests[1], &request, sizeof request) != sizeof request) fault("the main thread can't be reached");
}

void ANativeActivity_finish(const ANativeActivity *of) { send_request(of, (Request){.finish = true}); }

void ANativeActivity_setWindowFlags(const ANativeActivity *of, uint32_t add, uint32_t remove) {
    send_request(of, (Request){.flags = (int)add, .mask = (int)(add | remove)});
}

void finish_activity(void) { ANativeActivity_finish(&activity); }

void create_activity(JNIEnv *env, jobject object) {
    void (*on_create)(ANativeActivity *, void *, size_t) =
        dlsym(load_library(option("library")), "ANativeActivity_onCreate");
    if (!on_create) fault("UnsatisfiedLinkError: the library has no ANativeActivity_onCreate");
    if (pipe2(requests, O_CLOEXEC)) fault("no pipe could be made");
    ALooper_addFd(ALooper_forThread(), requests[0], 0, ALOOPER_EVENT_INPUT, serve_request, NULL);
    activity = (ANativeActivity){
        .callbacks = &callbacks,
        .env = env,
        .object = (*env)->NewGlobalRef(env, object),
        .internalDataPath = option("data"),
        .externalDataPath = "",
        .sdkVersion = 35,
        .instance = NULL,
        .assetManager =
            AAssetManager_fromJava(env, get(env, object, "getAssets", "()Landroid/content/res/AssetManager;")),
        .obbPath = "",
    };
    (*env)->GetJavaVM(env, &activity.vm);
    on_create(&activity, NULL, 0);
}

// Calls the callback if it is the one that was named, and the library has set it.
#define CALL(callback, ...) \
    if (!strcmp(name, #callback) && callbacks.callback) callbacks.callback(&activity, ##__VA_ARGS__)

void call_activity(const char *name) {
    const ARect whole = {0, 0, atoi(option("width")), atoi(option("height"))};
    if (!strcmp(name, "onNativeWindowCreated")) window = open_window(whole[2], whole[3]);
    if (!strcmp(name, "onInputQueueCreated")) queue = open_input_queue();

    CALL(onStart);
    CALL(onResume);
    CALL(onPause);
    CALL(onStop);
    CALL(onDestroy);
    CALL(onConfigurationChanged);
    CALL(onLowMemory);
    CALL(onNativeWindowCreated, window);
    CALL(onNativeWindowResized, window);
    CALL(onNativeWindowRedrawNeeded, window);
    CALL(onNativeWindowDestroyed, window);
    CALL(onInputQueueCreated, queue);
    CALL(onInputQueueDestroyed, queue);
    CALL(onContentRectChanged, whole);
    if (!strncmp(name, "onWindowFocusChanged", 20) && callbacks.onWindowFocusChanged)
        callbacks.onWindowFocusChanged(&activity, !strcmp(name + 20, "(true)"));
    size_t size;
    if (!strcmp(name, "onSaveInstanceState") && callbacks.onSaveInstanceState)
        free(callbacks.onSaveInstanceState(&activity, &size));

    if (!strcmp(name, "onNativeWindowDestroyed")) abandon_window(window);
    if (!strcmp(name, "onInputQueueDestroyed")) close_input_queue();
    if (!strcmp(name, "onDestroy")) {
        freed = true;
        (*activity.env)->DeleteGlobalRef(activity.env, activity.object);
    }
}
