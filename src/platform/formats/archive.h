/* Zip files, in memory. */
#pragma once

#include "base/memory/buffer.h"

typedef struct ArchiveEntry {
    const char *name;
    Buffer contents;
} ArchiveEntry;

/* Fills the empty `archive`. Entries with no contents are left out. */
void archive_pack(const ArchiveEntry *entries, int32_t count, Buffer *archive);

/* Appends one entry's contents. False if it is missing, damaged or larger than `limit`. */
bool archive_unpack(Buffer *archive, const char *name, size_t limit, Buffer *contents);

/* By its first bytes. */
bool archive_is_at(const char *path);
