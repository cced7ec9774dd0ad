#include "base/os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <limits.h>

#include "base/os/windows/win32.h"

static HANDLE handle_of(OsFile file) {
    return (HANDLE)_get_osfhandle(file.descriptor);
}

bool os_file_open(OsFile *file, const char *path, OsOpening opening) {
    static const DWORD CREATION[] = {
        [OS_OPEN_EXISTING] = OPEN_EXISTING, [OS_OPEN_NEW] = CREATE_NEW, [OS_OPEN_EMPTIED] = CREATE_ALWAYS};
    /* Opening without FILE_SHARE_WRITE keeps other writers out, which serves as the lock. */
    HANDLE handle = win32_open(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, CREATION[opening], 0);
    if (handle == INVALID_HANDLE_VALUE) return false;
    SetFilePointer(handle, 0, NULL, FILE_END);
    *file = (OsFile){.is_open = true, .descriptor = _open_osfhandle((intptr_t)handle, _O_WRONLY)};
    return true;
}

size_t os_file_write(OsFile file, const void *bytes, size_t size) {
    size_t done = 0;
    for (DWORD written = 1; done < size && written; done += written) {
        DWORD part = size - done > INT_MAX ? INT_MAX : (DWORD)(size - done);
        win32_check(WriteFile(handle_of(file), (const char *)bytes + done, part, &written, NULL));
    }
    return done;
}

bool os_file_sync(OsFile file) {
    return GetFileType(handle_of(file)) != FILE_TYPE_DISK || win32_check(FlushFileBuffers(handle_of(file)));
}

void os_file_close(OsFile *file) {
    int error = errno;
    if (file->is_open) _close(file->descriptor);
    errno = error;
    *file = (OsFile){0};
}

bool os_rename(const char *from, const char *to) {
    Arena arena = {0};
    bool renamed = win32_check(MoveFileExW(win32_widen(&arena, from), win32_widen(&arena, to),
                                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
    arena_free(&arena);
    return renamed;
}

/* Windows has no such call; os_rename writes through instead. */
bool os_sync_folder_of(const char *path) {
    (void)path;
    return true;
}

bool os_remove(const char *path) {
    Arena arena = {0};
    bool removed = win32_check(DeleteFileW(win32_widen(&arena, path))) || errno == ENOENT;
    arena_free(&arena);
    return removed;
}

bool os_read_part(const char *path, uint64_t offset, size_t size, Buffer *contents) {
    HANDLE handle = win32_open(path, GENERIC_READ, WIN32_SHARE_ALL, OPEN_EXISTING, 0);
    if (handle == INVALID_HANDLE_VALUE) return false;
    size_t start = contents->length;
    DWORD got = 0;
    bool read = win32_check(SetFilePointerEx(handle, (LARGE_INTEGER){.QuadPart = (LONGLONG)offset}, NULL, FILE_BEGIN) &&
                            ReadFile(handle, buffer_extend(contents, size), (DWORD)size, &got, NULL));
    buffer_truncate(contents, start + got);
    CloseHandle(handle);
    return read;
}
