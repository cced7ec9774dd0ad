/* Writing files so that they survive: appending, syncing, renaming and locking.
 * Functions that return false leave the reason in errno. */
#pragma once

#include "base/memory/buffer.h"

/* A zeroed one is closed. */
typedef struct OsFile {
    bool is_open;
    int descriptor;
} OsFile;

typedef enum OsOpening {
    OS_OPEN_EXISTING, /* to append to it */
    OS_OPEN_NEW,      /* fails with EEXIST if there is one */
    OS_OPEN_EMPTIED   /* made, or emptied once the lock is held */
} OsOpening;

/* Opens a file for appending and holds its lock until it is closed or the program ends, however it ends.
 * Fails with EWOULDBLOCK, having changed nothing, while anyone else holds that lock. */
bool os_file_open(OsFile *file, const char *path, OsOpening opening);

/* How many of the bytes were written: fewer than `size` only on an error. */
size_t os_file_write(OsFile file, const void *bytes, size_t size);

/* Waits until what was written would survive a power cut. */
bool os_file_sync(OsFile file);
void os_file_close(OsFile *file);

/* Replaces `to` in one step. Sync its folder to make that last. */
bool os_rename(const char *from, const char *to);

/* Syncs the folder that holds `path`. */
bool os_sync_folder_of(const char *path);

/* Succeeds too if there was no such file. */
bool os_remove(const char *path);

/* Writes, syncs and renames, making any folders: at every moment `path` holds all the old bytes or all the new. */
bool os_replace_file(const char *path, const void *bytes, size_t size);

/* 0 if it is missing. */
uint64_t os_file_size(const char *path);

/* A number that is larger for a file that was written later; 0 if it is missing. */
uint64_t os_file_written(const char *path);

/* Appends up to `size` bytes from `offset` on. */
bool os_read_part(const char *path, uint64_t offset, size_t size, Buffer *contents);
