/* What the interface tells of tasks, waves, elites and friends, and the walk that one press starts. */
#include "support/player.h"

#define ROW "\"........................................\""
#define FIELD "map = [" ROW ", " ROW ", " ROW ", " ROW ", " ROW "], knight { at = [4, 2], claws = 9 }\n"
#define STUMP "enemies.stump { name = stump, hp = 1, damage = 0, speed = 0, gift-resistance = 90 }\n"
#define WRECK                                                                                                          \
    STUMP "task = wreck, tasks.wreck { name = Wreck, goal = \"Wreck them\", on-done = [Magnet, { GainGold: 7 }] }\n"
#define BITER "enemies.biter { name = biter, plural = biters, hp = 99, damage = 3, max-stacking = 5 }\n"

static Cell knight_cell(const Player *player) {
    return world_knight(player_world(player))->physics.cell;
}

static void go(Player *player) {
    player_tap(player, "R");
    for (int32_t turn = -1; turn != player_world(player)->turn; player_wait(player, 1))
        turn = player_world(player)->turn;
}

TEST(the_hud_follows_a_task_to_its_end) {
    Player *player = player_start_scenario(
        FIELD WRECK
        "place = [{ enemy = stump, at = [5, 2], objective = true }, { enemy = stump, at = [3, 2], objective = true }\n"
        "  { portal = away, at = [9, 0] }, { crystal = 5, at = [39, 4] }]");
    assert_sees(player, "0 / 2 Wreck them");
    assert_contains(player_marks(player, (Cell){5, 1}), "effects/pennant");
    player_tap(player, "Right");
    assert_sees(player, "Wreck: 1 of 2.");
    player_tap(player, "Left");
    assert_sees(player, "Task done");
    assert_sees(player, "You gain 7 gold.");
    assert_false(player_sees(player, "Wreck them"));
    player_wait(player, 2);
    assert_false(view_is_busy(player->ui->game.view));
    assert_true(view_gauges(player->ui->game.view).xp >= 5);
    player_quit(player);
}

TEST(one_press_crosses_the_dark_to_the_task_and_then_to_the_portal) {
    Player *player = player_start_scenario(
        WRECK
        "map = [\"..........#.........\", \"..........#.######..\", \".#########..#.......\", "
        "\"............#.......\"]\n"
        "unexplored = true, knight { at = [4, 0], claws = 9 }\n"
        "place = [{ enemy = stump, at = [14, 3], objective = true, asleep = true }, { portal = away, at = [3, 0] }]");
    assert_sees(player, "To the task");
    for (int32_t presses = 0; presses < 3; presses++) go(player);
    assert_int_equal(cell_distance(knight_cell(player), (Cell){14, 3}), 1);
    assert_sees(player, "You are where you need to be.");
    player_click_cell(player, (Cell){14, 3});
    assert_sees(player, "To the portal");
    go(player);
    assert_screen(player, "travel");
    player_quit(player);
}

TEST(it_takes_in_a_near_prize_but_not_what_he_has_dropped) {
    Player *player = player_start_scenario(
        FIELD WRECK "place = [{ enemy = stump, at = [30, 2], objective = true }, { item = dart, at = [2, 2] }]");
    assert_sees(player, "To the item");
    go(player);
    assert_int_equal(knight_cell(player).x, 2);
    player_tap(player, "I");
    player_tap(player, "4");
    player_tap(player, "Right");
    assert_true(grid_holds(&player_world(player)->grid, (Cell){2, 2}, ROLE_ITEM));
    assert_sees(player, "To the task");
    player_quit(player);
}

static bool is_led_aside(int32_t hp, const char *prize) {
    Buffer text = {0};
    buffer_format(&text,
                  FIELD "knight { hp = %d, max-hp = 100 }, waves { every = 50, size = 1, enemies = [cog-rat] }\n"
                        "place = [{ portal = rat-run, at = [9, 1] }, { %s }]",
                  hp, prize);
    Player *player = player_start_scenario(text.data);
    bool is_led = player_sees(player, "To the chest") || player_sees(player, "To the item");
    assert_int_equal(player_sees(player, "To the portal"), !is_led);
    player_quit(player);
    buffer_free(&text);
    return is_led;
}

