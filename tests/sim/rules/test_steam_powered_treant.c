#include "support/stage.h"

#include "sim/extras.h"

#define CHARGER                                                                                                        \
    "enemies.oak.behaviour = [{ WindUp: { ability: { shape = piercing-line, range = 7, actions = [{ Charge: 7 }] } } " \
    "}]\n"

TEST(it_hurts_the_whole_pile_and_stays_put_even_when_they_die) {
    Stage *stage = stage_open(CORRIDOR RAT OAK "commands = [wait, wait]\n"
                                               "place = [{ enemy = rat, at = [3, 1], count = 2, script = [wait] }, { "
                                               "enemy = oak, at = [4, 1], name = t, script = [w, w] }]");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "rat"), "7 7 7 7");
    assert_int_equal(stage_count(stage, EVENT_DIED, NULL), 2);
    assert_at(stage, "t", 4, 1);
}

TEST(treants_neither_hurt_each_other_nor_stack) {
    Stage *stage = stage_open(CORRIDOR OAK "commands = [wait]\n"
                                           "place = [{ enemy = oak, at = [3, 1], script = [wait] }, { enemy = oak, at "
                                           "= [4, 1], name = t, script = [w] }]");
    assert_int_equal(stage_count(stage, EVENT_DAMAGED, NULL), 0);
    assert_string_equal(stage_refusals(stage, "t"), "steam-powered-treant");
}

TEST(a_charge_hits_a_pile_until_it_is_clear_and_then_goes_on) {
    Stage *stage = stage_open(
        CORRIDOR RAT OAK CHARGER
        "commands = [wait, wait]\n"
        "place = [{ enemy = rat, at = [8, 1], count = 2, script = [wait] }, { enemy = oak, at = [10, 1], name = t }]");
    assert_string_equal(stage_refusals(stage, "t"), "steam-powered-treant steam-powered-treant");
    assert_at(stage, "t", 5, 1);
}

TEST(any_other_refusal_ends_a_charge) {
    Stage *stage =
        stage_open(CORRIDOR OAK CHARGER "place = [{ enemy = oak, at = [4, 1], name = t }], commands = [wait, wait]");
    assert_string_equal(stage_refusals(stage, "t"), "enemy-onto-player");
    assert_hp(stage, "knight", 93);
}

RUN_TESTS(cmocka_unit_test(it_hurts_the_whole_pile_and_stays_put_even_when_they_die),
          cmocka_unit_test(treants_neither_hurt_each_other_nor_stack),
          cmocka_unit_test(a_charge_hits_a_pile_until_it_is_clear_and_then_goes_on),
          cmocka_unit_test(any_other_refusal_ends_a_charge))
