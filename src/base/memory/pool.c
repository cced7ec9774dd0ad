#include "base/memory/pool.h"

#include <string.h>

#include "base/memory/array.h"

static void reach_slot(Pool *pool, int32_t index) {
    while (index >= pool->capacity) {
        arrput(pool->pages, memory_alloc(POOL_PAGE_SLOTS, pool->object_size));
        memset(arraddnptr(pool->generations, POOL_PAGE_SLOTS), 0, POOL_PAGE_SLOTS * sizeof *pool->generations);
        pool->capacity += POOL_PAGE_SLOTS;
    }
}

static void *occupy(Pool *pool, Handle handle) {
    reach_slot(pool, handle.index);
    pool->generations[handle.index] = handle.generation;
    pool->last_generation = int_max(pool->last_generation, handle.generation);
    pool->end = int_max(pool->end, handle.index + 1);
    pool->count++;
    return pool_slot(pool, handle.index);
}

void *pool_acquire(Pool *pool, Handle *handle) {
    ENSURE(pool->last_generation < INT32_MAX);
    while (pool->first_free < pool->end && pool->generations[pool->first_free]) pool->first_free++;
    *handle = (Handle){.index = pool->first_free, .generation = pool->last_generation + 1};
    pool->first_free++;
    return occupy(pool, *handle);
}

void *pool_restore(Pool *pool, Handle handle) {
    if (handle.index < 0 || handle.generation <= 0) return NULL;
    if (handle.index < pool->end && pool->generations[handle.index]) return NULL;
    return occupy(pool, handle);
}

void pool_release(Pool *pool, Handle handle) {
    void *object = pool_get(pool, handle);
    if (!object) return;
    memset(object, 0, pool->object_size);
    pool->generations[handle.index] = 0;
    pool->count--;
    pool->first_free = int_min(pool->first_free, handle.index);
    while (pool->end > 0 && !pool->generations[pool->end - 1]) pool->end--;
}

void pool_clear(Pool *pool) {
    while (pool->end > 0) pool_release(pool, (Handle){pool->end - 1, pool->generations[pool->end - 1]});
}

void pool_copy_handles(Pool *to, const Pool *from) {
    ENSURE(to->object_size == from->object_size);
    if (from->end) reach_slot(to, from->end - 1);
    for (int32_t index = from->end; index < to->end; index++) {
        if (to->generations[index]) memset(pool_slot(to, index), 0, to->object_size);
        to->generations[index] = 0;
    }
    if (from->end) memcpy(to->generations, from->generations, (size_t)from->end * sizeof *from->generations);
    to->end = from->end;
    to->first_free = from->first_free;
    to->count = from->count;
    to->last_generation = from->last_generation;
}

void pool_copy_page(Pool *to, const Pool *from, int32_t page) {
    int32_t slots = int_min(from->end - page * POOL_PAGE_SLOTS, POOL_PAGE_SLOTS);
    memcpy(to->pages[page], from->pages[page], (size_t)slots * from->object_size);
}

void pool_free(Pool *pool) {
    for (int32_t i = 0; i < arrcount(pool->pages); i++) memory_free(pool->pages[i]);
    arrfree(pool->pages);
    arrfree(pool->generations);
    *pool = (Pool){.object_size = pool->object_size};
}
