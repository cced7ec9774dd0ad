/* The tags of forecasts: which are drawn, with what icon and figure, and where. */
#include "show.h"

static Show open_with_tags(const char *scenario) {
    Show show = show_open(scenario);
    show.has_tags = true;
    show_wait(&show, 0);
    return show;
}

#define assert_on_cell(show, sprite, column, row)                                                                      \
    assert_true(cell_equal(cell_under(show_place(show, sprite)), (Cell){column, row}))

TEST(a_cost_is_shown_only_where_there_is_one) {
    Show show = open_with_tags(HALL "place = [{ enemy = test-rat, at = [5, 3], count = 4 }]");
    assert_int_equal(show_count_text(&show, "-12"), 1);
    assert_int_equal(show_count(&show, "effects/heart"), 0);
    assert_on_cell(&show, "effects/pointer", 4, 3);
    show_close(&show);
}

TEST(a_strike_has_a_sword_on_its_target_and_takes_credit_for_the_kill) {
    Show show = open_with_tags(HALL "place = [{ enemy = test-rat, at = [4, 3], count = 4, hp = 1 }]");
    assert_on_cell(&show, "effects/heart", 3, 3);
    assert_on_cell(&show, "effects/sword", 4, 3);
    assert_int_equal(show_count_text(&show, "-12"), 1);
    assert_int_equal(show_count_text(&show, "-9"), 1);
    show_close(&show);
}

TEST(no_two_tags_overlap_when_he_is_surrounded) {
    Show show = open_with_tags(HALL "knight.hp = 9000, enemies.test-rat.damage = 200\n"
                                    "place = [{ enemy = test-rat, at = [4, 3] }, { enemy = test-rat, at = [2, 3] },\n"
                                    "         { enemy = test-rat, at = [3, 2] }, { enemy = test-rat, at = [3, 4] }]");
    assert_int_equal(show_count(&show, "effects/sword"), 4);
    assert_int_equal(show_count_text(&show, "-800"), 5);
    Box plates[5];
    int32_t count = 0;
    const DrawCommand *commands = show.list.commands[LAYER_MARKS];
    for (int32_t i = 2; i < arrcount(commands); i++)
        if (commands[i].kind == DRAW_TEXT && strcmp(draw_string(&show.list, &commands[i]), "800") == 0)
            plates[count++] = commands[i - 2].box.box; /* a tag is its plate, its icon and its figure */
    for (int32_t i = 0; i < count; i++)
        for (int32_t other = 0; other < i; other++) assert_true(box_is_empty(box_intersect(plates[i], plates[other])));
    show_close(&show);
}

TEST(only_a_fatal_move_has_a_skull) {
    Show show = open_with_tags(HALL "knight.hp = 12, place = [{ enemy = test-rat, at = [4, 3], count = 4, hp = 1 }]");
    assert_int_equal(show_count(&show, "effects/skull"), 1);
    assert_on_cell(&show, "effects/skull", 3, 3);
    show_close(&show);
}

TEST(a_step_that_scoops_shows_the_cost_of_the_step_that_follows) {
    Show show =
        open_with_tags(HALL "place = [{ crystal = 1, at = [4, 3] }, { enemy = test-rat, at = [5, 3], count = 4 }]");
    assert_int_equal(show_count_text(&show, "-12"), 1);
    assert_on_cell(&show, "effects/pointer", 4, 3);
    show_close(&show);
}

TEST(a_move_that_is_still_being_worked_out_does_not_look_free) {
    Show show = show_open(HALL);
    uint64_t without = show_picture(&show);
    show.overlays.tags = (MoveTags){{{.command.type = COMMAND_WAIT, .cell = {3, 3}}}, 1};
    show_wait(&show, 0);
    assert_int_not_equal(show_picture(&show), without);
    show_close(&show);
}

TEST(aiming_gives_each_cell_one_tag) {
    Show show = show_open(
        HALL "abilities.x { shape = blast, radius = 1, range = 8, actions = [{ DealDamage: 7 }] }\n"
             "items.wand-of-fire { zap = x, damage = 0 }, knight.pack = [wand-of-fire]\n"
             "place = [{ enemy = test-rat, at = [8, 3], count = 2, hp = 1 }, { enemy = test-rat, at = [8, 3] },\n"
             "         { enemy = test-rat, at = [8, 2], count = 4 }]");
    show.overlays.aim = forecast_of(stage_forecaster(show.stage), stage_command(show.stage, "zap wand-of-fire e"));
    show_wait(&show, 0);
    assert_int_equal(show_count(&show, "effects/skull"), 1);
    assert_on_cell(&show, "effects/skull", 8, 3);
    assert_int_equal(show_count_text(&show, "2"), 1);
    assert_int_equal(show_count_text(&show, "7"), 1);
    assert_on_cell(&show, "effects/heart", 8, 2);
    assert_near(show_place(&show, "effects/cursor").x, 8.5f);
    show_close(&show);
}

TEST(pointing_at_a_move_marks_only_whom_it_kills) {
    Show show =
        show_open(HALL "place = [{ enemy = test-rat, at = [4, 3], hp = 1 }, { enemy = test-rat, at = [2, 3] }]");
    Forecaster *forecaster = stage_forecaster(show.stage);
    show.overlays.pointed = forecast_of_step(forecaster, DIRECTION_EAST);
    show_wait(&show, 0);
    assert_on_cell(&show, "effects/skull", 4, 3);
    show.overlays.pointed = forecast_of_step(forecaster, DIRECTION_WEST);
    show_wait(&show, 0);
    assert_int_equal(show_count(&show, "effects/skull") + show_count(&show, "effects/heart"), 0);
    show_close(&show);
}

RUN_TESTS(cmocka_unit_test(a_cost_is_shown_only_where_there_is_one),
          cmocka_unit_test(a_strike_has_a_sword_on_its_target_and_takes_credit_for_the_kill),
          cmocka_unit_test(no_two_tags_overlap_when_he_is_surrounded), cmocka_unit_test(only_a_fatal_move_has_a_skull),
          cmocka_unit_test(a_step_that_scoops_shows_the_cost_of_the_step_that_follows),
          cmocka_unit_test(a_move_that_is_still_being_worked_out_does_not_look_free),
          cmocka_unit_test(aiming_gives_each_cell_one_tag),
          cmocka_unit_test(pointing_at_a_move_marks_only_whom_it_kills))
