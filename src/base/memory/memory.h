/* Heap memory that is never NULL: running out ends the program, so no caller checks. */
#pragma once

#include "base/core.h"

/* Zeroed room for `count` things. */
__attribute__((returns_nonnull)) void *memory_alloc(size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_resize(void *block, size_t size);
__attribute__((returns_nonnull)) char *memory_copy_text(const char *text);
void memory_free(void *block);

/* Asks the processor to fetch memory that will soon be used. */
static inline __attribute__((always_inline)) void prefetch_bytes(const void *start, size_t size) {
    enum { CACHE_LINE = 64 };
    for (size_t offset = 0; offset < size; offset += CACHE_LINE) __builtin_prefetch((const char *)start + offset);
}
