#include "view/stage/ring_pool.h"

#include "base/memory/memory.h"

RingPool ring_pool_make(size_t object_size, int32_t limit) {
    Handle *handles = memory_alloc((size_t)limit, sizeof *handles);
    return (RingPool){.pool.object_size = object_size, .handles = handles, .limit = limit};
}

void ring_pool_free(RingPool *ring) {
    pool_free(&ring->pool);
    memory_free(ring->handles);
}

void *ring_pool_add(RingPool *ring) {
    Handle *oldest = &ring->handles[ring->next];
    ring->next = (ring->next + 1) % ring->limit;
    pool_release(&ring->pool, *oldest);
    return pool_acquire(&ring->pool, oldest);
}

void ring_pool_expire(RingPool *ring, double now) {
    Pool *pool = &ring->pool;
    for (int32_t slot = 0; slot < pool->end; slot++) {
        const Tween *life = pool_slot(pool, slot);
        if (pool->generations[slot] && now >= tween_end(*life))
            pool_release(pool, (Handle){slot, pool->generations[slot]});
    }
}
