/* What a still frame shows, and where. */
#include "stage.h"

static const Vec2 SCREENS[] = {{1280, 720}, {1280, 800}, {3440, 1440}, {3840, 2160}};

TEST(clicks_hit_the_right_cell_at_every_size_and_zoom) {
    Stage stage = stage_open(NULL);
    const float zooms[] = {VIEW_LEAST_ZOOM, 1, 1.3f, VIEW_MOST_ZOOM};
    Cell knight = world_knight(stage.world)->physics.cell;
    for (int32_t i = 0; i < COUNT_OF(SCREENS) * COUNT_OF(zooms); i++) {
        stage.screen = SCREENS[i / COUNT_OF(zooms)];
        float zoom = zooms[i % COUNT_OF(zooms)];
        view_set_options(stage.view, (ViewOptions){.zoom = zoom});
        stage_wait(&stage, 0);
        assert_true(cell_equal(view_cell_at(stage.view, box_centre(stage_sprite(&stage, "knight").box)), knight));
        for (Cell cell = {-2, -2}; cell.x < 60; cell.x++, cell.y++) {
            Box box = view_cell_box(stage.view, cell);
            assert_true(box.x == floorf(box.x) && box.y == floorf(box.y) && box.width == box.height);
            assert_true(cell_equal(view_cell_at(stage.view, (Vec2){box.x, box.y}), cell));
            assert_true(
                cell_equal(view_cell_at(stage.view, (Vec2){box.x + box.width - 1, box.y + box.height - 1}), cell));
            assert_float_equal(stage.screen.y / box.height * zoom, 13, 0.7);
        }
    }
    stage_close(&stage);
}

TEST(a_small_map_is_centred_and_stays_put) {
    Stage stage = stage_open(ROOM);
    stage_play(&stage, "e");
    stage_wait(&stage, 1);
    Vec2 middle = box_centre(view_cell_box(stage.view, (Cell){6, 3}));
    assert_near(middle.x, 640);
    assert_near(middle.y, 360);
    stage_close(&stage);
}

TEST(the_camera_goes_to_a_focus_and_comes_back) {
    Stage stage = stage_open(NULL);
    const Grid *grid = &stage.world->grid;
    Box home = view_cell_box(stage.view, (Cell){0});
    const Cell corners[] = {{0, 0}, {grid->width - 1, grid->height - 1}};
    for (int32_t i = 0; i < COUNT_OF(corners); i++) {
        view_focus(stage.view, corners[i]);
        stage_wait(&stage, 2);
        assert_true(box_contains(box_inset(stage.list.clips[0], home.width),
                                 box_centre(view_cell_box(stage.view, corners[i]))));
    }
    view_follow_knight(stage.view);
    stage_wait(&stage, 2);
    assert_near(view_cell_box(stage.view, (Cell){0}).x, home.x);
    stage_close(&stage);
}

TEST(a_pile_shows_three_and_its_count) {
    Stage stage = stage_open(ROOM "place = [{ enemy = test-rat, at = [9, 3], count = 5 }]");
    assert_int_equal(stage_count(&stage, RAT), 3);
    assert_int_equal(stage_count_text(&stage, "5"), 1);
    stage_close(&stage);
}

#define TWO_ROOMS                                                                                                      \
    ROOM "map = [\"#########\", \"#...#...#\", \"#...#...#\", \"#...#...#\", \"#########\"]\n"                         \
         "place = [{ enemy = test-rat, at = [6, 2] }, { chest = [], at = [7, 2] }]\n"

TEST(things_are_remembered_and_enemies_are_not) {
    Stage stage = stage_open(TWO_ROOMS);
    assert_int_equal(stage_count(&stage, "props/chest"), 1);
    assert_int_equal(stage_count(&stage, RAT), 0);
    stage_close(&stage);
}

TEST(nothing_shows_where_he_has_never_looked_except_to_the_debugger) {
    Stage stage = stage_open(TWO_ROOMS "unexplored = true");
    assert_int_equal(stage_count(&stage, "props/chest") + stage_count(&stage, RAT), 0);
    stage.overlays = (ViewOverlays){.see_all = true, .debug = DEBUG_PILES | DEBUG_QUADTREE | DEBUG_SIGHT | DEBUG_FLOW};
    stage_wait(&stage, 0);
    assert_int_equal(stage_count(&stage, "props/chest") + stage_count(&stage, RAT), 2);
    assert_int_equal(stage_count_text(&stage, "/5"), 1);
    stage_close(&stage);
}

