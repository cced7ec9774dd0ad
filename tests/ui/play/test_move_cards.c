/* Pointing at a move's tag, by mouse and by the look cursor: who deals what, and whom it kills. */
#include "field.h"
#include "support/virtual_pad.h"

#define BESET                                                                                                          \
    FIELD BITER "knight { at = [8, 3], claws = 5 }, enemies.nipper = ${enemies.biter} { name = nipper, damage = 2 }\n" \
                "place = [{ enemy = biter, at = [9, 3], count = 3 }, { enemy = nipper, at = [8, 2] }]\n"

static void point_at(Player *player, int32_t x, int32_t y) {
    player_point(player, box_centre(ui_cell_box(player->ui, (Cell){x, y})));
}

static bool is_marked_to_die(Player *player, int32_t x, int32_t y) {
    return strstr(player_marks(player, (Cell){x, y}), "effects/skull") != NULL;
}

TEST(the_mouse_lists_who_deals_what_and_a_click_bears_it_out) {
    Player *player = player_start_scenario(BESET);
    assert_marked(player, 8, 3, "effects/heart -23 ");
    assert_marked(player, 9, 3, "effects/sword -16 ");
    point_at(player, 8, 3);
    assert_sees(player, "Wait You take 23 −21 Biter ×3 −2 Nipper");
    assert_false(is_marked_to_die(player, 9, 3));
    point_at(player, 9, 3);
    assert_sees(player, "Strike east You take 16 · 1 enemy dies −14 Biter ×2 −2 Nipper");
    assert_marked(player, 9, 3, "effects/skull 1 ");
    assert_false(is_marked_to_die(player, 8, 2));
    player_click_cell(player, (Cell){9, 3});
    assert_hp(player, 84);
    player_quit(player);
}

TEST(the_mouse_says_nothing_of_a_move_that_is_free) {
    Player *player = player_start_scenario(FIELD);
    point_at(player, 3, 3);
    assert_false(player_sees(player, "Step east"));
    player_quit(player);
}

TEST(a_pad_reaches_every_tag_and_landing_with_one_button) {
    Player *player = player_start_scenario(BESET "knight.abilities = [leap]");
    VirtualPad pad;
    virtual_pad_plug(&pad, PAD_XBOX);
    player_frame(player, PLAYER_FRAME_SECONDS);
    player_tap(player, "X");
    static const char *const STOPS[] = {"Strike north", "Strike east", "Leap north", "Leap south",
                                        "Leap west",    "Leap east",   "Wait",       "Strike north"};
    for (int32_t i = 0; i < COUNT_OF(STOPS); i++) {
        assert_sees(player, STOPS[i]);
        virtual_pad_tap(&pad, PAD_RIGHT_SHOULDER);
        player_frame(player, PLAYER_FRAME_SECONDS);
    }
    assert_true(is_marked_to_die(player, 9, 3));
    assert_turn(player, 0);
    virtual_pad_unplug(&pad);
    player_quit(player);
}

TEST(the_mouse_tells_of_a_landing_while_he_chooses_a_leap) {
    Player *player = player_start_scenario(FIELD BITER "place = [{ enemy = biter, at = [6, 3], count = 2 }]");
    player_tap(player, "E");
    point_at(player, 7, 3);
    assert_sees(player, "Leap east You take 14 −14 Biter ×2");
    player_click_cell(player, (Cell){7, 3});
    assert_hp(player, 86);
    player_quit(player);
}

TEST(a_buff_and_a_hazard_are_named) {
    Player *player = player_start_scenario(
        FIELD "buffs.ache { name = ache, turns = 50, on-tick = [{ DealDamage: 3 }], sprite = buffs/poisoned }\n"
              "hazards.tack { name = tack, on-enter = [{ DealDamage: 5 }], sprite = hazards/fire }\n"
              "abilities.ache = [{ ApplyBuff: ache, collision: Self }], commands = [\"cast ache e\"]\n"
              "place = [{ hazard = tack, at = [3, 3] }]");
    point_at(player, 3, 3);
    assert_sees(player, "Step east You take 8 −5 Tack −3 Ache");
    player_quit(player);
}

