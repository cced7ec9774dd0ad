/* A pool of short-lived things with a limit: when it is full, the oldest makes way. Each thing starts with a Tween,
 * and is released when that is over. */
#pragma once

#include "base/memory/pool.h"
#include "view/stage/tween.h"

typedef struct RingPool {
    Pool pool;
    Handle *handles; /* the last `limit` that were added, some of them stale; the oldest is at `next` */
    int32_t limit, next;
} RingPool;

RingPool ring_pool_make(size_t object_size, int32_t limit);
void ring_pool_free(RingPool *ring);

/* Room for one more, zeroed. */
__attribute__((returns_nonnull)) void *ring_pool_add(RingPool *ring);
void ring_pool_expire(RingPool *ring, double now);

/* The thing in a slot below `pool.end` if it is under way, else NULL. */
static inline void *ring_pool_running(const RingPool *ring, int32_t slot, double now) {
    Tween *life = pool_slot(&ring->pool, slot);
    return ring->pool.generations[slot] && tween_is_running(*life, now) ? life : NULL;
}
