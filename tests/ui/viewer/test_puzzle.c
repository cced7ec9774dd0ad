/* "Could you have lived?" */
#include "recordings.h"

#include "record/live/store.h"
#include "record/search/escape.h"

/* He stands while a brute walks up and fells him on turn 5. */
#define BRUTE "enemies.brute { hp = 500, damage = 10 }, commands = [wait, wait, wait, wait, wait], knight.hp = 20\n"
#define OPEN_ROAD BRUTE "map = [\"................\"], knight.at = [4, 0], place = [{ enemy = brute, at = [0, 0] }]\n"
#define DEAD_END BRUTE "map = [\".....\"], knight.at = [4, 0], place = [{ enemy = brute, at = [0, 0] }]\n"

/* Returns how many turns back it lies, or 0, and sets `first` to its first command. */
static int32_t find_way_out(const char *scenario, Command *first) {
    Diagnostics diagnostics = {0};
    Replay *replay = replay_open(recording_of_scenario("death.bwreplay", scenario), &diagnostics);
    require(replay && replay_summary(replay)->progress.phase == PHASE_DEAD);
    Escape *escape = escape_start(replay);
    while (escape_step(escape)) {
    }
    const WayOut *way = escape_way_out(escape);
    int32_t turns_back = way->commands ? way->turns_back : 0;
    if (way->commands) *first = way->commands[0];
    escape_free(escape);
    replay_close(replay);
    return turns_back;
}

TEST(the_search_counts_steps_items_leaps_and_portals) {
    Command first = {0};
    assert_int_equal(find_way_out(DEAD_END, &first), 0);
    assert_int_equal(find_way_out(OPEN_ROAD, &first), 1);
    assert_int_equal(first.direction, DIRECTION_EAST);
    assert_int_equal(
        find_way_out(
            DEAD_END
            "items.stone { category = ammunition, thrown-damage = 500, accuracy = 100 }, knight.pack = [stone]",
            &first),
        1);
    assert_int_equal(first.type, COMMAND_THROW);
    assert_true(find_way_out(
        DEAD_END
        "map = [\".........\"], knight { at = [8, 0], abilities = [leap] }, place = [{ enemy = brute, at = [4, 0] }]",
        &first));
    assert_int_equal(first.type, COMMAND_CAST);
    assert_int_equal(find_way_out(DEAD_END "map = [\"......\"], place += { portal = mill, at = [5, 0] }", &first), 1);
}

TEST(it_goes_back_as_far_as_it_must) {
    Command first = {0};
    /* Each step east that he took made the dead end shorter. */
    assert_int_equal(find_way_out("enemies.brute { hp = 500, damage = 50 }, knight { at = [3, 0], hp = 20 }\n"
                                  "map = [\"......\", \"###.##\", \"###.##\", \"###.##\", \"###.##\", \"###.##\", "
                                  "\"###.##\", \"###.##\", \"###.##\"]\n"
                                  "place = [{ enemy = brute, at = [0, 0] }], commands = [e, e, wait, wait, wait]",
                                  &first),
                     4);
    assert_int_equal(first.direction, DIRECTION_WEST);
}

static Player *ask_after(const char *scenario) {
    Player *player = player_start_scenario(scenario);
    player_settle(player);
    player_choose(player, "Could you have lived?");
    player_wait(player, 1);
    return player;
}

TEST(a_puzzle_can_be_failed_solved_and_shown_and_costs_one_recording) {
    Player *player = ask_after(OPEN_ROAD);
    player->ui->settings.ask_before_death = false;
    assert_sees(player, "a way out one turn before the end");
    player_choose(player, "Try it");
    assert_sees(player, "Live for 4 more turns");
    assert_true(session_info(player->ui->game.session)->unscored);
    assert_false(session_is_saved(player->ui->game.session));
    by_pad(player, INPUT_LEFT);
    by_pad(player, INPUT_WAIT);
    player_settle(player);
    assert_sees(player, "Not that way");

    player_choose(player, "Try again");
    for (int32_t i = 0; i < 4; i++) by_pad(player, INPUT_RIGHT);
    player_settle(player);
    assert_sees(player, "You could have lived");

    player_choose(player, "Show the answer");
    assert_sees(player, "move 1 of 4 Leap east");
    for (int32_t i = 0; i < 4; i++) player_tap(player, "Return");
    player_settle(player);
    assert_sees(player, "That was a way out");
    StoredRun *runs = store_list(&player->ui->kit.scratch, player->ui->library.user_folder);
    assert_int_equal(arrcount(runs), 2);
    arrfree(runs);
    leave(player);
}

TEST(with_no_way_out_it_says_so_and_goes_back) {
    Player *player = ask_after(DEAD_END);
    assert_sees(player, "No way out was found in the last 5 turns.");
    player_choose(player, "Back");
    assert_screen(player, "end");
    leave(player);
}

RUN_TESTS(cmocka_unit_test(the_search_counts_steps_items_leaps_and_portals),
          cmocka_unit_test(it_goes_back_as_far_as_it_must),
          cmocka_unit_test(a_puzzle_can_be_failed_solved_and_shown_and_costs_one_recording),
          cmocka_unit_test(with_no_way_out_it_says_so_and_goes_back))
