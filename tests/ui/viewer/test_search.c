/* Getting about in a replay: search, going to a turn, and the inspector's jumps. */
#include "recordings.h"

#include "record/search/hunt.h"
#include "support/stage.h"

/* The rat bites for 5 on each of turns 5 to 10. */
static const char *recording_of_bites(void) {
    return recording_of_scenario("bites.bwreplay",
                                 CORRIDOR "knight.hp = 60, enemies.test-rat { hp = 99, damage = 5 }\n"
                                          "place = [{ enemy = test-rat, at = [6, 1] }]\n"
                                          "commands = [wait, wait, wait, wait, wait, wait, wait, wait, wait, wait]");
}

static void pick(Player *player, const char *term, const char *word) {
    player_choose(player, term);
    player_choose(player, word);
}

TEST(a_search_lists_its_matches_and_the_page_keys_go_through_them) {
    Player *player = watch(recording_of_bites(), 0);
    by_pad(player, INPUT_SEARCH);
    player_wait(player, 0.2);
    pick(player, "Event", "damaged");
    pick(player, "By", "test-rat");
    player_wait(player, 0.2);
    assert_sees(player, "6 matches");
    pick(player, "With a number", "after");
    player_choose(player, "That is");
    by_pad(player, INPUT_RIGHT);
    player_choose(player, "Value");
    player_tap(player, "4");
    player_tap(player, "0");
    by_pad(player, INPUT_CONFIRM);
    player_wait(player, 0.2);
    assert_sees(player, "3 matches");
    click_text(player, "after=40");
    assert_sees(player, "Match 1 of 3");
    by_pad(player, INPUT_PREVIOUS_PAGE);
    assert_int_equal(watched_position(player), 8);
    by_pad(player, INPUT_NEXT_PAGE);
    assert_int_equal(watched_position(player), 9);

    by_pad(player, INPUT_SEARCH);
    player_choose(player, "Clear the search");
    by_pad(player, INPUT_CANCEL);
    by_pad(player, INPUT_PREVIOUS_PAGE);
    assert_int_equal(watched_position(player), 0);
    leave(player);
}

TEST(a_turn_is_typed_or_dialled_and_kept_in_range) {
    Player *player = watch(recording_of_bites(), 0);
    player_tap(player, "G");
    player_tap(player, "7");
    player_tap(player, "Return");
    assert_sees(player, "Turn 7 of 10");
    by_pad(player, INPUT_CANCEL);
    player_choose(player, "Go to a turn");
    by_pad(player, INPUT_DOWN);
    by_pad(player, INPUT_CONFIRM);
    assert_sees(player, "Turn 6 of 10");
    player_tap(player, "G");
    player_tap(player, "9");
    player_tap(player, "9");
    player_tap(player, "Return");
    assert_sees(player, "Turn 10 of 10");
    leave(player);
}

static void jump(Player *player, const char *row) {
    by_pad(player, INPUT_SEARCH);
    player_choose(player, row);
    player_wait(player, 0.2);
    assert_screen(player, "inspector");
}

TEST(the_inspector_jumps_to_an_event_and_to_the_last_change_of_a_field) {
    Player *player = watch(recording_of_bites(), 1);
    by_pad(player, INPUT_ALTERNATE);
    jump(player, "To its last event");
    assert_sees(player, "There is none before this.");
    jump(player, "To its next event");
    assert_int_equal(watched_position(player), 5);
    for (int32_t i = 0; i < 3; i++) by_pad(player, INPUT_NEXT_PAGE);
    by_pad(player, INPUT_ALTERNATE);
    by_pad(player, INPUT_ALTERNATE);
    jump(player, "hp");
    assert_int_equal(watched_position(player), 8);
    jump(player, "hp");
    assert_row(player, "hp", "50 → 45");
    by_pad(player, INPUT_RIGHT);
    jump(player, "at");
    assert_int_equal(watched_position(player), 4);
    leave(player);
}

TEST(the_inspector_says_why_an_enemy_did_nothing) {
    Player *player = watch(
        recording_of_scenario(
            "still.bwreplay",
            "map = [\"...\"], knight { at = [1, 0], pack = [wand-of-frost] }, enemies.slug { hp = 500, speed = 50 }\n"
            "place = [{ enemy = slug, at = [2, 0] }, { enemy = slug, at = [0, 0] }], commands = [\"zap wand-of-frost "
            "e\", wait, wait]"),
        3);
    by_key(player, INPUT_ALTERNATE);
    by_key(player, INPUT_RIGHT);
    assert_sees(player, "It is frozen");
    by_key(player, INPUT_LEFT);
    by_key(player, INPUT_LEFT);
    assert_sees(player, "speed 50: not its turn");
    leave(player);
}

static bool is_turn(void *turn, const World *world) {
    return world->turn == *(const int32_t *)turn;
}

TEST(a_hunt_misses_no_step_between_its_stretches) {
    Buffer text = {0};
    buffer_add_text(&text, CORRIDOR "commands = [");
    for (int32_t i = 0; i < 300; i++) buffer_add_text(&text, "wait\n");
    buffer_add_text(&text, "]");
    Diagnostics diagnostics = {0};
    Replay *replay = replay_open(recording_of_scenario("long.bwreplay", text.data), &diagnostics);
    require(replay);
    int32_t turns[] = {1, 44, 45, 172, 173, 300};
    for (int32_t i = 0; i < 2 * COUNT_OF(turns); i++) {
        Hunt hunt;
        hunt_start(&hunt, replay, i % 2 ? 1 : 300, i % 2 ? 1 : -1, is_turn, &turns[i / 2]);
        while (!hunt.is_done) hunt_step(&hunt);
        assert_int_equal(hunt.found, turns[i / 2]);
        hunt_free(&hunt);
    }
    replay_close(replay);
    buffer_free(&text);
}

RUN_TESTS(cmocka_unit_test(a_search_lists_its_matches_and_the_page_keys_go_through_them),
          cmocka_unit_test(a_turn_is_typed_or_dialled_and_kept_in_range),
          cmocka_unit_test(the_inspector_jumps_to_an_event_and_to_the_last_change_of_a_field),
          cmocka_unit_test(the_inspector_says_why_an_enemy_did_nothing),
          cmocka_unit_test(a_hunt_misses_no_step_between_its_stretches))
