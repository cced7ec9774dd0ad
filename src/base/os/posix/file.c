#define _DEFAULT_SOURCE
#include "base/os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/os/os.h"

/* Closes without disturbing errno, and passes `succeeded` on. */
static bool close_after(int descriptor, bool succeeded) {
    int error = errno;
    close(descriptor);
    errno = error;
    return succeeded;
}

bool os_file_open(OsFile *file, const char *path, OsOpening opening) {
    static const int CREATION[] = {
        [OS_OPEN_EXISTING] = 0, [OS_OPEN_NEW] = O_CREAT | O_EXCL, [OS_OPEN_EMPTIED] = O_CREAT};
    int descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC | CREATION[opening], 0666);
    if (descriptor < 0) return false;
    /* Some network file systems have no locks, which is no reason not to save. */
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return close_after(descriptor, false);
    if (opening == OS_OPEN_EMPTIED && os_is_file(path) && ftruncate(descriptor, 0) != 0)
        return close_after(descriptor, false);
    *file = (OsFile){.is_open = true, .descriptor = descriptor};
    return true;
}

size_t os_file_write(OsFile file, const void *bytes, size_t size) {
    size_t done = 0;
    while (done < size) {
        ssize_t written = write(file.descriptor, (const char *)bytes + done, size - done);
        if (written > 0)
            done += (size_t)written;
        else if (written == 0 || errno != EINTR)
            break;
    }
    return done;
}

bool os_file_sync(OsFile file) {
    return fsync(file.descriptor) == 0 || errno == EINVAL; /* a pipe or a device has nothing to sync */
}

void os_file_close(OsFile *file) {
    if (file->is_open) close_after(file->descriptor, true);
    *file = (OsFile){0};
}

bool os_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool os_sync_folder_of(const char *path) {
    Arena arena = {0};
    int descriptor = open(path_folder(&arena, path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    arena_free(&arena);
    return descriptor >= 0 && close_after(descriptor, os_file_sync((OsFile){true, descriptor}));
}

bool os_remove(const char *path) {
    return unlink(path) == 0 || errno == ENOENT;
}

bool os_read_part(const char *path, uint64_t offset, size_t size, Buffer *contents) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) return false;
    size_t start = contents->length;
    ssize_t got = pread(descriptor, buffer_extend(contents, size), size, (off_t)offset);
    buffer_truncate(contents, start + (got > 0 ? (size_t)got : 0));
    return close_after(descriptor, got >= 0);
}
