/* Seed entry, scores and help, by keys and mouse. */
#include "support/player.h"

#include "platform/input/labels.h"

static void type(Player *player, const char *digits) {
    for (; *digits; digits++) player_tap(player, (char[]){*digits, '\0'});
}

TEST(a_seed_is_typed_or_clicked_up_to_the_largest) {
    Player *player = player_start_at_title();
    player_choose(player, "Seeded run");
    player_tap(player, "Tab");
    assert_sees(player, "at least one digit");
    type(player, "18446744073709551616");
    assert_sees(player, "1844674407370955161 A seed can be at most");
    player_tap(player, "Backspace");
    player_tap(player, "Keypad 1");
    player_tap(player, "Keypad 4");
    player_click(player, player_find(player, "Mode"));
    player_click(player, player_find(player, "Start"));
    assert_true(player_world(player)->setup.seed == UINT64_MAX - 1);
    assert_string_equal(world_mode(player_world(player))->head.id, "line");
    player_quit(player);
}

TEST(a_seed_may_be_typed_with_spaces) {
    Player *player = player_start_at_title();
    player_choose(player, "Seeded run");
    player_tap(player, "Space");
    type(player, "12");
    player_tap(player, "Space");
    type(player, "34");
    player_tap(player, "Return");
    player_choose(player, "Set out");
    assert_int_equal(player_world(player)->setup.seed, 1234);
    player_quit(player);
}

TEST(a_group_of_the_title_leads_back_to_its_own_row) {
    Player *player = player_start_at_title();
    const Menu *menu = &screen_top(player->ui)->menu;
    assert_false(player_sees(player, "Mods"));
    player_click(player, player_find(player, "Options"));
    assert_sees(player, "Settings Mods Help Credits Back");
    player_tap(player, "Escape");
    assert_string_equal(menu_selected(menu)->label, "Options");
    player_choose(player, "Records");
    player_choose(player, "Back");
    assert_string_equal(menu_selected(menu)->label, "Records");
    player_quit(player);
}

TEST(a_daily_has_its_own_table_and_its_seed_can_be_played_again) {
    Player *player = PLAYER_START("--mode", "daily");
    uint64_t seed = player_world(player)->setup.seed;
    player_lose(player);
    player_restart(player);
    assert_int_equal(profile_count_scores(&player->ui->profile, "run"), 0);
    player_choose(player, "Scores");
    player_click(player, player_find(player, "Daily"));
    assert_sees(player, "Floor 1");
    player_tap(player, "Return");
    assert_true(player_world(player)->setup.seed == seed);
    player_quit(player);
}

TEST(a_score_names_the_ground_that_ended_it) {
    scratch_file("hot/mod.conf",
                 "terrain { grass.on-stay = [ { DealDamage: 500 } ], trail.on-stay = ${terrain.grass.on-stay} }\n"
                 "terrain { grass.name = Coals, trail.name = Coals }");
    Player *player = PLAYER_START("--mode", "run", "--seed", "1", "--mod", scratch_path("hot"));
    player_lose(player);
    player_restart(player);
    player_choose(player, "Scores");
    assert_sees(player, "Ended by: Coals");
    player_quit(player);
}

TEST(a_scenario_leaves_no_mark_on_the_profile) {
    Player *player = player_start_scenario("mode = run, map = [\"..\"], knight { at = [0, 0], hp = 1, gifts = [] }\n"
                                           "place = [ { enemy = cog-rat, at = [1, 0] } ]");
    player_lose(player);
    assert_true(!profile_count_scores(&player->ui->profile, "run") && !arrcount(player->ui->profile.met));
    player_quit(player);
}

TEST(help_opens_anywhere_and_follows_the_bindings) {
    Player *player = player_start_scenario("map = [\"..\"], knight.at = [0, 0]");
    bindings_rebind(&player->ui->settings.input.bindings, INPUT_WAIT, 0, control_named(DEVICE_KEYBOARD, "K"));
    ui_apply_settings(player->ui);
    player_tap(player, "F1");
    assert_sees(player, "[K]");
    player_tap(player, "Left");
    assert_sees(player, "Wait a turn");
    player_tap(player, "F1");
    assert_screen(player, "play");
    player_quit(player);
}

TEST(every_word_on_a_key_has_a_text) {
    Player *player = player_start_at_title();
    require(label_word(0));
    for (int32_t i = 0; label_word(i); i++) {
        const char *key = arena_format(&player->ui->kit.scratch, "key.%s", label_word(i));
        assert_string_not_equal(ui_text(&player->ui->kit, key), key);
    }
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(a_seed_is_typed_or_clicked_up_to_the_largest),
          cmocka_unit_test(a_seed_may_be_typed_with_spaces),
          cmocka_unit_test(a_group_of_the_title_leads_back_to_its_own_row),
          cmocka_unit_test(a_daily_has_its_own_table_and_its_seed_can_be_played_again),
          cmocka_unit_test(a_score_names_the_ground_that_ended_it),
          cmocka_unit_test(a_scenario_leaves_no_mark_on_the_profile),
          cmocka_unit_test(help_opens_anywhere_and_follows_the_bindings),
          cmocka_unit_test(every_word_on_a_key_has_a_text))
