#include "support/stage.h"

#include "sim/extras.h"

#define TWO_BITERS                                                                                                     \
    "place = [{ enemy = rat, at = [2, 1], name = a, script = [w] }, { enemy = rat, at = [2, 1], name = b, script = "   \
    "[w] }]\n"

TEST(all_of_a_pile_attack_and_are_told_so) {
    Stage *stage = stage_open(CORRIDOR RAT TWO_BITERS "commands = [wait]");
    assert_hp(stage, "knight", 94);
    assert_int_equal(stage_count(stage, EVENT_DAMAGED_PLAYER, "rat"), 2);
    assert_string_equal(stage_refusals(stage, "a"), "enemy-onto-player");
    assert_at(stage, "a", 2, 1);
}

TEST(nothing_acts_after_the_knight_dies) {
    Stage *stage = stage_open(CORRIDOR RAT TWO_BITERS "knight.hp = 2, commands = [wait, wait]");
    assert_int_equal(stage->world->phase, PHASE_DEAD);
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, NULL), "3");
    assert_hp(stage, "knight", 0);
    assert_int_equal(stage->world->turn, 1);
    assert_int_equal(stage->world->knight.killer.enemy, stage_ref(stage, TABLE_ENEMY, "rat"));
}

TEST(the_fatal_move_finishes_and_the_dead_are_not_healed) {
    Stage *stage = stage_open(
        CORRIDOR
        "enemies.imp { hp = 5, damage = 9, on-damaged-player = [{ Heal: 50 }, { DealDamage: 1, collision: Self }] }\n"
        "knight.hp = 2, place = [{ enemy = imp, at = [2, 1], name = a }], commands = [wait]");
    assert_hp(stage, "knight", 0);
    assert_hp(stage, "a", 4);
}

RUN_TESTS(cmocka_unit_test(all_of_a_pile_attack_and_are_told_so), cmocka_unit_test(nothing_acts_after_the_knight_dies),
          cmocka_unit_test(the_fatal_move_finishes_and_the_dead_are_not_healed))
