/* How the ground is drawn, how its changes are shown and heard, and what is marked a turn ahead. */
#include "base/os/os.h"
#include "show.h"
#include "view/state.h"

#define LEGEND                                                                                                         \
    HALL "legend { f = flames, m = meadow, i = ice, p = pit, w = shallows, F = flour, b = belt-south\n"                \
         "         g = portcullis, l = lever, c = cracked-wall, z = brazier, s = steam }\n"                            \
         "abilities.spark { shape = line, range = 1, element = shock, actions = [{ DealDamage: 1 }] }\n"               \
         "abilities.shove { shape = line, range = 1, element = force, actions = [{ Push: 1 }] }\n"

/* The hall, with these cells east of the knight, from [4, 3] to [11, 3]. */
#define ROW(cells)                                                                                                     \
    LEGEND "map = [\"#############\", \"#...........#\", \"#...........#\", \"#..." cells "#\",\n"                     \
           "       \"#...........#\", \"#...........#\", \"#############\"]\n"

/* How many sprites whose ids begin so are drawn; with a cell, only those whose middle is on it. */
static int32_t count_like(const Show *show, const char *start, const Cell *cell) {
    int32_t count = 0;
    for (int32_t layer = 0; layer < LAYER_UI; layer++) {
        for (int32_t i = 0; i < arrcount(show->list.commands[layer]); i++) {
            const DrawCommand *command = &show->list.commands[layer][i];
            if (command->kind != DRAW_SPRITE || strncmp(draw_string(&show->list, command), start, strlen(start)) != 0)
                continue;
            count += !cell || cell_equal(view_cell_at(show->view, box_centre(command->sprite.box)), *cell);
        }
    }
    return count;
}

static bool is_lit(const Show *show, Cell cell) {
    for (int32_t i = 0; i < arrcount(show->list.lights); i++)
        if (cell_equal(view_cell_at(show->view, show->list.lights[i].centre), cell)) return true;
    return false;
}

TEST(a_cover_is_drawn_over_what_lies_under_it) {
    Show show =
        show_open(HALL "place = [{ terrain = rubble, under = boards, at = [6, 3] }, { terrain = gate, at = [8, 3] }]");
    assert_int_equal(count_like(&show, "terrain/boards-", &(Cell){6, 3}), 1);
    assert_int_equal(count_like(&show, "terrain/rubble-", &(Cell){6, 3}), 1);
    assert_int_equal(count_like(&show, "terrain/grass-", &(Cell){8, 3}), 1);
    assert_int_equal(count_like(&show, "terrain/gate-", &(Cell){8, 3}), 1);
    show_close(&show);
}

TEST(a_pool_has_corners_only_at_its_ends) {
    Show show = show_open(ROW("..iiii.."));
    assert_int_equal(show_count(&show, "ground/pool-corner"), 4);
    assert_int_equal(show_count(&show, "ground/pool-edge"), 6);
    assert_int_equal(count_like(&show, "ground/cliff", NULL), 0);
    show_close(&show);
}

TEST(different_pools_keep_apart_and_a_pit_shows_its_far_side) {
    Show show = show_open(ROW("..iipp.."));
    assert_int_equal(show_count(&show, "ground/pool-corner"), 8);
    assert_int_equal(count_like(&show, "ground/cliff", NULL), 3);
    show_close(&show);
}

TEST(every_sprite_of_every_terrain_exists) {
    Show show = show_open(HALL);
    for (Ref ref = 1; ref <= defs_count(show.defs, TABLE_TERRAIN); ref++) {
        const Cell cells[] = {{6, 2}, {7, 2}, {6, 3}};
        for (int32_t i = 0; i < COUNT_OF(cells); i++) ground_set(show.world, cells[i], (GroundChange){.terrain = ref});
        show_wait(&show, 0);
        for (int32_t i = 0; i < arrcount(show.list.commands[LAYER_WORLD]); i++) {
            const DrawCommand *command = &show.list.commands[LAYER_WORLD][i];
            if (command->kind != DRAW_SPRITE) continue;
            Buffer path = {0};
            buffer_format(&path, SOURCE_DIR "/assets/sprites/%s.svg", draw_string(&show.list, command));
            if (!os_file_stamp(buffer_text(&path))) fail_msg("%s is missing", buffer_text(&path));
            buffer_free(&path);
        }
    }
    show_close(&show);
}

TEST(fire_is_marked_where_it_will_spread_and_then_spreads_there) {
    Show show = show_open(ROW("..mfmm.."));
    show.has_tags = true;
    show_wait(&show, 0);
    assert_int_equal(count_like(&show, "elements/fire", &(Cell){6, 3}), 1);
    assert_int_equal(count_like(&show, "elements/fire", &(Cell){8, 3}), 1);
    assert_true(is_lit(&show, (Cell){7, 3}));
    show_play(&show, "wait");
    assert_int_equal(count_like(&show, "terrain/flames", &(Cell){8, 3}), 0);
    show_wait(&show, 1);
    assert_true(count_like(&show, "ground/tongue", &(Cell){8, 3}) > 0);
    assert_int_equal(show_count(&show, "ground/bed-corner"), 4);
    assert_non_null(show_hear(&show, "kindle").sound);
    assert_int_equal(count_like(&show, "elements/fire", &(Cell){9, 3}), 1);
    show_close(&show);
}

