#include "support/stage.h"

TEST(each_crystal_has_its_own_event_and_scooping_is_free) {
    Stage *stage = stage_open(CORRIDOR "place = [{ crystal = 5, at = [2, 1] }, { crystal = 2, at = [2, 1] }]");
    assert_false(stage_play(stage, "e"));
    assert_string_equal(stage_amounts(stage, EVENT_CRYSTAL_COLLECTED, NULL), "5 2");
    assert_int_equal(stage->world->knight.xp, 7);
    assert_at(stage, "knight", 1, 1);
    assert_true(stage_play(stage, "e"));
}

TEST(one_in_a_thicket_can_be_had) {
    Stage *stage = stage_open(
        CORRIDOR "place = [{ obstacle = thicket, at = [2, 1] }, { crystal = 5, at = [2, 1] }], commands = [e, e]");
    assert_string_equal(stage_refusals(stage, "knight"), "player-onto-crystal obstacle");
}

TEST(a_pickup_radius_of_one_takes_in_the_diagonals_and_no_more) {
    Stage *stage = stage_open(ROOM "knight.pickup-radius = 1, commands = [wait]\n"
                                   "place = [{ crystal = 1, at = [8, 8] }, { crystal = 10, at = [9, 7] }]");
    assert_int_equal(stage->world->knight.xp, 1);
}

RUN_TESTS(cmocka_unit_test(each_crystal_has_its_own_event_and_scooping_is_free),
          cmocka_unit_test(one_in_a_thicket_can_be_had),
          cmocka_unit_test(a_pickup_radius_of_one_takes_in_the_diagonals_and_no_more))
