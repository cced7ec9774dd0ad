/* Heap memory that is never NULL: running out ends the program, so no caller checks. */
#pragma once

#include "base/core.h"

/* Zeroed room for `count` things. */
__attribute__((returns_nonnull)) void *memory_alloc(size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_resize(void *block, size_t size);
__attribute__((returns_nonnull)) char *memory_copy_text(const char *text);
void memory_free(void *block);
