/* The question before a move that would lose the game. */
#include "field.h"

/* Two biters stand east of him, and one bite is his death. A step any other way is safe. */
#define CORNERED FIELD BITER "knight { hp = 7, claws = 5 }, place = [{ enemy = biter, at = [3, 3], count = 2 }]\n"

/* One biter, and nowhere to go. */
#define WALLED_IN                                                                                                      \
    "map = [\"####\", \"#..#\", \"####\"]\n" BITER                                                                     \
    "knight { at = [1, 1], hp = 7, max-hp = 50 }, place = [{ enemy = biter, at = [2, 1] }]\n"

static const double PAUSE = 0.6;

static void assert_asked(Player *player, const char *title) {
    assert_screen(player, "last-chance");
    assert_sees(player, title);
    assert_turn(player, 0);
}

static void answer(Player *player, const char *label) {
    player_wait(player, PAUSE);
    player_choose(player, label);
}

static void assert_dead(const Player *player) {
    assert_int_equal(player_world(player)->phase, PHASE_DEAD);
}

TEST(it_asks_once_with_the_safe_answer_first) {
    Player *player = player_start_scenario(CORNERED);
    player_tap(player, "Right");
    assert_asked(player, "Strike east?");
    assert_sees(player, "A way out: Step north.");
    assert_sees(player, "−7 Biter");
    player_wait(player, PAUSE);
    player_tap(player, "Return");
    assert_screen(player, "play");
    assert_turn(player, 0);
    player_tap(player, "Right");
    answer(player, "Do it anyway");
    assert_dead(player);
    assert_turn(player, 1);
    player_quit(player);
}

TEST(cancel_works_at_once_and_a_safe_move_is_not_asked_about) {
    Player *player = player_start_scenario(CORNERED);
    player_tap(player, "Right");
    player_tap(player, "Escape");
    player_tap(player, "Left");
    assert_screen(player, "play");
    assert_knight_at(player, 1, 3);
    player_quit(player);
}

TEST(keys_that_were_meant_for_the_map_do_not_answer_it) {
    Player *player = player_start_scenario(CORNERED "place += { enemy = biter, at = [2, 4], count = 2 }");
    player_key_down("Down");
    player_wait(player, 2);
    player_key_up("Down");
    assert_asked(player, "Strike south?");
    assert_int_equal(screen_top(player->ui)->menu.selected, 0);
    player_tap(player, "Escape");

    static const char *const KEYS[] = {"Down", "Down", "Space", "Up", "Return", "Down", "Return", "Space", "Space"};
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++) {
        player_tap(player, KEYS[i]);
        player_wait(player, 0.25);
        assert_asked(player, "Strike south?");
    }
    assert_int_equal(screen_top(player->ui)->menu.selected, 0);
    player_quit(player);
}

TEST(a_double_click_does_not_answer_it) {
    Player *player = player_start_scenario(CORNERED);
    player_click_cell(player, (Cell){2, 3});
    assert_asked(player, "Wait?");
    Vec2 anyway = player_find(player, "Do it anyway");
    player_click(player, anyway);
    assert_asked(player, "Wait?");
    player_wait(player, PAUSE);
    player_click(player, anyway);
    assert_dead(player);
    player_quit(player);
}

TEST(a_walk_is_asked_about_and_goes_no_further) {
    Player *player = player_start_scenario(FIELD BITER "knight.hp = 7, place = [{ enemy = biter, at = [3, 2] }]");
    player_click_cell(player, (Cell){9, 3});
    assert_asked(player, "Step east?");
    answer(player, "Think again");
    player_wait(player, 1);
    assert_turn(player, 0);
    player_quit(player);
}

TEST(a_scoop_is_free_and_only_the_step_after_it_is_asked_about) {
    Player *player = player_start_scenario(
        FIELD BITER "knight.hp = 7, place = [{ enemy = biter, at = [4, 3] }, { crystal = 2, at = [3, 3] }]");
    assert_marked(player, 3, 3, "effects/skull -7 ");
    player_tap(player, "Right");
    assert_screen(player, "play");
    assert_int_equal(player_world(player)->knight.xp, 2);
    player_tap(player, "Right");
    assert_asked(player, "Step east?");
    player_quit(player);
}

TEST(a_scoop_that_gains_a_level_is_not_asked_about) {
    Player *player = player_start_scenario(
        FIELD BITER "mode = run, waves.every = 0, knight { hp = 1, gifts = [] }\n"
                    "place = [{ enemy = biter, at = [4, 3], hp = 99 }, { crystal = 50, at = [3, 3] }]");
    player_point(player, box_centre(ui_cell_box(player->ui, (Cell){3, 3})));
    assert_sees(player, "You would die. Scooping up the crystals gives you");
    player_click_cell(player, (Cell){3, 3});
    player_settle(player);
    assert_screen(player, "level-up");
    assert_turn(player, 0);
    player_quit(player);
}

TEST(no_to_a_leap_goes_back_to_the_landings) {
    Player *player = player_start_scenario(FIELD BITER "knight.hp = 7, place = [{ enemy = biter, at = [6, 3] }]");
    player_tap(player, "E");
    player_tap(player, "Right");
    assert_asked(player, "Leap east?");
    player_tap(player, "Escape");
    assert_screen(player, "leap");
    player_tap(player, "Right");
    answer(player, "Do it anyway");
    assert_dead(player);
    player_quit(player);
}