TEST(an_aim_marks_all_that_it_would_set_off) {
    Show show = show_open(ROW("wwwww..."));
    show.overlays.aim = forecast_of(stage_forecaster(show.stage), stage_command(show.stage, "cast spark e"));
    show_wait(&show, 0);
    assert_int_equal(show_count(&show, "elements/shock"), 5);
    show_close(&show);
}

TEST(an_ending_is_marked_only_near_the_knight) {
    Show show = show_open(ROW("f......f") "terrain.flames.lasts = 1");
    show.has_tags = true;
    show_wait(&show, 0);
    assert_int_equal(show_count(&show, "effects/hourglass"), 1);
    assert_int_equal(count_like(&show, "effects/hourglass", &(Cell){4, 3}), 1);
    show_close(&show);
}

TEST(a_belt_moves_its_way_and_is_marked_on_just_the_turns_that_it_carries) {
    for (int32_t waits = 0; waits < 2; waits++) {
        Show show = show_open(ROW("..b.....") "place = [{ enemy = test-rat, at = [6, 3], script = [wait, wait] }]");
        show.has_tags = true;
        float before = show_place(&show, "terrain/belt-flow").y;
        show_wait(&show, 0.2f);
        assert_true(show_place(&show, "terrain/belt-flow").y > before);
        assert_near(show_sprite(&show, "terrain/belt-flow").rotation, QUARTER_TURN);
        if (waits) show_play(&show, "wait");
        show_wait(&show, 1);
        bool is_marked = show_count(&show, "effects/chevron") > 0;
        show_play(&show, "wait");
        assert_int_equal(is_marked, grid_holds(&show.world->grid, (Cell){6, 4}, ROLE_ENEMY));
        assert_int_equal(is_marked, waits);
        show_close(&show);
    }
}

TEST(a_shock_runs_along_a_pool_and_hurts_as_it_arrives) {
    Show show = show_open(ROW("wwwwwwww") "place = [{ enemy = test-rat, at = [11, 3] }]");
    show_play(&show, "cast spark e");
    double last = -1, hurt = -1;
    for (int32_t i = 0; i < arrcount(show.view->queue.beats); i++) {
        const Beat *beat = &show.view->queue.beats[i];
        if (beat->event.type == EVENT_DAMAGED) hurt = beat->at;
        if (beat->event.type != EVENT_GROUND_REACTED) continue;
        assert_true(beat->at > last);
        last = beat->at;
    }
    assert_true(last > 0.2 && hurt == last);
    show_wait(&show, 1);
    assert_non_null(show_hear(&show, "lightning").sound);
    show_close(&show);
}

TEST(flour_hangs_until_the_explosion_reaches_it) {
    Show show = show_open(ROW("FFFFFFFF"));
    show_play(&show, "cast spark e");
    show_wait(&show, 0.12f);
    assert_true(count_like(&show, "effects/puff", &(Cell){4, 3}) > 0);
    assert_int_equal(count_like(&show, "terrain/flames", &(Cell){11, 3}), 0);
    assert_int_equal(count_like(&show, "terrain/flour", &(Cell){11, 3}), 1);
    assert_non_null(show_hear(&show, "explosion").sound);
    show_wait(&show, 1);
    assert_int_equal(count_like(&show, "ground/cloud", NULL), 0);
    show_close(&show);
}

TEST(a_portcullis_lifts_and_a_wall_breaks) {
    Show show = show_open(ROW("l..g...."));
    float shut = show_place(&show, "terrain/portcullis-1").y;
    show_play(&show, "e");
    show_wait(&show, 0.2f);
    assert_true(show_place(&show, "terrain/portcullis-1").y < shut - 0.2f);
    assert_non_null(show_hear(&show, "gate-lift").sound);
    show_wait(&show, 1);
    assert_int_equal(show_count(&show, "terrain/portcullis-1"), 0);
    show_close(&show);

    show = show_open(ROW(".c......"));
    show_play(&show, "cast shove e");
    show_wait(&show, 0.2f);
    assert_true(show_sprite(&show, "terrain/cracked-wall-1").dissolve > 0);
    assert_true(show_count(&show, "effects/shard") > 0);
    assert_non_null(show_hear(&show, "crumble").sound);
    show_close(&show);
}

TEST(a_slide_passes_over_the_ice) {
    Show show = show_open(ROW("iiiiii.."));
    show_play(&show, "e");
    show_wait(&show, 0.3f);
    assert_in_range((int32_t)show_place(&show, "knight").x, 5, 8);
    assert_non_null(show_hear(&show, "skid").sound);
    show_wait(&show, 1);
    assert_near(show_place(&show, "knight").x, 10.5f);
    show_close(&show);
}

