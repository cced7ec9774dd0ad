/* Field of view, remembered cells, dark rooms, and the items that light and reveal them. */
#include "kit.h"

#include "sim/world/sight.h"

#define TWO_DARK_ROOMS                                                                                                 \
    KIT "map = [\"############\", \"#:::::::#::#\", \"#:::::::#::#\", \"############\"], unexplored = true\n"          \
        "knight { at = [1, 1], stats.accuracy = 100 }\n"

/* One row of the map as he knows it: '*' in view, '.' remembered, ' ' unknown. */
static const char *row(Stage *stage, int32_t y) {
    const Grid *grid = &stage->world->grid;
    char *text = ARENA_NEW(&stage->arena, char, grid->width + 1);
    for (Cell cell = {0, y}; cell.x < grid->width; cell.x++)
        text[cell.x] = " .*"[grid_is(grid, cell, TILE_SEEN) + grid_is(grid, cell, TILE_VISIBLE)];
    return text;
}

TEST(lit_cells_are_seen_as_far_as_his_sight) {
    Stage *stage = stage_open(CORRIDOR "unexplored = true, knight.stats.sight = 5");
    assert_string_equal(row(stage, 1), "*******     ");
}

TEST(a_wall_hides_what_is_behind_it_and_a_thicket_does_not) {
    Stage *stage = stage_open("map = [\"....#...\"], unexplored = true, knight.at = [0, 0]\n"
                              "place = [ { obstacle = thicket, at = [2, 0] } ]");
    assert_string_equal(row(stage, 0), "*****   ");
}

TEST(in_the_dark_he_sees_only_by_his_glow_and_remembers_where_he_has_been) {
    Stage *stage = stage_open(TWO_DARK_ROOMS);
    assert_string_equal(row(stage, 1), "****        ");
    stage_play(stage, "e, e, e, e");
    assert_string_equal(row(stage, 1), "...*****    ");
}

TEST(a_lit_room_is_seen_across_a_dark_one) {
    Stage *stage = stage_open("map = [\"::::::...\"], unexplored = true, knight.at = [0, 0]");
    assert_string_equal(row(stage, 0), "***   ***");
}

TEST(sight_is_symmetric) {
    Stage *stage =
        stage_open("map = [\".#.....\", \"...#...\", \"#....#.\", \"..#....\", \"....##.\"], knight.at = [0, 0]");
    World *world = stage->world;
    enum { WIDTH = 7, CELLS = WIDTH * 5 };
    bool sees[CELLS][CELLS] = {0};
    for (int32_t from = 0; from < CELLS; from++) {
        if (grid_is(&world->grid, (Cell){from % WIDTH, from / WIDTH}, TILE_WALL)) continue;
        grid_place(world, world_knight(world), (Cell){from % WIDTH, from / WIDTH});
        sight_update(world);
        for (int32_t to = 0; to < CELLS; to++) {
            Cell cell = {to % WIDTH, to / WIDTH};
            sees[from][to] = grid_is(&world->grid, cell, TILE_VISIBLE) && !grid_is(&world->grid, cell, TILE_WALL);
            if (to < from) assert_int_equal(sees[from][to], sees[to][from]);
        }
    }
    assert_true(sees[2][6] && !sees[0][2]);
}

TEST(the_staff_of_light_lights_the_room_for_good_with_nobody_to_hit) {
    Stage *stage = stage_open(TWO_DARK_ROOMS "knight.pack = [staff-of-light]");
    stage_play(stage, "zap staff-of-light n, drop staff-of-light");
    stage_wait(stage, 50);
    assert_string_equal(row(stage, 1), "*********   ");
    assert_false(grid_is(&stage->world->grid, (Cell){9, 1}, TILE_LIT));
}

TEST(the_staff_of_light_dazzles_only_on_a_hit) {
    for (int32_t hits = 0; hits <= 1; hits++) {
        Stage *stage =
            stage_open(TWO_DARK_ROOMS "knight.pack = [staff-of-light], place = [ { enemy = dummy, at = [6, 1] } ]");
        kit_item(stage, "staff-of-light")->item.accuracy_increment = hits ? 0 : -1000;
        stage_play(stage, "zap staff-of-light e");
        assert_string_equal(row(stage, 1), "*********   ");
        assert_int_equal(entity_has_trait(stage_get(stage, "dummy"), TRAIT_CONFUSED), hits);
    }
}

TEST(a_glowcap_widens_his_glow_until_it_wears_off) {
    Stage *stage = stage_open(TWO_DARK_ROOMS "buffs.aglow { turns = 3, modify.glow = 4 }, knight.pack = [glowcap]");
    stage_play(stage, "eat glowcap");
    assert_string_equal(row(stage, 1), "********    ");
    stage_wait(stage, 2);
    assert_string_equal(row(stage, 1), "****....    ");
}

TEST(a_scroll_of_mapping_puts_other_rooms_on_the_map_but_not_in_view) {
    Stage *stage =
        stage_open(TWO_DARK_ROOMS "knight.pack = [scroll-of-mapping], commands = [\"read scroll-of-mapping\"]");
    assert_string_equal(row(stage, 1), "*********...");
}

RUN_TESTS(cmocka_unit_test(lit_cells_are_seen_as_far_as_his_sight),
          cmocka_unit_test(a_wall_hides_what_is_behind_it_and_a_thicket_does_not),
          cmocka_unit_test(in_the_dark_he_sees_only_by_his_glow_and_remembers_where_he_has_been),
          cmocka_unit_test(a_lit_room_is_seen_across_a_dark_one), cmocka_unit_test(sight_is_symmetric),
          cmocka_unit_test(the_staff_of_light_lights_the_room_for_good_with_nobody_to_hit),
          cmocka_unit_test(the_staff_of_light_dazzles_only_on_a_hit),
          cmocka_unit_test(a_glowcap_widens_his_glow_until_it_wears_off),
          cmocka_unit_test(a_scroll_of_mapping_puts_other_rooms_on_the_map_but_not_in_view))
