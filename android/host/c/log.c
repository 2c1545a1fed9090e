// The log: liblog, the host's own lines, and its faults.
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "host.h"

enum { FAULT_STATUS = 70 };

static int log_file;

// The library takes standard output for itself, so the log keeps a copy of it.
void open_log(void) { log_file = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0); }

static void write_line(const char *tag, const char *format, va_list arguments) {
    char text[4096];
    vsnprintf(text, sizeof text, format, arguments);
    dprintf(log_file, "%s: %s\n", tag, text);
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line("host", format, arguments);
    va_end(arguments);
}

void fault(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line("FAULT", format, arguments);
    va_end(arguments);
    _exit(FAULT_STATUS);
}

int __android_log_write(int priority, const char *tag, const char *text) {
    int length = (int)strlen(text);
    if (length && text[length - 1] == '\n') length--;
    dprintf(log_file, "%c/%s: %.*s\n", priority >= 2 && priority <= 7 ? "VDIWEF"[priority - 2] : '?', tag, length,
            text);
    return 1;
}
