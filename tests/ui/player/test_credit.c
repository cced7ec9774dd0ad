/* Honest scores: looking behind the curtain, and mods that change play. */
#include "support/player.h"

#include "ui/game/credit.h"
#include "ui/game/reload.h"
#include "ui/viewer/viewer.h"

#define GIVE_UP "Look, and give up the score"

static int32_t scores_after_losing(Player *player) {
    player_lose(player);
    player_restart(player);
    return profile_count_scores(&player->ui->profile, "run");
}

static Player *start_watching_the_saved_run(void) {
    Player *player = PLAYER_START("--seed", "3");
    player_tap(player, "Space");
    viewer_watch(player->ui, session_replay_path(player->ui->game.session));
    player_settle(player);
    assert_screen(player, "viewer");
    return player;
}

static void assert_saved_run_earns(Player *player, bool earns) {
    player_restart(player);
    player_choose(player, "Continue");
    assert_int_equal(game_earns_credit(player->ui), earns);
    assert_int_equal(scores_after_losing(player), earns);
    player_quit(player);
}

TEST(the_inspector_asks_first_and_starts_on_no) {
    Player *player = PLAYER_START("--seed", "3");
    player_tap(player, "F3");
    assert_sees(player, "no score and no deeds");
    player_tap(player, "Return");
    assert_screen(player, "play");
    assert_saved_run_earns(player, true);
}

TEST(an_inspected_run_is_asked_once_and_earns_nothing_after_a_continue) {
    Player *player = PLAYER_START("--seed", "3");
    player_tap(player, "F3");
    player_choose(player, GIVE_UP);
    assert_screen(player, "inspector");
    player_tap(player, "Escape");
    player_tap(player, "F3");
    assert_screen(player, "inspector");
    assert_saved_run_earns(player, false);
}

TEST(watching_the_saved_run_costs_nothing) {
    assert_saved_run_earns(start_watching_the_saved_run(), true);
}

TEST(inspecting_seeing_all_or_taking_over_in_its_recording_costs_it_too) {
    Player *player = start_watching_the_saved_run();
    player_tap(player, "F3");
    player_choose(player, GIVE_UP);
    assert_screen(player, "inspector");
    assert_saved_run_earns(player, false);

    player = start_watching_the_saved_run();
    viewer_menu_open(player->ui);
    player_settle(player);
    player_choose(player, ui_text(&player->ui->kit, "lens.see-all"));
    assert_false(viewer_playback(player->ui)->lens.see_all);
    player_choose(player, GIVE_UP);
    assert_true(viewer_playback(player->ui)->lens.see_all);
    assert_saved_run_earns(player, false);

    player = start_watching_the_saved_run();
    viewer_offer_take_over(player->ui);
    player_tap(player, "Return");
    player_choose(player, GIVE_UP);
    assert_screen(player, "play");
    assert_false(game_earns_credit(player->ui));
    assert_saved_run_earns(player, false);
}

TEST(a_finished_run_may_be_inspected_freely) {
    Player *player = PLAYER_START("--seed", "3");
    player_lose(player);
    viewer_watch(player->ui, session_replay_path(player->ui->game.session));
    player_tap(player, "F3");
    assert_screen(player, "inspector");
    assert_int_equal(profile_count_scores(&player->ui->profile, "run"), 1);
    player_quit(player);
}

TEST(a_look_in_another_copy_of_the_game_counts) {
    Player *player = PLAYER_START("--seed", "3");
    Profile other = {.path = player->ui->profile.path};
    assert_true(profile_mark_run(&other, session_info(player->ui->game.session)->id, RUN_INSPECTED));
    profile_free(&other);
    assert_int_equal(scores_after_losing(player), 0);
    player_quit(player);
}

static bool is_modded(const Player *player) {
    return profile_run_is(&player->ui->profile, session_info(player->ui->game.session)->id, RUN_MODDED);
}

TEST(only_a_mod_that_changes_play_marks_a_run_even_from_its_middle) {
    scratch_file("skin/mod.conf", "mod.name = Skin, text.ui.title.name = Messingwald, text.ui.extra = More\n"
                                  "enemies.cog-rat { name = Ratte, colour = \"#123456\", sprite = knight }");
    Player *player = PLAYER_START("--seed", "3", "--mod", scratch_path("skin"));
    assert_false(is_modded(player));
    scratch_file("skin/mod.conf", "enemies.cog-rat.xp = 77");
    assert_true(reload_content(player->ui));
    assert_true(is_modded(player));
    assert_int_equal(scores_after_losing(player), 1);
    player_choose(player, "Scores");
    assert_sees(player, ", mods");
    player_quit(player);

    const char *cuckoo = SOURCE_DIR "/assets/mods/cuckoo";
    player = PLAYER_START("--seed", "3", "--mod", cuckoo);
    assert_true(is_modded(player));
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(the_inspector_asks_first_and_starts_on_no),
          cmocka_unit_test(an_inspected_run_is_asked_once_and_earns_nothing_after_a_continue),
          cmocka_unit_test(watching_the_saved_run_costs_nothing),
          cmocka_unit_test(inspecting_seeing_all_or_taking_over_in_its_recording_costs_it_too),
          cmocka_unit_test(a_finished_run_may_be_inspected_freely),
          cmocka_unit_test(a_look_in_another_copy_of_the_game_counts),
          cmocka_unit_test(only_a_mod_that_changes_play_marks_a_run_even_from_its_middle))