TEST(a_rat_reaches_the_pit_before_it_falls_in) {
    Show show = show_open(ROW(".p......") "place = [{ enemy = test-rat, at = [4, 3] }]");
    show_play(&show, "cast shove e");
    show_wait(&show, 0.08f);
    assert_true(show_sprite(&show, RAT).grow.x > -0.2f && show_place(&show, RAT).x < 5.5f);
    show_wait(&show, 0.4f);
    assert_true(show_sprite(&show, RAT).grow.x < -0.4f);
    assert_near(show_place(&show, RAT).x, 5.5f);
    assert_int_equal(show_count(&show, "effects/shard"), 0);
    assert_non_null(show_hear(&show, "plummet").sound);
    show_close(&show);
}

TEST(the_knight_is_thrown_clear_of_a_pit_through_the_air) {
    Show show = show_open(ROW("iip....."));
    show_play(&show, "e");
    float highest = show_place(&show, "knight").y;
    for (int32_t frame = 0; frame < 60; frame++) {
        show_wait(&show, FRAME);
        highest = float_min(highest, show_place(&show, "knight").y);
    }
    assert_true(highest < 2.8f);
    assert_near(show_place(&show, "knight").x, 5.5f);
    show_close(&show);
}

TEST(a_new_material_gets_its_look_light_and_sound_from_content) {
    Show show = show_open(
        HALL "terrain.lava { look = pool, colour = \"#d8501e\", sprite = terrain/flames, gives-off = bubbles\n"
             "               light { colour = \"#ff7b2e\", radius = 2 }, spray = embers, step-sound = fire }\n"
             "place = [{ terrain = lava, at = [4, 3] }]");
    assert_int_equal(show_sprite(&show, "ground/pool-corner").tint.r, 0xd8);
    assert_true(is_lit(&show, (Cell){4, 3}));
    show_play(&show, "e");
    show_wait(&show, 0.3f);
    assert_true(show_count(&show, "effects/ember") > 0);
    assert_non_null(show_hear(&show, "fire").sound);
    show_close(&show);
}

TEST(the_ground_moves_and_then_comes_to_rest) {
    Show show = show_open(ROW(".fm.s.bz"));
    show_play(&show, "wait");
    show_wait(&show, 2);
    uint64_t picture = show_picture(&show);
    show_wait(&show, 0.3f);
    assert_true(show_picture(&show) != picture);
    show_wait(&show, in_seconds(show.defs->motion.rest_ms));
    assert_false(view_is_moving(show.view));
    picture = show_picture(&show);
    show_wait(&show, 0.3f);
    assert_true(show_picture(&show) == picture);
    show_close(&show);
}

TEST(with_animation_off_the_ground_changes_at_once_and_still_burns) {
    Show show = show_open(ROW("FFFFFFFF"));
    view_set_options(show.view, (ViewOptions){.instant = true, .reduced_motion = true});
    show_play(&show, "cast spark e");
    assert_int_equal(count_like(&show, "terrain/flames", NULL), 8);
    assert_true(count_like(&show, "ground/tongue", NULL) >= 8);
    assert_int_equal(count_like(&show, "ground/cloud", NULL) + show_count(&show, "effects/ember"), 0);
    show_close(&show);
}

RUN_TESTS(cmocka_unit_test(a_cover_is_drawn_over_what_lies_under_it),
          cmocka_unit_test(a_pool_has_corners_only_at_its_ends),
          cmocka_unit_test(different_pools_keep_apart_and_a_pit_shows_its_far_side),
          cmocka_unit_test(every_sprite_of_every_terrain_exists),
          cmocka_unit_test(fire_is_marked_where_it_will_spread_and_then_spreads_there),
          cmocka_unit_test(an_aim_marks_all_that_it_would_set_off),
          cmocka_unit_test(an_ending_is_marked_only_near_the_knight),
          cmocka_unit_test(a_belt_moves_its_way_and_is_marked_on_just_the_turns_that_it_carries),
          cmocka_unit_test(a_shock_runs_along_a_pool_and_hurts_as_it_arrives),
          cmocka_unit_test(flour_hangs_until_the_explosion_reaches_it),
          cmocka_unit_test(a_portcullis_lifts_and_a_wall_breaks), cmocka_unit_test(a_slide_passes_over_the_ice),
          cmocka_unit_test(a_rat_reaches_the_pit_before_it_falls_in),
          cmocka_unit_test(the_knight_is_thrown_clear_of_a_pit_through_the_air),
          cmocka_unit_test(a_new_material_gets_its_look_light_and_sound_from_content),
          cmocka_unit_test(the_ground_moves_and_then_comes_to_rest),
          cmocka_unit_test(with_animation_off_the_ground_changes_at_once_and_still_burns))
