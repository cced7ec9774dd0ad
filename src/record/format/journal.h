/* An append-only file of chunks. What cannot be written waits in memory, so the file is always a valid prefix of
 * what it should be, and catches up when the disk has room again. */
#pragma once

#include "base/os/file.h"
#include "record/format/chunk.h"

/* A zeroed one is closed, and ignores chunks. */
typedef struct Journal {
    OsFile file;
    uint64_t written;
    Buffer waiting;
} Journal;

/* Any but an existing file is given its header. False, with errno set, on failure. */
bool journal_open(Journal *journal, const char *path, OsOpening opening);
void journal_add(Journal *journal, ChunkType type, const Buffer *payload);

/* Writes all that waits. Returns 0, or an errno. */
int journal_flush(Journal *journal);

/* Drops what still waits. */
void journal_close(Journal *journal);
