#include "view/stage/ring_pool.h"

#include "base/memory/memory.h"

RingPool ring_pool_make(size_t object_size, int32_t limit) {
    Handle *ring = memory_alloc((size_t)limit, sizeof *ring);
    return (RingPool){.pool.object_size = object_size, .ring = ring, .limit = limit};
}

void ring_pool_free(RingPool *ring_pool) {
    pool_free(&ring_pool->pool);
    memory_free(ring_pool->ring);
}

void *ring_pool_add(RingPool *ring_pool) {
    Handle *oldest = &ring_pool->ring[ring_pool->next];
    ring_pool->next = (ring_pool->next + 1) % ring_pool->limit;
    pool_release(&ring_pool->pool, *oldest);
    return pool_acquire(&ring_pool->pool, oldest);
}

void ring_pool_expire(RingPool *ring_pool, double now) {
    Pool *pool = &ring_pool->pool;
    for (int32_t slot = 0; slot < pool->end; slot++) {
        const Tween *life = pool_slot(pool, slot);
        if (pool->generations[slot] && now >= tween_end(*life))
            pool_release(pool, (Handle){slot, pool->generations[slot]});
    }
}
