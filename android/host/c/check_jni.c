// What ART's CheckJNI aborts on, and HotSpot's -Xcheck:jni only warns of or lets pass.
// A class or member that isn't found is a fault too: either the app or the host has Android's API wrong.
#include <jvmti.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"

// Far more than any one call needs, so they are leaking.
enum { MAX_LOCAL_REFERENCES = 512 };

static jvmtiEnv *tools;
static jniNativeInterface *real;

// Takes all that the machine prints, a piece of a line at a time.
jint JNICALL read_jvm_output(FILE *stream, const char *format, va_list arguments) {
    (void)stream;
    static _Thread_local char line[2048];
    const size_t used = strlen(line);
    const int length = vsnprintf(line + used, sizeof line - used, format, arguments);
    char *end = strrchr(line, '\n');
    if (!end && strlen(line) < sizeof line - 1) return length;
    if (end) *end = 0;
    const char *references = strstr(line, "JNI local refs: ");
    if (strstr(line, "FATAL ERROR") || strstr(line, "exception pending") ||
        (references && atoi(references + 16) > MAX_LOCAL_REFERENCES))
        fault("JNI: %s", line);
    // ART has no rule on checking for an exception when there is none, and its table of references grows.
    if (!references && !strstr(line, "without checking exceptions") && line[0] != '\t') say("java: %s", line);
    line[0] = 0;
    return length;
}

static jclass JNICALL find_class(JNIEnv *env, const char *name) {
    jclass found = real->FindClass(env, name);
    if (!found) fault("JNI: there is no class %s", name);
    return found;
}

static void missing_member(jclass class, const char *name, const char *signature) {
    char *class_name = NULL;
    (*tools)->GetClassSignature(tools, class, &class_name, NULL);
    fault("JNI: %s has no member %s %s", class_name, name, signature);
}

#define LOOKUP(type, function)                                                                                   \
    static type JNICALL checked_##function(JNIEnv *env, jclass class, const char *name, const char *signature) { \
        type found = real->function(env, class, name, signature);                                                \
        if (!found) missing_member(class, name, signature);                                                      \
        return found;                                                                                            \
    }
LOOKUP(jmethodID, GetMethodID)
LOOKUP(jmethodID, GetStaticMethodID)
LOOKUP(jfieldID, GetFieldID)
LOOKUP(jfieldID, GetStaticFieldID)

// Each object must be of the class that the method's signature names.
static void check_arguments(JNIEnv *env, jmethodID method, const jvalue *argument) {
    char *name, *signature;
    if ((*tools)->GetMethodName(tools, method, &name, &signature, NULL)) fault("JNI: a call with a bad method id");
    for (const char *type = signature + 1, *end; *type != ')'; type = end + 1, argument++) {
        end = type + strspn(type, "[");
        if (*end == 'L') end = strchr(end, ';');
        if (end == type || !argument->l) continue;
        char class_name[256];
        const int trim = *type == 'L';
        snprintf(class_name, sizeof class_name, "%.*s", (int)(end - type) + 1 - 2 * trim, type + trim);
        jclass class = find_class(env, class_name);
        if (!real->IsInstanceOf(env, argument->l, class))
            fault("JNI: an argument of %s%s is no %s", name, signature, class_name);
        real->DeleteLocalRef(env, class);
    }
    (*tools)->Deallocate(tools, (unsigned char *)name);
    (*tools)->Deallocate(tools, (unsigned char *)signature);
}

// An app may catch an exception, so this only logs it.
static void report_exception(JNIEnv *env) {
    jthrowable thrown = real->ExceptionOccurred(env);
    if (!thrown) return;
    real->ExceptionClear(env);
    jmethodID describe = real->GetMethodID(env, real->GetObjectClass(env, thrown), "toString", "()Ljava/lang/String;");
    jstring text = real->CallObjectMethodA(env, thrown, describe, NULL);
    if (!real->ExceptionCheck(env)) say("a call threw %s", real->GetStringUTFChars(env, text, NULL));
    real->Throw(env, thrown);
}

#define CALL(type, function)                                                                                         \
    static type JNICALL checked_##function(JNIEnv *env, jobject target, jmethodID method, const jvalue *arguments) { \
        check_arguments(env, method, arguments);                                                                     \
        type result = real->function(env, target, method, arguments);                                                \
        report_exception(env);                                                                                       \
        return result;                                                                                               \
    }
CALL(jobject, NewObjectA)
CALL(jobject, CallObjectMethodA)
CALL(jboolean, CallBooleanMethodA)
CALL(jint, CallIntMethodA)
CALL(jobject, CallStaticObjectMethodA)
CALL(jint, CallStaticIntMethodA)

static void JNICALL checked_CallVoidMethodA(JNIEnv *env, jobject target, jmethodID method, const jvalue *arguments) {
    check_arguments(env, method, arguments);
    real->CallVoidMethodA(env, target, method, arguments);
    report_exception(env);
}

#define REPLACE(function) table.function = checked_##function

void check_jni(JavaVM *vm) {
    if ((*vm)->GetEnv(vm, (void **)&tools, JVMTI_VERSION_1_2) || (*tools)->GetJNIFunctionTable(tools, &real))
        fault("this Java has no JVMTI");
    jniNativeInterface table = *real;
    table.FindClass = find_class;
    REPLACE(GetMethodID);
    REPLACE(GetStaticMethodID);
    REPLACE(GetFieldID);
    REPLACE(GetStaticFieldID);
    REPLACE(NewObjectA);
    REPLACE(CallObjectMethodA);
    REPLACE(CallBooleanMethodA);
    REPLACE(CallIntMethodA);
    REPLACE(CallVoidMethodA);
    REPLACE(CallStaticObjectMethodA);
    REPLACE(CallStaticIntMethodA);
    if ((*tools)->SetJNIFunctionTable(tools, &table)) fault("JNI's functions can't be replaced");
}
