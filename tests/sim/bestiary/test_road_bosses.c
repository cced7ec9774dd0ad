/* The tricks that wind the bosses of the other roads. The knight starts at [7, 7]. */
#include "boss_fight.h"

#include "sim/effects/spawn.h"

static void stand_by_the_foe(Stage *stage, Direction side, int32_t steps) {
    grid_place(stage->world, world_knight(stage->world),
               cell_ahead(stage_get(stage, "foe")->physics.cell, side, steps));
}

TEST(the_haymaker_topples_over_one_who_steps_inside_her_scythes) {
    for (int32_t steps = 1; steps <= 4; steps += 3) {
        Stage *stage = open_in_phase("the-haymaker", (Cell){9, 7}, FIRST_PHASE, "");
        duel_await_windup(stage, "great-mow");
        stand_by_the_foe(stage, DIRECTION_NORTH, steps);
        stage_wait(stage, 4);
        assert_int_equal(duel_lost_hp(stage, "knight"), 0);
        assert_int_equal(is_winded(stage), steps == 1);
    }
}

TEST(the_haymaker_is_next_winded_by_a_treant) {
    Stage *stage = open_in_phase("the-haymaker", (Cell){10, 7}, SECOND_PHASE,
                                 "enemies.the-haymaker.traits += rooted\n"
                                 "abilities { skip-back.actions = [], whistle-for-the-cart.actions = [] }\n"
                                 "place += { enemy = treant, at = [13, 7] }");
    duel_await_cast(stage, "treant-charge");
    assert_winded_soon(stage);
}

TEST(the_haymaker_loses_one_who_keeps_still) {
    Stage *stage = open_in_phase("the-haymaker", (Cell){11, 7}, THIRD_PHASE, "");
    duel_await_cast(stage, "mantis-stare");
    stage_play(stage, "wait, wait, w, w, w, w");
    assert_false(is_winded(stage));
    stage_wait(stage, 4);
    assert_winded_soon(stage);
    assert_false(duel_has_buff(stage, "knight", "watched"));
}

TEST(the_weathercock_is_winded_from_behind_and_not_from_the_side) {
    for (Direction side = DIRECTION_NORTH; side <= DIRECTION_EAST; side++) {
        Stage *stage = open_in_phase("the-weathercock", (Cell){10, 7}, FIRST_PHASE, "");
        duel_await_windup(stage, "north-wind");
        stand_by_the_foe(stage, side, 1);
        stage_wait(stage, 5);
        assert_int_equal(is_winded(stage), side == DIRECTION_EAST);
    }
}

TEST(the_weathercock_is_next_winded_by_a_treeful_of_snow) {
    Stage *stage =
        open_in_phase("the-weathercock", (Cell){9, 7}, SECOND_PHASE, "place += { terrain = laden-tree, at = [7, 6] }");
    stage_play(stage, "n");
    assert_winded_soon(stage);
}

TEST(the_weathercock_is_last_winded_by_dropping_on_ice_and_not_on_land) {
    Stage *stage = open_in_phase("the-weathercock", (Cell){11, 7}, THIRD_PHASE, "");
    duel_await_windup(stage, "plummet");
    Cell aim = stage_get(stage, "foe")->behaviour.aim.cell;
    stage_play(stage, "n, n");
    assert_true(cell_within(stage_get(stage, "foe")->physics.cell, aim, 1));
    assert_false(is_winded(stage));
    stage =
        open_in_phase("the-weathercock", (Cell){11, 7}, THIRD_PHASE, "place += { terrain = thin-ice, at = [7, 7] }");
    duel_await_windup(stage, "plummet");
    stage_play(stage, "n, n");
    assert_true(is_winded(stage));
    assert_terrain(stage, 7, 7, "icy-water");
}

TEST(big_navvy_sticks_to_the_lode_once) {
    Stage *stage = open_in_phase("big-navvy", (Cell){10, 7}, FIRST_PHASE, "place += { terrain = lode, at = [9, 7] }");
    duel_await_cast(stage, "tipped-load");
    assert_winded_soon(stage);
    assert_terrain(stage, 9, 7, "spent-lode");
}

