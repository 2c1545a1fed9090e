// Where bionic differs from glibc on x86_64. Every other import of libc and libm goes to glibc, so a new one that
// takes a struct or a constant must be compared. `stat`, `dirent`, `epoll_event` and `pthread_attr_t` are alike in
// size.
#include <errno.h>
#include <semaphore.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host.h"

int *__errno(void) { return &errno; }

int __xpg_strerror_r(int error, char *text, size_t size);

int bionic_strerror_r(int error, char *text, size_t size) { return __xpg_strerror_r(error, text, size); }

long bionic_sysconf(int name) {
    switch (name) {
    case 0x06: return sysconf(_SC_CLK_TCK);
    case 0x27:
    case 0x28: return sysconf(_SC_PAGESIZE);
    case 0x48: return sysconf(_SC_GETPW_R_SIZE_MAX);
    case 0x4c: return sysconf(_SC_THREAD_STACK_MIN);
    case 0x60: return sysconf(_SC_NPROCESSORS_CONF);
    case 0x61: return sysconf(_SC_NPROCESSORS_ONLN);
    case 0x62: return sysconf(_SC_PHYS_PAGES);
    default: fault("the host lacks sysconf(%#x)", name);
    }
}

// An app has no HOME, LANG or DISPLAY. Rust's own switches are let through, for the log.
const char *bionic_getenv(const char *name) { return strncmp(name, "RUST_", 5) ? NULL : getenv(name); }

// SELinux allows an app no hard links.
int bionic_link(const char *old_path, const char *new_path) {
    (void)old_path, (void)new_path;
    errno = EACCES;
    return -1;
}

// Signals: a set is 8 bytes, not 128, and the fields of an action are in another order.

typedef struct {
    int flags;
    void (*handler)(int);
    uint64_t mask;
    void (*restorer)(void);
} SignalAction;

int bionic_sigemptyset(uint64_t *set) {
    *set = 0;
    return 0;
}

int bionic_sigaction(int number, const SignalAction *wanted, SignalAction *old) {
    struct sigaction action = {0}, previous;
    if (wanted) {
        action.sa_flags = wanted->flags;
        action.sa_handler = wanted->handler;
        memcpy(&action.sa_mask, &wanted->mask, sizeof wanted->mask);
    }
    if (sigaction(number, wanted ? &action : NULL, &previous)) return -1;
    if (old) {
        *old = (SignalAction){.flags = previous.sa_flags, .handler = previous.sa_handler, .restorer = NULL};
        memcpy(&old->mask, &previous.sa_mask, sizeof old->mask);
    }
    return 0;
}

// Semaphores: bionic's 16 bytes hold a pointer to glibc's 32.

static sem_t *real_semaphore(const void *semaphore) {
    sem_t *real;
    memcpy(&real, semaphore, sizeof real);
    return real;
}

int bionic_sem_init(void *semaphore, int shared, unsigned value) {
    sem_t *real = calloc(1, sizeof *real);
    memcpy(semaphore, &real, sizeof real);
    return sem_init(real, shared, value);
}

int bionic_sem_post(const void *semaphore) { return sem_post(real_semaphore(semaphore)); }
int bionic_sem_wait(const void *semaphore) { return sem_wait(real_semaphore(semaphore)); }

// The ends of a process

// A thread of the library copies standard error to the log, and its last lines tell why the process ended.
static void let_log_drain(void) { sleep_until(now() + SECOND / 5); }

void bionic_exit(int status) {
    let_log_drain();
    fault("exit(%d) runs the system's destructors under its live threads", status);
}

void bionic__exit(int status) {
    say("_exit(%d)", status);
    _exit(status);
}

void bionic_abort(void) {
    let_log_drain();
    say("abort()");
    abort();
}
