// libEGL.so: Mesa's, with Android's windows and with OpenGL ES alone.
#include <EGL/egl.h>
#include <dlfcn.h>
#include <string.h>

#include "host.h"

enum { PLATFORM_X11 = 0x31d5, FORMAT_RGBA_8888 = 1 };

static _Thread_local EGLint own_error;

static EGLBoolean refuse(EGLint error) {
    own_error = error;
    return EGL_FALSE;
}

static EGLint get_error(void) {
    EGLint error = own_error ? own_error : eglGetError();
    own_error = 0;
    return error;
}

static EGLDisplay get_display(const void *native) {
    return native ? EGL_NO_DISPLAY : eglGetPlatformDisplay(PLATFORM_X11, x_display(), NULL);
}

static EGLBoolean initialize(EGLDisplay display, EGLint *major, EGLint *minor) {
    return option_is("gles", "broken") ? refuse(EGL_NOT_INITIALIZED) : eglInitialize(display, major, minor);
}

static const char *query_string(EGLDisplay display, EGLint name) {
    if (display == EGL_NO_DISPLAY && name == EGL_EXTENSIONS)
        return "EGL_EXT_client_extensions EGL_KHR_platform_android";
    return name == EGL_CLIENT_APIS ? "OpenGL_ES" : eglQueryString(display, name);
}

static EGLBoolean bind_api(EGLenum api) {
    return api == EGL_OPENGL_ES_API ? eglBindAPI(api) : refuse(EGL_BAD_PARAMETER);
}

static EGLBoolean get_config_attrib(EGLDisplay display, EGLConfig config, EGLint name, EGLint *value) {
    EGLBoolean found = eglGetConfigAttrib(display, config, name, value);
    if (found && name == EGL_NATIVE_VISUAL_ID) *value = FORMAT_RGBA_8888;
    return found;
}

static EGLSurface create_window_surface(EGLDisplay display, EGLConfig config, ANativeWindow *window,
                                        const EGLint *list) {
    EGLSurface surface = eglCreateWindowSurface(display, config, connect_producer(window, "OpenGL ES"), list);
    if (surface == EGL_NO_SURFACE) fault("Mesa made no window surface: error %#x", eglGetError());
    set_surface(window, surface);
    return surface;
}

static EGLBoolean destroy_surface(EGLDisplay display, EGLSurface surface) {
    disconnect_producer(surface);
    return eglDestroySurface(display, surface);
}

static EGLBoolean swap_buffers(EGLDisplay display, EGLSurface surface) {
    queue_frame(surface);
    return eglSwapBuffers(display, surface);
}

void *find_egl_function(const char *name) {
    static const Function OWN[] = {
        {"eglGetError", get_error},
        {"eglGetDisplay", get_display},
        {"eglInitialize", initialize},
        {"eglQueryString", query_string},
        {"eglBindAPI", bind_api},
        {"eglGetConfigAttrib", get_config_attrib},
        {"eglCreateWindowSurface", create_window_surface},
        {"eglDestroySurface", destroy_surface},
        {"eglSwapBuffers", swap_buffers},
        {NULL, NULL},
    };
    void *own = find_function(OWN, name);
    return own || strncmp(name, "egl", 3) ? own : dlsym(RTLD_DEFAULT, name);
}