TEST(a_throw_is_asked_about_if_a_miss_would_kill_him) {
    Player *player = player_start_scenario(
        FIELD BITER "items.pin { name = pin, category = ammunition, thrown-damage = 5, accuracy = 50 }\n"
                    "knight { hp = 7, pack = [pin] }, place = [{ enemy = biter, at = [3, 3] }]");
    player_tap(player, "T");
    assert_sees(player, "50% to hit · kills 1 You take nothing; on a miss you die");
    player_tap(player, "Right");
    assert_asked(player, "Throw pin east?");
    assert_sees(player, "If it misses");
    player_tap(player, "Escape");
    assert_screen(player, "aim");
    player_quit(player);
}

TEST(a_zap_and_a_use_of_the_pack_are_asked_about) {
    Player *player = player_start_scenario(CORNERED "knight.pack = [short-sword, wand-of-frost]");
    player_tap(player, "Z");
    player_tap(player, "Left");
    assert_asked(player, "Zap wand of frost west?");
    player_tap(player, "Escape");
    player_tap(player, "Escape");
    player_tap(player, "I");
    player_tap(player, "3");
    assert_asked(player, "Wield short sword?");
    answer(player, "Do it anyway");
    assert_dead(player);
    player_quit(player);
}

/* One would save him and the other would not, and the screen must not tell them apart. */
TEST(an_unknown_potion_is_asked_about_whatever_it_is) {
    static const char *const POTIONS[] = {"potion-of-healing", "potion-of-fire"};
    for (int32_t i = 0; i < COUNT_OF(POTIONS); i++) {
        Buffer text = {0};
        buffer_format(&text,
                      CORNERED "knight.max-hp = 99, unidentified = true, place += { item = %s, at = [2, 3] }\n"
                               "enemies.biter.damage = 3, knight.hp = 12, commands = [pick-up]",
                      POTIONS[i]);
        Player *player = player_start_scenario(buffer_text(&text));
        player_tap(player, "I");
        player_tap(player, "1");
        assert_screen(player, "last-chance");
        assert_sees(player, "Unless it saves you");
        assert_sees(player, "You take 6 You would die. That is if the item does nothing. −6 Biter ×2");
        player_quit(player);
        buffer_free(&text);
    }
}

TEST(it_does_not_ask_when_nothing_would_save_him) {
    Player *player = player_start_scenario(WALLED_IN "knight.pack = [short-sword], enemies.biter.hp = 99");
    player_tap(player, "Space");
    assert_dead(player);
    player_quit(player);
}

TEST(a_potion_or_an_open_portal_is_a_way_out) {
    Player *player = player_start_scenario(WALLED_IN "knight.pack = [potion-of-healing], enemies.biter.hp = 99");
    player_tap(player, "Space");
    assert_asked(player, "A way out: Drink potion of healing.");
    player_quit(player);
    player = player_start_scenario(WALLED_IN
                                   "map = [\"####\", \"...#\", \"####\"], place += { portal = mill, at = [0, 1] }");
    player_tap(player, "Space");
    assert_asked(player, "A way out: Step west.");
    player_quit(player);
}

TEST(it_asks_while_he_holds_something_that_takes_no_turn) {
    Player *player = player_start_scenario(WALLED_IN "knight.pack = [bilberries], enemies.biter.hp = 99");
    player_tap(player, "Space");
    assert_asked(player, "That would be the end of you.");
    player_quit(player);
}

TEST(it_asks_before_the_hive_is_left_to_fall) {
    Player *player = player_start_scenario(
        FIELD BITER
        "knight { at = [5, 2], claws = 5 }, place = [{ hive = 7, at = [4, 3] }, { enemy = biter, at = [5, 3] }]");
    player_tap(player, "Up");
    assert_asked(player, "The hive would fall.");
    assert_marked(player, 5, 1, "effects/skull ");
    player_quit(player);
}

TEST(a_setting_turns_it_off) {
    Player *player = player_start_scenario(CORNERED);
    player_tap(player, "Escape");
    player_choose(player, "Settings");
    player_choose(player, "Ask before a fatal move");
    player_tap(player, "Escape");
    player_tap(player, "Escape");
    player_tap(player, "Right");
    assert_dead(player);
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(it_asks_once_with_the_safe_answer_first),
          cmocka_unit_test(cancel_works_at_once_and_a_safe_move_is_not_asked_about),
          cmocka_unit_test(keys_that_were_meant_for_the_map_do_not_answer_it),
          cmocka_unit_test(a_double_click_does_not_answer_it),
          cmocka_unit_test(a_walk_is_asked_about_and_goes_no_further),
          cmocka_unit_test(a_scoop_is_free_and_only_the_step_after_it_is_asked_about),
          cmocka_unit_test(a_scoop_that_gains_a_level_is_not_asked_about),
          cmocka_unit_test(no_to_a_leap_goes_back_to_the_landings),
          cmocka_unit_test(a_throw_is_asked_about_if_a_miss_would_kill_him),
          cmocka_unit_test(a_zap_and_a_use_of_the_pack_are_asked_about),
          cmocka_unit_test(an_unknown_potion_is_asked_about_whatever_it_is),
          cmocka_unit_test(it_does_not_ask_when_nothing_would_save_him),
          cmocka_unit_test(a_potion_or_an_open_portal_is_a_way_out),
          cmocka_unit_test(it_asks_while_he_holds_something_that_takes_no_turn),
          cmocka_unit_test(it_asks_before_the_hive_is_left_to_fall), cmocka_unit_test(a_setting_turns_it_off))
