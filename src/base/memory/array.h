/* Growable arrays and maps: stb_ds, set to allocate through memory.h. Include this, never stb_ds.h. */
#pragma once

#include <string.h>

#include "base/memory/memory.h"

#define STBDS_REALLOC(context, block, size) memory_resize(block, size)
#define STBDS_FREE(context, block) memory_free(block)
#include <stb_ds.h>

/* Not by arrlen, which casts the const off its array: clang's -Wcast-qual refuses that. */
#define arrcount(array) ((array) ? (int32_t)((const stbds_array_header *)(array)-1)->length : 0)

/* Empties an array and keeps its memory. */
#define arrclear(array) ((array) ? (void)(stbds_header(array)->length = 0) : (void)0)

/* Makes the array `to` hold the first `count` elements of `from`, in the memory that it has if that is enough. */
#define arrcopy(to, from, count)                                                                                       \
    (arrsetlen(to, (size_t)(count)), (count) > 0 ? (void)memcpy(to, from, (size_t)(count) * sizeof *(to)) : (void)0)
