// The monotonic clock, in nanoseconds.
#include <errno.h>
#include <time.h>

#include "host.h"

int64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * SECOND + time.tv_nsec;
}

void sleep_until(int64_t time) {
    const struct timespec end = {time / SECOND, time % SECOND};
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &end, NULL) == EINTR) {
    }
}
