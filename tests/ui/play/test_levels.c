/* The level-up screen. */
#include "field.h"
#include "sim/progress/gifts.h"
#include "sim/query/gift_pattern.h"

#define THREE_LEVELS "level-ups = true, level-xp = 10, place = [ { crystal = 30, at = [3, 3] } ]\n"

TEST(a_key_that_is_held_as_it_opens_picks_nothing_and_is_not_stuck) {
    Player *player = player_start_scenario(FIELD THREE_LEVELS "knight.stats.pickup-radius = 1");
    player_key_down("Space");
    player_wait(player, 3);
    assert_screen(player, "level-up");
    assert_int_equal(player_world(player)->knight.picks, 3);
    for (int32_t picks = 2; picks >= 0; picks--) {
        player_settle(player);
        player_tap(player, "Return");
        assert_int_equal(player_world(player)->knight.picks, picks);
    }
    player_wait(player, 1);
    assert_screen(player, "play");
    assert_turn(player, 1);
    player_key_up("Space");
    player_tap(player, "Space");
    assert_turn(player, 2);
    player_quit(player);
}

TEST(tapping_wait_picks_nothing_until_it_has_stopped) {
    Player *player = player_start_scenario(FIELD THREE_LEVELS "knight.stats.pickup-radius = 1");
    for (int32_t i = 0; i < 10; i++) {
        player_tap(player, "Space");
        player_wait(player, 0.2);
    }
    assert_int_equal(player_world(player)->knight.picks, 3);
    player_wait(player, 0.3);
    player_tap(player, "Space");
    assert_int_equal(player_world(player)->knight.picks, 2);
    player_quit(player);
}

TEST(a_press_skips_the_ceremony_and_the_next_one_picks) {
    Player *player = player_start_scenario(FIELD THREE_LEVELS);
    player_tap(player, "Right");
    assert_screen(player, "play");
    player_tap(player, "Space");
    assert_screen(player, "level-up");
    player_tap(player, "Space");
    assert_int_equal(player_world(player)->knight.picks, 3);
    Ref second = player_world(player)->knight.offers[1];
    player_tap(player, "Right");
    player_tap(player, "Return");
    assert_non_null(gift_held(player_world(player), second));

    player_settle(player);
    Ref third = player_world(player)->knight.offers[2];
    player_click(player, player_find(player, defs_gift(player_world(player)->defs, third)->head.name));
    assert_non_null(gift_held(player_world(player), third));
    assert_int_equal(player_world(player)->knight.picks, 1);
    player_quit(player);
}

TEST(a_card_shows_the_figures_before_and_after_and_the_partner) {
    Player *player = player_start_scenario(
        FIELD THREE_LEVELS "gift-slots = 1, passive-slots = 0, knight.gifts = [ { gift = claw-sweep, rank = 2 } ]\n"
                           "gifts.claw-sweep.numbers = [ { label = Sting, value = \"10 * rank\", unit = \"%\" } ]");
    player_tap(player, "Right");
    player_settle(player);
    assert_sees(player, "Rank 2 → 3 of 5");
    assert_sees(player, "20% → 30% Sting");
    assert_sees(player, "evolves with Sharp Claws");
    player_quit(player);
}

TEST(cancel_quit_and_continue_leave_the_same_picks_and_offers) {
    scratch_file("mod/mod.conf",
                 "modes.run { level-xp = 10, knight.triggers = [ { on = wait, do = [ { GainXp: 30 } ] } ] }");
    Player *player = PLAYER_START("--seed", "3", "--mod", scratch_path("mod"));
    player_tap(player, "Space");
    player_settle(player);
    Knight before = player_world(player)->knight;
    assert_int_equal(before.picks, 3);
    player_tap(player, "Escape");
    assert_screen(player, "pause");
    player_choose(player, "Save and quit");
    assert_true(player->ui->quitting);

    player_restart(player);
    player_choose(player, "Continue");
    player_settle(player);
    assert_screen(player, "level-up");
    assert_int_equal(player_world(player)->knight.picks, 3);
    assert_memory_equal(player_world(player)->knight.offers, before.offers, sizeof before.offers);
    player_quit(player);
}

TEST(a_pattern_is_the_shape_on_open_ground) {
    Player *player = player_start_scenario(FIELD "abilities.thorn-lance.range = \"rank + 1\"");
    const World *world = player_world(player);
    Cell *cells = NULL;
    assert_false(gift_pattern(world, defs_find(world->defs, TABLE_GIFT, "thorn-lance"), 3, &cells));
    assert_int_equal(arrcount(cells), 4);
    for (int32_t i = 0; i < arrcount(cells); i++) assert_true(cell_equal(cells[i], (Cell){i + 1, 0}));
    assert_true(gift_pattern(world, defs_find(world->defs, TABLE_GIFT, "bee-swarm"), 1, &cells));
    arrfree(cells);
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(a_key_that_is_held_as_it_opens_picks_nothing_and_is_not_stuck),
          cmocka_unit_test(tapping_wait_picks_nothing_until_it_has_stopped),
          cmocka_unit_test(a_press_skips_the_ceremony_and_the_next_one_picks),
          cmocka_unit_test(a_card_shows_the_figures_before_and_after_and_the_partner),
          cmocka_unit_test(cancel_quit_and_continue_leave_the_same_picks_and_offers),
          cmocka_unit_test(a_pattern_is_the_shape_on_open_ground))
