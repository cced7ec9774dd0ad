/* Files, folders and paths: with the other os headers, the only way to the operating system.
 * Functions that return false or NULL leave the reason in errno.
 *
 * For reading, a path may lead through a zip file as through a folder: "toads.zip/sprites/toad.png". */
#pragma once

#include "base/memory/arena.h"
#include "base/memory/buffer.h"

/* Appends the file to `contents`. Fails with EFBIG past `limit` bytes. */
bool os_read_file(const char *path, size_t limit, Buffer *contents);

/* errno in words, after a file could not be read. */
const char *os_read_failure(void);

enum { OS_ZIP_MAX_FILES = 20000, OS_ZIP_MAX_MEGABYTES = 500 };

/* Why nothing can be read in this zip file. NULL if it is sound, or if the path is not that of a file named .zip. */
const char *os_zip_problem(Arena *arena, const char *path);

bool os_exists(const char *path);
bool os_is_folder(const char *path);

/* True of an ordinary file, which unlike a pipe or a device can be read without waiting for ever. */
bool os_is_file(const char *path);

/* Makes the folder and any that lead to it. */
bool os_make_folders(const char *path);

/* The names in a folder, sorted by byte, without hidden ones: a growable array of arena text for the caller to
 * arrfree. A missing folder is empty. */
const char **os_list_folder(Arena *arena, const char *path);

/* The name, which may have several parts, as it is really spelled below the folder if letter case is disregarded.
 * NULL if nothing there is called so. */
const char *os_spelling(Arena *arena, const char *folder, const char *name);

/* A number that changes when the file does; 0 if it is missing. */
uint64_t os_file_stamp(const char *path);

/* The absolute path with links followed. */
const char *os_real_path(Arena *arena, const char *path);

/* Whether the path, which need not exist, stays inside the folder once links and ".." are followed. */
bool os_is_within(Arena *arena, const char *path, const char *folder);

/* The folder that holds assets/ and shaders/, found from the running program's own place. */
const char *os_data_folder(Arena *arena);

/* For a path that Windows gave. Elsewhere a backslash may be part of a name, and nothing is changed. */
void path_use_forward_slashes(char *path);

/* All before the last slash, or "." if there is none. */
const char *path_folder(Arena *arena, const char *path);

/* All after the last slash. */
const char *path_name(const char *path);
bool path_has_suffix(const char *path, const char *suffix);

/* The extension is given without its dot, and may stand in any letter case. */
bool path_has_extension(const char *path, const char *extension);
