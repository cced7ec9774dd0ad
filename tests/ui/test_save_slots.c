/* A save for each mode, and the runs that were replaced. */
#include "support/player.h"

#include "base/os/file.h"
#include "base/os/os.h"
#include "record/live/save_files.h"

static void start_and_wait(Player *player, GameStart start, int32_t turns) {
    Diagnostics diagnostics = {0};
    start.skip_intro = true;
    require(game_start(player->ui, start, &diagnostics));
    for (int32_t i = 0; i < turns; i++) game_play(player->ui, (Command){.type = COMMAND_WAIT});
}

static void start_seed(Player *player, uint64_t seed, int32_t turns) {
    start_and_wait(player, (GameStart){.has_seed = true, .seed = seed}, turns);
}

static const char *in_folder(Player *player, const char *name) {
    return scratch_path(
        arena_format(&player->ui->kit.scratch, "%s/%s", strrchr(player->options.user_folder, '/') + 1, name));
}

static void choose_saved_run(Player *player, const char *reached) {
    player_choose(player, "Saved runs");
    player_click(player, player_find(player, reached));
}

TEST(each_mode_keeps_its_own_run_and_continue_means_the_last_played) {
    Player *player = player_start_at_title();
    start_seed(player, 5, 2);
    player_restart(player);
    player_choose(player, "Daily run");
    player_choose(player, "Set out");
    require(player->ui->game.session);
    start_and_wait(player, (GameStart){.mode = "line"}, 1);
    player_restart(player);
    assert_sees(player, "Hold the Line: ");
    choose_saved_run(player, "turn 2");
    assert_int_equal(player_world(player)->setup.seed, 5);
    player_tap(player, "Space");
    player_restart(player);
    assert_sees(player, "Run: ");
    player_choose(player, "Saved runs");
    assert_sees(player, "Daily, 20");
    assert_false(player_sees(player, "Replaced"));
    player_quit(player);
}

TEST(confirming_twice_replaces_nothing) {
    Player *player = player_start_at_title();
    start_and_wait(player, (GameStart){.mode = "line"}, 1);
    player_restart(player);
    player_choose(player, "Hold the Line");
    assert_sees(player, "Start afresh?");
    player_tap(player, "Return");
    player_restart(player);
    assert_false(player_sees(player, "Saved runs"));
    player_choose(player, "Hold the Line");
    player_choose(player, "Start a new one");
    assert_int_equal(player_world(player)->turn, 0);
    player_quit(player);
}

TEST(a_replaced_run_changes_places_with_the_one_under_way) {
    Player *player = PLAYER_START("--seed", "5");
    player_tap(player, "Space");
    start_seed(player, 6, 2);
    start_seed(player, 7, 3);
    player_restart(player);
    choose_saved_run(player, "turn 1");
    assert_int_equal(player_world(player)->setup.seed, 5);
    player_lose(player);
    assert_int_equal(profile_count_scores(&player->ui->profile, "run"), 1);
    player_restart(player);
    assert_false(player_sees(player, "Continue"));
    player_choose(player, "Saved runs");
    assert_sees(player, "Replaced Floor 1, level 1, turn 3 Run Floor 1, level 1, turn 2 Run");
    assert_false(player_sees(player, "turn 1"));
    player_quit(player);
}

TEST(a_slot_that_another_copy_is_playing_is_not_taken_back) {
    Player *player = PLAYER_START("--seed", "5");
    start_seed(player, 6, 2);
    player_restart(player);
    OsFile lock = {0};
    require(os_file_open(&lock, in_folder(player, "saves/continue-run.bwsave.lock"), OS_OPEN_EXISTING));
    choose_saved_run(player, "turn 0");
    assert_sees(player, "Another copy of the game is playing this mode.");
    start_and_wait(player, (GameStart){.mode = "line"}, 0);
    assert_true(session_is_saved(player->ui->game.session));
    os_file_close(&lock);
    assert_int_equal(saves_status(in_folder(player, "saves/continue-run.bwsave")).summary.info.seed, 6);
    player_quit(player);
}

TEST(many_short_runs_do_not_push_out_a_long_one) {
    Player *player = player_start_at_title();
    const char *folder = player->options.user_folder, *slot = in_folder(player, "saves/continue-run.bwsave");
    start_seed(player, 5, 3);
    start_seed(player, 6, 0);
    player_restart(player);
    Buffer bytes = {0};
    require(os_read_file(slot, SIZE_MAX, &bytes));
    for (int32_t i = 0; i < SAVES_MOST_REPLACED + 2; i++) {
        assert_true(saves_vacate(folder, "run"));
        assert_true(os_replace_file(slot, bytes.data, bytes.length));
    }
    SaveStatus *saves = saves_list(&player->ui->kit.scratch, folder);
    require(arrcount(saves) == 1 + SAVES_MOST_REPLACED);
    assert_int_equal(arrlast(saves).summary.info.seed, 5);
    arrfree(saves);
    buffer_free(&bytes);
    player_quit(player);
}

static void make_old_save(Player *player, const char *slot) {
    game_close(player->ui);
    Arena arena = {0};
    SaveFiles from = save_files(&arena, saves_path(&arena, player->options.user_folder, slot));
    SaveFiles to = save_files(&arena, in_folder(player, "continue.bwsave"));
    require(save_files_move(&from, &to));
    arena_free(&arena);
}

TEST(the_single_save_of_the_release_moves_to_its_slot_or_waits_beside_it) {
    Player *player = PLAYER_START("--mode", "daily");
    screen_close_all(player->ui);
    make_old_save(player, "daily");
    player_restart(player);
    assert_sees(player, "Daily, 20");
    assert_true(os_exists(in_folder(player, "saves/continue-daily.bwsave")));
    assert_false(os_exists(in_folder(player, "continue.bwsave")));

    start_seed(player, 5, 1);
    screen_close_all(player->ui);
    make_old_save(player, "run");
    start_seed(player, 6, 2);
    player_restart(player);
    choose_saved_run(player, "turn 1");
    assert_int_equal(player_world(player)->setup.seed, 5);
    player_quit(player);
}

TEST(the_id_of_a_mode_cannot_name_another_file) {
    Arena arena = {0};
    assert_string_equal(saves_path(&arena, "home", "../Run"), "home/saves/continue-_2e_2e_2f_52un.bwsave");
    arena_free(&arena);
}

RUN_TESTS(cmocka_unit_test(each_mode_keeps_its_own_run_and_continue_means_the_last_played),
          cmocka_unit_test(confirming_twice_replaces_nothing),
          cmocka_unit_test(a_replaced_run_changes_places_with_the_one_under_way),
          cmocka_unit_test(a_slot_that_another_copy_is_playing_is_not_taken_back),
          cmocka_unit_test(many_short_runs_do_not_push_out_a_long_one),
          cmocka_unit_test(the_single_save_of_the_release_moves_to_its_slot_or_waits_beside_it),
          cmocka_unit_test(the_id_of_a_mode_cannot_name_another_file))
