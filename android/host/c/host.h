// What the host's C files share.
#pragma once

#include <jni.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

// main.c: the value of NAME=VALUE on the command line.
const char *option(const char *name);
bool option_is(const char *name, const char *value);

// log.c
void open_log(void);
__attribute__((format(printf, 1, 2))) void say(const char *format, ...);
// Ends the process for something that Android forbids.
__attribute__((format(printf, 1, 2), noreturn)) void fault(const char *format, ...);

// clock.c: nanoseconds of the monotonic clock.
#define SECOND INT64_C(1000000000)
int64_t now(void);
void sleep_until(int64_t time);

// loader.c
typedef struct {
    const char *name;
    void *address;
} Function;
// The list ends with a null name.
void *find_function(const Function *list, const char *name);
void *load_library(const char *path);

// check_jni.c
jint JNICALL read_jvm_output(FILE *stream, const char *format, va_list arguments);
void check_jni(JavaVM *vm);

// looper.c
typedef struct ALooper ALooper;
typedef int (*ALooper_callbackFunc)(int fd, int events, void *data);
enum { ALOOPER_EVENT_INPUT = 1 };
ALooper *ALooper_prepare(int options);
ALooper *ALooper_forThread(void);
int ALooper_addFd(ALooper *looper, int fd, int ident, int events, ALooper_callbackFunc callback, void *data);
int ALooper_removeFd(ALooper *looper, int fd);
int ALooper_pollOnce(int milliseconds, int *fd, int *events, void **data);
void ALooper_wake(ALooper *looper);

// input.c
typedef struct AInputQueue AInputQueue;
AInputQueue *open_input_queue(void);
void close_input_queue(void);
void send_key(int action, int code);
// Each finger is three numbers: its id, x and y.
void send_motion(int action, int fingers, const int *numbers);
int64_t input_waiting_since(void);

// window.c
typedef struct ANativeWindow ANativeWindow;
void *x_display(void);
ANativeWindow *open_window(int width, int height);
void abandon_window(ANativeWindow *window);
// Returns the X window to draw in. The producer's surface is then named with `set_surface`.
unsigned long connect_producer(ANativeWindow *window, const char *producer);
void set_surface(ANativeWindow *window, const void *surface);
void disconnect_producer(const void *surface);
void queue_frame(const void *surface);

// egl.c and vulkan.c: a function of libEGL.so or libvulkan.so, or null.
void *find_egl_function(const char *name);
void *find_vulkan_function(const char *name);

// aaudio.c
void disconnect_sound(void);

// configuration.c
typedef struct AAssetManager AAssetManager;
AAssetManager *AAssetManager_fromJava(JNIEnv *env, jobject assets);

// activity.c
typedef struct ANativeActivity ANativeActivity;
void create_activity(JNIEnv *env, jobject object);
void call_activity(const char *callback);
void finish_activity(void);

// natives.c
void register_natives(JNIEnv *env);
