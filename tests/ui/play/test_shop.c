/* The shop's screen, and dialogue that costs something. */
#include "support/player.h"
#include "support/virtual_pad.h"

#define STALL                                                                                                          \
    "map = [\"....\"], knight { at = [0, 0], gold = 50, pack = [{ item = club, equipped = true }, bun, bun, gem] }\n"  \
    "items { pin { category = ammunition, groupable = true, value = 2 }, club { category = weapon, value = 30 }\n"     \
    "  bun { category = food, groupable = true, value = 7 }, gem { category = ring, value = 90 } }\n"                  \
    "props.stall.on-bump = [{ OpenShop: stall }], place = [{ obstacle = stall, at = [1, 0] }]\n"                       \
    "shops.stall { name = Mole, description = Welcome, buys = 1, wares = [{ item = pin, count = 5 }, gem\n"            \
    "  { name = Polish, description = Shiny, price = \"5 + 5 * amount\", stock = 9, do = [{ Heal: 1 }] }] }\n"

static Player *enter(const char *scenario) {
    Player *player = player_start_scenario(scenario);
    player_tap(player, "Right");
    player_settle(player);
    return player;
}

static int32_t gold(const Player *player) {
    return player_world(player)->knight.gold;
}

TEST(keys_buy_until_it_is_sold_out_or_too_dear) {
    Player *player = enter(STALL);
    assert_screen(player, "shop");
    assert_sees(player, "Mole Welcome");
    assert_sees(player, "Buy for 20, leaving 30 gold");
    player_tap(player, "Return");
    player_tap(player, "Return");
    assert_sees(player, "Sold out");
    assert_sees(player, "you carry 5");
    player_tap(player, "Down");
    player_tap(player, "Return");
    assert_sees(player, "You are 150 gold short.");
    assert_int_equal(gold(player), 30);
    player_tap(player, "Escape");
    assert_screen(player, "play");
    assert_sees(player, "for 20 gold.");
    assert_int_equal(player_world(player)->turn, 0);
    player_quit(player);
}

TEST(the_mouse_buys_a_service_and_sells_as_much_as_he_will_take) {
    Player *player = enter(STALL);
    player_click(player, player_find(player, "Polish"));
    assert_sees(player, "Buy for 10, leaving 35 gold");
    player_click(player, player_find(player, "Sell"));
    assert_sees(player, "In use");
    assert_sees(player, "Will buy one more thing");
    player_click(player, player_find(player, "Bun"));
    player_click(player, player_find(player, "Gem"));
    assert_int_equal(gold(player), 52);
    assert_sees(player, "Will buy nothing more today");
    player_quit(player);
}

static void tap(Player *player, VirtualPad *pad, PadControl control) {
    virtual_pad_tap(pad, control);
    player_frame(player, 1);
}

TEST(a_pad_walks_to_it_trades_and_leaves) {
    Player *player = player_start_scenario(STALL "place = [{ obstacle = stall, at = [3, 0] }]");
    VirtualPad pad;
    virtual_pad_plug(&pad, PAD_XBOX);
    player_frame(player, 1);
    tap(player, &pad, PAD_LEFT_CLICK);
    player_wait(player, 2);
    assert_screen(player, "shop");
    tap(player, &pad, PAD_SOUTH);
    tap(player, &pad, PAD_RIGHT_SHOULDER);
    tap(player, &pad, PAD_DOWN);
    tap(player, &pad, PAD_SOUTH);
    assert_int_equal(gold(player), 40);
    tap(player, &pad, PAD_EAST);
    assert_screen(player, "play");
    assert_false(player_sees(player, "To the shop"));
    virtual_pad_unplug(&pad);
    player_quit(player);
}

#define TOLL                                                                                                           \
    "map = [\"....\"], knight.at = [0, 0], place = [{ obstacle = thicket, at = [1, 0], dialogue { values.toll = \"10 " \
    "* floor\"\n"                                                                                                      \
    "  pages = [\"Pay {toll}.\"], choices = [{ text = Key, needs = [Carries] }, { text = \"Give {toll}\", costs = 10 " \
    "}] } }]\n"

TEST(dialogue_shows_its_values_and_starts_on_a_choice_that_can_be_taken) {
    Player *player = enter(TOLL "knight.gold = 12");
    assert_sees(player, "Pay 10.");
    assert_sees(player, "You can't Key");
    assert_sees(player, "10 gold Give 10");
    player_tap(player, "1");
    assert_screen(player, "dialogue");
    player_tap(player, "2");
    assert_int_equal(gold(player), 2);
    assert_sees(player, "You pay 10 gold.");
    player_quit(player);
}

TEST(dialogue_with_no_choice_to_take_can_be_left) {
    Player *player = enter(TOLL "knight.gold = 3");
    assert_sees(player, "10 gold, and you have 3");
    player_tap(player, "Return");
    assert_screen(player, "play");
    assert_int_equal(gold(player), 3);
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(keys_buy_until_it_is_sold_out_or_too_dear),
          cmocka_unit_test(the_mouse_buys_a_service_and_sells_as_much_as_he_will_take),
          cmocka_unit_test(a_pad_walks_to_it_trades_and_leaves),
          cmocka_unit_test(dialogue_shows_its_values_and_starts_on_a_choice_that_can_be_taken),
          cmocka_unit_test(dialogue_with_no_choice_to_take_can_be_left))
