/* Aiming what is lobbed, and the letters of the pack. */
#include "support/player.h"
#include "support/virtual_pad.h"

#define ROW "\"..............\""
#define YARD                                                                                                           \
    "map = [" ROW ", " ROW ", " ROW "], knight { at = [3, 1], pack = [{ item = bomb, count = 3 }] }\n"                 \
    "items.bomb { name = bomb, category = ammunition, groupable = true, lobbed = true, range = 6, thrown-damage = 0\n" \
    "  impact { shape = blast, radius = 0, actions = [{ DealDamage: 50 }] } }\n"                                       \
    "enemies.post { hp = 9, damage = 0, speed = 0, max-stacking = 9 }\n"                                               \
    "place = [{ enemy = post, at = [5, 1] }, { enemy = post, at = [8, 1], count = 4 }]\n"

static int32_t kills(const Player *player) {
    return player_world(player)->knight.kills;
}

TEST(it_starts_on_the_best_distance_and_directions_move_it) {
    Player *player = player_start_scenario(YARD);
    player_tap(player, "I");
    assert_sees(player, "up to 6 cells");
    assert_sees(player, "Best throw: Lands 5 cells off · kills 4");
    player_tap(player, "T");
    assert_sees(player, "Lands 5 cells off · kills 4");
    for (int32_t i = 0; i < 3; i++) player_tap(player, "Right");
    assert_sees(player, "Lands 6 cells off");
    for (int32_t i = 0; i < 4; i++) player_tap(player, "Left");
    assert_sees(player, "Lands 2 cells off · kills 1");
    player_tap(player, "Up");
    assert_sees(player, "Lands beside you");
    player_tap(player, "Right");
    assert_int_equal(player_world(player)->turn, 0);
    player_tap(player, "Return");
    assert_int_equal(kills(player), 4);
    player_quit(player);
}

TEST(a_click_lobs_it_at_that_cell) {
    Player *player = player_start_scenario(YARD);
    player_tap(player, "T");
    player_click_cell(player, (Cell){5, 1});
    assert_int_equal(kills(player), 1);
    player_quit(player);
}

TEST(two_presses_of_a_pad_make_the_best_lob) {
    Player *player = player_start_scenario(YARD);
    VirtualPad pad;
    virtual_pad_plug(&pad, PAD_XBOX);
    for (int32_t i = 0; i < 2; i++) {
        player_frame(player, 1);
        virtual_pad_tap(&pad, PAD_WEST);
        player_frame(player, 1);
    }
    assert_int_equal(kills(player), 4);
    virtual_pad_unplug(&pad);
    player_quit(player);
}

TEST(an_unknown_potion_is_aimed_like_any_other) {
    Player *player = player_start_scenario(
        YARD "unidentified = true, knight.pack = [], place += { item = potion-of-fire, at = [3, 1] }\n"
             "items.potion-of-fire.range = 11, items.potion-of-healing.range = 4");
    player_tap(player, "G");
    player_tap(player, "I");
    assert_sees(player, "up to 4 cells");
    player_tap(player, "T");
    for (int32_t i = 0; i < 9; i++) player_tap(player, "Right");
    assert_sees(player, "Lands 4 cells off · effect unknown");
    player_quit(player);
}

TEST(a_slot_keeps_its_key_when_another_empties) {
    Player *player = player_start_scenario(
        YARD "items.bun { name = bun, category = food, instant = true }, knight.pack = [bomb, bun]");
    player_tap(player, "T");
    player_tap(player, "T");
    player_tap(player, "I");
    assert_sees(player, "takes no turn");
    assert_sees(player, " C ");
    assert_false(player_sees(player, " B "));
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(it_starts_on_the_best_distance_and_directions_move_it),
          cmocka_unit_test(a_click_lobs_it_at_that_cell), cmocka_unit_test(two_presses_of_a_pad_make_the_best_lob),
          cmocka_unit_test(an_unknown_potion_is_aimed_like_any_other),
          cmocka_unit_test(a_slot_keeps_its_key_when_another_empties))
