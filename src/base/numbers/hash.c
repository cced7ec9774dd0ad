#include "base/numbers/hash.h"

#include <string.h>

/* Little-endian on every platform. Where that is the machine's own order, compilers make it one load. */
static uint64_t whole_word(const uint8_t *at) {
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 | (uint64_t)at[7] << 56;
}

uint64_t hash_bytes(const void *bytes, size_t size) {
    const uint8_t *at = bytes;
    uint64_t hash = hash_fold(0, size);
    for (; size >= 8; size -= 8, at += 8) hash = hash_fold(hash, whole_word(at));
    uint64_t rest = 0;
    for (size_t i = 0; i < size; i++) rest |= (uint64_t)at[i] << (8 * i);
    return size ? hash_fold(hash, rest) : hash;
}

uint64_t hash_text(const char *text) {
    return hash_bytes(text, strlen(text));
}
