// ANativeWindow, as an X window in the screen's top left corner.
#include <X11/Xlib.h>
#include <pthread.h>
#include <stdlib.h>

#include "host.h"

enum { FORMAT_RGB_565 = 4, FRAMES_A_SECOND = 60 };

// None is ever freed, so that a late use can be told.
struct ANativeWindow {
    ANativeWindow *older;
    Window x_window;
    int number, width, height;
    _Atomic int references;
    _Atomic bool abandoned;
    const char *producer;
    const void *surface;
    bool drawn;
};

static ANativeWindow *_Atomic newest;
static Display *display;

static void open_display(void) {
    XInitThreads();
    if (!(display = XOpenDisplay(NULL))) fault("the host needs an X display");
}

void *x_display(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_display);
    return display;
}

ANativeWindow *open_window(int width, int height) {
    ANativeWindow *window = malloc(sizeof *window);
    if (!window || !x_display()) fault("out of memory");
    *window = (ANativeWindow){
        .older = newest,
        .x_window =
            XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, (unsigned)width, (unsigned)height, 0, 0, 0),
        .number = newest ? newest->number + 1 : 1,
        .width = width,
        .height = height,
        .references = 1,
    };
    XMapWindow(display, window->x_window);
    XSync(display, False);
    newest = window;
    return window;
}

static void check_held(const ANativeWindow *window) {
    if (window->references < 1) fault("window %d was used after its last reference was released", window->number);
}

static void check_alive(const ANativeWindow *window) {
    if (window->abandoned) fault("window %d was used after onNativeWindowDestroyed", window->number);
}

void ANativeWindow_acquire(ANativeWindow *window) {
    check_held(window);
    window->references++;
}

void ANativeWindow_release(ANativeWindow *window) {
    check_held(window);
    window->references--;
}

void abandon_window(ANativeWindow *window) {
    window->abandoned = true;
    XUnmapWindow(display, window->x_window);
    XSync(display, False);
    ANativeWindow_release(window);
}

int32_t ANativeWindow_getWidth(const ANativeWindow *window) { return check_alive(window), window->width; }
int32_t ANativeWindow_getHeight(const ANativeWindow *window) { return check_alive(window), window->height; }

int32_t ANativeWindow_setBuffersGeometry(const ANativeWindow *window, int32_t width, int32_t height, int32_t format) {
    check_alive(window);
    if (width || height) fault("the host can't scale a window's buffers");
    return format >= 0 && format <= FORMAT_RGB_565 ? 0 : -22; // BAD_VALUE
}

unsigned long connect_producer(ANativeWindow *window, const char *producer) {
    check_alive(window);
    if (window->producer)
        fault("%s asked for window %d, which %s still has", producer, window->number, window->producer);
    ANativeWindow_acquire(window);
    window->producer = producer;
    return window->x_window;
}

void set_surface(ANativeWindow *window, const void *surface) { window->surface = surface; }

static ANativeWindow *window_of(const void *surface) {
    for (ANativeWindow *window = newest; window; window = window->older)
        if (window->producer && window->surface == surface) return window;
    return NULL;
}

void disconnect_producer(const void *surface) {
    ANativeWindow *window = window_of(surface);
    if (!window) return;
    window->producer = NULL;
    ANativeWindow_release(window);
}

// It waits for the display's next refresh, which Xvfb doesn't have.
void queue_frame(const void *surface) {
    ANativeWindow *window = window_of(surface);
    if (!window) fault("a frame was drawn to a surface that has been destroyed");
    check_alive(window);
    if (!window->drawn) say("%s draws in window %d", window->producer, window->number);
    window->drawn = true;
    const int64_t period = SECOND / FRAMES_A_SECOND;
    sleep_until((now() / period + 1) * period);
}
