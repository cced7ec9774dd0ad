/* What the ground does by itself, and that it is foretold. */
#include "yard.h"

static const GroundMark *mark_at(Stage *stage, const char *command, int32_t x) {
    const Forecast *forecast = stage_forecast(stage, command);
    for (int32_t i = 0; i < arrcount(forecast->ground); i++)
        if (forecast->ground[i].cell.x == x) return &forecast->ground[i];
    return NULL;
}

TEST(fire_spreads_a_cell_a_turn_and_is_marked_a_turn_ahead) {
    Stage *stage = stage_open(YARD("@mmmm.m") "commands = [\"cast fire e\"]");
    for (int32_t x = 2; x <= 4; x++) {
        assert_terrain(stage, x, 0, "meadow");
        const GroundMark *mark = mark_at(stage, "wait", x);
        require(mark && mark->is_harmful && !mark->by_knight);
        assert_null(mark_at(stage, "wait", x + 1));
        stage_wait(stage, 1);
        assert_terrain(stage, x, 0, "flames");
    }
    assert_terrain(stage, 1, 0, "ash");
    stage_wait(stage, 5);
    assert_terrain(stage, 4, 0, "ash");
    assert_terrain(stage, 6, 0, "meadow");
    assert_int_equal(arrcount(stage->world->ground.cells), 0);
}

TEST(a_whole_slick_is_marked_before_the_fire_reaches_it) {
    Stage *stage = stage_open(YARD("@mooo"));
    require(mark_at(stage, "cast fire e", 1) && mark_at(stage, "cast fire e", 1)->by_knight);
    stage_play(stage, "cast fire e");
    for (int32_t x = 2; x <= 4; x++) assert_non_null(mark_at(stage, "wait", x));
}

TEST(a_fire_that_has_spread_burns_the_knight_as_foretold) {
    Stage *stage = stage_open(YARD("mm") "knight { at = [0, 0], hp = 6 }, commands = [\"cast fire e\"]");
    const Forecast *forecast = stage_forecast(stage, "wait");
    assert_true(forecast->fatal);
    assert_int_equal(forecast->sources[0].terrain, stage_ref(stage, TABLE_TERRAIN, "flames"));
    stage_wait(stage, 1);
    assert_string_equal(cause_head(stage->defs, stage->world->knight.killer)->id, "flames");
}

TEST(fire_melts_the_ice_beside_it_but_does_not_boil_the_water) {
    Stage *stage = stage_open(YARD("@.~Fi") "legend.i = null, legend.i { terrain = ice, under = shallows }");
    stage_wait(stage, 2);
    assert_terrain(stage, 2, 0, "shallows");
    assert_terrain(stage, 4, 0, "shallows");
}

TEST(a_burning_enemy_carries_the_fire) {
    Stage *stage =
        stage_open(YARD("@...mm..F.") "place = [ { enemy = walker, at = [9, 0] } ]\nbuffs.burning.turns = 9\n"
                                      "terrain.flames.on-stay = [ { ApplyBuff: burning } ]");
    stage_wait(stage, 4);
    assert_terrain(stage, 5, 0, "flames");
}

TEST(steam_hides_what_is_behind_it_until_it_thins) {
    Stage *stage = stage_open(YARD("@~...") "place = [ { enemy = dummy, name = a, at = [4, 0], asleep = true } ]\n"
                                            "commands = [\"cast fire e\"]");
    assert_false(grid_is(&stage->world->grid, (Cell){3, 0}, TILE_VISIBLE));
    stage_wait(stage, 2);
    assert_false(entity_has(stage_get(stage, "a"), ENTITY_AWAKE));
    stage_wait(stage, 1);
    assert_terrain(stage, 1, 0, "mist");
    assert_true(grid_is(&stage->world->grid, (Cell){3, 0}, TILE_VISIBLE));
    assert_true(entity_has(stage_get(stage, "a"), ENTITY_AWAKE));
}

