/* What looking, pointing and the sheets tell of the ground and the elements. */
#include "field.h"

static Player *pointing_at(const char *scenario, int32_t x, int32_t y) {
    Player *player = player_start_scenario(scenario);
    player_point(player, box_centre(ui_cell_box(player->ui, (Cell){x, y})));
    return player;
}

#define LAVA                                                                                                           \
    "terrain.lava { name = Lava, sprite = terrain/flames, low = true, cost = 3, element = fire, spreads = fire\n"      \
    "  on-stay = [ { DealDamage: 9 }, { ApplyBuff: burning } ], reactions.frost { becomes = rubble, turns = 7 } }\n"   \
    "place = [ { terrain = lava, at = [6, 2] } ]\n"

TEST(a_terrain_that_only_a_mod_knows_is_told_from_its_definition) {
    Player *player = pointing_at(FIELD LAVA, 6, 2);
    assert_sees(player, "Lava 3 turns a cell Each turn: 9 fire damage, burning Spares: Flying Spreads fire");
    assert_sees(player, "Frost: rubble for 7 turns");
    player_quit(player);
}

TEST(the_damage_told_is_the_damage_dealt_at_the_floors_pace) {
    Player *player = pointing_at("modes.scenario.waves { damage = 200, hp = 300 }\n" FIELD
                                 "place = [ { terrain = boiling-pool, at = [3, 3] } ]",
                                 3, 3);
    assert_sees(player, "Each turn: 14 damage (21 to enemies)");
    player_tap(player, "Right");
    assert_hp(player, 86);
    player_quit(player);
}

TEST(a_timer_counts_down_and_the_next_turn_is_foretold) {
    Player *player =
        pointing_at(FIELD "place = [ { terrain = flames, at = [6, 2] }, { terrain = meadow, at = [7, 2] } ]", 6, 2);
    assert_sees(player, "In 3 turns: grass");
    player_point(player, box_centre(ui_cell_box(player->ui, (Cell){7, 2})));
    assert_sees(player, "Meadow Next turn: flames Fire: flames for 3 turns, then ash");
    player_quit(player);
}

TEST(plain_ground_has_a_card_only_when_looking) {
    Player *player = pointing_at(FIELD, 6, 2);
    assert_false(player_sees(player, "Grass"));
    player_tap(player, "X");
    player_tap(player, "Right");
    assert_sees(player, "Grass");
    player_quit(player);
}

TEST(a_prop_tells_what_sets_it_off) {
    Player *player = pointing_at(FIELD "place = [ { obstacle = powder-keg, at = [6, 2] } ]", 6, 2);
    assert_sees(player, "Fire, shock, force: 16 force damage, a push (within 2)");
    player_quit(player);
}

TEST(looking_goes_to_a_fixture_and_says_what_works_it) {
    Player *player = player_start_scenario(FIELD "place = [ { terrain = frost-urn, at = [6, 2] } ]");
    player_tap(player, "X");
    assert_sees(player, "Frost urn Worked: frost within 3");
    player_quit(player);
}

TEST(an_enemy_tells_how_it_stands_to_the_ground) {
    Player *player =
        pointing_at(FIELD BITER "enemies.biter { flies = true, traits = [wary]\n"
                                "stats { fire-resistance = 100, frost-resistance = -50, force-resistance = 25 } }\n"
                                "place = [ { enemy = biter, at = [6, 2], terrain = ice } ]",
                    6, 2);
    assert_sees(player, "Flying · Wary Immune to fire Takes 50% more from frost Takes 25% less from force Ice");
    player_quit(player);
}

TEST(a_cell_in_a_room_names_it) {
    Player *player = pointing_at("rooms.nook { name = \"The nook\", description = \"Snug.\", regions = [mossy-verge]\n"
                                 "map = [\"...\", \"...\"] }, room = nook",
                                 2, 2);
    assert_sees(player, "The nook Snug.");
    player_quit(player);
}

TEST(a_gift_and_a_known_item_show_their_element) {
    Player *player = player_start_scenario(
        FIELD "items.icicle { name = icicle, category = weapon, element = frost, sprite = elements/frost }\n"
              "knight { pack = [icicle], gifts = [ember-trail] }");
    Box status = player->ui->game.hud.status;
    player_point(player, (Vec2){status.x + 20, status.y + status.height + 30});
    assert_sees(player, "Deals fire");
    player_tap(player, "I");
    player_settle(player);
    assert_sees(player, "Icicle Frost Weapon");
    player_quit(player);
}

TEST(a_continued_game_still_knows_its_rooms) {
    Player *player = PLAYER_START("--mode", "run", "--seed", "1");
    require(arrcount(player_world(player)->rooms) > 0);
    LaidRoom laid = player_world(player)->rooms[0];
    player_restart(player);
    player_choose(player, "Continue");
    assert_int_equal(world_room_at(player_world(player), laid.last), laid.room);
    assert_int_equal(world_room_at(player_world(player), cell_step(laid.last, DIRECTION_EAST)), 0);
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(a_terrain_that_only_a_mod_knows_is_told_from_its_definition),
          cmocka_unit_test(the_damage_told_is_the_damage_dealt_at_the_floors_pace),
          cmocka_unit_test(a_timer_counts_down_and_the_next_turn_is_foretold),
          cmocka_unit_test(plain_ground_has_a_card_only_when_looking), cmocka_unit_test(a_prop_tells_what_sets_it_off),
          cmocka_unit_test(looking_goes_to_a_fixture_and_says_what_works_it),
          cmocka_unit_test(an_enemy_tells_how_it_stands_to_the_ground), cmocka_unit_test(a_cell_in_a_room_names_it),
          cmocka_unit_test(a_gift_and_a_known_item_show_their_element),
          cmocka_unit_test(a_continued_game_still_knows_its_rooms))
