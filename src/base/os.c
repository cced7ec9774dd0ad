#define _XOPEN_SOURCE 700
#include "base/os.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/hash.h"

bool os_read_file(const char *path, size_t limit, Buffer *contents) {
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    char block[16384];
    size_t total = 0;
    for (size_t got; total <= limit && (got = fread(block, 1, sizeof block, file)) > 0; total += got)
        buffer_append(contents, block, got);
    int error = total > limit ? EFBIG : ferror(file) ? errno : 0;
    fclose(file);
    errno = error;
    return !error;
}

bool os_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0;
}

bool os_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool os_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool os_make_folders(const char *path) {
    char *partial = memory_copy_text(path);
    for (char *slash = strchr(partial, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(partial, 0777); /* a failure here shows in the last step */
        *slash = '/';
    }
    memory_free(partial);
    return os_is_folder(path) || mkdir(path, 0777) == 0 || (errno == EEXIST && os_is_folder(path));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char **os_list_folder(Arena *arena, const char *path) {
    DIR *folder = opendir(path);
    if (!folder) return NULL;
    const char **names = NULL;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.') arrput(names, arena_text(arena, entry->d_name));
    closedir(folder);
    if (names) qsort(names, arrlenu(names), sizeof *names, compare_names);
    return names;
}

uint64_t os_file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    uint64_t stamp = hash_fold((uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec);
    return hash_fold(hash_fold(stamp, (uint64_t)status.st_size), status.st_ino) | 1;
}

const char *os_real_path(Arena *arena, const char *path) {
    char *real = realpath(path, NULL);
    if (!real) return NULL;
    const char *copy = arena_text(arena, real);
    free(real);
    return copy;
}

bool os_is_within(Arena *arena, const char *path, const char *folder) {
    const char *root = os_real_path(arena, folder);
    char *existing = arena_text(arena, path);
    const char *real = NULL;
    while (root && !(real = os_real_path(arena, existing))) {
        char *slash = strrchr(existing, '/');
        if (slash == existing || path_has_suffix(existing, "/..")) return false;
        if (!slash) return strcmp(existing, ".") != 0 && os_is_within(arena, ".", folder);
        *slash = '\0';
    }
    if (!real) return false;
    size_t length = strcmp(root, "/") == 0 ? 0 : strlen(root);
    return strncmp(real, root, length) == 0 && (real[length] == '/' || real[length] == '\0');
}

const char *os_data_folder(Arena *arena) {
    /* Beside the program in a build folder, one up from a test, and under share/ in an installed tree. */
    static const char *const PLACES[] = {".", "..", "../share/brasswood"};
    const char *program = os_real_path(arena, "/proc/self/exe");
    const char *home = program ? path_folder(arena, program) : ".";
    for (int32_t i = 0; i < COUNT_OF(PLACES); i++) {
        const char *folder = arena_format(arena, "%s/%s", home, PLACES[i]);
        if (os_is_folder(arena_format(arena, "%s/assets/content", folder))) return os_real_path(arena, folder);
    }
    return home;
}

const char *path_folder(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash) return ".";
    return slash == path ? "/" : arena_copy(arena, path, (size_t)(slash - path));
}

bool path_has_suffix(const char *path, const char *suffix) {
    size_t length = strlen(path), suffix_length = strlen(suffix);
    return length >= suffix_length && strcmp(path + length - suffix_length, suffix) == 0;
}
