/* What sets each enemy of the Brass Heart apart. The knight starts at [7, 7]. */
#include "duel.h"

TEST(soldiers_are_tougher_only_in_ranks) {
    Stage *stage = duel_open("tin-soldier", (Cell){8, 7}, "");
    stage_wait(stage, 6);
    int32_t alone = duel_hit(stage, "foe", 4);
    stage = duel_open("tin-soldier", (Cell){8, 7}, "place += { enemy = dummy, at = [9, 7], count = 4 }");
    stage_wait(stage, 6);
    assert_true(duel_hit(stage, "foe", 4) < alone);
}

TEST(a_roller_knocks_him_back) {
    Stage *stage = duel_open("gear-roller", (Cell){8, 7}, "");
    duel_await_harm(stage);
    assert_at(stage, "knight", 5, 7);
}

TEST(a_coil_covers_rows_and_diagonals_only) {
    Stage *stage = duel_open("arc-coil", (Cell){10, 8}, "");
    stage_wait(stage, 10);
    assert_int_equal(stage_count(stage, EVENT_WOUND_UP, "foe"), 0);
    stage_play(stage, "s");
    duel_await_cast(stage, "straight-arc");
    stage_play(stage, "s, s, s");
    duel_await_cast(stage, "slanted-arc");
    assert_int_equal(stage_count(stage, EVENT_DAMAGED, "knight"), 2);
    assert_at(stage, "foe", 10, 8);
}

TEST(a_vulture_grows_on_crystals_and_gives_them_back) {
    Stage *stage = duel_open("scrap-vulture", (Cell){12, 7}, "place += { crystal = 500, at = [13, 7] }");
    int32_t size = duel_stat(stage, "foe", STAT_MAX_HP);
    stage_wait(stage, 3);
    assert_int_equal(stage->world->role_counts[ROLE_CRYSTAL], 0);
    assert_true(duel_stat(stage, "foe", STAT_MAX_HP) > size);
    assert_true(duel_stat(stage, "foe", STAT_MIGHT) > 0);
    Cell cell = stage_get(stage, "foe")->physics.cell;
    duel_kill(stage, "foe");
    const Entity *crystal = world_first_at(stage->world, cell, ROLE_CRYSTAL);
    require(crystal);
    assert_true(crystal->crystal.xp > 500);
}

TEST(a_mirror_flashes_once_for_a_blow) {
    Stage *stage = duel_open("mirror-knight", (Cell){13, 7}, "");
    duel_hit(stage, "foe", 1);
    duel_await_harm(stage);
    assert_true(duel_gap(stage, "foe") > 1);
    stage_wait(stage, 20);
    assert_int_equal(stage_count(stage, EVENT_WOUND_UP, "foe"), 1);
}

TEST(a_winder_makes_others_hit_harder) {
    Stage *stage = duel_open("key-winder", (Cell){11, 7}, "place += { enemy = dummy, at = [8, 7] }");
    duel_await_cast(stage, "wind-tight");
    assert_true(duel_stat(stage, "dummy", STAT_MIGHT) > 0);
    assert_int_equal(duel_stat(stage, "knight", STAT_MIGHT), 0);
}

TEST(a_hound_sets_a_cone_alight) {
    Stage *stage = duel_open("furnace-hound", (Cell){10, 7}, "");
    duel_await_cast(stage, "furnace-breath");
    assert_true(duel_lost_hp(stage, "knight") > 0);
    assert_true(duel_has_hazard(stage, (Cell){7, 8}, "fire"));
    assert_false(duel_has_hazard(stage, (Cell){9, 8}, "fire"));
}

TEST(a_golem_is_dodged_by_stepping_in) {
    Stage *stage = duel_open("pendulum-golem", (Cell){9, 7}, "place += { enemy = dummy, at = [11, 7] }");
    duel_await_windup(stage, "wide-swing");
    stage_play(stage, "e");
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
    assert_true(duel_lost_hp(stage, "dummy") > 0);
    duel_await_cast(stage, "close-swing");
    assert_true(duel_lost_hp(stage, "knight") > 0);
}

