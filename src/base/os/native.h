/* What os/posix/ and os/windows/ each give os.c, beside the functions of the other os headers that they define whole.
 * Paths are UTF-8 with forward slashes on every system. */
#pragma once

#include <stdio.h>

#include "base/memory/arena.h"

/* A zeroed one is missing. */
typedef struct OsStatus {
    bool exists, is_folder, is_file;
    uint64_t size;
    uint64_t written; /* when, by the system's own count */
    uint64_t version; /* changes when the file does */
} OsStatus;

OsStatus os_native_status(const char *path);
FILE *os_native_open_for_reading(const char *path);
bool os_native_make_folder(const char *path);

/* Every name, in any order, as a growable array. */
const char **os_native_list_folder(Arena *arena, const char *path);

const char *os_native_real_path(Arena *arena, const char *path);

/* NULL if the system does not tell. */
const char *os_native_program_path(Arena *arena);
