#include "support/stage.h"

#include "sim/extras.h"

TEST(an_unarmed_knight_is_blocked_for_free) {
    Stage *stage = stage_open(CORRIDOR RAT "place = [{ enemy = rat, at = [2, 1], name = a }]");
    assert_false(stage_play(stage, "e"));
    assert_string_equal(stage_refusals(stage, "knight"), "player-onto-enemy");
    assert_hp(stage, "a", 10);
}

TEST(it_comes_before_the_crystal_underneath) {
    Stage *stage =
        stage_open(CORRIDOR RAT "place = [{ crystal = 5, at = [2, 1] }, { enemy = rat, at = [2, 1] }], commands = [e]");
    assert_int_equal(stage->world->knight.xp, 0);
}

RUN_TESTS(cmocka_unit_test(an_unarmed_knight_is_blocked_for_free),
          cmocka_unit_test(it_comes_before_the_crystal_underneath))
