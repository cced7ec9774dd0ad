/* What the Windows bodies share: its UTF-16 paths, and its errors as errno. */
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "base/memory/arena.h"

/* Others may write, rename and remove a file that we only read, as on POSIX. */
enum { WIN32_SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

const wchar_t *win32_widen(Arena *arena, const char *text);

/* As UTF-8, with backslashes turned forward. */
char *win32_narrow(Arena *arena, const wchar_t *text);

/* Passes `succeeded` on. If it is false, errno is set from the last call to Windows. */
bool win32_check(bool succeeded);

/* INVALID_HANDLE_VALUE, with errno set, on failure. */
HANDLE win32_open(const char *path, DWORD access, DWORD sharing, DWORD creation, DWORD flags);

static inline uint64_t win32_join(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

static inline uint64_t win32_time(FILETIME time) {
    return win32_join(time.dwHighDateTime, time.dwLowDateTime);
}
