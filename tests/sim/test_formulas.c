#include "support/stage.h"

#include "sim/extras.h"

/* What the knight, of STR 3, deals with each formula to a dummy of STR 7. */
static const char *dealt(const char *formula, int32_t times) {
    Arena arena = {0};
    Stage *stage = stage_open(arena_format(
        &arena,
        CORRIDOR DUMMY "enemies.dummy.hp = 2000000000, knight.stats.STR = 3\n"
                       "place = [{ enemy = dummy, at = [2, 1] }], abilities.hit = [{ DealDamage: \"%s\" }]",
        formula));
    arena_free(&arena);
    for (int32_t i = 0; i < times; i++) stage_play(stage, "cast hit e");
    return stage_amounts(stage, EVENT_DAMAGED, NULL);
}

TEST(arithmetic_is_exact) {
    static const char *const CASES[][2] = {
        {"10 * STR", "30"},
        {"STR + target.STR / 2", "6"},
        {"max(2, (STR + 1) * 2)", "8"},
        {"min(STR, target.STR)", "3"},
        {"10 - 3 - 2", "5"},
        {"10 + -7 / 2", "7"},
        {"10 + -7 % 4", "7"},
        {"1 + 5 / (STR - 3)", "1"},
        {"1 + 5 % 0", "1"},
        {"2 - 9", "0"},
        {"STR-1", "2"},
        {"max-hp-1", "99"},
        {"3d1 + distance + target.pile", "5"},
        {"2000000000 * 2000000000", "2147483647"},
        {"2000000000 * 2 - 2147483640", "7"},
        {"(0 - 2000000000 * 2 - 9) / -1", "2147483647"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) assert_string_equal(dealt(CASES[i][0], 1), CASES[i][1]);
}

TEST(dice_cover_exactly_their_range) {
    uint32_t seen = 0;
    for (const char *rolls = dealt("2d4 + 1", 200); *rolls; rolls++)
        if (*rolls != ' ') seen |= 1u << (*rolls - '0');
    assert_int_equal(seen, 0x3f8); /* 3 to 9 */
}

RUN_TESTS(cmocka_unit_test(arithmetic_is_exact), cmocka_unit_test(dice_cover_exactly_their_range))
