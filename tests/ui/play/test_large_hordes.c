/* A horde so large that its tags take several frames. Work is counted, not timed, so these are exact. */
#include "field.h"

enum { MOST_FRAMES = 60 };

/* With so many thousand motes that do nothing, at the far end of the field. */
static Player *start_among(int32_t thousands, const char *more) {
    Buffer text = {0};
    buffer_format(&text,
                  FIELD BITER
                  "enemies.mote { hp = 1, max-stacking = 1000, sprite = enemies/cog-rat, behaviour = [Wait] }\n%s\n",
                  more);
    for (int32_t i = 0; i < thousands; i++)
        buffer_format(&text, "place += { enemy = mote, count = 1000, at = [%d, %d] }\n", 18 - i / 5, 1 + i % 5);
    Player *player = player_start_scenario(buffer_text(&text));
    player->ui->settings.view.instant = player->ui->settings.view.reduced_motion = true;
    buffer_free(&text);
    return player;
}

static bool is_behind(const Player *player) {
    return forecaster_is_behind(player->ui->game.hud.situation.forecaster);
}

/* Returns how many frames it took. Each must come of itself, with no input. */
static int32_t wait_for_forecasts(Player *player) {
    int32_t frames = 0;
    for (; is_behind(player); frames++) {
        assert_true(frames < MOST_FRAMES);
        int64_t drawn = player->app->frames_drawn;
        double sleep = player_frame(player, PLAYER_FRAME_SECONDS);
        assert_int_equal(player->app->frames_drawn, drawn + 1);
        if (is_behind(player)) assert_true(sleep < 0.1);
    }
    return frames;
}

TEST(a_thousand_enemies_have_all_their_tags_in_the_frame_of_the_press) {
    Player *player = start_among(1, "");
    player_tap(player, "Right");
    assert_false(is_behind(player));
    player_tap(player, "X");
    assert_false(is_behind(player));
    player_quit(player);
}

TEST(a_press_does_not_wait_for_the_tags_which_come_by_themselves) {
    Player *player = start_among(40, "place = [{ enemy = biter, at = [5, 3] }]");
    player_tap(player, "Right");
    assert_turn(player, 1);
    assert_true(is_behind(player));
    assert_false(player_sees(player, "(−7)"));
    assert_true(wait_for_forecasts(player) > 1);
    assert_sees(player, "(−7)");
    assert_marked(player, 3, 3, "effects/heart -7 ");
    player_quit(player);
}

TEST(a_hold_and_a_walk_wait_for_each_forecast_and_still_stop_short_of_harm) {
    for (int32_t walks = 0; walks < 2; walks++) {
        Player *player =
            start_among(30, "enemies.biter.behaviour = [Strike], place = [{ enemy = biter, at = [6, 2] }]");
        if (walks)
            player_click_cell(player, (Cell){9, 3});
        else
            player_key_down("Right");
        for (int32_t frame = 0; frame < 25; frame++) player_frame(player, 0.06);
        player_key_up("Right");
        assert_knight_at(player, 5, 3);
        assert_hp(player, 100);
        player_quit(player);
    }
}

TEST(a_fatal_move_is_asked_about_once_its_tag_is_there) {
    Player *player = start_among(40, "knight.hp = 7, place = [{ enemy = biter, at = [3, 3] }]");
    wait_for_forecasts(player);
    player_tap(player, "Space");
    assert_screen(player, "last-chance");
    player_quit(player);
}

TEST(among_ten_thousand_a_press_that_comes_before_any_frame_is_still_asked_about) {
    Player *player =
        start_among(10, "knight { hp = 7, claws = 1 }, place = [{ enemy = biter, at = [5, 3], count = 2 }]");
    player_key_down("Right");
    player_key_up("Right");
    player_tap(player, "Right");
    assert_screen(player, "last-chance");
    player_quit(player);
}

TEST(the_pack_and_the_aim_fill_in_by_themselves) {
    Player *player = start_among(40, "knight.pack = [dart], place = [{ enemy = biter, at = [2, 1] }]");
    player_tap(player, "T");
    player_point(player, box_centre(ui_cell_box(player->ui, (Cell){2, 1})));
    assert_sees(player, "Working it out");
    wait_for_forecasts(player);
    assert_sees(player, "to hit");
    player_tap(player, "Escape");
    player_tap(player, "I");
    wait_for_forecasts(player);
    assert_sees(player, "Best throw: 100% to hit · kills 1");
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(a_thousand_enemies_have_all_their_tags_in_the_frame_of_the_press),
          cmocka_unit_test(a_press_does_not_wait_for_the_tags_which_come_by_themselves),
          cmocka_unit_test(a_hold_and_a_walk_wait_for_each_forecast_and_still_stop_short_of_harm),
          cmocka_unit_test(a_fatal_move_is_asked_about_once_its_tag_is_there),
          cmocka_unit_test(among_ten_thousand_a_press_that_comes_before_any_frame_is_still_asked_about),
          cmocka_unit_test(the_pack_and_the_aim_fill_in_by_themselves))
