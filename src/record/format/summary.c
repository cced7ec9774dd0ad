#include "record/format/summary.h"

#include "base/os/file.h"
#include "record/format/chunk.h"
#include "record/format/recording.h"

/* Room for the info chunk at one end, and the progress chunk at the other. */
enum { END_SIZE = 512 };

static bool read_info(const char *path, RunInfo *info) {
    Buffer start = {0};
    os_read_part(path, 0, END_SIZE, &start);
    Bytes in = bytes_of(&start);
    Chunk chunk;
    bool found = chunk_get_file_header(&in) == FILE_GOOD && chunk_get(&in, FILE_HEADER_SIZE, &chunk) == CHUNK_WHOLE &&
                 chunk.type == CHUNK_INFO;
    if (found) payload_get_info(&chunk.payload, info);
    buffer_free(&start);
    return found && !chunk.payload.failed;
}

/* A chunk's checksum holds only at its own offset, so trying each offset finds the last one or nothing. */
static bool read_last_progress(const char *path, RunProgress *progress) {
    uint64_t size = os_file_size(path), offset = size > END_SIZE ? size - END_SIZE : 0;
    Buffer end = {0};
    os_read_part(path, offset, END_SIZE, &end);
    bool found = false;
    for (Bytes rest = bytes_of(&end); rest.left && !found; bytes_take(&rest, 1), offset++) {
        Bytes in = rest;
        Chunk chunk;
        if (*in.data != CHUNK_PROGRESS || chunk_get(&in, offset, &chunk) != CHUNK_WHOLE || in.left) continue;
        payload_get_progress(&chunk.payload, progress);
        found = !chunk.payload.failed;
    }
    buffer_free(&end);
    return found;
}

FileState summary_read(const char *path, RunSummary *summary) {
    if (read_info(path, &summary->info) && read_last_progress(path, &summary->progress)) return FILE_GOOD;
    Recording recording = {0};
    FileState state = recording_read(&recording, path);
    *summary = state == FILE_GOOD ? recording.summary : (RunSummary){0};
    recording_free(&recording);
    return state;
}
