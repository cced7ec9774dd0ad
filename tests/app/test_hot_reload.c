/* Files that are edited under a running game. */
#include "record/replay/replay.h"
#include "support/player.h"

#define ROOM "map = [\"#######\", \"#.....#\", \"#######\"], knight.at = [1, 1]\n"
#define BLOB "enemies.blob { hp = 50, sprite = blob, damage = "
#define SQUARE(colour, padding)                                                                                        \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 64' width='64' height='64'>"                              \
    "<rect width='64' height='64' fill='" colour "'/></svg>" padding

static Player *start_beside_a_blob(void) {
    scratch_file("mod/mod.conf", BLOB "1 }");
    scratch_file("mod/sprites/blob.svg", SQUARE("#ff0000", ""));
    const char *scenario = scratch_file("room.conf", ROOM "place = [ { enemy = blob, at = [2, 1] } ]");
    return PLAYER_START("--scenario", scenario, "--mod", scratch_path("mod"), "--record", scratch_path("run.bwreplay"));
}

static void save(Player *player, const char *name, const char *text) {
    scratch_file(name, text);
    player_wait(player, 0.6);
}

static int32_t damage_of_a_turn(Player *player) {
    int32_t before = world_knight(player_world(player))->status.hp;
    player_tap(player, "Space");
    return before - world_knight(player_world(player))->status.hp;
}

static void assert_the_replay_verifies(int32_t turns) {
    Diagnostics diagnostics = {0};
    Buffer report = {0};
    Replay *replay = replay_open(scratch_path("run.bwreplay"), &diagnostics);
    require(replay);
    assert_true(replay_verify(replay, &report));
    assert_int_equal(replay_world(replay)->turn, turns);
    replay_close(replay);
    buffer_free(&report);
    diagnostics_free(&diagnostics);
}

TEST(a_saved_mod_or_scenario_changes_the_game_and_its_words) {
    Player *player = start_beside_a_blob();
    assert_int_equal(damage_of_a_turn(player), 1);
    player_tap(player, "X");
    save(player, "mod/mod.conf", BLOB "7 }, text.ui.prompt.wait = Tarry");
    assert_screen(player, "play");
    assert_sees(player, "Tarry");
    assert_sees(player, "Content reloaded.");
    assert_int_equal(damage_of_a_turn(player), 7);
    save(player, "room.conf", ROOM "enemies.blob.damage = 20");
    player_choose(player, "Play on");
    assert_int_equal(damage_of_a_turn(player), 20);
    player_quit(player);
    assert_the_replay_verifies(3);
}

TEST(a_broken_edit_shows_its_place_and_keeps_the_old_content) {
    Player *player = start_beside_a_blob();
    save(player, "mod/mod.conf", BLOB "7\n  hpp = 3 }");
    assert_screen(player, "notice");
    assert_sees(player, "mod.conf:2:3:");
    player_tap(player, "Return");
    player_wait(player, 0.6);
    assert_int_equal(damage_of_a_turn(player), 1);

    save(player, "room.conf", ROOM);
    save(player, "mod/mod.conf", "# No blob, though one is in play.");
    assert_sees(player, "blob");
    assert_screen(player, "notice");
    save(player, "mod/mod.conf", BLOB "12 }");
    player_choose(player, "Play on");
    assert_screen(player, "play");
    assert_int_equal(damage_of_a_turn(player), 12);
    player_quit(player);
    assert_the_replay_verifies(2);
}

TEST(an_edit_to_a_scenarios_start_offers_a_restart) {
    Player *player = start_beside_a_blob();
    player_tap(player, "Space");
    save(player, "room.conf", ROOM "place = [ { enemy = blob, at = [2, 1] } ], enemies.blob.xp = 1");
    assert_screen(player, "play");
    save(player, "room.conf", ROOM "place = [ { enemy = blob, at = [2, 1] }, { enemy = treant, at = [5, 1] } ]");
    save(player, "room.conf", ROOM "place = [ { enemy = blob, at = [2, 1] }, { enemy = treant, at = [4, 1] } ]");
    player_tap(player, "Escape");
    assert_screen(player, "play");
    assert_int_equal(world_foe_count(player_world(player)), 1);
    player_tap(player, "Escape");
    player_choose(player, "Restart");
    assert_int_equal(world_foe_count(player_world(player)), 2);
    assert_int_equal(player_world(player)->turn, 0);
    save(player, "room.conf", ROOM);
    player_choose(player, "Restart");
    assert_int_equal(world_foe_count(player_world(player)), 0);
    player_quit(player);
}

