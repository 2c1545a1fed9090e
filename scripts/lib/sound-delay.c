// Times a sound from its cause to the default sink's monitor, and prints each delay in milliseconds.
// Usage: sound-delay COUNT [KEY]. The cause is a press of that key, or with none, a write straight to the server.
#define _POSIX_C_SOURCE 200809L
#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>
#include <pulse/simple.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// Samples are read a millisecond at a time.
enum { RATE = 48000, FRAGMENT = RATE / 1000, AUDIBLE = 100, PATIENCE_MS = 5000 };

static void fail(const char *cause) {
    fprintf(stderr, "error: %s\n", cause);
    exit(1);
}

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static pa_simple *open_stream(pa_stream_direction_t direction, const char *device) {
    const pa_sample_spec mono = {.format = PA_SAMPLE_S16NE, .rate = RATE, .channels = 1};
    const uint32_t bytes = FRAGMENT * sizeof(int16_t);
    const pa_buffer_attr buffer = {
        .maxlength = UINT32_MAX, .tlength = 20 * bytes, .prebuf = bytes, .minreq = bytes, .fragsize = bytes};
    pa_simple *stream = pa_simple_new(NULL, "sound-delay", direction, device, "delay", &mono, NULL, &buffer, NULL);
    if (!stream) fail("PulseAudio gave no stream");
    return stream;
}

static bool hears_sound(pa_simple *recorder) {
    int16_t samples[FRAGMENT];
    if (pa_simple_read(recorder, samples, sizeof samples, NULL) < 0) fail("the recording ended");
    for (int i = 0; i < FRAGMENT; i++) {
        if (abs(samples[i]) > AUDIBLE) return true;
    }
    return false;
}

// Its length is random, so that causes fall at every phase of the game's frames and buffers.
static void await_silence(pa_simple *recorder) {
    const double start = now_ms(), length = 250 + rand() % 100;
    for (double last_sound = start; now_ms() - last_sound < length;) {
        if (hears_sound(recorder)) last_sound = now_ms();
        if (last_sound - start > PATIENCE_MS) fail("the sink never fell silent");
    }
}

static void press(Display *display, const char *key) {
    const KeyCode code = XKeysymToKeycode(display, XStringToKeysym(key));
    if (!code) fail("there is no such key");
    XTestFakeKeyEvent(display, code, True, CurrentTime);
    XTestFakeKeyEvent(display, code, False, CurrentTime);
    XFlush(display);
}

static void write_click(pa_simple *player) {
    int16_t click[4 * FRAGMENT];
    for (size_t i = 0; i < sizeof click / sizeof *click; i++) click[i] = 8000;
    if (pa_simple_write(player, click, sizeof click, NULL) < 0) fail("the click could not be written");
}

int main(int count, char *const *arguments) {
    if (count < 2 || count > 3) fail("usage: sound-delay COUNT [KEY]");
    const char *key = count == 3 ? arguments[2] : NULL;
    Display *display = key ? XOpenDisplay(NULL) : NULL;
    if (key && !display) fail("there is no display");
    pa_simple *player = key ? NULL : open_stream(PA_STREAM_PLAYBACK, NULL);
    pa_simple *recorder = open_stream(PA_STREAM_RECORD, "@DEFAULT_MONITOR@");
    for (int left = atoi(arguments[1]); left > 0; left--) {
        await_silence(recorder);
        const double start = now_ms();
        if (key) {
            press(display, key);
        } else {
            write_click(player);
        }
        while (!hears_sound(recorder)) {
            if (now_ms() - start > PATIENCE_MS) fail("no sound came");
        }
        printf("%.1f\n", now_ms() - start);
    }
    return 0;
}
