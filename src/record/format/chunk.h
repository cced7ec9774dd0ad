/* The container that replays and saves share: a header, then checksummed chunks. See docs/file-formats.md. */
#pragma once

#include "base/numbers/bytes.h"
#include "record/format/summary.h"

enum {
    FORMAT_VERSION = 1,
    FILE_HEADER_SIZE = 16,
    FILE_MAX_MEGABYTES = 256,
    UNPACKED_MAX_MEGABYTES = 64,
    MEGABYTE = 1 << 20
};

/* A reader skips a lower-case type that it does not know, and refuses the file for any other. */
typedef enum ChunkType {
    CHUNK_INFO = 'I',
    CHUNK_CONTENT = 'C',
    CHUNK_SNAPSHOT = 'S',
    CHUNK_COMMAND = 'M',
    CHUNK_OUTCOME = 'O',
    CHUNK_PROGRESS = 'p',
    CHUNK_REPLAY_PATH = 'r'
} ChunkType;

typedef struct Chunk {
    int32_t type;
    Bytes payload;
} Chunk;

typedef enum ChunkResult { CHUNK_WHOLE, CHUNK_CUT_OFF, CHUNK_DAMAGED } ChunkResult;

void chunk_put_file_header(Buffer *out);

/* FILE_GOOD, FILE_DAMAGED or FILE_NEWER. */
FileState chunk_get_file_header(Bytes *in);

/* `offset` is where in its file the chunk starts. The checksum covers that, so chunks cannot trade places. */
void chunk_put(Buffer *out, uint64_t offset, ChunkType type, const Buffer *payload);

/* Moves `in` on only past a whole chunk. */
ChunkResult chunk_get(Bytes *in, uint64_t offset, Chunk *chunk);

/* Appends one zstd frame. */
void chunk_pack(Buffer *out, const void *bytes, size_t size);

/* Replaces `out`. False if the frame is broken or over the limit. */
bool chunk_unpack(Bytes frame, Buffer *out);