TEST(a_tick_rests_and_then_acts_twice) {
    Stage *stage = duel_open("clock-tick", (Cell){14, 7}, "");
    stage_wait(stage, 1);
    int32_t first = stage_count(stage, EVENT_MOVED, "foe");
    stage_wait(stage, 1);
    assert_int_not_equal(first, 1);
    assert_int_equal(stage_count(stage, EVENT_MOVED, "foe"), 2);
}

TEST(one_rivet_unzips_a_weakened_seam_and_spares_the_knight) {
    Stage *stage = duel_open("hot-rivet", (Cell){8, 7},
                             "place += { enemy = hot-rivet, hp = 2, at = [9, 7] }\n"
                             "place += { enemy = hot-rivet, hp = 2, at = [10, 7] }");
    duel_kill(stage, "foe");
    assert_int_equal(duel_count_kind(stage, "hot-rivet"), 0);
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
}

TEST(a_top_that_is_stepped_away_from_whirls_through_its_friends) {
    Stage *stage = duel_open("humming-top", (Cell){8, 7}, "place += { enemy = dummy, at = [9, 8] }");
    duel_await_windup(stage, "top-whirl");
    stage_play(stage, "w");
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
    assert_true(duel_lost_hp(stage, "dummy") > 0);
}

TEST(a_strongbox_is_cracked_by_force) {
    Stage *stage =
        duel_open("strongbox", (Cell){8, 7}, "abilities.knock = [ { DealDamage { amount = 5, element = force } } ]");
    stage_play(stage, "cast knock e");
    assert_int_equal(duel_lost_hp(stage, "foe"), 10);
}

TEST(a_shell_hits_a_knight_who_walks_on_and_the_horde_if_he_turns_back) {
    Stage *stage = duel_open("toy-mortar", (Cell){6, 2}, FROM_THE_WEST);
    assert_true(duel_walk_into(stage, "mortar-shell", "e, e, e") > 0);
    stage = duel_open("toy-mortar", (Cell){6, 2}, FROM_THE_WEST "place += { enemy = dummy, at = [5, 8] }");
    assert_int_equal(duel_walk_into(stage, "mortar-shell", "w, wait, wait"), 0);
    assert_true(duel_lost_hp(stage, "dummy") > 0);
}

TEST(a_crucible_fences_off_his_path_with_slag) {
    Stage *stage = duel_open("crucible", (Cell){5, 3}, FROM_THE_WEST);
    assert_true(duel_walk_into(stage, "slag-pour", "e, e") > 0);
    duel_kill(stage, "foe");
    stage_wait(stage, 30);
    assert_true(duel_has_hazard(stage, (Cell){5, 4}, "slag"));
    assert_true(duel_has_hazard(stage, (Cell){5, 12}, "slag"));
}

RUN_TESTS(cmocka_unit_test(soldiers_are_tougher_only_in_ranks), cmocka_unit_test(a_roller_knocks_him_back),
          cmocka_unit_test(a_coil_covers_rows_and_diagonals_only),
          cmocka_unit_test(a_vulture_grows_on_crystals_and_gives_them_back),
          cmocka_unit_test(a_mirror_flashes_once_for_a_blow), cmocka_unit_test(a_winder_makes_others_hit_harder),
          cmocka_unit_test(a_hound_sets_a_cone_alight), cmocka_unit_test(a_golem_is_dodged_by_stepping_in),
          cmocka_unit_test(a_tick_rests_and_then_acts_twice),
          cmocka_unit_test(one_rivet_unzips_a_weakened_seam_and_spares_the_knight),
          cmocka_unit_test(a_top_that_is_stepped_away_from_whirls_through_its_friends),
          cmocka_unit_test(a_strongbox_is_cracked_by_force),
          cmocka_unit_test(a_shell_hits_a_knight_who_walks_on_and_the_horde_if_he_turns_back),
          cmocka_unit_test(a_crucible_fences_off_his_path_with_slag))