TEST(it_leads_a_hero_who_is_badly_hurt_past_prizes_to_the_portal) {
    assert_true(is_led_aside(50, "chest = [dart], at = [5, 3]"));
    assert_false(is_led_aside(49, "chest = [dart], at = [5, 3]"));
}

TEST(while_waves_come_it_goes_far_for_a_chest_but_not_for_an_item) {
    assert_true(is_led_aside(100, "chest = [dart], at = [20, 3]"));
    assert_false(is_led_aside(100, "item = dart, at = [20, 3]"));
    assert_true(is_led_aside(100, "item = dart, at = [5, 3]"));
}

TEST(it_never_takes_a_step_that_hurts) {
    Player *player = player_start_scenario(
        WRECK BITER "map = [\"..............\"], knight { at = [0, 0], claws = 9 }\n"
                    "place = [{ enemy = stump, at = [13, 0], objective = true }, { enemy = biter, at = [7, 0] }]");
    for (int32_t presses = 0; presses < 4; presses++) go(player);
    assert_true(knight_cell(player).x > 0);
    assert_int_equal(arrcount(player_world(player)->knight.harms), 0);
    assert_sees(player, "The way leads east, and that step would hurt");
    player_quit(player);
}

TEST(it_strikes_through_a_crowd_sooner_than_go_far_round) {
    Player *player = player_start_scenario(
        WRECK "enemies.post { hp = 1, damage = 0, speed = 0 }, knight { at = [0, 0], claws = 9 }\n"
              "map = [\".....\", \".###.\", \".###.\", \".###.\", \".....\"]\n"
              "place = [{ enemy = stump, at = [4, 0], objective = true }, { enemy = post, at = [1, 0] }]");
    go(player);
    assert_int_equal(player_world(player)->knight.kills, 1);
    assert_int_equal(knight_cell(player).y, 0);
    player_quit(player);
}

TEST(a_place_to_hold_counts_down_while_he_is_inside) {
    Player *player =
        player_start_scenario(FIELD "hazards.lamp { turns = 9, held-within = 1 }, task = light, tasks.light {}\n"
                                    "place = [{ hazard = lamp, at = [8, 2], objective = true }]");
    go(player);
    assert_int_equal(knight_cell(player).x, 7);
    player_tap(player, "X");
    assert_sees(player, "8 more turns · You are holding it");
    player_quit(player);
}

TEST(a_ward_has_a_bar_and_its_wounds_are_a_cost) {
    Player *player = player_start_scenario(
        FIELD BITER "enemies.pal { name = pal, hp = 6, side = knight, speed = 0 }, task = mind, tasks.mind { name = "
                    "Mind, needs = 5 }\n"
                    "place = [{ enemy = pal, at = [8, 2], objective = true }, { enemy = biter, at = [9, 2] }]");
    assert_sees(player, "Pal  ·  6 / 6");
    assert_marked(player, 8, 2, "effects/heart 3");
    player_tap(player, "Space");
    player_settle(player);
    player_point(player, box_centre(ui_cell_box(player->ui, knight_cell(player))));
    assert_sees(player, "The pal is lost");
    assert_false(player_sees(player, "enemy dies"));
    player_tap(player, "Space");
    assert_sees(player, "Task failed");
    assert_sees(player, "You have lost the pal.");
    player_quit(player);
}

TEST(the_next_wave_shows_on_the_map_by_the_clock_and_in_look) {
    Player *player = player_start_scenario(
        FIELD BITER "waves { every = 9, first = 4, warning = 4, size = 3, near = 4, far = 4, enemies = [biter] }");
    player_tap(player, "Space");
    player_settle(player);
    Cell cell = player_world(player)->coming[0].cell;
    assert_contains(player_marks(player, cell), "enemies/biter");
    player_point(player, box_centre(ui_cell_box(player->ui, cell)));
    assert_sees(player, "Coming up here in 3 turns.");
    player_quit(player);
}

