/* The mouse, the look cursor and the map: details, travel and zoom. */
#include "field.h"

TEST(a_click_steps_waits_or_travels_round_what_is_in_the_way) {
    Player *player = player_start_scenario(FIELD "place = [ { obstacle = thicket, at = [5, 3] }, { hazard = puffball, "
                                                 "at = [5, 2] }, { crystal = 4, at = [5, 4] } ]");
    player_click_cell(player, (Cell){3, 3});
    assert_knight_at(player, 3, 3);
    player_settle(player);
    player_click_cell(player, (Cell){3, 3});
    assert_turn(player, 2);
    player_click_cell(player, (Cell){7, 3});
    player_wait(player, 1.5);
    assert_knight_at(player, 7, 3);
    assert_turn(player, 8);
    assert_int_equal(player_world(player)->knight.xp, 4);
    player_quit(player);
}

TEST(travel_stops_at_danger_and_at_a_key) {
    Player *player = player_start_scenario(FIELD "place = [ { enemy = cog-rat, at = [14, 3] } ]");
    player_click_cell(player, (Cell){4, 1});
    player_tap(player, "F2");
    player_wait(player, 0.5);
    assert_turn(player, 1);
    player_click_cell(player, (Cell){12, 3});
    player_wait(player, 2);
    assert_in_range(world_knight(player_world(player))->physics.cell.x, 4, 9);
    assert_int_equal(world_knight(player_world(player))->status.hp, 100);
    player_quit(player);
}

TEST(hovering_tells_of_enemies_and_gifts) {
    Player *player = player_start_scenario(
        FIELD "knight.gifts = [ { gift = bee-swarm, rank = 2 } ]\n"
              "place = [ { enemy = cog-rat, at = [6, 2], count = 3, hp = 4, max-hp = 5, asleep = true } ]");
    player_point(player, box_centre(ui_cell_box(player->ui, (Cell){6, 2})));
    assert_sees(player, "3 cog rats Health 4 / 5");
    assert_sees(player, "Asleep");
    Box status = player->ui->game.hud.status;
    player_point(player, (Vec2){status.x + 20, status.y + status.height + 30});
    assert_sees(player, "Bee Swarm Rank 2 of 5");
    assert_false(player_sees(player, "cog rats"));
    player_quit(player);
}

TEST(prompts_and_rows_can_be_clicked_and_the_wheel_zooms) {
    Player *player = player_start_scenario(FIELD);
    player_click(player, player_find(player, "Wait"));
    assert_turn(player, 1);
    float before = ui_cell_box(player->ui, (Cell){0, 0}).width;
    ui_handle(player->ui, (InputEvent){.kind = INPUT_WHEEL, .wheel = 3});
    player_settle(player);
    assert_true(ui_cell_box(player->ui, (Cell){0, 0}).width > 1.3f * before);
    player_click(player, player_find(player, "Menu"));
    player_settle(player);
    player_click(player, player_find(player, "Messages"));
    assert_screen(player, "history");
    ui_handle(player->ui, (InputEvent){.kind = INPUT_POINTER_DOWN, .button = POINTER_RIGHT});
    assert_screen(player, "pause");
    player_quit(player);
}

TEST(looking_goes_from_thing_to_thing_and_walks_there) {
    Player *player =
        player_start_scenario(FIELD "place = [ { chest = [dart], at = [5, 3] }, { portal = rat-run, at = [9, 1] } ]");
    player_tap(player, "X");
    assert_sees(player, "Chest");
    player_tap(player, "PageDown");
    assert_sees(player, "The Rat Run Open");
    player_tap(player, "PageUp");
    assert_turn(player, 0);
    player_tap(player, "Return");
    player_wait(player, 0.6);
    assert_knight_at(player, 4, 3);
    assert_sees(player, "You open the chest.");
    player_quit(player);
}

TEST(the_map_walks_to_its_cursor) {
    Player *player = player_start_scenario(FIELD);
    static const char *const KEYS[] = {"M", "Right", "Right", "Right", "Up", "Return"};
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++) player_tap(player, KEYS[i]);
    player_wait(player, 1);
    assert_screen(player, "play");
    assert_knight_at(player, 5, 2);
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(a_click_steps_waits_or_travels_round_what_is_in_the_way),
          cmocka_unit_test(travel_stops_at_danger_and_at_a_key), cmocka_unit_test(hovering_tells_of_enemies_and_gifts),
          cmocka_unit_test(prompts_and_rows_can_be_clicked_and_the_wheel_zooms),
          cmocka_unit_test(looking_goes_from_thing_to_thing_and_walks_there),
          cmocka_unit_test(the_map_walks_to_its_cursor))
