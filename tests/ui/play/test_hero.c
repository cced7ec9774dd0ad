/* The hero's name and look come from content, and friend or foe goes by sides. */
#include "field.h"

#include "ui/screens/screens.h"

#define HARE "enemies/spring-hare"

/* In the interface, not on the map. */
static bool draws_sprite(const Player *player, const char *sprite) {
    const DrawList *frame = &player->app->frame;
    for (int32_t i = 0; i < arrcount(frame->commands[LAYER_UI]); i++) {
        const DrawCommand *command = &frame->commands[LAYER_UI][i];
        if (command->kind == DRAW_SPRITE && strcmp(draw_string(frame, command), sprite) == 0) return true;
    }
    return false;
}

static void assert_drawn_as_a_hare(Player *player, const char *screen) {
    player_settle(player);
    assert_screen(player, screen);
    assert_true(draws_sprite(player, HARE));
    assert_false(draws_sprite(player, KNIGHT_SPRITE));
}

static void point_at_hero(Player *player) {
    player_settle(player);
    player_point(player, box_centre(ui_cell_box(player->ui, world_knight(player_world(player))->physics.cell)));
}

TEST(a_scenario_renames_and_redraws_the_hero) {
    Player *player = player_start_scenario(
        FIELD "knight { name = \"Dame Sorrel\", description = \"Quick on her feet.\", sprite = \"" HARE "\" }");
    assert_drawn_as_a_hare(player, "play");
    point_at_hero(player);
    assert_sees(player, "Dame Sorrel");
    assert_sees(player, "Quick on her feet.");
    assert_false(player_sees(player, "Sir Bramble"));

    leap_open(player->ui, 0);
    assert_drawn_as_a_hare(player, "leap");
    player_tap(player, "Escape");
    map_open(player->ui);
    assert_drawn_as_a_hare(player, "map");
    player_tap(player, "F1");
    assert_drawn_as_a_hare(player, "help");
    player_quit(player);
}

TEST(a_hero_without_a_name_goes_by_the_text_that_a_mod_may_change) {
    scratch_file("mod/mod.conf", "text.ui.role { knight = \"Sir Burdock\", about.knight = \"Prickly.\" }");
    Player *player = PLAYER_START("--mod", scratch_path("mod"), "--scenario", scratch_file("field.conf", FIELD));
    point_at_hero(player);
    assert_sees(player, "Sir Burdock");
    assert_sees(player, "Prickly.");
    assert_true(draws_sprite(player, KNIGHT_SPRITE));
    player_quit(player);
}

static bool rat_counts_as_a_foe(const char *scenario) {
    Player *player = player_start_scenario(scenario);
    player_tap(player, "Space");
    bool foe = player->ui->game.hud.situation.foes_in_sight;
    player_quit(player);
    return foe;
}

TEST(an_ally_in_sight_is_no_foe) {
#define RAT FIELD "place = [ { enemy = cog-rat, at = [6, 3] } ]\n"
    assert_true(rat_counts_as_a_foe(RAT));
    assert_false(rat_counts_as_a_foe(RAT "enemies.cog-rat.side = knight"));
}

RUN_TESTS(cmocka_unit_test(a_scenario_renames_and_redraws_the_hero),
          cmocka_unit_test(a_hero_without_a_name_goes_by_the_text_that_a_mod_may_change),
          cmocka_unit_test(an_ally_in_sight_is_no_foe))
