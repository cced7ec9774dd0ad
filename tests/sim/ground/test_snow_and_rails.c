/* The ground of the Frozen Orchard and of the Echoing Quarry. */
#include "yard.h"

#include <string.h>

#include "sim/stats/creature.h"

#define LEGEND "legend { d = snowdrift, n = thin-ice, r = rails, B = wagon-bay, l = lode, O = sounding-stone }\n"

TEST(a_drift_is_slow_once_and_then_a_path_until_it_drifts_over) {
    Stage *stage = stage_open(YARD("@dd.") LEGEND);
    stage_play(stage, "e, e, e, e, e");
    assert_at(stage, "knight", 3, 0);
    stage_play(stage, "w, w, w");
    assert_at(stage, "knight", 0, 0);
    stage_wait(stage, 50);
    assert_terrain(stage, 1, 0, "snowdrift");
}

TEST(thin_ice_bears_him_drops_his_pursuer_and_skins_over) {
    Stage *stage = stage_open(YARD("..@nnnn...") LEGEND "place = [ { enemy = walker, at = [0, 0] } ]");
    stage_play(stage, "e, e, e, e, e, e");
    assert_hp(stage, "knight", 100);
    assert_true(stage_get(stage, "walker")->status.hp < 100);
    stage_wait(stage, 20);
    assert_terrain(stage, 3, 0, "thin-ice");
}

TEST(a_laden_tree_buries_the_horde_and_not_him) {
    Stage *stage =
        stage_open(YARD("@...") "place = [ { terrain = laden-tree, at = [1, 0] }, { enemy = dummy, at = [3, 0] } ]");
    assert_false(stage_play(stage, "e"));
    stage_wait(stage, 3);
    assert_hp(stage, "dummy", 93);
    assert_hp(stage, "knight", 100);
    assert_terrain(stage, 2, 0, "snowdrift");
}

TEST(a_wagon_runs_one_way_once_and_is_forecast) {
    Stage *stage = stage_open(YARD("Brrrrrr") LEGEND "knight.at = [5, 0], place = [ { enemy = dummy, at = [2, 0] } ]");
    while (strcmp(stage_terrain(stage, 4, 0), "wagon") != 0) {
        assert_int_equal(stage_forecast(stage, "wait")->damage, 0);
        stage_wait(stage, 1);
        require(stage->world->turn < 30);
    }
    assert_int_equal(stage_forecast(stage, "wait")->damage, 15);
    assert_int_equal(stage_forecast(stage, "w")->damage, 15);
    stage_wait(stage, 6);
    assert_hp(stage, "dummy", 85);
    assert_hp(stage, "knight", 85);
    for (int32_t x = 1; x <= 6; x++) assert_terrain(stage, x, 0, "rails");
}

TEST(the_lode_lets_him_by_grips_a_flyer_and_is_spent) {
    Stage *stage = stage_open(YARD("..@l.......") LEGEND "place = [ { enemy = flyer, at = [0, 0] } ]");
    stage_play(stage, "e, e, e, e, e");
    assert_at(stage, "knight", 7, 0);
    assert_at(stage, "flyer", 3, 0);
    stage_wait(stage, 4);
    assert_terrain(stage, 3, 0, "spent-lode");
    assert_true(stage_get(stage, "flyer")->physics.cell.x > 3);
}

TEST(a_sounding_stone_hurries_his_gifts_and_the_waves) {
    Stage *stage = stage_open(YARD("@O..") LEGEND "waves { every = 50, enemies = [dummy] }");
    int32_t clock = stage->world->floor.wave_clock;
    stage_play(stage, "e, wait, wait");
    assert_int_equal(creature_stat(stage->world, world_knight(stage->world), STAT_HASTE), 75);
    assert_int_equal(stage->world->floor.wave_clock, clock - 6);
}

RUN_TESTS(cmocka_unit_test(a_drift_is_slow_once_and_then_a_path_until_it_drifts_over),
          cmocka_unit_test(thin_ice_bears_him_drops_his_pursuer_and_skins_over),
          cmocka_unit_test(a_laden_tree_buries_the_horde_and_not_him),
          cmocka_unit_test(a_wagon_runs_one_way_once_and_is_forecast),
          cmocka_unit_test(the_lode_lets_him_by_grips_a_flyer_and_is_spent),
          cmocka_unit_test(a_sounding_stone_hurries_his_gifts_and_the_waves))
