#include "base/os/windows/win32.h"

#include <errno.h>

#include "base/os/os.h"

const wchar_t *win32_widen(Arena *arena, const char *text) {
    int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = ARENA_NEW(arena, wchar_t, length + 1);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, length);
    return wide;
}

char *win32_narrow(Arena *arena, const wchar_t *text) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = ARENA_NEW(arena, char, size + 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    path_use_forward_slashes(narrow);
    return narrow;
}

static int last_error(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_SHARING_VIOLATION: return EWOULDBLOCK;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_INVALID_NAME: return EINVAL;
    default: return EIO;
    }
}

bool win32_check(bool succeeded) {
    if (!succeeded) errno = last_error();
    return succeeded;
}

HANDLE win32_open(const char *path, DWORD access, DWORD sharing, DWORD creation, DWORD flags) {
    Arena arena = {0};
    HANDLE handle = CreateFileW(win32_widen(&arena, path), access, sharing, NULL, creation, flags, NULL);
    win32_check(handle != INVALID_HANDLE_VALUE);
    arena_free(&arena);
    return handle;
}
