// ALooper: a thread's wait for its files.
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>

#include "host.h"

enum { POLL_WAKE = -1, POLL_CALLBACK = -2, POLL_TIMEOUT = -3 };
enum { EVENT_OUTPUT = 2, ALLOW_NON_CALLBACKS = 1, MAX_WATCHES = 16 };

// What each bit of a looper's events means.
static const int POLL_EVENTS[] = {POLLIN, POLLOUT, POLLERR, POLLHUP, POLLNVAL};

typedef struct {
    int fd, ident, events;
    ALooper_callbackFunc callback;
    void *data;
} Watch;

struct ALooper {
    pthread_mutex_t lock;
    _Atomic int references;
    int options, wake_fd, change_fd, count;
    Watch watches[MAX_WATCHES];
    // The files of the last wait, and the first of them that is still to be reported.
    Watch polled[MAX_WATCHES];
    struct pollfd results[MAX_WATCHES + 2];
    int polled_count, next_result;
};

static _Thread_local ALooper *own;

ALooper *ALooper_forThread(void) { return own; }

ALooper *ALooper_prepare(int options) {
    if (own) return own;
    if (!(own = calloc(1, sizeof *own))) fault("out of memory");
    pthread_mutex_init(&own->lock, NULL);
    own->references = 1;
    own->options = options;
    own->wake_fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    own->change_fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    return own;
}

void ALooper_acquire(ALooper *looper) { looper->references++; }

void ALooper_release(ALooper *looper) {
    if (--looper->references < 1) fault("a looper was released more often than it was acquired");
}

void ALooper_wake(ALooper *looper) { eventfd_write(looper->wake_fd, 1); }

int ALooper_removeFd(ALooper *looper, int fd) {
    int removed = 0;
    pthread_mutex_lock(&looper->lock);
    for (int i = 0; i < looper->count && !removed; i++) {
        removed = looper->watches[i].fd == fd;
        if (removed) looper->watches[i] = looper->watches[--looper->count];
    }
    pthread_mutex_unlock(&looper->lock);
    return removed;
}

int ALooper_addFd(ALooper *looper, int fd, int ident, int events, ALooper_callbackFunc callback, void *data) {
    if (!callback && (ident < 0 || !(looper->options & ALLOW_NON_CALLBACKS))) return -1;
    ALooper_removeFd(looper, fd);
    pthread_mutex_lock(&looper->lock);
    if (looper->count == MAX_WATCHES) fault("the host's looper is full");
    looper->watches[looper->count++] = (Watch){fd, ident, events, callback, data};
    pthread_mutex_unlock(&looper->lock);
    if (looper != own) eventfd_write(looper->change_fd, 1);
    return 1;
}

static int looper_events(int events) {
    int result = 0;
    for (size_t bit = 0; bit < COUNT(POLL_EVENTS); bit++)
        if (events & POLL_EVENTS[bit]) result |= 1 << bit;
    return result;
}

// Waits once, and runs the callbacks. A file that another thread adds joins the wait.
static int wait_for_files(int milliseconds) {
    const int64_t end = now() + milliseconds * (SECOND / 1000);
    eventfd_t ignored;
    int ready, count;
    do {
        pthread_mutex_lock(&own->lock);
        for (count = 0; count < own->count; count++) {
            const Watch watch = own->polled[count] = own->watches[count];
            short events =
                ((watch.events & ALOOPER_EVENT_INPUT) ? POLLIN : 0) | ((watch.events & EVENT_OUTPUT) ? POLLOUT : 0);
            own->results[count] = (struct pollfd){watch.fd, events, 0};
        }
        pthread_mutex_unlock(&own->lock);
        own->results[count] = (struct pollfd){own->wake_fd, POLLIN, 0};
        own->results[count + 1] = (struct pollfd){own->change_fd, POLLIN, 0};
        int64_t left = (end - now() + SECOND / 1000 - 1) / (SECOND / 1000);
        ready = poll(own->results, (nfds_t)count + 2, milliseconds < 0 ? -1 : left > 0 ? (int)left : 0);
    } while (!eventfd_read(own->change_fd, &ignored));
    own->polled_count = count;
    own->next_result = 0;
    if (own->results[count].revents) eventfd_read(own->wake_fd, &ignored);

    int result = ready ? POLL_WAKE : POLL_TIMEOUT;
    for (int i = 0; i < count; i++) {
        const Watch watch = own->polled[i];
        if (!watch.callback || !own->results[i].revents) continue;
        if (!watch.callback(watch.fd, looper_events(own->results[i].revents), watch.data))
            ALooper_removeFd(own, watch.fd);
        result = POLL_CALLBACK;
    }
    return result;
}

// Each ready file of one wait is reported before the next wait, and it hides a wake that came with it.
int ALooper_pollOnce(int milliseconds, int *fd, int *events, void **data) {
    if (!own) fault("ALooper_pollOnce on a thread with no looper");
    for (int result = 0;; result = wait_for_files(milliseconds)) {
        while (own->next_result < own->polled_count) {
            const Watch watch = own->polled[own->next_result];
            int happened = own->results[own->next_result++].revents;
            if (watch.callback || !happened) continue;
            if (fd) *fd = watch.fd;
            if (events) *events = looper_events(happened);
            if (data) *data = watch.data;
            return watch.ident;
        }
        if (result) return result;
    }
}
