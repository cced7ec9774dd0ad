#include "support/stage.h"

#include "sim/extras.h"

#define PILE "place = [{ enemy = dummy, at = [2, 1], name = a }, { enemy = dummy, at = [2, 1], name = b }]\n"

TEST(claws_hit_the_first_of_a_pile_and_take_a_turn) {
    Stage *stage = stage_open(CORRIDOR DUMMY PILE "knight.claws = 6");
    assert_true(stage_play(stage, "e"));
    assert_string_equal(stage_refusals(stage, "knight"), "melee-strike");
    assert_hp(stage, "a", 94);
    assert_hp(stage, "b", 100);
    assert_at(stage, "knight", 1, 1);
}

TEST(the_first_is_the_one_that_has_been_there_longest) {
    Stage *stage = stage_open(CORRIDOR RAT "knight.claws = 6, commands = [wait, e]\n"
                                           "place = [{ enemy = rat, at = [3, 1], name = late, script = [w] }, { enemy "
                                           "= rat, at = [2, 1], name = early, script = [wait] }]");
    assert_hp(stage, "early", 4);
    assert_hp(stage, "late", 10);
}

TEST(a_buff_can_disarm_him) {
    Stage *stage = stage_open(CORRIDOR DUMMY PILE "knight.claws = 6\n"
                                                  "buffs.numb { turns = 2, traits = [disarmed] }\n"
                                                  "abilities.fumble = [{ ApplyBuff: numb, collision: Self }]\n"
                                                  "commands = [\"cast fumble e\", e, wait, e]");
    assert_string_equal(stage_refusals(stage, "knight"), "player-onto-enemy melee-strike");
}

TEST(a_long_weapon_strikes_over_a_thicket) {
    Stage *stage = stage_open(
        CORRIDOR DUMMY "items.pike { category = weapon, damage = 5, reach = 2 }\n"
                       "knight.pack = [{ item = pike, equipped = true }], commands = [e]\n"
                       "place = [{ obstacle = thicket, at = [2, 1] }, { enemy = dummy, at = [3, 1], name = a }]");
    assert_string_equal(stage_refusals(stage, "knight"), "reach-strike");
    assert_hp(stage, "a", 95);
}

RUN_TESTS(cmocka_unit_test(claws_hit_the_first_of_a_pile_and_take_a_turn),
          cmocka_unit_test(the_first_is_the_one_that_has_been_there_longest), cmocka_unit_test(a_buff_can_disarm_him),
          cmocka_unit_test(a_long_weapon_strikes_over_a_thicket))
