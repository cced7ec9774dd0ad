#include "support/stage.h"

#include "sim/extras.h"

TEST(the_hive_takes_the_damage_and_its_fall_ends_the_game) {
    Stage *stage = stage_open(
        CORRIDOR RAT "knight.at = [9, 1], commands = [wait]\n"
                     "place = [{ hive = 5, at = [1, 1], name = hive }, { enemy = rat, at = [2, 1], name = a }]");
    assert_string_equal(stage_refusals(stage, "a"), "enemy-onto-hive");
    assert_hp(stage, "hive", 2);
    stage_play(stage, "wait");
    assert_int_equal(stage->world->phase, PHASE_DEAD);
    assert_hp(stage, "knight", 100);
}

TEST(the_horde_strikes_a_knight_who_bars_the_way) {
    Stage *stage = stage_open(CORRIDOR RAT "knight.at = [4, 1], commands = [wait, wait]\n"
                                           "place = [{ hive = 5, at = [1, 1] }, { enemy = rat, at = [6, 1] }]");
    assert_hp(stage, "knight", 97);
}

RUN_TESTS(cmocka_unit_test(the_hive_takes_the_damage_and_its_fall_ends_the_game),
          cmocka_unit_test(the_horde_strikes_a_knight_who_bars_the_way))
