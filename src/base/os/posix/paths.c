#define _XOPEN_SOURCE 700
#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/memory/array.h"
#include "base/numbers/hash.h"
#include "base/os/native.h"
#include "base/os/os.h"

OsStatus os_native_status(const char *path) {
    enum { NANOSECONDS = 1000000000 };
    struct stat status;
    if (stat(path, &status) != 0) return (OsStatus){0};
    uint64_t written = (uint64_t)status.st_mtim.tv_sec * NANOSECONDS + (uint64_t)status.st_mtim.tv_nsec;
    return (OsStatus){.exists = true,
                      .is_folder = S_ISDIR(status.st_mode),
                      .is_file = S_ISREG(status.st_mode),
                      .size = (uint64_t)status.st_size,
                      .written = written,
                      .version = hash_fold(written, status.st_ino)};
}

FILE *os_native_open_for_reading(const char *path) {
    return fopen(path, "rb");
}

bool os_native_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

const char **os_native_list_folder(Arena *arena, const char *path) {
    DIR *folder = opendir(path);
    if (!folder) return NULL;
    const char **names = NULL;
    for (const struct dirent *entry; (entry = readdir(folder));) arrput(names, arena_text(arena, entry->d_name));
    closedir(folder);
    return names;
}

const char *os_native_program_path(Arena *arena) {
    return os_native_real_path(arena, "/proc/self/exe");
}

const char *os_native_real_path(Arena *arena, const char *path) {
    char *real = realpath(path, NULL);
    if (!real) return NULL;
    const char *copy = arena_text(arena, real);
    free(real);
    return copy;
}

void path_use_forward_slashes(char *path) { // NOLINT(readability-non-const-parameter): Windows' body writes to it
    (void)path;
}
