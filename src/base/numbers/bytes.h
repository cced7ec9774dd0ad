/* Numbers and text as bytes that are the same on every platform: little-endian words and LEB128 varints. */
#pragma once

#include "base/memory/buffer.h"

void bytes_put_word(Buffer *out, uint64_t value, size_t size);
void bytes_put_varint(Buffer *out, uint64_t value);

/* Zigzagged, so that a small negative number is short too. */
void bytes_put_signed(Buffer *out, int64_t value);

/* Its length, then its bytes. */
void bytes_put_text(Buffer *out, const char *text);

/* A stretch of bytes that is used up as it is read. After any bad read it is empty and `failed`, and gives zeros,
 * so a caller may read a whole record and check once. */
typedef struct Bytes {
    const uint8_t *data;
    size_t left;
    bool failed;
} Bytes;

static inline Bytes bytes_of(const Buffer *buffer) {
    return (Bytes){.data = (const uint8_t *)buffer_text(buffer), .left = buffer->length};
}

void bytes_fail(Bytes *in);
Bytes bytes_take(Bytes *in, uint64_t size);
uint64_t bytes_get_word(Bytes *in, size_t size);
uint64_t bytes_get_varint(Bytes *in);

/* A varint from 0 to `most`. */
int32_t bytes_get_count(Bytes *in, int32_t most);

/* A zigzagged varint that fits 32 bits. */
int32_t bytes_get_signed(Bytes *in);

/* Text, copied into `room` in place of what that held. It fails on a zero byte. */
const char *bytes_get_text(Bytes *in, Buffer *room);
