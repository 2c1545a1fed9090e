// libaaudio.so: output streams with callbacks. Each is recorded as sound-NUMBER.raw, in the format that it asked for.
#include <pthread.h>
#include <stdlib.h>

#include "host.h"

enum { OK = 0, DISCONNECTED = -899, ILLEGAL_ARGUMENT = -898, INVALID_STATE = -895, UNAVAILABLE = -889, TIMEOUT = -885 };
enum { INVALID_FORMAT = -883, OUT_OF_RANGE = -882, INVALID_RATE = -880 };
enum { OPEN = 2, STARTING, STARTED, PAUSING, PAUSED, STOPPING = 9, STOPPED, CLOSED = 12, LOST };
enum { FORMAT_I16 = 1, FORMAT_FLOAT = 2, MODE_NONE = 10, MODE_LOW_LATENCY = 12, BURST = 240 };

typedef struct AAudioStream AAudioStream;
typedef int32_t (*DataCallback)(AAudioStream *, void *user, void *samples, int32_t frames);
typedef void (*ErrorCallback)(AAudioStream *, void *user, int32_t error);

typedef struct {
    int32_t capacity, channels, device, direction, format, callback_frames, mode, rate;
    DataCallback on_data;
    ErrorCallback on_error;
    void *data_user, *error_user;
} Builder;

// None is ever freed, so that a late use can be told.
struct AAudioStream {
    AAudioStream *older;
    Builder config;
    int number;
    pthread_t thread;
    _Atomic int32_t state, buffer_size, underruns;
    _Atomic int64_t frames_written;
    _Atomic bool unplugged;
};

static AAudioStream *_Atomic newest;
static _Thread_local bool in_callback;

int32_t AAudio_createStreamBuilder(Builder **out) {
    if (!(*out = malloc(sizeof **out))) fault("out of memory");
    **out = (Builder){.mode = MODE_NONE};
    return OK;
}

int32_t AAudioStreamBuilder_delete(Builder *builder) {
    free(builder);
    return OK;
}

#define SETTER(name, field) \
    void AAudioStreamBuilder_set##name(Builder *builder, int32_t value) { builder->field = value; }
SETTER(BufferCapacityInFrames, capacity)
SETTER(ChannelCount, channels)
SETTER(DeviceId, device)
SETTER(Direction, direction)
SETTER(Format, format)
SETTER(FramesPerDataCallback, callback_frames)
SETTER(PerformanceMode, mode)
SETTER(SampleRate, rate)

void AAudioStreamBuilder_setDataCallback(Builder *builder, DataCallback callback, void *user) {
    builder->on_data = callback;
    builder->data_user = user;
}

void AAudioStreamBuilder_setErrorCallback(Builder *builder, ErrorCallback callback, void *user) {
    builder->on_error = callback;
    builder->error_user = user;
}

