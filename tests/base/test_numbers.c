#include "support/testing.h"

#include "base/numbers/hash.h"
#include "base/numbers/rng.h"

/* The published first outputs of SplitMix64 from a state of zero. */
TEST(the_generator_is_splitmix64) {
    Rng rng = {0};
    assert_int_equal(rng_next(&rng), 0xe220a8397b1dcdafu);
    assert_int_equal(rng_next(&rng), 0x6e789e6aa1b965f4u);
}

TEST(streams_differ_by_name_and_by_every_bit_of_the_seed) {
    assert_int_not_equal(rng_stream(1, "map").state, rng_stream(1, "loot").state);
    for (int bit = 0; bit < 64; bit++)
        assert_int_not_equal(rng_stream(UINT64_C(1) << bit, "map").state, rng_stream(0, "map").state);
}

TEST(a_range_includes_both_ends_and_a_certainty_draws_nothing) {
    Rng rng = rng_stream(1, "test");
    uint32_t seen = 0;
    for (int i = 0; i < 200; i++) seen |= 1u << (rng_between(&rng, -2, 2) + 3);
    assert_int_equal(seen, 0x3e);
    uint64_t state = rng.state;
    assert_true(rng_percent(&rng, 100));
    assert_false(rng_percent(&rng, 0));
    assert_int_equal(rng.state, state);
}

TEST(a_draw_by_weight_follows_the_weights) {
    const int32_t weights[] = {1, 0, 3, 6};
    int32_t wins[COUNT_OF(weights)] = {0};
    Rng rng = rng_stream(2, "test");
    for (int round = 0; round < 10000; round++) {
        int32_t total = 0, winner = 0;
        for (int32_t i = 0; i < COUNT_OF(weights); i++)
            if (rng_reservoir_pick(&rng, &total, weights[i])) winner = i;
        wins[winner]++;
    }
    for (int32_t i = 0; i < COUNT_OF(weights); i++) assert_in_range(wins[i], weights[i] * 900, weights[i] * 1100);
}

TEST(trailing_zero_bytes_change_a_hash) {
    assert_int_not_equal(hash_bytes("ab\0", 2), hash_bytes("ab\0", 3));
}

TEST(sums_and_percentages_saturate) {
    assert_int_equal(int_add(INT32_MAX, 1), INT32_MAX);
    assert_int_equal(int_add(INT32_MIN, -1), INT32_MIN);
    assert_int_equal(int_percent(INT32_MAX, 200), INT32_MAX);
    assert_int_equal(int_percent(INT32_MAX, 50), INT32_MAX / 2);
}

RUN_TESTS(cmocka_unit_test(the_generator_is_splitmix64),
          cmocka_unit_test(streams_differ_by_name_and_by_every_bit_of_the_seed),
          cmocka_unit_test(a_range_includes_both_ends_and_a_certainty_draws_nothing),
          cmocka_unit_test(a_draw_by_weight_follows_the_weights), cmocka_unit_test(trailing_zero_bytes_change_a_hash),
          cmocka_unit_test(sums_and_percentages_saturate))