#define MOAT                                                                                                           \
    "map = [\"@....m......m.\"], legend.m = moat, place = [ { portal = mill, at = [13, 0] } ]\n"                       \
    "terrain { bank.sprite = terrain/grass, moat.sprite = terrain/grass }, regions.mossy-verge.floor = bank\n"

TEST(a_reload_that_would_wall_the_hero_in_is_refused) {
    Player *player = player_start_scenario(MOAT);
    save(player, "scenario.conf", MOAT "regions.mossy-verge.floor = grass, terrain.bank.wall = true");
    assert_sees(player, "does not fit this game: the hero would stand in a wall");
    save(player, "scenario.conf", MOAT "terrain.moat.wall = true");
    assert_sees(player, "cut off from a portal");
    player_tap(player, "Return");
    player_tap(player, "Right");
    assert_int_equal(world_knight(player_world(player))->physics.cell.x, 1);
    player_quit(player);

    player = player_start_scenario(MOAT "place = []");
    save(player, "scenario.conf", MOAT "place = [], terrain.moat.chasm = true");
    assert_sees(player, "would be walled in");
    player_quit(player);
}

static Rgba colour_of_the_blob(Player *player) {
    player_settle(player);
    Vec2 at = box_centre(view_cell_box(player->ui->game.view, (Cell){2, 1}));
    Picture picture = display_capture(player->ui->kit.display, &player->app->frame);
    Rgba colour = picture.pixels[(int32_t)at.y * picture.width + (int32_t)at.x];
    memory_free(picture.pixels);
    return colour;
}

TEST(a_saved_sprite_is_drawn) {
    Player *player = start_beside_a_blob();
    Rgba before = colour_of_the_blob(player);
    assert_true(before.r > 2 * before.b);
    save(player, "mod/sprites/blob.svg", SQUARE("#0000ff", "\n"));
    player_wait(player, 1);
    Rgba after = colour_of_the_blob(player);
    assert_true(after.b > 2 * after.r);
    player_quit(player);
}

TEST(a_kind_with_no_sprite_raises_no_alarm) {
    Player *player = player_start_scenario(ROOM "enemies.plain.hp = 1, place = [ { enemy = plain, at = [3, 1] } ]");
    player_wait(player, 0.6);
    assert_int_equal(arrcount(player->ui->kit.toasts.items), 0);
    player_quit(player);
}

TEST(a_mod_that_is_broken_at_the_start_is_shown_and_loads_once_it_is_mended) {
    scratch_file("late/mod.conf", "text.ui.title.motto = Mended\nenemies.cog-rat.hp = lots");
    Player *player = PLAYER_START("--mod", scratch_path("late"));
    assert_sees(player, "mod.conf:2:22:");
    save(player, "late/mod.conf", "text.ui.title.motto = Mended");
    assert_sees(player, "Brasswood Mended");
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(a_saved_mod_or_scenario_changes_the_game_and_its_words),
          cmocka_unit_test(a_broken_edit_shows_its_place_and_keeps_the_old_content),
          cmocka_unit_test(an_edit_to_a_scenarios_start_offers_a_restart),
          cmocka_unit_test(a_reload_that_would_wall_the_hero_in_is_refused), cmocka_unit_test(a_saved_sprite_is_drawn),
          cmocka_unit_test(a_kind_with_no_sprite_raises_no_alarm),
          cmocka_unit_test(a_mod_that_is_broken_at_the_start_is_shown_and_loads_once_it_is_mended))
