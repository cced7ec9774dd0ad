/* A copy of the folder that the release wrote, opened in the real game. */
#include "support/player.h"

#include "record/live/store.h"
#include "record/replay/replay.h"

enum { SAVED_TURN = 41 };
static const uint64_t SAVED_HASH = 0x3668215ead4f41be;

static Player *start_in_a_copy(void) {
    Player *player = player_start_in_copy_of(SOURCE_DIR "/tests/release/data");
    assert_screen(player, "title"); /* no offer of the tutorial, and no complaint about a file */
    return player;
}

static void assert_replays_verify(Player *player, int32_t count) {
    Arena arena = {0};
    StoredRun *runs = store_list(&arena, player->options.user_folder);
    assert_int_equal(arrcount(runs), count);
    for (int32_t i = 0; i < count; i++) {
        Diagnostics diagnostics = {0};
        Buffer report = {0};
        Replay *replay = replay_open(runs[i].path, &diagnostics);
        require(replay);
        if (!replay_verify(replay, &report)) fail_msg("%s: %s", runs[i].path, buffer_text(&report));
        replay_close(replay);
        buffer_free(&report);
        diagnostics_free(&diagnostics);
    }
    arrfree(runs);
    arena_free(&arena);
}

TEST(the_run_continues_and_is_saved_again) {
    Player *player = start_in_a_copy();
    player_choose(player, "Continue");
    player_settle(player);
    assert_screen(player, "play");
    assert_int_equal(player_world(player)->turn, SAVED_TURN);
    assert_int_equal(world_hash(player_world(player)), SAVED_HASH);
    assert_sees(player, "57 / 100");

    player_tap(player, "Space");
    assert_int_equal(player_world(player)->turn, SAVED_TURN + 1);
    uint64_t hash = world_hash(player_world(player));
    player_restart(player);
    assert_replays_verify(player, 4); /* the release's three, and one from the turn at which it was continued */
    player_choose(player, "Continue");
    assert_int_equal(world_hash(player_world(player)), hash);
    player_quit(player);
}

TEST(the_scores_are_listed_and_a_new_one_joins_them) {
    Player *player = start_in_a_copy();
    player_choose(player, "Continue");
    player_lose(player);
    player_restart(player);
    player_choose(player, "Scores");
    assert_sees(player, "Seed 11");
    player_tap(player, "Down");
    assert_sees(player, "Seed 7");
    assert_sees(player, "Floor 1 37 1 2 Gentle");
    player_click(player, player_find(player, "Hold the Line"));
    assert_sees(player, "Seed 190687538");
    assert_sees(player, "Wave 9 204 2 5 Gentle");
    assert_true(profile_has_met(&player->ui->profile, "kettle-frog"));
    player_quit(player);
}

TEST(the_settings_hold) {
    Player *player = start_in_a_copy();
    const Settings *settings = &player->ui->settings;
    assert_string_equal(settings->difficulty, "gentle");
    assert_float_equal(settings->view.zoom, 0.95f, 0.001f);
    assert_float_equal(settings->view.speed, 1.5f, 0.001f);
    assert_float_equal(settings->volumes.music, 0.55f, 0.001f);
    assert_true(settings->view.no_flashes);

    /* K was bound in place of the up arrow. */
    const Menu *menu = &screen_top(player->ui)->menu;
    player_tap(player, "Down");
    player_tap(player, "Up");
    assert_string_not_equal(menu_selected(menu)->label, "Continue");
    player_tap(player, "K");
    assert_string_equal(menu_selected(menu)->label, "Continue");
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(the_run_continues_and_is_saved_again),
          cmocka_unit_test(the_scores_are_listed_and_a_new_one_joins_them), cmocka_unit_test(the_settings_hold))
