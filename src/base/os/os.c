#include "base/os/os.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory/array.h"
#include "base/numbers/hash.h"
#include "base/os/file.h"
#include "base/os/native.h"
#include "base/os/process.h"
#include "base/os/zipped.h"
#include "base/text/utf8.h"

static OsStatus status_of(const char *path) {
    OsStatus status = os_native_status(path);
    if (status.exists) return status;
    Arena arena = {0};
    int error = errno;
    ZippedPath zipped = zipped_path(&arena, path);
    errno = error;
    if (zipped.zip) status = zipped_status(zipped);
    arena_free(&arena);
    return status;
}

/* After the system has found no such file. */
static bool read_from_zip(const char *path, Buffer *contents) {
    Arena arena = {0};
    int error = errno;
    ZippedPath zipped = zipped_path(&arena, path);
    errno = error;
    bool was_read = zipped.zip && *zipped.name && zipped_read(zipped, contents);
    arena_free(&arena);
    return was_read;
}

bool os_read_file(const char *path, size_t limit, Buffer *contents) {
    if (os_file_size(path) > limit) {
        errno = EFBIG;
        return false;
    }
    /* A pipe has no size to ask for, so the bytes are counted too. */
    FILE *file = os_native_open_for_reading(path);
    if (!file) return read_from_zip(path, contents);
    char block[16384];
    size_t total = 0;
    for (size_t got; total <= limit && (got = fread(block, 1, sizeof block, file)) > 0; total += got)
        buffer_append(contents, block, got);
    int error = ferror(file) ? errno : 0;
    if (total > limit) error = EFBIG;
    fclose(file);
    errno = error;
    return !error;
}

const char *os_read_failure(void) {
    return errno == EBADMSG ? "it is damaged inside its zip file" : strerror(errno);
}

const char *os_zip_problem(Arena *arena, const char *path) {
    ZippedPath zipped = zipped_path(arena, path);
    return zipped.zip && !*zipped.name ? zipped_problem(arena, zipped.zip) : NULL;
}

bool os_exists(const char *path) {
    return status_of(path).exists;
}

bool os_is_folder(const char *path) {
    return status_of(path).is_folder;
}

bool os_is_file(const char *path) {
    return status_of(path).is_file;
}

bool os_make_folders(const char *path) {
    char *partial = memory_copy_text(path);
    for (char *slash = strchr(partial, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        os_native_make_folder(partial); /* a failure here shows in the last step */
        *slash = '/';
    }
    memory_free(partial);
    return os_is_folder(path) || os_native_make_folder(path) || (errno == EEXIST && os_is_folder(path));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char **os_list_folder(Arena *arena, const char *path) {
    ZippedPath zipped = zipped_path(arena, path);
    const char **names = zipped.zip ? zipped_list_folder(arena, zipped) : os_native_list_folder(arena, path);
    for (int32_t i = arrcount(names) - 1; i >= 0; i--)
        if (names[i][0] == '.') arrdelswap(names, i);
    if (names) qsort(names, arrlenu(names), sizeof *names, compare_names);
    return names;
}

/* A name that is spelled exactly so comes before any other. */
static const char *spelling_of_part(Arena *arena, const char *folder, const char *part) {
    if (!*part || *part == '.') return part;
    const char **names = os_list_folder(arena, folder), *found = NULL;
    for (int32_t i = 0; i < arrcount(names); i++)
        if (found ? strcmp(names[i], part) == 0 : utf8_equal_ignoring_case(names[i], part)) found = names[i];
    arrfree(names);
    return found;
}

const char *os_spelling(Arena *arena, const char *folder, const char *name) {
    const char *path = folder;
    for (size_t length; *name; name += length + (name[length] == '/')) {
        length = strcspn(name, "/");
        const char *part = spelling_of_part(arena, path, arena_copy(arena, name, length));
        if (!part) return NULL;
        path = arena_format(arena, "%s/%s", path, part);
    }
    return path == folder ? NULL : path + strlen(folder) + 1;
}

const char *os_real_path(Arena *arena, const char *path) {
    ZippedPath zipped = zipped_path(arena, path);
    const char *real = os_native_real_path(arena, zipped.zip ? zipped.zip : path);
    if (!real || !zipped.zip || !*zipped.name) return real;
    return zipped_status(zipped).exists ? arena_format(arena, "%s/%s", real, zipped.name) : NULL;
}

uint64_t os_file_stamp(const char *path) {
    OsStatus status = status_of(path);
    return status.exists ? hash_fold(status.version, status.size) | 1 : 0;
}

uint64_t os_file_written(const char *path) {
    return os_native_status(path).written;
}

uint64_t os_file_size(const char *path) {
    return status_of(path).size;
}

bool os_replace_file(const char *path, const void *bytes, size_t size) {
    Arena arena = {0};
    const char *draft = arena_format(&arena, "%s.%08x.new", path, (unsigned)os_unique_number());
    OsFile file = {0};
    bool replaced = os_make_folders(path_folder(&arena, path)) && os_file_open(&file, draft, OS_OPEN_EMPTIED) &&
                    os_file_write(file, bytes, size) == size && os_file_sync(file) && os_rename(draft, path) &&
                    os_sync_folder_of(path);
    int error = errno;
    if (!replaced && file.is_open) os_remove(draft);
    os_file_close(&file);
    arena_free(&arena);
    errno = error;
    return replaced;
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
    const char *program = os_native_program_path(arena);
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

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && utf8_equal_ignoring_case(dot + 1, extension);
}

bool path_has_suffix(const char *path, const char *suffix) {
    size_t length = strlen(path), suffix_length = strlen(suffix);
    return length >= suffix_length && strcmp(path + length - suffix_length, suffix) == 0;
}
