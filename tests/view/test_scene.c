/* What a still frame shows, and where. */
#include "show.h"

static const Vec2 SCREENS[] = {{1280, 720}, {1280, 800}, {3440, 1440}, {3840, 2160}};

TEST(clicks_hit_the_right_cell_at_every_size_and_zoom) {
    Show show = show_open(RUN);
    const float zooms[] = {VIEW_LEAST_ZOOM, 1, 1.3f, VIEW_MOST_ZOOM};
    Cell knight = world_knight(show.world)->physics.cell;
    for (int32_t i = 0; i < COUNT_OF(SCREENS) * COUNT_OF(zooms); i++) {
        show.screen = SCREENS[i / COUNT_OF(zooms)];
        float zoom = zooms[i % COUNT_OF(zooms)];
        view_set_options(show.view, (ViewOptions){.zoom = zoom});
        show_wait(&show, 0);
        assert_true(cell_equal(view_cell_at(show.view, box_centre(show_sprite(&show, "knight").box)), knight));
        for (Cell cell = {-2, -2}; cell.x < 60; cell.x++, cell.y++) {
            Box box = view_cell_box(show.view, cell);
            assert_true(box.x == floorf(box.x) && box.y == floorf(box.y) && box.width == box.height);
            assert_true(cell_equal(view_cell_at(show.view, (Vec2){box.x, box.y}), cell));
            assert_true(
                cell_equal(view_cell_at(show.view, (Vec2){box.x + box.width - 1, box.y + box.height - 1}), cell));
            assert_float_equal(show.screen.y / box.height * zoom, 13, 0.7);
        }
    }
    show_close(&show);
}

TEST(a_small_map_is_centred_and_stays_put) {
    Show show = show_open(HALL);
    show_play(&show, "e");
    show_wait(&show, 1);
    Vec2 middle = box_centre(view_cell_box(show.view, (Cell){6, 3}));
    assert_near(middle.x, 640);
    assert_near(middle.y, 360);
    show_close(&show);
}

TEST(the_camera_goes_to_a_focus_and_comes_back) {
    Show show = show_open(RUN);
    const Grid *grid = &show.world->grid;
    Box home = view_cell_box(show.view, (Cell){0});
    const Cell corners[] = {{0, 0}, {grid->width - 1, grid->height - 1}};
    for (int32_t i = 0; i < COUNT_OF(corners); i++) {
        view_focus(show.view, corners[i]);
        show_wait(&show, 2);
        assert_true(
            box_contains(box_inset(show.list.clips[0], home.width), box_centre(view_cell_box(show.view, corners[i]))));
    }
    view_follow_knight(show.view);
    show_wait(&show, 2);
    assert_near(view_cell_box(show.view, (Cell){0}).x, home.x);
    show_close(&show);
}

TEST(a_pile_shows_three_and_its_count) {
    Show show = show_open(HALL "place = [{ enemy = test-rat, at = [9, 3], count = 5 }]");
    assert_int_equal(show_count(&show, RAT), 3);
    assert_int_equal(show_count_text(&show, "5"), 1);
    show_close(&show);
}

TEST(his_own_fire_is_one_low_bed_that_gives_no_light) {
    Show show = show_open(HALL "knight { gifts = [ember-trail], at = [8, 3] }");
    int32_t lights = arrcount(show.list.lights);
    show_play(&show, "wait");
    show_wait(&show, 1);
    assert_true(show.world->role_counts[ROLE_HAZARD] > 1);
    assert_int_equal(show_count(&show, "hazards/embers"), 0);
    assert_true(show_count(&show, "ground/bed-edge") > 0);
    assert_true(show_sprite(&show, "ground/bed-edge").fade > 0.3f);
    assert_int_equal(arrcount(show.list.lights), lights);
    show_close(&show);
}

#define TWO_ROOMS                                                                                                      \
    HALL "map = [\"#########\", \"#...#...#\", \"#...#...#\", \"#...#...#\", \"#########\"]\n"                         \
         "place = [{ enemy = test-rat, at = [6, 2] }, { chest = [], at = [7, 2] }]\n"

TEST(things_are_remembered_and_enemies_are_not) {
    Show show = show_open(TWO_ROOMS);
    assert_int_equal(show_count(&show, "props/chest"), 1);
    assert_int_equal(show_count(&show, RAT), 0);
    show_close(&show);
}

TEST(nothing_shows_where_he_has_never_looked_except_to_the_debugger) {
    Show show = show_open(TWO_ROOMS "unexplored = true");
    assert_int_equal(show_count(&show, "props/chest") + show_count(&show, RAT), 0);
    show.overlays = (ViewOverlays){.see_all = true, .debug = DEBUG_PILES | DEBUG_QUADTREE | DEBUG_SIGHT | DEBUG_FLOW};
    show_wait(&show, 0);
    assert_int_equal(show_count(&show, "props/chest") + show_count(&show, RAT), 2);
    assert_int_equal(show_count_text(&show, "/5"), 1);
    show_close(&show);
}

TEST(an_unknown_item_shows_only_its_look) {
    Show show = show_open(HALL "unidentified = true, place = [{ item = potion-of-fire, at = [6, 3] }]");
    ItemFace face = item_face(show.world, defs_find(show.defs, TABLE_ITEM, "potion-of-fire"));
    assert_int_equal(show_count(&show, face.sprite), 1);
    assert_int_equal(show_count(&show, "items/potion-of-fire"), 0);
    show_close(&show);
}

TEST(near_death_the_edges_redden) {
    Show show = show_open(HALL "knight { hp = 12, max-hp = 100 }");
    assert_true(show.list.lighting.vignette.a > 50);
    show_wait(&show, 1.2f);
    assert_non_null(show_hear(&show, "heartbeat").sound);
    show_close(&show);
}

TEST(a_sound_comes_from_the_side_where_it_happened) {
    Show show = show_open(HALL "knight.at = [10, 3], place = [{ enemy = test-rat, at = [11, 3] }]");
    show_play(&show, "e");
    show_wait(&show, 0.5f);
    assert_true(show_hear(&show, "hit").pan > 0.2f);
    show_close(&show);
}

RUN_TESTS(cmocka_unit_test(clicks_hit_the_right_cell_at_every_size_and_zoom),
          cmocka_unit_test(a_small_map_is_centred_and_stays_put),
          cmocka_unit_test(the_camera_goes_to_a_focus_and_comes_back),
          cmocka_unit_test(a_pile_shows_three_and_its_count),
          cmocka_unit_test(his_own_fire_is_one_low_bed_that_gives_no_light),
          cmocka_unit_test(things_are_remembered_and_enemies_are_not),
          cmocka_unit_test(nothing_shows_where_he_has_never_looked_except_to_the_debugger),
          cmocka_unit_test(an_unknown_item_shows_only_its_look), cmocka_unit_test(near_death_the_edges_redden),
          cmocka_unit_test(a_sound_comes_from_the_side_where_it_happened))
