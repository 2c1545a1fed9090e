// The bodies of host.Native's methods.
#include "host.h"

#define METHOD(type, name, ...)                                          \
    static type JNICALL java_##name(__attribute__((unused)) JNIEnv *env, \
                                    __attribute__((unused)) jclass class, ##__VA_ARGS__)

static ALooper *main_looper;

// The text lasts until this thread's next call.
static const char *text_of(JNIEnv *env, jstring string) {
    static _Thread_local char text[4096];
    const char *characters = (*env)->GetStringUTFChars(env, string, NULL);
    snprintf(text, sizeof text, "%s", characters);
    (*env)->ReleaseStringUTFChars(env, string, characters);
    return text;
}

METHOD(jstring, option, jstring name) { return (*env)->NewStringUTF(env, option(text_of(env, name))); }
METHOD(void, say, jstring text) { say("%s", text_of(env, text)); }
METHOD(void, fault, jstring text) { fault("%s", text_of(env, text)); }
METHOD(void, poll, jint milliseconds) { ALooper_pollOnce(milliseconds, NULL, NULL, NULL); }
METHOD(void, wake) { ALooper_wake(main_looper); }
METHOD(void, create, jobject activity) { create_activity(env, activity); }
METHOD(void, call, jstring callback) { call_activity(text_of(env, callback)); }
METHOD(void, sendKey, jint action, jint code) { send_key(action, code); }
METHOD(jlong, inputWaitingSince) { return input_waiting_since(); }
METHOD(void, disconnectSound) { disconnect_sound(); }

METHOD(void, sendMotion, jint action, jintArray fingers) {
    jint *numbers = (*env)->GetIntArrayElements(env, fingers, NULL);
    send_motion(action, (*env)->GetArrayLength(env, fingers) / 3, numbers);
    (*env)->ReleaseIntArrayElements(env, fingers, numbers, JNI_ABORT);
}

// Called on the main thread.
void register_natives(JNIEnv *env) {
    static const JNINativeMethod METHODS[] = {
        {"option", "(Ljava/lang/String;)Ljava/lang/String;", java_option},
        {"say", "(Ljava/lang/String;)V", java_say},
        {"fault", "(Ljava/lang/String;)V", java_fault},
        {"poll", "(I)V", java_poll},
        {"wake", "()V", java_wake},
        {"create", "(Landroid/app/NativeActivity;)V", java_create},
        {"call", "(Ljava/lang/String;)V", java_call},
        {"sendKey", "(II)V", java_sendKey},
        {"sendMotion", "(I[I)V", java_sendMotion},
        {"inputWaitingSince", "()J", java_inputWaitingSince},
        {"disconnectSound", "()V", java_disconnectSound},
    };
    main_looper = ALooper_prepare(0);
    if ((*env)->RegisterNatives(env, (*env)->FindClass(env, "host/Native"), METHODS, COUNT(METHODS)))
        fault("host.Native and natives.c disagree");
}
