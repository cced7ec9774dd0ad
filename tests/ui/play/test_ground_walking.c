/* Walks and held keys on ground that acts, and what the log and the end say of it. */
#include "field.h"

static void walk_to(Player *player, int32_t x, int32_t y) {
    player_click_cell(player, (Cell){x, y});
    player_wait(player, 3);
}

static void hold(Player *player, const char *key) {
    player_key_down(key);
    player_wait(player, 2);
    player_key_up(key);
    player_frame(player, PLAYER_FRAME_SECONDS);
}

/* The knight starts at the west end of the middle row, and X stands for the terrain. */
static Player *start_by(const char *terrain, const char *top, const char *middle, const char *bottom) {
    char text[400];
    snprintf(text, sizeof text, "map = [\"%s\", \"%s\", \"%s\"], legend.X = %s, knight.at = [0, 1]", top, middle,
             bottom, terrain);
    return player_start_scenario(text);
}

TEST(a_walk_goes_round_ground_that_hurts_slides_carries_or_is_not_there) {
    static const char *const TERRAINS[] = {"boiling-pool", "ice", "oil", "belt-west", "pit"};
    for (int32_t i = 0; i < COUNT_OF(TERRAINS); i++) {
        Player *player = start_by(TERRAINS[i], "...X...", "...X...", ".......");
        walk_to(player, 6, 1);
        assert_knight_at(player, 6, 1);
        assert_turn(player, 8);
        assert_hp(player, 100);
        player_quit(player);
    }
}

TEST(with_no_way_round_a_walk_stops_at_the_edge) {
    static const char *const TERRAINS[] = {"boiling-pool", "ice", "pit"};
    for (int32_t i = 0; i < COUNT_OF(TERRAINS); i++) {
        Player *player = start_by(TERRAINS[i], "...X...", "...X...", "...X...");
        walk_to(player, 6, 1);
        assert_knight_at(player, 2, 1);
        player_quit(player);
    }
}

TEST(a_walk_wades_all_the_way_through_deep_water) {
    Player *player = start_by("mere", "..XXX..", "..XXX..", "..XXX..");
    walk_to(player, 5, 1);
    assert_knight_at(player, 5, 1);
    assert_turn(player, 8);
    assert_sees(player, "You wade on.");
    player_quit(player);
}

TEST(a_held_key_wades_on_but_stops_short_of_ice_and_of_a_fixture) {
    Player *player = start_by("mere", "......", "..XX..", "......");
    hold(player, "Right");
    assert_knight_at(player, 5, 1);
    player_quit(player);

    player = start_by("ice", ".......", "...XX..", ".......");
    hold(player, "Right");
    assert_knight_at(player, 2, 1);
    player_tap(player, "Right");
    assert_knight_at(player, 5, 1);
    assert_sees(player, "You slide.");
    player_quit(player);

    player = start_by("brazier", ".......", "...X...", ".......");
    hold(player, "Right");
    assert_string_equal(ground_terrain(player_world(player), (Cell){3, 1})->head.id, "brazier");
    player_quit(player);
}

TEST(being_carried_stops_a_held_key) {
    Player *player = start_by("belt-south", ".........", "..XXXXX..", ".........");
    hold(player, "Right");
    assert_knight_at(player, 2, 2);
    assert_sees(player, "You are carried along by the conveyor.");
    player_quit(player);
}

TEST(a_click_on_a_fixture_walks_there_and_works_it) {
    Player *player = player_start_scenario(
        FIELD "place = [ { terrain = lever, at = [6, 3] }, { terrain = portcullis, at = [9, 1] },\n"
              "          { terrain = gate, at = [5, 1] } ]");
    walk_to(player, 6, 3);
    assert_sees(player, "You work the lever.");
    assert_sees(player, "The portcullis opens.");
    walk_to(player, 5, 1);
    assert_sees(player, "Locked.");
    player_quit(player);
}

TEST(the_log_tells_of_a_fall) {
    Player *player =
        player_start_scenario(FIELD BITER "abilities.shove = [ { Push: 1 } ], commands = [\"cast shove e\"]\n"
                                          "knight.abilities = [shove]\n"
                                          "place = [ { enemy = biter, at = [3, 3] }, { terrain = pit, at = [4, 3] } ]");
    assert_sees(player, "The biter falls into the pit.");
    player_quit(player);
}

TEST(the_ground_and_a_prop_are_named_for_a_blow_and_a_death) {
    Player *player = player_start_scenario(FIELD "place = [ { terrain = boiling-pool, at = [3, 3] } ]");
    player_tap(player, "Right");
    assert_sees(player, "You take 7 from the boiling pool.");
    player_lose(player);
    player_wait(player, 3);
    assert_sees(player, "Brought down by the boiling pool");
    player_quit(player);

    player = player_start_scenario(
        FIELD "knight.hp = 5, place = [ { obstacle = powder-keg, at = [3, 3] }, { terrain = flames, at = [4, 3] } ]");
    player_lose(player);
    player_wait(player, 3);
    assert_sees(player, "Brought down by the powder keg");
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(a_walk_goes_round_ground_that_hurts_slides_carries_or_is_not_there),
          cmocka_unit_test(with_no_way_round_a_walk_stops_at_the_edge),
          cmocka_unit_test(a_walk_wades_all_the_way_through_deep_water),
          cmocka_unit_test(a_held_key_wades_on_but_stops_short_of_ice_and_of_a_fixture),
          cmocka_unit_test(being_carried_stops_a_held_key),
          cmocka_unit_test(a_click_on_a_fixture_walks_there_and_works_it), cmocka_unit_test(the_log_tells_of_a_fall),
          cmocka_unit_test(the_ground_and_a_prop_are_named_for_a_blow_and_a_death))
