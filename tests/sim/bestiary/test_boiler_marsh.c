/* What sets each enemy of the Boiler Marsh apart. The knight starts at [7, 7]. */
#include "duel.h"

TEST(a_frog_lobs_from_seven_cells_and_leaves_steam) {
    Stage *stage = duel_open("kettle-frog", (Cell){14, 7}, "place += { enemy = dummy, at = [10, 7] }");
    duel_await_harm(stage);
    assert_int_equal(duel_gap(stage, "foe"), 7);
    assert_true(duel_has_hazard(stage, (Cell){7, 7}, "steam"));
    assert_int_equal(duel_lost_hp(stage, "dummy"), 0);
}

TEST(in_the_lane_a_frog_lobs_at_both_knight_and_hive) {
    Stage *stage = stage_open(LANE "knight.at = [2, 1]\nplace += { enemy = kettle-frog, at = [10, 1] }");
    stage_wait(stage, 2 * DUEL_PATIENCE);
    assert_true(duel_lost_hp(stage, "hive") > 0);
    assert_true(duel_lost_hp(stage, "knight") > 0);
    assert_true(duel_gap(stage, "kettle-frog") > 1);
}

TEST(a_leech_mends_and_swells_as_it_bites) {
    Stage *stage = duel_open("leech-pump", (Cell){8, 7}, "");
    int32_t size = duel_stat(stage, "foe", STAT_MAX_HP), wound = duel_hit(stage, "foe", size / 2);
    duel_await_harm(stage);
    assert_true(duel_stat(stage, "foe", STAT_MAX_HP) > size);
    assert_true(duel_lost_hp(stage, "foe") < wound);
}

TEST(a_heron_spears_over_the_front_rank_and_past_a_retreat) {
    Stage *stage = duel_open("piston-heron", (Cell){9, 7}, "place += { enemy = dummy, at = [8, 7] }");
    duel_await_windup(stage, "heron-spear");
    stage_play(stage, "w");
    assert_true(duel_lost_hp(stage, "knight") > 0);
    assert_int_equal(duel_lost_hp(stage, "dummy"), 0);
}

TEST(an_angler_reels_him_in) {
    Stage *stage = duel_open("magnet-angler", (Cell){12, 7}, "");
    duel_await_cast(stage, "magnet-reel");
    assert_at(stage, "knight", 11, 7);
}

TEST(a_newt_leaves_smog_that_spares_it) {
    Stage *stage = duel_open("smog-newt", (Cell){14, 7}, "");
    stage_wait(stage, 3);
    assert_true(duel_has_hazard(stage, (Cell){13, 7}, "poison-cloud"));
    assert_true(duel_is_marked(stage, (Cell){12, 7}));
    assert_int_equal(duel_lost_hp(stage, "foe"), 0);
}

TEST(a_nest_keeps_a_brood_that_falls_with_it) {
    Stage *stage = duel_open("wasp-nest", (Cell){13, 7}, "");
    stage_wait(stage, DUEL_PATIENCE);
    int32_t brood = duel_count_kind(stage, "tin-wasp");
    assert_true(brood > 1);
    stage_wait(stage, DUEL_PATIENCE);
    assert_int_equal(duel_count_kind(stage, "tin-wasp"), brood);
    duel_kill(stage, "foe");
    assert_int_equal(duel_count_kind(stage, "tin-wasp"), 0);
}

TEST(a_wisp_blinks_in_and_away) {
    Stage *stage = duel_open("spark-wisp", (Cell){14, 7}, "");
    duel_await_cast(stage, "wisp-blink");
    assert_true(duel_gap(stage, "foe") <= 3);
    duel_await_harm(stage);
    Cell before = stage_get(stage, "foe")->physics.cell;
    duel_hit(stage, "foe", 1);
    assert_true(cell_distance(before, stage_get(stage, "foe")->physics.cell) > 1);
}

TEST(each_touch_of_a_snail_rusts_more_armour) {
    Stage *stage = duel_open("rust-snail", (Cell){8, 7}, "");
    duel_await_harm(stage);
    int32_t armour = duel_stat(stage, "knight", STAT_ARMOUR);
    assert_true(armour < 0);
    duel_await_harm(stage);
    assert_int_equal(duel_stat(stage, "knight", STAT_ARMOUR), 2 * armour);
}

TEST(a_tadpole_is_quick_only_in_water) {
    Stage *stage = duel_open("tap-tadpole", (Cell){14, 7}, "");
    stage_wait(stage, 3);
    assert_int_equal(stage_count(stage, EVENT_MOVED, "foe"), 2);
    stage = duel_open("tap-tadpole", (Cell){14, 7}, "place += { terrain = mere, at = [14, 7] }");
    stage_wait(stage, 3);
    assert_int_equal(stage_count(stage, EVENT_MOVED, "foe"), 4);
}

TEST(a_midge_stings_once_and_is_spent) {
    Stage *stage = duel_open("match-midge", (Cell){8, 7}, "");
    duel_await_harm(stage);
    assert_null(stage_find(stage, "foe"));
}

TEST(a_skater_spins_him_into_its_place) {
    Stage *stage = duel_open("pond-skater", (Cell){8, 7}, "");
    stage_wait(stage, 1);
    assert_at(stage, "knight", 8, 7);
    assert_at(stage, "foe", 7, 7);
}

TEST(an_archerfish_hits_his_next_step_from_far_off) {
    Stage *stage = duel_open("archerfish", (Cell){13, 4}, FROM_THE_WEST);
    assert_true(duel_walk_into(stage, "archer-spit", "e") > 0);
    assert_true(duel_gap(stage, "foe") > 8);
    stage = duel_open("archerfish", (Cell){13, 4}, FROM_THE_WEST);
    assert_int_equal(duel_walk_into(stage, "archer-spit", "wait"), 0);
}

TEST(a_pitchers_pitch_lies_on_his_path_for_a_long_time) {
    Stage *stage = duel_open("pitch-pitcher", (Cell){5, 3}, FROM_THE_WEST);
    assert_int_equal(duel_walk_into(stage, "pitch-spew", "wait, wait"), 0);
    duel_kill(stage, "foe");
    stage_wait(stage, 30);
    stage_play(stage, "e");
    assert_true(duel_lost_hp(stage, "knight") > 0);
}

RUN_TESTS(cmocka_unit_test(a_frog_lobs_from_seven_cells_and_leaves_steam),
          cmocka_unit_test(in_the_lane_a_frog_lobs_at_both_knight_and_hive),
          cmocka_unit_test(a_leech_mends_and_swells_as_it_bites),
          cmocka_unit_test(a_heron_spears_over_the_front_rank_and_past_a_retreat),
          cmocka_unit_test(an_angler_reels_him_in), cmocka_unit_test(a_newt_leaves_smog_that_spares_it),
          cmocka_unit_test(a_nest_keeps_a_brood_that_falls_with_it), cmocka_unit_test(a_wisp_blinks_in_and_away),
          cmocka_unit_test(each_touch_of_a_snail_rusts_more_armour), cmocka_unit_test(a_tadpole_is_quick_only_in_water),
          cmocka_unit_test(a_midge_stings_once_and_is_spent), cmocka_unit_test(a_skater_spins_him_into_its_place),
          cmocka_unit_test(an_archerfish_hits_his_next_step_from_far_off),
          cmocka_unit_test(a_pitchers_pitch_lies_on_his_path_for_a_long_time))
