/* The HUD never hides the fight, and shows what is asked of it. */
#include "field.h"

#include "view/marks/edge.h"
#include "view/state.h"

#define LONG_ROW "\"...............................\","
#define FIVE_LONG_ROWS LONG_ROW LONG_ROW LONG_ROW LONG_ROW LONG_ROW
#define PLAIN "map = [" FIVE_LONG_ROWS FIVE_LONG_ROWS FIVE_LONG_ROWS FIVE_LONG_ROWS FIVE_LONG_ROWS "]\n"
#define GIFTS "knight.gifts = [claw-sweep, thorn-lance, thick-fur]\n"

static void assert_in_the_clear(Player *player, Cell cell) {
    ViewOverlays overlays = {0};
    hud_overlay(&player->ui->kit, &player->ui->game.hud, &overlays);
    Box box = view_cell_box(player->ui->game.view, cell);
    assert_true(box_equal(box_intersect(box, player->app->frame.clips[0]), box));
    for (int32_t i = 0; i < overlays.panels.count; i++)
        if (!box_is_empty(box_intersect(box, overlays.panels.of[i])))
            fail_msg("[%d, %d] is under panel %d", (int)cell.x, (int)cell.y, (int)i);
}

TEST(the_hero_and_a_boss_are_never_under_a_panel) {
    const Cell pairs[][2] = {{{15, 12}, {15, 5}}, {{15, 12}, {15, 19}}, {{15, 12}, {7, 7}},  {{15, 12}, {23, 7}},
                             {{0, 0}, {5, 1}},    {{30, 0}, {26, 3}},   {{30, 24}, {24, 24}}};
    for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
        Cell hero = pairs[i][0], boss = pairs[i][1];
        Buffer text = {0};
        buffer_format(&text, PLAIN GIFTS "knight.at = [%d, %d], place = [{ enemy = the-miller, at = [%d, %d] }]",
                      (int)hero.x, (int)hero.y, (int)boss.x, (int)boss.y);
        Player *player = player_start_scenario(buffer_text(&text));
        player_wait(player, 2);
        assert_in_the_clear(player, hero);
        assert_in_the_clear(player, boss);
        player_quit(player);
        buffer_free(&text);
    }
}

TEST(a_marker_at_the_edge_is_never_under_the_messages) {
    Player *player = player_start_scenario(PLAIN "knight.at = [15, 12], place = [{ portal = lookout, at = [0, 21] }]");
    player_wait(player, 2);
    ViewOverlays overlays = {0};
    hud_overlay(&player->ui->kit, &player->ui->game.hud, &overlays);
    EdgeSpot spot = edge_spot(&player->ui->game.view->stage, (Vec2){0, 21});
    assert_false(box_is_empty(overlays.panels.messages));
    assert_true(box_is_empty(box_intersect(box_around(spot.pixel, spot.unit, spot.unit), overlays.panels.messages)));
    player_quit(player);
}

static uint8_t opacity_of(const Player *player, const char *words) {
    const DrawList *frame = &player->app->frame;
    for (int32_t i = 0; i < arrcount(frame->commands[LAYER_UI]); i++) {
        const DrawCommand *command = &frame->commands[LAYER_UI][i];
        if (command->kind == DRAW_TEXT && strstr(draw_string(frame, command), words))
            return command->text.style.colour.a;
    }
    fail_msg("'%s' is not shown", words);
    return 0;
}

TEST(a_panel_fades_over_an_attacker_and_the_others_do_not) {
    Player *player = player_start_scenario(
        PLAIN "knight.at = [15, 12], enemies.treant.speed = 100, place = [{ enemy = treant, at = [15, 6] }]");
    player_settle(player);
    assert_int_equal(opacity_of(player, "The Mossy Verge"), UINT8_MAX);
    player_tap(player, "Space");
    player_settle(player);
    assert_in_range(opacity_of(player, "The Mossy Verge"), 1, UINT8_MAX / 2);
    assert_int_equal(opacity_of(player, "Level 1"), UINT8_MAX);
    player_quit(player);
}

static const char *gift_shown(Player *player) {
    ViewOverlays overlays = {0};
    hud_overlay(&player->ui->kit, &player->ui->game.hud, &overlays);
    return overlays.gift ? defs_gift(player_world(player)->defs, overlays.gift)->head.id : "";
}

TEST(a_gift_is_shown_alone_by_the_mouse_or_from_look) {
    Player *player = player_start_scenario(FIELD GIFTS);
    Box badges = player->ui->game.hud.badges;
    player_point(player, (Vec2){badges.x + 20, badges.y + 20});
    assert_string_equal(gift_shown(player), "claw-sweep");
    player_tap(player, "X");
    const char *const in_turn[] = {"claw-sweep", "thorn-lance", "", "claw-sweep"};
    for (int32_t i = 0; i < COUNT_OF(in_turn); i++) {
        player_tap(player, "Tab");
        assert_string_equal(gift_shown(player), in_turn[i]);
    }
    assert_sees(player, "Claw Sweep");
    player_tap(player, "Escape");
    assert_string_equal(gift_shown(player), "");
    player_quit(player);
}

TEST(health_shows_while_the_pack_is_open) {
    Player *player = player_start_scenario(FIELD "knight { hp = 37, max-hp = 80 }");
    player_tap(player, "I");
    assert_screen(player, "pack");
    assert_sees(player, "37 / 80");
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(the_hero_and_a_boss_are_never_under_a_panel),
          cmocka_unit_test(a_marker_at_the_edge_is_never_under_the_messages),
          cmocka_unit_test(a_panel_fades_over_an_attacker_and_the_others_do_not),
          cmocka_unit_test(a_gift_is_shown_alone_by_the_mouse_or_from_look),
          cmocka_unit_test(health_shows_while_the_pack_is_open))
