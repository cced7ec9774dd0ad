#include "recordings.h"

#include "sim/state/schema.h"
#include "support/stage.h"
#include "ui/game/reload.h"

/* Two rats share a cell, with a wall to their north and a thicket to their east. */
#define RATS                                                                                                           \
    CORRIDOR "buffs.test-itch { turns = 9 }\n"                                                                         \
             "enemies.test-rat { hp = 20, damage = 1, max-stacking = 2, on-spawn = [{ ApplyBuff: test-itch, "          \
             "collision: self }]\n"                                                                                    \
             "  behaviour = [{ Selector: [{ Sequence: [{ HpBelow: 50 }, Flee] }, Chase] }] }\n"                        \
             "place = [{ enemy = test-rat, at = [4, 1], name = first }\n"                                              \
             "  { enemy = test-rat, at = [4, 1], name = second }]\n"
#define CHASE RATS "commands = [wait, n, wait, \"cast light-attack e\"]\n"

static void look_at_the_pile(Player *player, Press *press) {
    press(player, INPUT_INSPECTOR);
    assert_screen(player, "inspector");
    assert_sees(player, "knight at");
    press(player, INPUT_RIGHT);
    assert_sees(player, "the cell at");
    press(player, INPUT_RIGHT);
    assert_sees(player, "first at");
    assert_sees(player, "1 of 3");
    assert_sees(player, "Selector › Chase");
    press(player, INPUT_CONFIRM);
    assert_sees(player, "second at");

    press(player, INPUT_ALTERNATE);
    assert_row(player, "HpBelow 50", "failed");
    assert_row(player, "Flee", "");
    assert_row(player, "Chase", "acted");

    press(player, INPUT_ALTERNATE);
    assert_row(player, "hp", "20");
    for (int32_t i = 0; i < 3 && !player_sees(player, "buff: test-itch"); i++) press(player, INPUT_LAST);
    assert_sees(player, "buff: test-itch");
    press(player, INPUT_CANCEL);
}

TEST(keys_and_pad_each_pick_from_a_pile_and_read_its_pages) {
    Press *const DEVICES[] = {by_key, by_pad};
    for (int32_t i = 0; i < COUNT_OF(DEVICES); i++) {
        Player *player = watch(recording_of_scenario("chase.bwreplay", CHASE), 1);
        look_at_the_pile(player, DEVICES[i]);
        assert_screen(player, "viewer");
        leave(player);
    }
}

TEST(it_opens_in_live_play_and_changes_nothing) {
    Player *player = player_start_scenario(RATS "commands = [wait]\n");
    const World *world = game_world(&player->ui->game);
    uint64_t hash = world_hash(world);
    look_at_the_pile(player, by_pad);
    assert_screen(player, "play");

    by_key(player, INPUT_PAUSE);
    click_text(player, "Inspector");
    by_key(player, INPUT_NEXT_PAGE);
    assert_sees(player, "first at");
    by_key(player, INPUT_PREVIOUS_PAGE);
    by_key(player, INPUT_PREVIOUS_PAGE);
    assert_sees(player, "second at");
    by_key(player, INPUT_INSPECTOR);
    assert_screen(player, "play");
    assert_int_equal(world_hash(world), hash);
    leave(player);
}

TEST(the_mouse_picks_a_cell_goes_through_its_pile_and_turns_pages) {
    Player *player = watch(recording_of_scenario("chase.bwreplay", CHASE), 1);
    const Cell pile = {3, 1};
    player_click_cell(player, pile);
    assert_sees(player, "first at");
    player_click_cell(player, pile);
    assert_sees(player, "second at");
    click_text(player, "Next in pile");
    click_text(player, "State");
    assert_row(player, "enemies", "2");
    assert_row(player, "wall", "no");
    click_text(player, "World");
    assert_row(player, "enemy", "2");
    click_text(player, "Close");
    assert_screen(player, "viewer");
    leave(player);
}

TEST(it_shows_each_rule_asked_and_the_one_that_refused) {
    Player *player = watch(recording_of_scenario("chase.bwreplay", CHASE), 1);
    by_key(player, INPUT_INSPECTOR);
    by_key(player, INPUT_NEXT_PAGE);
    assert_row(player, "phase", "allows");
    assert_row(player, "wall", "refuses");
    assert_row(player, "north", "wall");
    assert_row(player, "east", "allowed");
    leave(player);
}

