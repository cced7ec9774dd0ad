/* What sets each kind of the Echoing Quarry apart. The knight starts at [7, 7]. */
#include "duel.h"

TEST(a_hurt_louse_curls_up) {
    Stage *stage = duel_open("pebble-louse", (Cell){8, 7}, "");
    assert_int_equal(duel_hit(stage, "foe", 3), 3);
    assert_int_equal(duel_hit(stage, "foe", 3), 1);
    stage_wait(stage, 1);
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
}

TEST(a_cricket_hops_over_a_pile) {
    Stage *stage = duel_open("chisel-cricket", (Cell){12, 7}, "place += { enemy = dummy, at = [11, 7] }");
    duel_await_cast(stage, "cricket-hop");
    assert_at(stage, "foe", 9, 7);
}

TEST(a_gnome_chips_at_his_purse) {
    Stage *stage = duel_open("pick-gnome", (Cell){8, 7}, "knight.gold = 3");
    duel_await_harm(stage);
    assert_int_equal(stage->world->knight.gold, 1);
    duel_await_harm(stage);
    assert_int_equal(stage->world->knight.gold, 0);
}

TEST(a_bats_echo_bites_cannot_be_hurt_and_dies_away) {
    Stage *stage = duel_open("echo-bat", (Cell){8, 7}, "");
    duel_kill(stage, "foe");
    assert_int_equal(duel_hit(stage, "echo", 50), 0);
    duel_await_harm(stage);
    stage_wait(stage, 4);
    assert_null(stage_find(stage, "echo"));
}

TEST(a_tortoise_spills_its_load_to_both_sides) {
    Stage *stage = duel_open("hod-tortoise", (Cell){8, 7}, "");
    duel_kill(stage, "foe");
    assert_true(grid_holds(&stage->world->grid, (Cell){8, 6}, ROLE_OBSTACLE));
    assert_true(grid_holds(&stage->world->grid, (Cell){8, 8}, ROLE_OBSTACLE));
}

TEST(a_blasting_stick_marks_a_cross_and_its_middle) {
    Stage *stage = duel_open("blasting-marmot", (Cell){7, 2}, "");
    duel_await_cast(stage, "toss-a-stick");
    assert_true(duel_has_hazard(stage, (Cell){8, 7}, "blasting-stick"));
    stage_wait(stage, 1);
    assert_true(stage_threat_turns(stage, (Cell){8, 7}) && stage_threat_turns(stage, (Cell){8, 10}));
    stage_play(stage, "s, wait");
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
}

TEST(a_crane_sets_a_pile_down_near_him) {
    Stage *stage = duel_open("derrick-crane", (Cell){13, 7}, "place += { enemy = dummy, at = [13, 9] }");
    duel_await_cast(stage, "hoist");
    assert_in_range(duel_gap(stage, "dummy"), 2, 3);
}

TEST(a_theodolite_makes_blows_hurt_more) {
    Stage *stage = duel_open("theodolite", (Cell){13, 7}, "");
    duel_await_cast(stage, "take-a-sighting");
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
    assert_true(duel_stat(stage, "knight", STAT_RESISTANCE) < 0);
}

TEST(an_armadillo_opens_a_crack_that_closes) {
    Stage *stage = duel_open("drill-armadillo", (Cell){11, 7}, "");
    duel_await_windup(stage, "fissure");
    stage_play(stage, "n");
    assert_terrain(stage, 8, 7, "pit");
    duel_kill(stage, "foe");
    stage_wait(stage, 17);
    assert_terrain(stage, 8, 7, "grass");
}

RUN_TESTS(cmocka_unit_test(a_hurt_louse_curls_up), cmocka_unit_test(a_cricket_hops_over_a_pile),
          cmocka_unit_test(a_gnome_chips_at_his_purse),
          cmocka_unit_test(a_bats_echo_bites_cannot_be_hurt_and_dies_away),
          cmocka_unit_test(a_tortoise_spills_its_load_to_both_sides),
          cmocka_unit_test(a_blasting_stick_marks_a_cross_and_its_middle),
          cmocka_unit_test(a_crane_sets_a_pile_down_near_him), cmocka_unit_test(a_theodolite_makes_blows_hurt_more),
          cmocka_unit_test(an_armadillo_opens_a_crack_that_closes))
