// Holds a file of the game's as another Windows program would. Prints "held" once it does.
//
//   hold lock FILE         locks it, as a copy of the game does, until the input ends
//   hold scan FILE DRAFT   keeps it open, as a virus scanner does, until DRAFT has waited a second to replace it

#include <stdio.h>
#include <string.h>
#include <windows.h>

static int fail(const char *what) {
    fprintf(stderr, "hold: can't %s the file: error %lu\n", what, GetLastError());
    return 1;
}

static void announce(void) {
    puts("held");
    fflush(stdout);
}

static int lock(const char *path) {
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE file = CreateFileA(path, GENERIC_READ | GENERIC_WRITE, sharing, NULL, OPEN_ALWAYS, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) return fail("open");
    OVERLAPPED from_start = {0};
    if (!LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK, 0, MAXDWORD, MAXDWORD, &from_start)) return fail("lock");
    announce();
    while (getchar() != EOF) {}
    CloseHandle(file);
    return 0;
}

static int scan(const char *path, const char *draft) {
    // With no FILE_SHARE_DELETE, nothing can be renamed over it.
    HANDLE file = CreateFileA(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) return fail("open");
    announce();
    while (GetFileAttributesA(draft) == INVALID_FILE_ATTRIBUTES) Sleep(5);
    Sleep(1000);
    const BOOL waited = GetFileAttributesA(draft) != INVALID_FILE_ATTRIBUTES;
    CloseHandle(file);
    if (!waited) fputs("hold: the draft went while the file was held\n", stderr);
    return !waited;
}

int main(int count, char **arguments) {
    if (count == 3 && strcmp(arguments[1], "lock") == 0) return lock(arguments[2]);
    if (count == 4 && strcmp(arguments[1], "scan") == 0) return scan(arguments[2], arguments[3]);
    fputs("usage: hold lock FILE, or hold scan FILE DRAFT\n", stderr);
    return 2;
}
