#include "record/format/journal.h"

#include <errno.h>
#include <string.h>

bool journal_open(Journal *journal, const char *path, OsOpening opening) {
    if (!os_file_open(&journal->file, path, opening)) return false;
    if (opening == OS_OPEN_EXISTING)
        journal->written = os_file_size(path);
    else
        chunk_put_file_header(&journal->waiting);
    return true;
}

void journal_add(Journal *journal, ChunkType type, const Buffer *payload) {
    if (journal->file.is_open) chunk_put(&journal->waiting, journal->written + journal->waiting.length, type, payload);
}

int journal_flush(Journal *journal) {
    Buffer *waiting = &journal->waiting;
    if (!waiting->length) return 0;
    errno = EIO;
    size_t done = os_file_write(journal->file, waiting->data, waiting->length);
    int error = done < waiting->length ? errno : 0;
    journal->written += done;
    memmove(waiting->data, waiting->data + done, waiting->length - done);
    buffer_truncate(waiting, waiting->length - done);
    return error;
}

void journal_close(Journal *journal) {
    os_file_close(&journal->file);
    buffer_free(&journal->waiting);
    *journal = (Journal){0};
}
