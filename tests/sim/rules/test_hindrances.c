#include "support/stage.h"

#include "sim/extras.h"

#define SELF_BUFF(buff) "abilities.oops = [{ ApplyBuff { buff = " buff ", turns = 3 }, collision: Self }]\n"

TEST(a_stunned_knight_loses_his_turns) {
    Stage *stage = stage_open(CORRIDOR SELF_BUFF("stunned") "commands = [\"cast oops e\", e, e, e]");
    assert_string_equal(stage_refusals(stage, "knight"), "stunned stunned");
    assert_int_equal(stage->world->turn, 4);
}

TEST(a_rooted_knight_strikes_but_neither_steps_nor_leaps) {
    Stage *stage =
        stage_open(ROOM DUMMY SELF_BUFF("rooted") "knight.claws = 1, place = [{ enemy = dummy, at = [8, 7] }]\n"
                                                  "commands = [\"cast oops e\", \"cast leap w\", e, w]");
    assert_string_equal(stage_refusals(stage, "knight"), "no-landing melee-strike rooted");
}

TEST(the_leap_clears_enemies_and_thickets_and_then_cools_down) {
    Stage *stage =
        stage_open(CORRIDOR DUMMY "place = [{ enemy = dummy, at = [2, 1] }, { obstacle = thicket, at = [3, 1] }]\n"
                                  "abilities.leap.cooldown = 12, commands = [\"cast leap n\", \"cast leap e\"]");
    assert_at(stage, "knight", 4, 1);
    stage_wait(stage, 10);
    assert_false(stage_play(stage, "cast leap e"));
    assert_true(stage_play(stage, "wait, cast leap e"));
    assert_string_equal(stage_refusals(stage, "knight"), "no-landing cooldown");
}

TEST(outside_scenarios_he_casts_only_his_own) {
    Stage *stage = stage_open(CORRIDOR "cast-any = false, commands = [\"cast light-attack e\"]");
    assert_string_equal(stage_refusals(stage, "knight"), "unknown-ability");
}

RUN_TESTS(cmocka_unit_test(a_stunned_knight_loses_his_turns),
          cmocka_unit_test(a_rooted_knight_strikes_but_neither_steps_nor_leaps),
          cmocka_unit_test(the_leap_clears_enemies_and_thickets_and_then_cools_down),
          cmocka_unit_test(outside_scenarios_he_casts_only_his_own))