TEST(it_follows_an_entity_through_time_and_shows_what_changed) {
    Player *player = watch(recording_of_scenario("chase.bwreplay", CHASE), 0);
    player_click_cell(player, (Cell){4, 1});
    click_text(player, "State");
    by_key(player, INPUT_NEXT_PAGE);
    assert_row(player, "at", "[4, 1] → [3, 1]");
    assert_row(player, "hp", "20");
    for (int32_t i = 0; i < 3; i++) by_key(player, INPUT_NEXT_PAGE);
    assert_row(player, "hp", "20 → 5");
    by_key(player, INPUT_PREVIOUS_PAGE);
    assert_row(player, "hp", "5 → 20");
    leave(player);
}

TEST(a_long_tree_scrolls_to_what_acted_and_shows_which_condition_failed) {
#define NEVER "{ when = [{ Within: 99 }, { HpBelow: 1 }, { Within: 98 }], do = Flee }, "
    const char *scenario =
        CORRIDOR "enemies.test-owl { hp = 9, behaviour = [" NEVER NEVER NEVER NEVER NEVER "{ KeepDistance: 7 }] }\n"
                 "place = [{ enemy = test-owl, at = [2, 1] }]\ncommands = [wait]\n";
    Player *player = watch(recording_of_scenario("owl.bwreplay", scenario), 1);
    player_click_cell(player, (Cell){3, 1});
    assert_sees(player, "KeepDistance 7");
    click_text(player, "Mind");
    assert_row(player, "Within 99", "passed");
    assert_row(player, "HpBelow 1", "failed");
    assert_row(player, "Within 98", "");
    assert_sees(player, "acted");
    by_key(player, INPUT_FIRST);
    assert_false(player_sees(player, "acted"));
    leave(player);
}

TEST(what_died_in_this_turn_can_still_be_picked) {
    const char *scenario =
        CORRIDOR "enemies.test-gnat.hp = 1\nplace = [{ enemy = test-gnat, at = [2, 1], name = gnat }]\n"
                 "commands = [\"cast light-attack e\"]\n";
    Player *player = watch(recording_of_scenario("swat.bwreplay", scenario), 1);
    by_key(player, INPUT_INSPECTOR);
    by_key(player, INPUT_RIGHT);
    assert_sees(player, "gnat at");
    assert_sees(player, "died");
    click_text(player, "State");
    assert_sees(player, "It died in this turn.");
    leave(player);
}

TEST(each_overlay_shows_in_turn_with_its_legend) {
    static const char *const NAMES[] = {"Flow field", "Piles", "Sight", "Quadtree"};
    static const uint32_t BITS[] = {DEBUG_FLOW, DEBUG_PILES, DEBUG_SIGHT, DEBUG_QUADTREE};
    Player *player = watch(recording_of_scenario("chase.bwreplay", CHASE), 1);
    by_pad(player, INPUT_ALTERNATE);
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        by_pad(player, INPUT_ERASE);
        assert_sees(player, NAMES[i]);
        assert_int_equal(watched(player)->lens.overlays, BITS[i]);
    }
    by_pad(player, INPUT_ERASE);
    assert_int_equal(watched(player)->lens.overlays, 0);
    leave(player);
}

TEST(a_reload_closes_it_with_the_world_that_it_showed) {
    Player *player = player_start_scenario(RATS);
    by_key(player, INPUT_INSPECTOR);
    assert_true(reload_content(player->ui));
    player_settle(player);
    assert_screen(player, "play");
    leave(player);
}

TEST(a_message_shows_as_its_words) {
    Player *player = player_start_scenario(CORRIDOR);
    by_key(player, INPUT_PICK_UP);
    by_key(player, INPUT_INSPECTOR);
    assert_row(player, "message", "There is nothing here to pick up.");
    leave(player);
}

RUN_TESTS(cmocka_unit_test(a_long_tree_scrolls_to_what_acted_and_shows_which_condition_failed),
          cmocka_unit_test(a_reload_closes_it_with_the_world_that_it_showed),
          cmocka_unit_test(keys_and_pad_each_pick_from_a_pile_and_read_its_pages),
          cmocka_unit_test(it_opens_in_live_play_and_changes_nothing),
          cmocka_unit_test(the_mouse_picks_a_cell_goes_through_its_pile_and_turns_pages),
          cmocka_unit_test(it_shows_each_rule_asked_and_the_one_that_refused),
          cmocka_unit_test(it_follows_an_entity_through_time_and_shows_what_changed),
          cmocka_unit_test(what_died_in_this_turn_can_still_be_picked),
          cmocka_unit_test(each_overlay_shows_in_turn_with_its_legend), cmocka_unit_test(a_message_shows_as_its_words))
