#include "base/hash.h"

#include <string.h>

uint64_t hash_bytes(const void *bytes, size_t size) {
    const uint8_t *at = bytes;
    uint64_t hash = hash_fold(0, size);
    for (size_t start = 0; start < size; start += 8) {
        uint64_t word = 0;
        for (size_t i = 0; i < 8 && start + i < size; i++) word |= (uint64_t)at[start + i] << (8 * i);
        hash = hash_fold(hash, word);
    }
    return hash;
}

uint64_t hash_text(const char *text) {
    return hash_bytes(text, strlen(text));
}
