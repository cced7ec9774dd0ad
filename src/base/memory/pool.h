/* A growable pool of equal-sized objects, named by index-and-generation handles.
 *
 * Entities, buffs and particles come and go while others still refer to them. So they are referred to by Handle: a
 * slot, and the generation that the slot was given. Once the object is released the two no longer match, and the
 * handle resolves to NULL instead of to whatever took the slot.
 *
 * Objects live in pages that never move, so a pointer stays good until its own object is released. A new object
 * takes the lowest free slot and the pool's next generation. There is no free list, whose order would have to be
 * saved: the live handles and one counter are all the state, and a restored pool gives out the same handles as the
 * original. */
#pragma once

#include "base/memory/memory.h"

/* A zeroed Handle names nothing. No two objects of a pool ever share a generation, so it also serves as an id. */
typedef struct Handle {
    int32_t index;
    int32_t generation;
} Handle;

enum { POOL_PAGE_SLOTS = 256 };

/* Start one with only `object_size` set. */
typedef struct Pool {
    size_t object_size;
    unsigned char **pages;
    int32_t *generations; /* by slot; 0 where it is free */
    int32_t capacity;
    int32_t end;        /* one past the highest live slot */
    int32_t first_free; /* no slot below this one is free */
    int32_t count;
    int32_t last_generation;
} Pool;

static inline bool handle_equal(Handle a, Handle b) {
    return a.index == b.index && a.generation == b.generation;
}

static inline bool handle_is_set(Handle handle) {
    return handle.generation != 0;
}

/* The memory of a slot below the capacity, live or not. */
static inline void *pool_slot(const Pool *pool, int32_t index) {
    uint32_t slot = (uint32_t)index;
    return pool->pages[slot / POOL_PAGE_SLOTS] + slot % POOL_PAGE_SLOTS * pool->object_size;
}

/* The object, or NULL if the handle is stale or unset. */
static inline void *pool_get(const Pool *pool, Handle handle) {
    bool live = handle.index >= 0 && handle.index < pool->end && handle.generation != 0 &&
                pool->generations[handle.index] == handle.generation;
    return live ? pool_slot(pool, handle.index) : NULL;
}

/* The first live object in slot `index` or above, or NULL. */
static inline void *pool_from(const Pool *pool, int32_t index) {
    while (index < pool->end && !pool->generations[index]) index++;
    return index < pool->end ? pool_slot(pool, index) : NULL;
}

/* Prefetches the first `size` bytes of a slot that will soon be read. */
static inline __attribute__((always_inline)) void pool_prefetch(const Pool *pool, int32_t index, size_t size) {
    if (index < pool->end) prefetch_bytes(pool_slot(pool, index), size);
}

/* A zeroed object. */
__attribute__((returns_nonnull)) void *pool_acquire(Pool *pool, Handle *handle);

/* A zeroed object under a handle that was saved earlier, or NULL if that handle is unusable or its slot is taken. */
void *pool_restore(Pool *pool, Handle handle);

/* Does nothing if the handle is stale. */
void pool_release(Pool *pool, Handle handle);

/* Releases every object, and keeps the memory. */
void pool_clear(Pool *pool);
/* Makes `to` the same as `from`, in the memory that it has. The first copies all but the objects, and the second then
 * copies those of one page, so that a large pool can be copied a little at a time. */
void pool_copy_handles(Pool *to, const Pool *from);
void pool_copy_page(Pool *to, const Pool *from, int32_t page);

/* The pages that hold live objects, and any between them. */
static inline int32_t pool_page_count(const Pool *pool) {
    return (pool->end + POOL_PAGE_SLOTS - 1) / POOL_PAGE_SLOTS;
}

void pool_free(Pool *pool);
