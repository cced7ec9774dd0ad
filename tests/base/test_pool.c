#include "support/testing.h"

#include "base/memory/pool.h"
#include "base/numbers/rng.h"

TEST(a_stale_handle_resolves_to_nothing) {
    Pool pool = {.object_size = sizeof(int32_t)};
    Handle old, fresh;
    *(int32_t *)pool_acquire(&pool, &old) = 7;
    pool_release(&pool, old);
    assert_int_equal(*(int32_t *)pool_acquire(&pool, &fresh), 0);
    assert_int_equal(fresh.index, old.index);
    assert_null(pool_get(&pool, old));
    pool_release(&pool, old);
    assert_non_null(pool_get(&pool, fresh));
    assert_null(pool_get(&pool, (Handle){0}));
    assert_null(pool_get(&pool, (Handle){-1, 1}));
    pool_free(&pool);
}

TEST(objects_stay_put_while_the_pool_grows) {
    Pool pool = {.object_size = 24};
    Handle first, other;
    void *object = pool_acquire(&pool, &first);
    for (int i = 0; i < 5000; i++) pool_acquire(&pool, &other);
    assert_ptr_equal(pool_get(&pool, first), object);
    pool_clear(&pool);
    assert_int_equal(pool.count, 0);
    assert_null(pool_from(&pool, 0));
    pool_free(&pool);
}

TEST(a_restored_pool_hands_out_the_same_handles) {
    Pool played = {.object_size = 8}, restored = {.object_size = 8};
    Handle handles[600];
    Rng rng = rng_stream(1, "test");
    for (int i = 0; i < 600; i++) {
        pool_acquire(&played, &handles[i]);
        pool_release(&played, handles[rng_below(&rng, i + 1)]);
    }
    for (int i = 0; i < 600; i++)
        if (pool_get(&played, handles[i])) assert_non_null(pool_restore(&restored, handles[i]));
    restored.last_generation = played.last_generation;
    for (int i = 0; i < 600; i++) {
        Handle a, b;
        pool_acquire(&played, &a);
        pool_acquire(&restored, &b);
        assert_true(handle_equal(a, b));
        assert_null(pool_restore(&restored, b));
    }
    pool_free(&played);
    pool_free(&restored);
}

RUN_TESTS(cmocka_unit_test(a_stale_handle_resolves_to_nothing), cmocka_unit_test(objects_stay_put_while_the_pool_grows),
          cmocka_unit_test(a_restored_pool_hands_out_the_same_handles))
