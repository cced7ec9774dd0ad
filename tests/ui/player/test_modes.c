/* A mod's mode is started, scored and seeded like the game's own. */
#include "support/player.h"

#define SIEGE "modes.siege = ${modes.line} { name = Siege, description = \"No quarter.\", intro = null, hive-hp = 1 }\n"

/* With no game open, and the mod given on the command line. */
static Player *start_with_mod(const char *text) {
    scratch_file("mod/mod.conf", text);
    Player *player = PLAYER_START("--mod", scratch_path("mod"));
    assert_screen(player, "welcome");
    player_tap(player, "Escape");
    return player;
}

static const char *mode_in_play(const Player *player) {
    return world_mode(player_world(player))->head.id;
}

TEST(the_title_lists_the_modes_that_have_floors) {
    Player *player = start_with_mod(SIEGE "text.ui.title { run = Sally, about.run = \"Out we go.\" }");
    assert_sees(player, "Sally Hold the Line Siege Daily run More to play");
    assert_sees(player, "Out we go.");
    assert_false(player_sees(player, "Scenario"));
    player_point(player, player_find(player, "Siege"));
    assert_sees(player, "No quarter.");
    player_tap(player, "Return");
    assert_string_equal(mode_in_play(player), "siege");
    player_quit(player);
}

TEST(a_mode_has_its_own_scores_and_they_can_be_played_again) {
    Player *player = start_with_mod(SIEGE);
    player_choose(player, "Siege");
    uint64_t seed = player_world(player)->setup.seed;
    player_lose(player);
    player_settle(player);
    player_wait(player, 2);
    assert_sees(player, "The best!");
    player_restart(player);
    assert_int_equal(profile_count_scores(&player->ui->profile, "siege"), 1);
    assert_int_equal(arrcount(player->ui->profile.scores), 1);
    player_choose(player, "Scores");
    assert_sees(player, "Runs Hold the Line Siege Daily");
    player_click(player, player_find(player, "Siege"));
    assert_sees(player, "Wave");
    player_tap(player, "Return");
    assert_string_equal(mode_in_play(player), "siege");
    assert_true(player_world(player)->setup.seed == seed);
    player_quit(player);
}

TEST(a_mode_can_be_seeded_beside_a_saved_run) {
    Player *player = start_with_mod(SIEGE);
    player_choose(player, "New run");
    player_choose(player, "Set out");
    player_restart(player);
    player_choose(player, "Seeded run");
    player_tap(player, "7");
    player_click(player, player_find(player, "Mode: Run"));
    player_click(player, player_find(player, "Mode: Hold the Line"));
    assert_sees(player, "Mode: Siege");
    player_click(player, player_find(player, "Start"));
    assert_string_equal(mode_in_play(player), "siege");
    assert_true(player_world(player)->setup.seed == 7);
    player_quit(player);
}

TEST(an_unlisted_mode_starts_only_by_its_flag_and_then_has_scores) {
    Player *player = start_with_mod(SIEGE "modes.siege.unlisted = true");
    assert_false(player_sees(player, "Siege"));
    player_choose(player, "Scores");
    assert_false(player_sees(player, "Siege"));
    player_quit(player);

    player = PLAYER_START("--mod", scratch_path("mod"), "--mode", "siege");
    assert_string_equal(mode_in_play(player), "siege");
    player_lose(player);
    player_restart(player);
    player_choose(player, "Scores");
    assert_sees(player, "Siege");
    player_quit(player);
}

TEST(the_id_of_a_mode_may_be_a_word_that_the_title_uses) {
    Player *player = start_with_mod("modes.help = ${modes.run} { name = Rescue }, modes.daily = ${modes.line}");
    assert_sees(player, "New run Hold the Line Rescue Daily run");
    player_quit(player);
}

TEST(the_last_of_many_tables_can_be_reached) {
    Player *player = start_with_mod("modes { a = ${modes.run} { name = Alder }, b = ${modes.run} { name = Birch }\n"
                                    "c = ${modes.run} { name = Cedar }, d = ${modes.run} { name = Damson }\n"
                                    "e = ${modes.run} { name = Elm } }");
    player_choose(player, "Scores");
    assert_false(player_sees(player, "Elm"));
    player_tap(player, "Left");
    assert_sees(player, "Damson Elm Daily");
    player_quit(player);
}

TEST(the_menus_work_with_no_mode_listed) {
    Player *player = start_with_mod("modes { run.unlisted = true, line.unlisted = true }");
    assert_false(player_sees(player, "Daily run"));
    player_choose(player, "More to play");
    assert_false(player_sees(player, "Seeded run"));
    player_choose(player, "Scores");
    player_tap(player, "Right");
    assert_sees(player, "Nothing here yet");
    player_quit(player);
}

TEST(an_unknown_mode_is_refused_with_the_known_ones) {
    scratch_file("mod/mod.conf", SIEGE);
    Options options = {.headless = true, .user_folder = scratch_path("user"), .starts_game = true};
    arrput(options.mods, scratch_path("mod"));
    options.start.mode = "tutorial";
    Diagnostics diagnostics = {0};
    assert_null(app_open(&options, &diagnostics));
    require(arrcount(diagnostics.items) == 1);
    assert_string_equal(diagnostics.items[0].message, "--mode takes run, line, siege or daily, not 'tutorial'");
    diagnostics_free(&diagnostics);
    options_free(&options);
}

RUN_TESTS(cmocka_unit_test(the_title_lists_the_modes_that_have_floors),
          cmocka_unit_test(a_mode_has_its_own_scores_and_they_can_be_played_again),
          cmocka_unit_test(a_mode_can_be_seeded_beside_a_saved_run),
          cmocka_unit_test(an_unlisted_mode_starts_only_by_its_flag_and_then_has_scores),
          cmocka_unit_test(the_id_of_a_mode_may_be_a_word_that_the_title_uses),
          cmocka_unit_test(the_last_of_many_tables_can_be_reached),
          cmocka_unit_test(the_menus_work_with_no_mode_listed),
          cmocka_unit_test(an_unknown_mode_is_refused_with_the_known_ones))