TEST(the_ground_is_named) {
    Player *player = player_start_scenario(
        "terrain.nettles { name = nettles, sprite = terrain/grass, on-enter = [{ DealDamage: 4 }] }\n"
        "map = [\".n.\"], legend.n = nettles, knight.at = [0, 0]");
    point_at(player, 1, 0);
    assert_sees(player, "Step east You take 4 −4 Nettles");
    player_quit(player);
}

TEST(pointing_at_a_step_onto_ice_shows_where_it_ends) {
    Player *player = player_start_scenario("terrain.glaze { sprite = terrain/grass, slides = 9 }\n"
                                           "map = [\".gg...\"], legend.g = glaze, knight.at = [0, 0]");
    assert_string_equal(player_marks(player, (Cell){3, 0}), "");
    point_at(player, 1, 0);
    assert_marked(player, 3, 0, KNIGHT_SPRITE);
    player_tap(player, "Right");
    assert_knight_at(player, 3, 0);
    player_quit(player);
}

TEST(what_is_out_of_sight_is_counted_but_not_named_or_marked) {
    Player *player =
        player_start_scenario("map = [\"::::::::\"], knight { at = [0, 0], gifts = [g] }\n"
                              "gifts.g.ability { shape = line, actions = [{ DealDamage: 1 }] }\n"
                              "abilities.bolt { shape = line, actions = [{ DealDamage: 3 }] }\n"
                              "enemies.lurker { name = lurker, hp = 5, max-stacking = 2, sprite = enemies/cog-rat, "
                              "behaviour = [{ Cast: bolt }] }\n"
                              "place = [{ enemy = lurker, at = [6, 0], hp = 1 }, { enemy = lurker, at = [6, 0] }]");
    point_at(player, 0, 0);
    assert_sees(player, "Wait You take 3 −3 Something unseen");
    assert_false(player_sees(player, "urker"));
    assert_false(is_marked_to_die(player, 6, 0));
    player_quit(player);
}

TEST(a_long_list_ends_in_the_sum_of_the_rest) {
    Buffer text = {0};
    buffer_add_text(&text, FIELD);
    for (int32_t i = 1; i <= 7; i++)
        buffer_format(&text,
                      "hazards.h%d { name = h%d, on-enter = [{ DealDamage: %d }], sprite = hazards/fire }\n"
                      "place += { hazard = h%d, at = [3, 3] }\n",
                      i, i, i, i);
    Player *player = player_start_scenario(buffer_text(&text));
    point_at(player, 3, 3);
    assert_sees(player, "You take 28 −7 H7 −6 H6 −5 H5 −4 H4 −6 Others ×3");
    player_quit(player);
    buffer_free(&text);
}

TEST(looking_at_a_marked_cell_says_when_it_is_hit) {
    Player *player = player_start_scenario(FIELD "place = [{ enemy = treant, at = [7, 3] }], commands = [wait, wait]");
    player_tap(player, "X");
    point_at(player, 5, 3);
    assert_sees(player, "This cell is hit next turn.");
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(the_mouse_lists_who_deals_what_and_a_click_bears_it_out),
          cmocka_unit_test(the_mouse_says_nothing_of_a_move_that_is_free),
          cmocka_unit_test(a_pad_reaches_every_tag_and_landing_with_one_button),
          cmocka_unit_test(the_mouse_tells_of_a_landing_while_he_chooses_a_leap),
          cmocka_unit_test(a_buff_and_a_hazard_are_named), cmocka_unit_test(the_ground_is_named),
          cmocka_unit_test(pointing_at_a_step_onto_ice_shows_where_it_ends),
          cmocka_unit_test(what_is_out_of_sight_is_counted_but_not_named_or_marked),
          cmocka_unit_test(a_long_list_ends_in_the_sum_of_the_rest),
          cmocka_unit_test(looking_at_a_marked_cell_says_when_it_is_hit))
