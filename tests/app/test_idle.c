/* The frame loop draws only what has changed, and sleeps when nothing does. */
#include <SDL.h>

#include "platform/host.h"
#include "support/desktop.h"
#include "support/player.h"

enum { PATIENCE_SECONDS = 60 };

/* Returns the seconds that passed until the loop had nothing more to draw. */
static double wait_for_rest(Player *player) {
    double start = player->now;
    /* A minimised or slow game takes its time in steps no longer than this. */
    while (player_frame(player, 0.1) < 0.1) require(player->now - start < 15);
    return player->now - start;
}

static void assert_draws_nothing_for(Player *player, int32_t seconds) {
    int64_t frames = player->app->frames_drawn;
    for (int32_t i = 0; i < 4 * seconds; i++) assert_true(player_frame(player, 0.25) >= 0.25);
    assert_int_equal(player->app->frames_drawn, frames);
}

TEST(left_alone_the_title_and_the_game_settle_and_a_press_wakes_them) {
    Player *player = player_start_at_title();
    assert_in_range(wait_for_rest(player), 9, 12);
    assert_draws_nothing_for(player, 30);
    player_choose(player, "New run");
    player_choose(player, "Set out");
    player_tap(player, "Escape");
    assert_in_range(wait_for_rest(player), 9, 12);
    assert_draws_nothing_for(player, 30);

    /* The long sleep before it must not be charged to the step's animation. */
    player_key_down("Space");
    player_key_up("Space");
    int64_t frames = player->app->frames_drawn;
    assert_true(player_frame(player, 0.25) < 0.1);
    assert_int_equal(player->app->frames_drawn, frames + 1);
    assert_int_equal(player_world(player)->turn, 1);
    player_quit(player);
}

TEST(a_toast_goes_by_itself_and_the_game_sleeps_again) {
    Player *player = player_start_scenario("map = [\"...\"], knight.at = [0, 0]");
    player_settle(player);
    toast_show(&player->ui->kit, TOAST_NEWS, "Hello.");
    player_frame(player, 0.1);
    assert_sees(player, "Hello.");
    player_wait(player, 3.5);
    assert_false(player_sees(player, "Hello."));
    wait_for_rest(player);
    assert_draws_nothing_for(player, 5);
    player_quit(player);
}

TEST(a_moving_mouse_draws_no_more_frames_than_the_screen_shows) {
    Player *player = player_start_at_title();
    int64_t frames = player->app->frames_drawn;
    for (int32_t millisecond = 0; millisecond < 1000; millisecond++) {
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = millisecond / 2, .y = 100, .xrel = 1}});
        player_frame(player, 0.001);
    }
    assert_in_range(player->app->frames_drawn - frames, 59, 61);
    player_quit(player);
}

static void await_minimised(App *app, bool minimised, double now) {
    for (double deadline = host_seconds() + PATIENCE_SECONDS; display_is_minimised(app->ui.kit.display) != minimised;
         host_sleep(0.02)) {
        require(host_seconds() < deadline);
        app_step(app, now);
    }
}

TEST(nothing_is_drawn_while_minimised) {
    desktop_start(800, 600);
    Options options = {.width = 320,
                       .height = 200,
                       .has_renderer = true,
                       .renderer = RENDERER_SOFTWARE,
                       .user_folder = scratch_path("desk")};
    Diagnostics diagnostics = {0};
    App *app = app_open(&options, &diagnostics);
    require(app);
    assert_true(DESKTOP_RUN("xdotool", "search", "--sync", "--onlyvisible", "--name", "Brasswood", "windowminimize"));
    await_minimised(app, true, 0);
    int64_t frames = app->frames_drawn;
    for (int32_t i = 1; i <= 10; i++) assert_true(app_step(app, i * PLAYER_FRAME_SECONDS) >= 0.25);
    assert_true(app->moving);
    assert_int_equal(app->frames_drawn, frames);
    assert_true(DESKTOP_RUN("xdotool", "search", "--name", "Brasswood", "windowactivate"));
    await_minimised(app, false, 1);
    assert_true(app->frames_drawn > frames);
    app_close(app);
    diagnostics_free(&diagnostics);
}

RUN_TESTS(cmocka_unit_test(left_alone_the_title_and_the_game_settle_and_a_press_wakes_them),
          cmocka_unit_test(a_toast_goes_by_itself_and_the_game_sleeps_again),
          cmocka_unit_test(a_moving_mouse_draws_no_more_frames_than_the_screen_shows),
          cmocka_unit_test(nothing_is_drawn_while_minimised))
