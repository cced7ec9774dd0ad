#include "support/stage.h"

#include "sim/extras.h"
#include "sim/items/pack.h"

/* Casts `actions` at a dummy named a, next to the knight. */
#define CAST_AT_DUMMY(actions)                                                                                         \
    CORRIDOR DUMMY                                                                                                     \
        "knight { at = [3, 1], hp = 50, max-hp = 100 }\n"                                                              \
        "place = [{ enemy = dummy, at = [4, 1], name = a }], commands = [\"cast it e\"], abilities.it = " actions "\n"

TEST(collisions_combine_in_any_case_and_self_runs_once) {
    Stage *stage = stage_open(CAST_AT_DUMMY("[{ lca: { DealDamage: 9 }, collision: \"self | OTHER | SameKind\" }]"));
    assert_hp(stage, "a", 91);
    assert_hp(stage, "knight", 41);
}

TEST(same_kind_means_the_sources_side) {
    Stage *stage = stage_open(
        CORRIDOR DUMMY
        "enemies.nurse { hp = 5, behaviour = [{ Cast { ability { shape = blast, radius = 2, actions = [{ Heal: 7, "
        "collision: SameKind }, { DealDamage: 1 }] } } }] }\n"
        "place = [{ enemy = nurse, at = [2, 1] }, { enemy = dummy, at = [3, 1], hp = 96 }], commands = [wait]");
    assert_string_equal(stage_amounts(stage, EVENT_HEALED, NULL), "7");
    assert_hp(stage, "dummy", 100);
    assert_hp(stage, "knight", 99);
}

TEST(actions_skip_a_target_that_has_died) {
    Stage *stage = stage_open(
        CAST_AT_DUMMY("[{ DealDamage: 500 }, { Heal: 5 }, { DealDamage: 1 }, { Heal: 4, collision: Self }]"));
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, NULL), "500");
    assert_string_equal(stage_amounts(stage, EVENT_HEALED, NULL), "4");
}

TEST(a_push_slams_into_a_wall_and_a_pull_stops_short_of_the_source) {
    Stage *stage = stage_open(CAST_AT_DUMMY(
        "[{ Push { distance = 9, slam = 4 } }]") "abilities.hook { shape = line, actions = [{ Pull: 20 }] }");
    assert_at(stage, "a", 10, 1);
    assert_hp(stage, "a", 96);
    stage_play(stage, "cast hook e");
    assert_at(stage, "a", 4, 1);
}

TEST(the_immovable_stay) {
    Stage *stage = stage_open(CAST_AT_DUMMY("[{ Push: 2 }, Swap, Teleport]") "enemies.dummy.traits = [immovable]");
    assert_at(stage, "a", 4, 1);
}

TEST(a_swap_moves_the_whole_pile) {
    Stage *stage = stage_open(CAST_AT_DUMMY("[Swap]") "place += { enemy = dummy, at = [4, 1], name = b }");
    assert_at(stage, "knight", 4, 1);
    assert_at(stage, "a", 3, 1);
    assert_at(stage, "b", 3, 1);
}

TEST(a_teleport_keeps_its_distance_and_stays_in_reach) {
    Stage *stage = stage_open("map = [\"....#....\"], knight.at = [0, 0], abilities.it = [{ Teleport { radius = 8, "
                              "least = 3 }, collision: Self }], commands = [\"cast it e\"]");
    assert_at(stage, "knight", 3, 0);
}

TEST(summoned_children_go_with_their_summoner) {
    Stage *stage = stage_open(
        CORRIDOR RAT
        "enemies.nest { hp = 1, behaviour = [{ when = { ChildrenBelow: 2 }, do = { Do: { Summon: rat } } }] }\n"
        "abilities.zap { shape = nearest, count = 9, range = 20, actions = [{ If { when = { IsKind: nest }, then = { "
        "DealDamage: 1 } } }] }\n"
        "place = [{ enemy = nest, at = [10, 1] }], commands = [wait, wait, wait]");
    assert_int_equal(stage->world->role_counts[ROLE_ENEMY], 3);
    stage_play(stage, "cast zap e");
    assert_int_equal(stage->world->role_counts[ROLE_ENEMY], 0);
    assert_int_equal(stage_count(stage, EVENT_VANISHED, "rat"), 2);
}

TEST(a_splitter_leaves_its_young_behind) {
    Stage *stage = stage_open(CAST_AT_DUMMY("[{ DealDamage: 100 }]") RAT
                              "enemies.dummy.on-death = [{ Summon { enemy = rat, count = 3 } }]");
    assert_int_equal(stage->world->role_counts[ROLE_ENEMY], 3);
    assert_hp(stage, "knight", 50);
}

TEST(a_transformed_enemy_leaves_its_old_pile) {
    Stage *stage = stage_open(CAST_AT_DUMMY("[{ Transform: bat }]") BAT
                              "enemies.bat.speed = 0, place += { enemy = dummy, at = [4, 1] }");
    assert_hp(stage, "a", 6);
    assert_at(stage, "a", 5, 1);
}

TEST(chance_takes_each_branch_about_as_often_as_it_says) {
    Stage *stage =
        stage_open(CAST_AT_DUMMY("[{ Chance { percent = 25, then = { Heal: 0 }, else = { DealDamage: 0 } } }]"));
    for (int32_t i = 1; i < 400; i++) stage_play(stage, "cast it e");
    assert_in_range(stage_count(stage, EVENT_HEALED, "a"), 70, 130);
    assert_int_equal(stage_count(stage, EVENT_HEALED, "a") + stage_count(stage, EVENT_DAMAGED, "a"), 400);
}

