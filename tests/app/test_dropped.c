/* Replays and mods that are dropped on the window. */
#include <SDL.h>

#include "platform/host.h"
#include "support/player.h"

/* sdl2-compat loses the path of a drop that is pushed, so there the event is given to the interface itself. */
static void drop(Player *player, const char *path) {
    if (host_is_on_sdl3())
        ui_handle(player->ui, (InputEvent){.kind = INPUT_DROPPED, .path = path});
    else
        SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): whoever takes the event frees its path. */
    player_frame(player, PLAYER_FRAME_SECONDS);
}

TEST(a_replay_opens_in_the_viewer_and_the_run_stays_under_continue) {
    Player *player = PLAYER_START("--seed", "1");
    player_tap(player, "Space");
    drop(player, SOURCE_DIR "/tests/replays/v1-victory.bwreplay");
    assert_screen(player, "viewer");
    player_restart(player);
    player_choose(player, "Continue");
    assert_int_equal(player_world(player)->turn, 1);
    player_quit(player);
}

TEST(anything_else_gets_a_word_and_leaves_the_run_alone) {
    Player *player = PLAYER_START("--seed", "1");
    drop(player, scratch_file("shopping.txt", "honey"));
    assert_sees(player, "neither a replay nor a mod");
    drop(player, scratch_file("torn.bwreplay", "honey"));
    assert_sees(player, "cannot read it");
    assert_screen(player, "play");
    player_quit(player);
}

TEST(a_mod_from_elsewhere_is_on_until_the_game_closes) {
    const char *file = scratch_file("forêt/mod.conf", "text.ui.title.motto = \"Mind the cogs.\"");
    const char *const paths[] = {file, scratch_path("forêt")};
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        Player *player = player_start_at_title();
        drop(player, paths[i]);
        assert_sees(player, "Mind the cogs.");
        player_restart(player);
        assert_false(player_sees(player, "Mind the cogs."));
        player_quit(player);
    }
}

TEST(a_mod_from_the_mods_folder_is_switched_on_for_good) {
    scratch_file("home/mods/cogs/mod.conf", "text.ui.title.motto = \"Mind the cogs.\"");
    Player *player = player_start_in_copy_of(scratch_path("home"));
    Arena arena = {0};
    drop(player, arena_format(&arena, "%s/mods/cogs", player->options.user_folder));
    assert_screen(player, "mods");
    player_restart(player);
    assert_sees(player, "Mind the cogs.");
    player_quit(player);
    arena_free(&arena);
}

TEST(a_broken_mod_shows_its_error_and_stays_off) {
    Player *player = player_start_at_title();
    drop(player, scratch_file("broken/mod.conf", "enemies.cog-rat.hp = lots"));
    assert_screen(player, "notice");
    assert_sees(player, "mod.conf:1:");
    assert_int_equal(arrcount(player->ui->library.mods), 0);
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(a_replay_opens_in_the_viewer_and_the_run_stays_under_continue),
          cmocka_unit_test(anything_else_gets_a_word_and_leaves_the_run_alone),
          cmocka_unit_test(a_mod_from_elsewhere_is_on_until_the_game_closes),
          cmocka_unit_test(a_mod_from_the_mods_folder_is_switched_on_for_good),
          cmocka_unit_test(a_broken_mod_shows_its_error_and_stays_off))