TEST(a_sounding_stone_rings_big_navvys_bellow_back) {
    Stage *stage = open_in_phase("big-navvy", (Cell){11, 7}, SECOND_PHASE, "");
    duel_await_windup(stage, "spat-stone");
    stage_play(stage, "n, s");
    duel_await_cast(stage, "navvy-bellow");
    assert_true(is_winded(stage));
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
    stage = open_in_phase("big-navvy", (Cell){11, 7}, SECOND_PHASE, "");
    duel_await_windup(stage, "spat-stone");
    stage_play(stage, "w");
    assert_terrain(stage, 7, 7, "sounding-stone");
    duel_await_cast(stage, "navvy-bellow");
    assert_false(is_winded(stage));
    assert_true(duel_lost_hp(stage, "knight") > 0);
}

TEST(big_navvy_is_last_winded_by_a_wagon) {
    Stage *stage = open_in_phase("big-navvy", (Cell){9, 6}, THIRD_PHASE,
                                 "place += { terrain = signal, at = [7, 6] }\n"
                                 "place += { terrain = rails, at = [7, 5] }, place += { terrain = rails, at = [8, 5] "
                                 "}, place += { terrain = rails, at = [9, 5] }");
    assert_false(is_winded(stage));
    stage_play(stage, "n");
    assert_winded_soon(stage);
}

TEST(the_understudy_is_winded_by_three_blows_that_it_does_not_answer) {
    Stage *stage = open_in_phase("the-understudy", (Cell){8, 7}, FIRST_PHASE, "knight.claws = 1");
    duel_await_cast(stage, "salute");
    stage_play(stage, "e, e");
    assert_true(duel_lost_hp(stage, "knight") > 0);
    assert_false(duel_has_buff(stage, "foe", "rattled"));
    stage = open_in_phase("the-understudy", (Cell){8, 7}, FIRST_PHASE,
                          "knight.claws = 1, abilities.brass-claws.range = 0, abilities.brass-lance.range = 0");
    duel_await_cast(stage, "salute");
    stage_play(stage, "e, e, e");
    assert_winded_soon(stage);
}

TEST(the_understudy_is_next_winded_by_losing_the_race_for_crystals) {
    Stage *stage = open_in_phase("the-understudy", (Cell){13, 7}, SECOND_PHASE, "");
    duel_await_cast(stage, "dare");
    for (int32_t i = 0; i < 40; i++) spawn_crystal(stage->world, 1, (Cell){6, 7});
    stage_play(stage, "w, wait, wait");
    assert_winded_soon(stage);
}

TEST(the_understudy_nods_off_when_three_lights_are_out) {
    Stage *stage = open_in_phase(
        "the-understudy", (Cell){13, 12}, THIRD_PHASE,
        "place += { terrain = unlit-night-light, at = [6, 7] }\n"
        "place += { terrain = unlit-night-light, at = [7, 6] }, place += { terrain = unlit-night-light, at = [7, 8] }");
    stage_play(stage, "w, n, wait, wait, wait");
    assert_false(is_winded(stage));
    stage_play(stage, "s");
    assert_winded_soon(stage);
}

RUN_TESTS(cmocka_unit_test(the_haymaker_topples_over_one_who_steps_inside_her_scythes),
          cmocka_unit_test(the_haymaker_is_next_winded_by_a_treant),
          cmocka_unit_test(the_haymaker_loses_one_who_keeps_still),
          cmocka_unit_test(the_weathercock_is_winded_from_behind_and_not_from_the_side),
          cmocka_unit_test(the_weathercock_is_next_winded_by_a_treeful_of_snow),
          cmocka_unit_test(the_weathercock_is_last_winded_by_dropping_on_ice_and_not_on_land),
          cmocka_unit_test(big_navvy_sticks_to_the_lode_once),
          cmocka_unit_test(a_sounding_stone_rings_big_navvys_bellow_back),
          cmocka_unit_test(big_navvy_is_last_winded_by_a_wagon),
          cmocka_unit_test(the_understudy_is_winded_by_three_blows_that_it_does_not_answer),
          cmocka_unit_test(the_understudy_is_next_winded_by_losing_the_race_for_crystals),
          cmocka_unit_test(the_understudy_nods_off_when_three_lights_are_out))
