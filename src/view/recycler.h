/* A pool of short-lived things with a limit: when it is full, the oldest makes way. Each thing starts with a Tween,
 * and is released when that is over. */
#pragma once

#include "base/pool.h"
#include "view/tween.h"

typedef struct Recycler {
    Pool pool;
    Handle *ring; /* the last `limit` that were added, some of them stale; the oldest is at `next` */
    int32_t limit, next;
} Recycler;

Recycler recycler_make(size_t object_size, int32_t limit);
void recycler_free(Recycler *recycler);

/* Room for one more, zeroed. */
__attribute__((returns_nonnull)) void *recycler_add(Recycler *recycler);
void recycler_expire(Recycler *recycler, double now);

/* The thing in a slot below `pool.end` if it is under way, else NULL. */
static inline void *recycler_running(const Recycler *recycler, int32_t slot, double now) {
    Tween *life = pool_slot(&recycler->pool, slot);
    return recycler->pool.generations[slot] && tween_is_running(*life, now) ? life : NULL;
}
