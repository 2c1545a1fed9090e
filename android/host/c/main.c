// Starts the Java machine, and hands its main thread to host.Phone. docs/android.md tells what the host is for.
#include <libgen.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host.h"

static const char USAGE[] = "usage: host library=FILE manifest=FILE data=FOLDER out=FOLDER [NAME=VALUE]... <COMMANDS\n"
                            "  data=FOLDER    the app's private files\n"
                            "  out=FOLDER     where each stream's sound is recorded, and a crash is reported\n"
                            "  media=FOLDER   Android/media/PACKAGE; without it, shared storage is unavailable\n"
                            "  vulkan=STATE   working, missing (no libvulkan.so), empty (no device) or crashing\n"
                            "  gles=STATE     working or broken\n"
                            "  launch=HOW     seen, or unseen: the player leaves before there is a window\n"
                            "  width=PIXELS height=PIXELS density=DPI cutout=DP\n"
                            "  patience=SECONDS  how long the app may keep Android waiting\n"
                            "Paths are absolute. java/host/Phone.java lists the commands.\n";

static const char *const DEFAULTS[] = {
    "media=",     "vulkan=working", "gles=working", "launch=seen", "width=360",
    "height=780", "density=140",    "cutout=0",     "patience=5",  NULL,
};

static const char *const *given;

static const char *find_option(const char *const *list, const char *name) {
    const char *value = NULL;
    for (size_t length = strlen(name); *list; list++)
        if (!strncmp(*list, name, length) && (*list)[length] == '=') value = *list + length + 1;
    return value;
}

const char *option(const char *name) {
    const char *value = find_option(given, name);
    if (!value) value = find_option(DEFAULTS, name);
    if (!value) fault("%s= is missing\n%s", name, USAGE);
    return value;
}

bool option_is(const char *name, const char *value) { return !strcmp(option(name), value); }

static char *format_path(const char *format, const char *folder) {
    char *text;
    if (!folder || asprintf(&text, format, folder) < 0) fault("out of memory");
    return text;
}

static void *run_java(void *unused) {
    JavaVMOption options[] = {
        {"vfprintf", read_jvm_output},
        {"-Xcheck:jni", NULL},
        // These leave signals and the processor to the game.
        {"-Xrs", NULL},
        {"-Xint", NULL},
        {"-XX:+UseSerialGC", NULL},
        {"-XX:-UsePerfData", NULL},
        {format_path("-XX:ErrorFile=%s/tombstone.log", option("out")), NULL},
        {format_path("-Djava.class.path=%s/classes", dirname(realpath("/proc/self/exe", NULL))), NULL},
    };
    JavaVMInitArgs arguments = {.version = JNI_VERSION_1_8, .nOptions = COUNT(options), .options = options};
    JavaVM *vm;
    JNIEnv *env;
    if (JNI_CreateJavaVM(&vm, (void **)&env, &arguments) != JNI_OK) fault("Java did not start");
    check_jni(vm);
    register_natives(env);
    jclass phone = (*env)->FindClass(env, "host/Phone");
    (*env)->CallStaticVoidMethod(env, phone, (*env)->GetStaticMethodID(env, phone, "run", "()V"));
    (*env)->ExceptionDescribe(env);
    return unused;
}

int main(int count, const char *const *arguments) {
    if (count < 2) {
        fputs(USAGE, stderr);
        return 2;
    }
    given = arguments + 1;
    open_log();
    // An app starts in the root folder. Java wants a thread that isn't the process's first.
    pthread_t thread;
    if (chdir("/") || pthread_create(&thread, NULL, run_java, NULL)) fault("the main thread did not start");
    pthread_join(thread, NULL);
    fault("the main thread ended");
}