TEST(an_unknown_item_shows_only_its_look) {
    Stage stage = stage_open(ROOM "unidentified = true, place = [{ item = potion-of-fire, at = [6, 3] }]");
    ItemFace face = item_face(stage.world, defs_find(stage.defs, TABLE_ITEM, "potion-of-fire"));
    assert_int_equal(stage_count(&stage, face.sprite), 1);
    assert_int_equal(stage_count(&stage, "items/potion-of-fire"), 0);
    stage_close(&stage);
}

TEST(expected_damage_is_shown_only_where_there_is_some) {
    Stage stage = stage_open(ROOM "place = [{ enemy = test-rat, at = [5, 3], count = 4 }]");
    assert_int_equal(stage_count_text(&stage, "12"), 1);
    assert_int_equal(stage_count(&stage, "effects/heart"), 1);
    assert_true(cell_equal(cell_under(stage_place(&stage, "effects/heart")), (Cell){4, 3}));
    stage.overlays.no_hints = true;
    stage_wait(&stage, 0);
    assert_int_equal(stage_count_text(&stage, "12"), 0);
    stage_close(&stage);
}

TEST(near_death_the_edges_redden_and_a_deadly_step_has_a_skull) {
    Stage stage =
        stage_open(ROOM "knight { hp = 12, max-hp = 100 }, place = [{ enemy = test-rat, at = [5, 3], count = 4 }]");
    assert_int_equal(stage_count(&stage, "effects/skull"), 1);
    assert_true(stage.list.lighting.vignette.a > 64);
    stage_wait(&stage, 1.2f);
    assert_non_null(stage_hear(&stage, "heartbeat").sound);
    stage_close(&stage);
}

TEST(aiming_marks_who_would_die) {
    Stage stage = stage_open(ROOM "items.test-dart { category = ammunition, damage = 10 }\n"
                                  "knight.pack = [test-dart], place = [{ enemy = test-rat, at = [8, 3] }]");
    Preview preview = {0};
    Ref dart = defs_find(stage.defs, TABLE_ITEM, "test-dart");
    flight_preview(stage.world, (Command){.type = COMMAND_THROW, .direction = DIRECTION_EAST, .item = dart}, &preview);
    stage.overlays.aim = &preview;
    stage_wait(&stage, 0);
    assert_true(cell_equal(cell_under(stage_place(&stage, "effects/skull")), (Cell){8, 3}));
    assert_near(stage_place(&stage, "effects/cursor").x, 8.5f);
    flight_preview_free(&preview);
    stage_close(&stage);
}

TEST(a_sound_comes_from_the_side_where_it_happened) {
    Stage stage = stage_open(ROOM "knight.at = [10, 3], place = [{ enemy = test-rat, at = [11, 3] }]");
    stage_play(&stage, "e");
    stage_wait(&stage, 0.5f);
    assert_true(stage_hear(&stage, "hit").pan > 0.2f);
    stage_close(&stage);
}

RUN_TESTS(cmocka_unit_test(clicks_hit_the_right_cell_at_every_size_and_zoom),
          cmocka_unit_test(a_small_map_is_centred_and_stays_put),
          cmocka_unit_test(the_camera_goes_to_a_focus_and_comes_back),
          cmocka_unit_test(a_pile_shows_three_and_its_count),
          cmocka_unit_test(things_are_remembered_and_enemies_are_not),
          cmocka_unit_test(nothing_shows_where_he_has_never_looked_except_to_the_debugger),
          cmocka_unit_test(an_unknown_item_shows_only_its_look),
          cmocka_unit_test(expected_damage_is_shown_only_where_there_is_some),
          cmocka_unit_test(near_death_the_edges_redden_and_a_deadly_step_has_a_skull),
          cmocka_unit_test(aiming_marks_who_would_die), cmocka_unit_test(a_sound_comes_from_the_side_where_it_happened))
