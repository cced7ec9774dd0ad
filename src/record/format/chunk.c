#include "record/format/chunk.h"

#include <string.h>
#include <zstd.h>

#include "base/numbers/hash.h"

enum { VERSION_SIZE = 4, CHECKSUM_SIZE = 4, HEAD_CHECK_SIZE = 1, PACKING_LEVEL = 6 };

/* As in PNG: a high bit and both kinds of line end, so that a transfer as text shows. */
static const char MAGIC[] = "\x89"
                            "BWD\r\n\x1a\n";
#define MAGIC_SIZE (sizeof MAGIC - 1)

static uint64_t checksum(uint64_t offset, const void *bytes, size_t size, size_t checksum_size) {
    return hash_fold(offset, hash_bytes(bytes, size)) & (((uint64_t)1 << 8 * checksum_size) - 1);
}

/* Appends the checksum of all from `start` on. */
static void put_checksum(Buffer *out, size_t start, uint64_t offset, size_t size) {
    bytes_put_word(out, checksum(offset, out->data + start, out->length - start, size), size);
}

/* Reads a checksum, and compares it with that of all since `start`. */
static bool get_checksum(Bytes *in, const uint8_t *start, uint64_t offset, size_t size) {
    uint64_t expected = checksum(offset, start, (size_t)(in->data - start), size);
    return bytes_get_word(in, size) == expected && !in->failed;
}

void chunk_put_file_header(Buffer *out) {
    size_t start = out->length;
    buffer_append(out, MAGIC, MAGIC_SIZE);
    bytes_put_word(out, FORMAT_VERSION, VERSION_SIZE);
    put_checksum(out, start, 0, CHECKSUM_SIZE);
}

FileState chunk_get_file_header(Bytes *in) {
    Bytes magic = bytes_take(in, MAGIC_SIZE);
    uint64_t version = bytes_get_word(in, VERSION_SIZE);
    if (!get_checksum(in, magic.data, 0, CHECKSUM_SIZE) || memcmp(magic.data, MAGIC, MAGIC_SIZE) != 0 || !version)
        return FILE_DAMAGED;
    return version > FORMAT_VERSION ? FILE_NEWER : FILE_GOOD;
}

void chunk_put(Buffer *out, uint64_t offset, ChunkType type, const Buffer *payload) {
    size_t start = out->length;
    bytes_put_word(out, type, 1);
    bytes_put_varint(out, payload->length);
    put_checksum(out, start, offset, HEAD_CHECK_SIZE); /* tells a damaged length from a file that ends early */
    buffer_append(out, payload->data, payload->length);
    put_checksum(out, start, offset, CHECKSUM_SIZE);
}

/* After a power cut some file systems give zeros for what never reached the disk. */
static ChunkResult judge_fault(Bytes rest) {
    if (rest.failed) return CHUNK_CUT_OFF;
    for (size_t i = 0; i <= rest.left; i++)
        if ((rest.data - 1)[i]) return CHUNK_DAMAGED;
    return CHUNK_CUT_OFF;
}

ChunkResult chunk_get(Bytes *in, uint64_t offset, Chunk *chunk) {
    Bytes rest = *in;
    chunk->type = (int32_t)bytes_get_word(&rest, 1);
    uint64_t size = bytes_get_varint(&rest);
    if (rest.failed && rest.data < in->data + in->left) return CHUNK_DAMAGED;
    if (!get_checksum(&rest, in->data, offset, HEAD_CHECK_SIZE)) return judge_fault(rest);
    chunk->payload = bytes_take(&rest, size);
    if (!get_checksum(&rest, in->data, offset, CHECKSUM_SIZE)) return judge_fault(rest);
    *in = rest;
    return CHUNK_WHOLE;
}

void chunk_pack(Buffer *out, const void *bytes, size_t size) {
    size_t start = out->length, bound = ZSTD_compressBound(size);
    size_t packed = ZSTD_compress(buffer_extend(out, bound), bound, bytes, size, PACKING_LEVEL);
    ENSURE(!ZSTD_isError(packed));
    buffer_truncate(out, start + packed);
}

bool chunk_unpack(Bytes frame, Buffer *out) {
    unsigned long long size = ZSTD_getFrameContentSize(frame.data, frame.left); /* its errors are huge too */
    buffer_truncate(out, 0);
    if (size > (unsigned long long)UNPACKED_MAX_MEGABYTES * MEGABYTE) return false;
    return ZSTD_decompress(buffer_extend(out, (size_t)size), (size_t)size, frame.data, frame.left) == size;
}
