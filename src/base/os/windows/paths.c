#include <fcntl.h>
#include <io.h>
#include <string.h>

#include "base/memory/array.h"
#include "base/numbers/hash.h"
#include "base/os/native.h"
#include "base/os/os.h"
#include "base/os/windows/win32.h"

enum { LONGEST_PATH = 32768 };

/* A handle for reading the attributes of a file or a folder, not its contents. */
static HANDLE open_to_ask(const char *path) {
    return win32_open(path, 0, WIN32_SHARE_ALL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

OsStatus os_native_status(const char *path) {
    HANDLE handle = open_to_ask(path);
    if (handle == INVALID_HANDLE_VALUE) return (OsStatus){0};
    BY_HANDLE_FILE_INFORMATION info = {0};
    bool is_on_disk = GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &info);
    CloseHandle(handle);
    bool is_folder = info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    uint64_t written = win32_time(info.ftLastWriteTime);
    return (OsStatus){.exists = true,
                      .is_folder = is_folder,
                      .is_file = is_on_disk && !is_folder,
                      .size = win32_join(info.nFileSizeHigh, info.nFileSizeLow),
                      .written = written,
                      .version = hash_fold(written, win32_join(info.nFileIndexHigh, info.nFileIndexLow))};
}

FILE *os_native_open_for_reading(const char *path) {
    HANDLE handle = win32_open(path, GENERIC_READ, WIN32_SHARE_ALL, OPEN_EXISTING, 0);
    return handle == INVALID_HANDLE_VALUE ? NULL : _fdopen(_open_osfhandle((intptr_t)handle, _O_RDONLY), "rb");
}

bool os_native_make_folder(const char *path) {
    Arena arena = {0};
    bool made = win32_check(CreateDirectoryW(win32_widen(&arena, path), NULL));
    arena_free(&arena);
    return made;
}

const char **os_native_list_folder(Arena *arena, const char *path) {
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(win32_widen(arena, arena_format(arena, "%s/*", path)), &entry);
    if (search == INVALID_HANDLE_VALUE) return NULL;
    const char **names = NULL;
    do arrput(names, win32_narrow(arena, entry.cFileName));
    while (FindNextFileW(search, &entry));
    FindClose(search);
    return names;
}

const char *os_native_program_path(Arena *arena) {
    wchar_t path[LONGEST_PATH];
    return GetModuleFileNameW(NULL, path, LONGEST_PATH) ? win32_narrow(arena, path) : NULL;
}

/* Windows answers "\\?\C:\..." or "\\?\UNC\server\...", forms in which it would take no forward slash back. */
static const char *without_prefix(Arena *arena, const char *path) {
    static const char LOCAL[] = "//?/", REMOTE[] = "//?/UNC/";
    if (strncmp(path, REMOTE, strlen(REMOTE)) == 0) return arena_format(arena, "//%s", path + strlen(REMOTE));
    return strncmp(path, LOCAL, strlen(LOCAL)) == 0 ? path + strlen(LOCAL) : path;
}

const char *os_native_real_path(Arena *arena, const char *path) {
    HANDLE handle = open_to_ask(path);
    if (handle == INVALID_HANDLE_VALUE) return NULL;
    wchar_t real[LONGEST_PATH];
    bool known = win32_check(GetFinalPathNameByHandleW(handle, real, LONGEST_PATH, 0));
    CloseHandle(handle);
    return known ? without_prefix(arena, win32_narrow(arena, real)) : NULL;
}

void path_use_forward_slashes(char *path) {
    for (char *at = path; *at; at++)
        if (*at == '\\') *at = '/';
}