TEST(an_elite_wears_its_badge_and_look_tells_its_defences) {
    Player *player = player_start_scenario(
        FIELD STUMP
        "affixes.odd { name = Odd, description = \"It is odd.\", sprite = \"ui/coin\", modify.least-hp = 50 }\n"
        "place = [{ enemy = stump, affix = odd, at = [5, 2] }]");
    assert_marked(player, 5, 2, "ui/coin");
    player_tap(player, "X");
    assert_sees(player, "Odd stump");
    assert_sees(player, "It is odd.");
    assert_sees(player, "90% less from your gifts");
    assert_sees(player, "below 50%");
    player_tap(player, "Escape");
    player_tap(player, "Right");
    assert_sees(player, "You strike the odd stump");
    player_quit(player);
}

TEST(a_trample_is_counted_and_a_winded_treant_sees_stars) {
    Player *player = player_start_scenario(
        "map = [\"#.........\", \"#.........\"], knight.at = [2, 0]\n"
        "place = [{ enemy = cog-rat, at = [4, 0], count = 3, script = [wait] }, { enemy = treant, at = [6, 0] }]");
    for (int32_t i = 0; i < 6 && !view_threat_at(player->ui->game.view, knight_cell(player)); i++)
        player_tap(player, "Space");
    player_tap(player, "Down");
    player_settle(player);
    assert_sees(player, "3 crushed under");
    assert_contains(player_marks(player, (Cell){1, -1}), "effects/dizzy");
    player_quit(player);
}

TEST(the_travel_prompt_names_followers_and_the_next_task) {
    Player *player = player_start_scenario(
        BITER
        "waves { every = 99, warning = 2, follow = 6 }\n"
        "tasks.sit { name = Sit, goal = \"Sit down\", needs = 1 }, locations.away {}\n"
        "rooms.yard { map = [\"@>..a\", \"....b\"], legend { a { enemy = biter, count = 3 }, b.enemy = biter } }\n"
        "yard { region = mossy-verge, room = yard, portals = [away], exits = 1 }\n"
        "floors = [${yard}, ${yard} { tasks = [sit] }]");
    player_tap(player, "Right");
    assert_screen(player, "travel");
    assert_sees(player, "Your task there: Sit down.");
    assert_sees(player, "4 biters");
    player_quit(player);
}

TEST(a_win_that_goes_on_has_a_banner_and_still_reads_as_a_win) {
    Player *player = player_start_scenario(FIELD BITER "knight { hp = 7, triggers = [{ on = wait, do = [Win] }] }\n"
                                                       "place = [{ enemy = biter, at = [5, 2] }]");
    player_tap(player, "Space");
    assert_sees(player, "The line holds");
    player_lose(player);
    player_settle(player);
    assert_sees(player, "Victory The line held. Brought down at last by the biter");
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(the_hud_follows_a_task_to_its_end),
          cmocka_unit_test(one_press_crosses_the_dark_to_the_task_and_then_to_the_portal),
          cmocka_unit_test(it_takes_in_a_near_prize_but_not_what_he_has_dropped),
          cmocka_unit_test(it_leads_a_hero_who_is_badly_hurt_past_prizes_to_the_portal),
          cmocka_unit_test(while_waves_come_it_goes_far_for_a_chest_but_not_for_an_item),
          cmocka_unit_test(it_never_takes_a_step_that_hurts),
          cmocka_unit_test(it_strikes_through_a_crowd_sooner_than_go_far_round),
          cmocka_unit_test(a_place_to_hold_counts_down_while_he_is_inside),
          cmocka_unit_test(a_ward_has_a_bar_and_its_wounds_are_a_cost),
          cmocka_unit_test(the_next_wave_shows_on_the_map_by_the_clock_and_in_look),
          cmocka_unit_test(an_elite_wears_its_badge_and_look_tells_its_defences),
          cmocka_unit_test(a_trample_is_counted_and_a_winded_treant_sees_stars),
          cmocka_unit_test(the_travel_prompt_names_followers_and_the_next_task),
          cmocka_unit_test(a_win_that_goes_on_has_a_banner_and_still_reads_as_a_win))
