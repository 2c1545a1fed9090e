// AInputQueue, and its keys and touches.
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>

#include "host.h"

enum { TYPE_KEY = 1, TYPE_MOTION = 2, KEY_UP = 1, KEYCODE_BACK = 4, MAX_FINGERS = 10 };
enum { AXIS_X = 0, AXIS_Y = 1, AXIS_PRESSURE = 2, VIRTUAL_KEYBOARD = -1, TOUCHSCREEN = 4 };

typedef struct AInputEvent {
    struct AInputEvent *next;
    int64_t time;
    bool taken;
    int type, action, code;
    size_t count;
    struct {
        int id, x, y;
    } fingers[MAX_FINGERS];
} AInputEvent;

// An event stays in the list until it is finished.
struct AInputQueue {
    pthread_mutex_t lock;
    AInputEvent *first;
    ALooper *looper;
    int fd;
    bool open;
};

static AInputQueue only_queue = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void lock(AInputQueue *queue) {
    pthread_mutex_lock(&queue->lock);
    if (!queue->open) fault("the input queue was used after onInputQueueDestroyed");
}

AInputQueue *open_input_queue(void) {
    only_queue.fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC | EFD_SEMAPHORE);
    only_queue.open = true;
    return &only_queue;
}

void close_input_queue(void) {
    lock(&only_queue);
    only_queue.open = false;
    only_queue.first = NULL;
    pthread_mutex_unlock(&only_queue.lock);
}

static void send_event(const AInputEvent *event) {
    lock(&only_queue);
    AInputEvent **end = &only_queue.first;
    while (*end) end = &(*end)->next;
    if (!(*end = malloc(sizeof **end))) fault("out of memory");
    **end = *event;
    (*end)->time = now();
    eventfd_write(only_queue.fd, 1);
    pthread_mutex_unlock(&only_queue.lock);
}

void send_key(int action, int code) { send_event(&(AInputEvent){.type = TYPE_KEY, .action = action, .code = code}); }

void send_motion(int action, int fingers, const int *numbers) {
    AInputEvent event = {.type = TYPE_MOTION, .action = action};
    for (; (int)event.count < fingers && event.count < MAX_FINGERS; event.count++, numbers += 3) {
        event.fingers[event.count].id = numbers[0];
        event.fingers[event.count].x = numbers[1];
        event.fingers[event.count].y = numbers[2];
    }
    send_event(&event);
}

// When the oldest unfinished event was sent, or 0.
int64_t input_waiting_since(void) {
    pthread_mutex_lock(&only_queue.lock);
    int64_t time = only_queue.first ? only_queue.first->time : 0;
    pthread_mutex_unlock(&only_queue.lock);
    return time;
}

void AInputQueue_attachLooper(AInputQueue *queue, ALooper *looper, int ident, ALooper_callbackFunc callback,
                              void *data) {
    lock(queue);
    queue->looper = looper;
    ALooper_addFd(looper, queue->fd, ident, ALOOPER_EVENT_INPUT, callback, data);
    pthread_mutex_unlock(&queue->lock);
}

void AInputQueue_detachLooper(AInputQueue *queue) {
    lock(queue);
    if (queue->looper) ALooper_removeFd(queue->looper, queue->fd);
    queue->looper = NULL;
    pthread_mutex_unlock(&queue->lock);
}

int32_t AInputQueue_getEvent(AInputQueue *queue, AInputEvent **out) {
    lock(queue);
    AInputEvent *event = queue->first;
    while (event && event->taken) event = event->next;
    if (event) {
        eventfd_t ignored;
        eventfd_read(queue->fd, &ignored);
        event->taken = true;
    }
    pthread_mutex_unlock(&queue->lock);
    *out = event;
    return event ? 0 : -11; // WOULD_BLOCK
}

// No on-screen keyboard wants to see it first.
int32_t AInputQueue_preDispatchEvent(const AInputQueue *queue, const AInputEvent *event) {
    (void)queue, (void)event;
    return 0;
}

void AInputQueue_finishEvent(AInputQueue *queue, AInputEvent *event, int handled) {
    lock(queue);
    AInputEvent **link = &queue->first;
    while (*link && *link != event) link = &(*link)->next;
    if (!*link) fault("an input event was finished twice");
    *link = event->next;
    pthread_mutex_unlock(&queue->lock);
    if (!handled && event->type == TYPE_KEY && event->code == KEYCODE_BACK && event->action == KEY_UP)
        finish_activity();
    free(event);
}

static const AInputEvent *of_type(const AInputEvent *event, int type) {
    if (event->type != type) fault("an input event of type %d was read as type %d", event->type, type);
    return event;
}

static size_t finger(const AInputEvent *event, size_t index) {
    if (index >= of_type(event, TYPE_MOTION)->count) fault("there is no pointer at index %zu", index);
    return index;
}

int32_t AInputEvent_getType(const AInputEvent *event) { return event->type; }
int32_t AInputEvent_getDeviceId(const AInputEvent *event) {
    return event->type == TYPE_KEY ? VIRTUAL_KEYBOARD : TOUCHSCREEN;
}

int32_t AKeyEvent_getAction(const AInputEvent *event) { return of_type(event, TYPE_KEY)->action; }
int32_t AKeyEvent_getKeyCode(const AInputEvent *event) { return of_type(event, TYPE_KEY)->code; }
int32_t AKeyEvent_getMetaState(const AInputEvent *event) { return of_type(event, TYPE_KEY), 0; }
int32_t AKeyEvent_getRepeatCount(const AInputEvent *event) { return of_type(event, TYPE_KEY), 0; }

int32_t AMotionEvent_getAction(const AInputEvent *event) { return of_type(event, TYPE_MOTION)->action; }
size_t AMotionEvent_getPointerCount(const AInputEvent *event) { return of_type(event, TYPE_MOTION)->count; }
int32_t AMotionEvent_getPointerId(const AInputEvent *event, size_t index) {
    return event->fingers[finger(event, index)].id;
}

float AMotionEvent_getAxisValue(const AInputEvent *event, int32_t axis, size_t index) {
    switch (axis) {
    case AXIS_X: return (float)event->fingers[finger(event, index)].x;
    case AXIS_Y: return (float)event->fingers[finger(event, index)].y;
    default: return axis == AXIS_PRESSURE ? 1 : 0;
    }
}
