#include "view/recycler.h"

#include "base/memory.h"

Recycler recycler_make(size_t object_size, int32_t limit) {
    Handle *ring = memory_alloc((size_t)limit, sizeof *ring);
    return (Recycler){.pool.object_size = object_size, .ring = ring, .limit = limit};
}

void recycler_free(Recycler *recycler) {
    pool_free(&recycler->pool);
    memory_free(recycler->ring);
}

void *recycler_add(Recycler *recycler) {
    Handle *oldest = &recycler->ring[recycler->next];
    recycler->next = (recycler->next + 1) % recycler->limit;
    pool_release(&recycler->pool, *oldest);
    return pool_acquire(&recycler->pool, oldest);
}

void recycler_expire(Recycler *recycler, double now) {
    Pool *pool = &recycler->pool;
    for (int32_t slot = 0; slot < pool->end; slot++) {
        const Tween *life = pool_slot(pool, slot);
        if (pool->generations[slot] && now >= tween_end(*life))
            pool_release(pool, (Handle){slot, pool->generations[slot]});
    }
}