TEST(a_belt_carries_a_queue_as_one_and_keeps_each_piles_order) {
    Stage *stage = stage_open(
        YARD("eeeee.") "knight.at = [0, 0]\n"
                       "place = [ { enemy = dummy, name = a, at = [1, 0] }, { enemy = dummy, name = b, at = [1, 0] }\n"
                       "  { enemy = walker, name = c, at = [2, 0], script = [wait] }, { enemy = flyer, name = d, at = "
                       "[4, 0], script = [wait] } ]");
    stage_wait(stage, 1);
    assert_at(stage, "knight", 0, 0);
    stage_wait(stage, 1);
    assert_at(stage, "knight", 1, 0);
    assert_at(stage, "b", 2, 0);
    assert_at(stage, "c", 3, 0);
    assert_at(stage, "d", 4, 0);
    assert_ptr_equal(world_first_enemy(stage->world, (Cell){2, 0}), stage_get(stage, "a"));
}

TEST(the_knight_can_walk_against_a_belt) {
    Stage *stage = stage_open(YARD(".eeee@"));
    stage_play(stage, "w, w, w, w, w, w, w, w, w");
    assert_at(stage, "knight", 0, 0);
}

TEST(a_full_circle_of_belts_ends) {
    Stage *stage =
        stage_open(YARD_KIT "map = [\"eS.\", \"NW@\"], legend { S = belt-south, W = belt-west, N = belt-north }\n"
                            "enemies.dummy.max-stacking = 1\n"
                            "place = [ { enemy = dummy, name = a, at = [0, 0] }, { enemy = dummy, at = [1, 0] }\n"
                            "  { enemy = dummy, at = [0, 1] }, { enemy = dummy, at = [1, 1] } ]");
    stage_wait(stage, 2);
    assert_at(stage, "a", 0, 0);
}

TEST(a_thicket_does_not_grow_back_where_it_would_shut_a_way) {
    Stage *stage = stage_open(YARD("@t.") "commands = [\"cast trample e\"]");
    stage_wait(stage, 120);
    assert_terrain(stage, 1, 0, "stumps");
    assert_int_equal(stage->world->role_counts[ROLE_OBSTACLE], 0);
}

TEST(no_wall_rises_where_it_would_shut_a_way_or_bury_anything) {
    Stage *stage =
        stage_open(YARD_KIT "map = [\"...#...\", \".@.....\", \"...#...\"]\n"
                            "abilities.wall { shape = piercing-line, actions = [ { ChangeGround: cracked-wall } ] }\n"
                            "place = [ { crystal = 1, at = [6, 1] } ], commands = [\"cast wall e\"]");
    for (int32_t x = 2; x <= 4; x++) assert_terrain(stage, x, 1, "grass");
    assert_terrain(stage, 5, 1, "cracked-wall");
    assert_terrain(stage, 6, 1, "grass");
}

RUN_TESTS(cmocka_unit_test(fire_spreads_a_cell_a_turn_and_is_marked_a_turn_ahead),
          cmocka_unit_test(a_whole_slick_is_marked_before_the_fire_reaches_it),
          cmocka_unit_test(a_fire_that_has_spread_burns_the_knight_as_foretold),
          cmocka_unit_test(fire_melts_the_ice_beside_it_but_does_not_boil_the_water),
          cmocka_unit_test(a_burning_enemy_carries_the_fire),
          cmocka_unit_test(steam_hides_what_is_behind_it_until_it_thins),
          cmocka_unit_test(a_belt_carries_a_queue_as_one_and_keeps_each_piles_order),
          cmocka_unit_test(the_knight_can_walk_against_a_belt), cmocka_unit_test(a_full_circle_of_belts_ends),
          cmocka_unit_test(a_thicket_does_not_grow_back_where_it_would_shut_a_way),
          cmocka_unit_test(no_wall_rises_where_it_would_shut_a_way_or_bury_anything))