TEST(conditions_are_about_the_target_unless_they_say_otherwise) {
    Stage *stage = stage_open(CAST_AT_DUMMY(
        "[{ If { when = { HpBelow: 60 }, then = { DealDamage: 1 }, else = { DealDamage: 2 } } },"
        "{ If { when = [{ Source: { HpBelow: 60 } }, { Not: { HasTrait: boss } }, { Within: 1 }], then = { DealDamage: "
        "3 } } },"
        "{ Story: met }, { If { when = { Any: [{ Flag: met }, { HasBuff: burning }] }, then = { DealDamage: 4 } } },"
        "{ If { when = { AtLeast { value = \"target.STR\", least = 8 } }, then = { DealDamage: 5 } } }]"));
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, NULL), "2 3 4");
}

TEST(use_sets_off_another_ability_where_the_target_stands) {
    Stage *stage = stage_open(CAST_AT_DUMMY(
        "[{ Use: boom, collision: Other }]") "abilities.boom { shape = blast, actions = [{ DealDamage: 5 }] }\n"
                                             "place += { enemy = dummy, at = [5, 1], name = b }");
    assert_hp(stage, "b", 95);
    assert_hp(stage, "knight", 50);
}

TEST(hazards_hurt_foes_for_their_lifetime) {
    Stage *stage =
        stage_open(CAST_AT_DUMMY("[{ Hazard { hazard = coals, power = 6 } }]") "hazards.coals { turns = 3, on-stay = "
                                                                               "[{ DealDamage: amount }] }");
    stage_wait(stage, 5);
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, NULL), "6 6 6");
    assert_int_equal(stage->world->role_counts[ROLE_HAZARD], 0);
}

TEST(a_lure_draws_the_horde_onto_a_mine) {
    Stage *stage = stage_open(
        CORRIDOR RAT
        "hazards.bait { lures = true, single-use = true, on-expire { shape = blast, actions = [{ DealDamage: 10 }] } "
        "}\n"
        "place = [{ hazard = bait, at = [9, 1] }, { enemy = rat, at = [6, 1] }], commands = [wait, wait, wait]");
    assert_int_equal(stage_count(stage, EVENT_DIED, "rat"), 1);
}

TEST(a_thief_drops_what_it_stole) {
    Stage *stage =
        stage_open(CORRIDOR RAT SWORD "enemies.rat.on-damaged-player = [Steal], knight { claws = 10, pack = [sword] }\n"
                                      "place = [{ enemy = rat, at = [2, 1] }], commands = [wait]");
    assert_int_equal(pack_value(stage->world), 0);
    stage_play(stage, "e, e, e");
    assert_int_equal(pack_value(stage->world), 1);
}

TEST(armour_block_resistance_and_shields_soften_blows) {
    assert_hp(stage_open(CAST_AT_DUMMY("[{ DealDamage: 3 }, { DealDamage: 3 }]") "enemies.dummy.armour = 20"), "a", 97);
    assert_hp(stage_open(CAST_AT_DUMMY("[{ DealDamage: 9 }, { DealDamage: 2 }]") "enemies.dummy.block = 4"), "a", 94);
    assert_hp(stage_open(CAST_AT_DUMMY("[{ DealDamage: 10 }]") "enemies.dummy.resistance = 50, knight.might = 100"),
              "a", 90);
    assert_hp(stage_open(CAST_AT_DUMMY("[{ DealDamage: 8 }]") "enemies.dummy.traits = [shielded], knight.crit = 100"),
              "a", 96);
}

TEST(an_enemy_splits_into_its_own_kind_unless_it_is_a_boss) {
    Stage *stage = stage_open(ROOM "enemies.blob { hp = 5, behaviour = [ { Do: [ { Split: 3 } ] } ] }\n"
                                   "enemies.king = ${enemies.blob} { boss = true }\n"
                                   "place = [ { enemy = blob, at = [2, 2] }, { enemy = king, at = [12, 12] } ]");
    stage_wait(stage, 1);
    assert_int_equal(stage_count(stage, EVENT_APPEARED, "blob"), 3);
    assert_int_equal(stage_count(stage, EVENT_APPEARED, "king"), 0);
}

RUN_TESTS(cmocka_unit_test(collisions_combine_in_any_case_and_self_runs_once),
          cmocka_unit_test(same_kind_means_the_sources_side), cmocka_unit_test(actions_skip_a_target_that_has_died),
          cmocka_unit_test(a_push_slams_into_a_wall_and_a_pull_stops_short_of_the_source),
          cmocka_unit_test(the_immovable_stay), cmocka_unit_test(a_swap_moves_the_whole_pile),
          cmocka_unit_test(a_teleport_keeps_its_distance_and_stays_in_reach),
          cmocka_unit_test(summoned_children_go_with_their_summoner),
          cmocka_unit_test(a_splitter_leaves_its_young_behind),
          cmocka_unit_test(a_transformed_enemy_leaves_its_old_pile),
          cmocka_unit_test(chance_takes_each_branch_about_as_often_as_it_says),
          cmocka_unit_test(conditions_are_about_the_target_unless_they_say_otherwise),
          cmocka_unit_test(use_sets_off_another_ability_where_the_target_stands),
          cmocka_unit_test(hazards_hurt_foes_for_their_lifetime), cmocka_unit_test(a_lure_draws_the_horde_onto_a_mine),
          cmocka_unit_test(a_thief_drops_what_it_stole),
          cmocka_unit_test(armour_block_resistance_and_shields_soften_blows),
          cmocka_unit_test(an_enemy_splits_into_its_own_kind_unless_it_is_a_boss))
