/* Each correction to the rules, and the game as it went without it, which old recordings still need. */
#include "support/stage.h"

#define WITHOUT(name) "corrections." name " = false\n"
#define TRAP                                                                                                           \
    "hazards.trap.on-enter = [{ DealDamage: 3 }], enemies.x { hp = 50, max-stacking = 3, behaviour = [Wait] }\n"

#define SWAP                                                                                                           \
    CORRIDOR TRAP                                                                                                      \
        "knight.pack = [{ item = wand-of-swapping, value = 200 }], commands = [\"zap wand-of-swapping e\"]\n"          \
        "place = [{ hazard = trap, at = [1, 1] }, { enemy = x, at = [4, 1], name = a }, { enemy = x, at = [4, 1], "    \
        "name = b }]\n"

TEST(a_whole_pile_that_is_swapped_meets_the_hazard) {
    Stage *stage = stage_open(SWAP);
    assert_hp(stage, "a", 47);
    assert_hp(stage, "b", 47);
    assert_hp(stage_open(SWAP WITHOUT("every-arrival")), "a", 50);
}

TEST(one_that_is_summoned_or_comes_in_a_wave_meets_the_hazard) {
    Stage *stage = stage_open(CORRIDOR TRAP "abilities.call = [{ Summon: x }], commands = [\"cast call e\"]\n"
                                            "place = [{ hazard = trap, at = [2, 1] }]");
    assert_hp(stage, "x", 47);
    stage = stage_open("map = [\"...\"], knight.at = [0, 0]\n" TRAP
                       "waves { every = 1, size = 1, near = 2, enemies = [x] }, commands = [wait]\n"
                       "place = [{ hazard = trap, at = [1, 0] }, { hazard = trap, at = [2, 0] }]");
    assert_hp(stage, "x", 47);
}

TEST(one_that_steps_out_of_its_pile_as_it_changes_meets_the_hazard) {
    Stage *stage =
        stage_open(CORRIDOR TRAP "enemies.y { hp = 20, behaviour = [Wait] }, abilities.hex = [{ Transform: y }]\n"
                                 "place = [{ enemy = x, at = [2, 1], count = 2 }, { hazard = trap, at = [3, 1] }]\n"
                                 "commands = [\"cast hex e\"]");
    assert_hp(stage, "y", 17);
}

#define BIG                                                                                                            \
    CORRIDOR "buffs.big.modify { max-hp = 20, regeneration = 300, STR = 4 }\n"                                         \
             "enemies.x { hp = 10, stats.STR = 1, damage = \"2 * STR\", on-spawn = [{ ApplyBuff: big, collision: "     \
             "Self }] }\n"                                                                                             \
             "place = [{ enemy = x, at = [2, 1] }], commands = [wait, wait, wait]\n"

TEST(regeneration_and_a_damage_formula_read_modified_stats) {
    Stage *stage = stage_open(BIG);
    assert_hp(stage, "x", 19);
    assert_hp(stage, "knight", 70);
    stage = stage_open(BIG WITHOUT("modified-stats"));
    assert_hp(stage, "x", 10);
    assert_hp(stage, "knight", 94);
}

TEST(a_buff_can_mend_the_hive) {
    Stage *stage =
        stage_open(CORRIDOR "buffs.big.modify { max-hp = 20, regeneration = 300 }\n"
                            "abilities.mend = [{ ApplyBuff: big, collision: SameKind }], commands = [\"cast mend e\"]\n"
                            "place = [{ hive = 10, at = [2, 1], name = h }]");
    assert_hp(stage, "h", 13);
}

#define CHANGED_CHILD                                                                                                  \
    CORRIDOR                                                                                                           \
    "enemies.m { hp = 50, behaviour = [Wait], on-spawn = [{ Summon: tin-wasp }] }\n"                                   \
    "enemies.tin-wasp.behaviour = [Wait], enemies.y { hp = 1, xp = 5 }, place = [{ enemy = m, at = [10, 1] }]\n"       \
    "abilities.hex { shape = line, actions = [{ Transform: y }, { DealDamage: 9 }] }, commands = [\"cast hex "         \
    "e\"]\n"

TEST(a_child_gives_no_xp_whatever_it_is_turned_into) {
    Stage *stage = stage_open(CHANGED_CHILD);
    assert_int_equal(stage_count(stage, EVENT_DIED, "y"), 1);
    assert_int_equal(stage->world->role_counts[ROLE_CRYSTAL], 0);
    assert_int_equal(stage_open(CHANGED_CHILD WITHOUT("children-no-xp"))->world->role_counts[ROLE_CRYSTAL], 1);
}

#define SEARCHERS(node)                                                                                                \
    ROOM "knight.hp = 100000, enemies.cog-rat { max-stacking = 50, behaviour = [" node ", Chase] }\n"                  \
         "place = [{ horde = cog-rat, count = 3000 }], commands = [wait]"

/* The budget is overdrawn by one search at most, and the horde still strikes. */
static void assert_bounded(const char *scenario) {
    Stage *stage = stage_open(scenario);
    assert_true(stage->world->scratch.search_fuel <= 0 && stage->world->scratch.search_fuel > -50000);
    assert_true(stage_count(stage, EVENT_DAMAGED, "knight") > 0);
}

TEST(the_searches_of_behaviour_trees_stop_when_their_budget_is_spent) {
    assert_bounded(SEARCHERS("{ Escort { radius = 64, hurt = true } }"));
    assert_bounded(SEARCHERS("{ Sequence: [{ EnemiesNear { radius = 64, hurt = true } }, Wait] }"));
    assert_bounded(SEARCHERS("{ Sequence: [{ Reaches { shape = cone, range = 64 } }, Flee] }"));
    assert_bounded(SEARCHERS("{ Cast { ability { range = 64 }, at = hurt-ally } }"));
    assert_bounded(SEARCHERS("{ Wake: 64 }"));
}

RUN_TESTS(cmocka_unit_test(a_whole_pile_that_is_swapped_meets_the_hazard),
          cmocka_unit_test(one_that_is_summoned_or_comes_in_a_wave_meets_the_hazard),
          cmocka_unit_test(one_that_steps_out_of_its_pile_as_it_changes_meets_the_hazard),
          cmocka_unit_test(regeneration_and_a_damage_formula_read_modified_stats),
          cmocka_unit_test(a_buff_can_mend_the_hive), cmocka_unit_test(a_child_gives_no_xp_whatever_it_is_turned_into),
          cmocka_unit_test(the_searches_of_behaviour_trees_stop_when_their_budget_is_spent))