static bool change_state(AAudioStream *stream, int32_t from, int32_t to) {
    return __atomic_compare_exchange_n(&stream->state, &from, to, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
}

// The stream's thread: it completes changes of state, and asks for sound at the rate that a device would.
static void *play(void *argument) {
    AAudioStream *stream = argument;
    const Builder *config = &stream->config;
    const int32_t frames = config->callback_frames ? config->callback_frames : BURST;
    const size_t size = (size_t)(frames * config->channels * (config->format == FORMAT_I16 ? 2 : 4));
    char path[4096];
    snprintf(path, sizeof path, "%s/sound-%d.raw", option("out"), stream->number);
    FILE *recording = fopen(path, "wbe");
    void *samples = malloc(size);
    if (!recording || !samples) fault("%s can't be written", path);
    in_callback = true;
    for (int64_t due = now(); stream->state != CLOSED; sleep_until(due += frames * SECOND / config->rate)) {
        if (change_state(stream, STARTING, STARTED)) say("sound %d started", stream->number);
        if (change_state(stream, PAUSING, PAUSED)) say("sound %d paused", stream->number);
        if (change_state(stream, STOPPING, STOPPED)) say("sound %d stopped", stream->number);
        // A stream learns that its device has gone only while it runs.
        if (stream->unplugged && change_state(stream, STARTED, LOST) && config->on_error)
            config->on_error(stream, config->error_user, DISCONNECTED);
        const bool late = now() - due > stream->buffer_size * SECOND / config->rate;
        if (late) due = now();
        if (stream->state != STARTED) continue;
        stream->underruns += late;
        if (config->on_data(stream, config->data_user, samples, frames)) change_state(stream, STARTED, STOPPING);
        stream->frames_written += frames;
        fwrite(samples, size, 1, recording);
        fflush(recording);
    }
    fclose(recording);
    free(samples);
    return NULL;
}

int32_t AAudioStreamBuilder_openStream(const Builder *builder, AAudioStream **out) {
    Builder config = *builder;
    if (!config.channels) config.channels = 2;
    if (!config.format) config.format = FORMAT_FLOAT;
    if (!config.rate) config.rate = 48000;
    if (config.capacity < 16 * BURST) config.capacity = 16 * BURST;
    if (config.direction || config.device) return UNAVAILABLE;
    if (config.format != FORMAT_I16 && config.format != FORMAT_FLOAT) return INVALID_FORMAT;
    if (config.rate < 8000 || config.rate > 1600000) return INVALID_RATE;
    if (config.channels < 1 || config.channels > 8 || config.callback_frames < 0) return OUT_OF_RANGE;
    if (!config.on_data) fault("the host has no AAudio without a data callback");

    AAudioStream *stream = malloc(sizeof *stream);
    if (!stream) fault("out of memory");
    *stream = (AAudioStream){.older = newest,
                             .config = config,
                             .number = newest ? newest->number + 1 : 1,
                             .state = OPEN,
                             .buffer_size = 2 * BURST};
    say("sound %d opened: %d Hz, %d channels of %s, %s latency", stream->number, config.rate, config.channels,
        config.format == FORMAT_I16 ? "i16" : "f32", config.mode == MODE_LOW_LATENCY ? "low" : "normal");
    if (pthread_create(&stream->thread, NULL, play, stream)) fault("the sound's thread did not start");
    *out = newest = stream;
    return OK;
}

void disconnect_sound(void) {
    for (AAudioStream *stream = newest; stream; stream = stream->older) stream->unplugged = true;
}

// A callback may still be running while another thread closes its stream.
static void check_open(const AAudioStream *stream) {
    if (stream->state == CLOSED && !in_callback) fault("sound %d was used after it was closed", stream->number);
}

static void check_control(const AAudioStream *stream) {
    if (in_callback) fault("sound %d was started, paused, stopped, awaited or closed from a callback", stream->number);
    check_open(stream);
}

static int32_t request(AAudioStream *stream, int32_t passing, int32_t reached) {
    check_control(stream);
    for (;;) {
        const int32_t state = stream->state;
        if (state == LOST || (stream->unplugged && passing == STARTING)) return DISCONNECTED;
        if (state == passing || state == reached) return passing == STARTING ? INVALID_STATE : OK;
        if (change_state(stream, state, passing)) return OK;
    }
}

int32_t AAudioStream_requestStart(AAudioStream *stream) { return request(stream, STARTING, STARTED); }
int32_t AAudioStream_requestPause(AAudioStream *stream) { return request(stream, PAUSING, PAUSED); }
int32_t AAudioStream_requestStop(AAudioStream *stream) { return request(stream, STOPPING, STOPPED); }

int32_t AAudioStream_waitForStateChange(const AAudioStream *stream, int32_t from, int32_t *next, int64_t nanoseconds) {
    check_control(stream);
    for (int64_t end = now() + nanoseconds; stream->state == from && now() < end;) sleep_until(now() + SECOND / 1000);
    if (next) *next = stream->state;
    return stream->state == from ? TIMEOUT : OK;
}

int32_t AAudioStream_close(AAudioStream *stream) {
    check_control(stream);
    stream->state = CLOSED;
    pthread_join(stream->thread, NULL);
    say("sound %d closed", stream->number);
    return OK;
}

#define GETTER(type, name, value) \
    type AAudioStream_get##name(const AAudioStream *stream) { return check_open(stream), value; }
GETTER(int32_t, BufferCapacityInFrames, stream->config.capacity)
GETTER(int32_t, BufferSizeInFrames, stream->buffer_size)
GETTER(int32_t, ChannelCount, stream->config.channels)
GETTER(int32_t, Format, stream->config.format)
GETTER(int32_t, FramesPerBurst, BURST)
GETTER(int32_t, FramesPerDataCallback, stream->config.callback_frames)
GETTER(int64_t, FramesRead,
       stream->frames_written > stream->buffer_size ? stream->frames_written - stream->buffer_size : 0)
GETTER(int64_t, FramesWritten, stream->frames_written)
GETTER(int32_t, PerformanceMode, stream->config.mode)
GETTER(int32_t, SampleRate, stream->config.rate)
GETTER(int32_t, State, stream->state)
GETTER(int32_t, XRunCount, stream->underruns)

// Returns the size that it got.
int32_t AAudioStream_setBufferSizeInFrames(AAudioStream *stream, int32_t frames) {
    check_open(stream);
    return stream->buffer_size = frames < BURST                     ? BURST
                                 : frames > stream->config.capacity ? stream->config.capacity
                                                                    : frames;
}

int32_t AAudioStream_getTimestamp(const AAudioStream *stream, clockid_t clock, int64_t *frame, int64_t *time) {
    if (clock != CLOCK_MONOTONIC) return ILLEGAL_ARGUMENT;
    *frame = AAudioStream_getFramesRead(stream);
    *time = now();
    return stream->state == STARTED && *frame ? OK : INVALID_STATE;
}

const char *AAudio_convertResultToText(int32_t result) {
    return result == OK ? "AAUDIO_OK" : result == DISCONNECTED ? "AAUDIO_ERROR_DISCONNECTED" : "AAUDIO_ERROR";
}
