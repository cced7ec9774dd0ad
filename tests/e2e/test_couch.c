/* A whole evening with nothing but a gamepad, in fullscreen on a real X server with a window manager. */
#include <SDL.h>

#include "platform/host.h"
#include "sim/items/pack.h"
#include "sim/state/schema.h"
#include "support/desktop.h"
#include "support/player.h"
#include "support/virtual_pad.h"
#include "ui/viewer/viewer.h"

enum { DESKTOP_WIDTH = 640, DESKTOP_HEIGHT = 360, PATIENCE = 1000, SEED_COLUMNS = 5 };
static const double PRESS_SECONDS = 0.1;

/* So that retuning the game cannot end the evening early, or put its end off for long. */
static const char EVENING_MOD[] = "mod.name = An evening\n"
                                  "modes.run.knight { hp = 2000, claws = 30 }\n"
                                  "modes.run.waves.damage = \"100 + 40 * max(wave - 20, 0) * wave\"\n";

static const PadControl D_PAD[] = {[DIRECTION_NONE] = PAD_SOUTH,
                                   [DIRECTION_NORTH] = PAD_UP,
                                   [DIRECTION_EAST] = PAD_RIGHT,
                                   [DIRECTION_SOUTH] = PAD_DOWN,
                                   [DIRECTION_WEST] = PAD_LEFT};

static Player *player;
static VirtualPad pad;
static int32_t level_ups;

static bool is_on(const char *screen) {
    return strcmp(player_screen(player), screen) == 0;
}

static void tap(PadControl control) {
    virtual_pad_tap(&pad, control);
    player_frame(player, PRESS_SECONDS);
}

static void wait_for(const char *screen) {
    for (int32_t i = 0; i < PATIENCE && !is_on(screen); i++) player_frame(player, PRESS_SECONDS);
    assert_screen(player, screen);
    player_wait(player, 1);
}

static void select_row(const char *label) {
    const Menu *menu = &screen_top(player->ui)->menu;
    for (int32_t left = arrcount(menu->rows); left > 0 && strcmp(menu_selected(menu)->label, label) != 0; left--)
        tap(PAD_DOWN);
    assert_string_equal(menu_selected(menu)->label, label);
}

static void choose(const char *label) {
    select_row(label);
    tap(PAD_SOUTH);
}

static void plug_in(PadFamily family) {
    virtual_pad_plug(&pad, family);
    player_frame(player, PRESS_SECONDS);
}

static void sit_down(void) {
    Diagnostics diagnostics = {0};
    player->app = app_open(&player->options, &diagnostics);
    require(player->app);
    player->ui = &player->app->ui;
    for (int32_t i = 0; i < PATIENCE && display_size(player->ui->kit.display).x != DESKTOP_WIDTH; i++) {
        host_sleep(0.01);
        player_frame(player, PRESS_SECONDS);
    }
    require(display_placement(player->ui->kit.display).fullscreen &&
            display_size(player->ui->kit.display).y == DESKTOP_HEIGHT);
    plug_in(PAD_XBOX);
}

static void enter_seed(void) {
    int32_t place = 0;
    choose("More to play");
    choose("Seeded run");
    for (const char *digit = "18446744073709551615"; *digit; digit++) {
        int32_t wanted = (*digit - '0' + 9) % 10;
        if (wanted / SEED_COLUMNS != place / SEED_COLUMNS) tap(wanted > place ? PAD_DOWN : PAD_UP);
        for (int32_t i = place % SEED_COLUMNS; i != wanted % SEED_COLUMNS; i = (i + 1) % SEED_COLUMNS) tap(PAD_RIGHT);
        tap(PAD_SOUTH);
        place = wanted;
    }
    tap(PAD_NORTH);
    choose("Set out");
    assert_true(player_world(player)->setup.seed == UINT64_MAX);
    assert_screen(player, "tale");
    for (int32_t i = 0; i < PATIENCE && is_on("tale"); i++) tap(PAD_SOUTH);
}

static void let_fly(PadControl button) {
    int32_t turn = player_world(player)->turn, value = pack_value(player_world(player));
    tap(button);
    assert_screen(player, "aim");
    tap(PAD_SOUTH);
    assert_screen(player, "play");
    assert_int_equal(player_world(player)->turn, turn + 1);
    assert_true(pack_value(player_world(player)) < value);
}

/* Takes a step, or waits for DIRECTION_NONE; or, in a prompt, takes what is offered first. */
static void play(Direction direction) {
    const World *world = player_world(player);
    bool choosing = world->phase == PHASE_LEVEL_UP;
    int32_t pending = world->knight.picks;
    if (choosing) player_wait(player, 0.5); /* unbroken tapping picks nothing */
    tap(world->phase == PHASE_PLAY ? D_PAD[direction] : world->phase == PHASE_TRAVEL ? PAD_EAST : PAD_SOUTH);
    level_ups += choosing && world->knight.picks < pending;
}

/* Searches outward from the knight, and carries each first step along. */
static Direction way_to(const World *world, Role role) {
    typedef struct Trail {
        Cell cell;
        Direction first;
    } Trail;
    const Grid *grid = &world->grid;
    bool *seen = memory_alloc((size_t)grid_tile_count(grid), sizeof *seen);
    Trail *trails = NULL;
    Direction way = DIRECTION_NONE;
    arrput(trails, ((Trail){world_knight(world)->physics.cell, DIRECTION_NONE}));
    for (int32_t i = 0; i < arrcount(trails) && !way; i++) {
        EACH_DIRECTION (direction) {
            Trail next = {cell_step(trails[i].cell, direction), trails[i].first ? trails[i].first : direction};
            if (grid_holds(grid, next.cell, role)) way = next.first;
            if (grid_is(grid, next.cell, TILE_WALL) || grid_holds(grid, next.cell, ROLE_OBSTACLE)) continue;
            if (!seen[grid_index(grid, next.cell)]) arrput(trails, next);
            seen[grid_index(grid, next.cell)] = true;
        }
    }
    arrfree(trails);
    memory_free(seen);
    return way;
}

static void reroll_banish_and_skip(void) {
    static const PadControl PRESSES[] = {PAD_NORTH, PAD_WEST, PAD_SOUTH, PAD_RIGHT_SHOULDER};
    const World *world = player_world(player);
    wait_for("level-up");
    for (int32_t i = 0; i < COUNT_OF(PRESSES); i++) {
        tap(PRESSES[i]);
        player_wait(player, 1);
    }
    for (Token token = 0; token < TOKEN_COUNT; token++)
        assert_int_equal(world->knight.tokens[token], world_mode(world)->draft.tokens[token] - 1);
}

static void fight_to_a_level_up(void) {
    const World *world = player_world(player);
    for (int32_t i = 0; i < PATIENCE && !level_ups && !world_is_over(world); i++) {
        if (world->phase == PHASE_LEVEL_UP && !arrcount(world->knight.banished)) reroll_banish_and_skip();
        Direction way = way_to(world, ROLE_CRYSTAL);
        play(way ? way : way_to(world, ROLE_ENEMY));
    }
    assert_true(level_ups > 0);
}

static void talk_at_a_portal(void) {
    const World *world = player_world(player);
    for (int32_t i = 0; i < PATIENCE && !is_on("dialogue"); i++) play(way_to(world, ROLE_PORTAL));
    assert_screen(player, "dialogue");
    for (int32_t i = 0; i < PATIENCE && !is_on("play"); i++) play(DIRECTION_NONE);
    assert_int_equal(world->phase, PHASE_PLAY);
}

static void rebind_map_to_the_stick(void) {
    tap(PAD_START);
    choose("Settings");
    tap(PAD_LEFT_SHOULDER);
    tap(PAD_LEFT_SHOULDER);
    choose("Gamepad buttons…");
    choose("Map");
    tap(PAD_LEFT_CLICK);
    for (int32_t i = 0; i < 3; i++) tap(PAD_EAST);
    tap(PAD_BACK);
    assert_screen(player, "play");
}

static void see_the_map(void) {
    tap(PAD_LEFT_CLICK);
    assert_screen(player, "map");
    tap(PAD_EAST);
    assert_screen(player, "play");
}

static void trip_over_the_cable(void) {
    virtual_pad_unplug(&pad);
    wait_for("pause");
    plug_in(PAD_PLAYSTATION);
    choose("Resume");
    assert_screen(player, "play");
    assert_sees(player, "△");
}

static void quit_and_continue(void) {
    uint64_t hash = world_hash(player_world(player));
    tap(PAD_START);
    choose("Save and quit");
    assert_true(player->ui->quitting);
    virtual_pad_unplug(&pad);
    app_close(player->app);
    sit_down();
    choose("Continue");
    assert_true(world_hash(player_world(player)) == hash);
}

static void die_and_watch_the_replay(void) {
    for (int32_t i = 0; i < PATIENCE && !world_is_over(player_world(player)); i++) {
        play(DIRECTION_NONE);
        if (!is_on("last-chance")) continue;
        player_wait(player, 1);
        choose("Do it anyway");
    }
    int32_t turns = player_world(player)->turn;
    wait_for("end");
    assert_true(profile_count_scores(&player->ui->profile, "run") == 1);
    player_wait(player, 1);
    tap(PAD_RIGHT);
    assert_sees(player, "Damage dealt");
    choose(ui_text(&player->ui->kit, "end.watch"));
    assert_screen(player, "viewer");
    const Playback *playback = viewer_playback(player->ui);
    tap(PAD_RIGHT_TRIGGER);
    assert_int_equal(replay_world(playback->replay)->turn, turns);
    tap(PAD_LEFT);
    assert_int_equal(playback_position(playback), playback_length(playback) - 1);
    tap(PAD_LEFT_TRIGGER);
    assert_int_equal(replay_world(playback->replay)->turn, 0);
    tap(PAD_EAST);
    choose(ui_text(&player->ui->kit, "viewer.leave"));
    assert_screen(player, "title");
}

TEST(from_the_title_to_the_replay_by_pad_alone) {
    desktop_start(DESKTOP_WIDTH, DESKTOP_HEIGHT);
    scratch_file("вечер à deux/mods/evening/mod.conf", EVENING_MOD);
    player = memory_alloc(1, sizeof *player);
    player->options = (Options){.window = WINDOW_FULLSCREEN,
                                .width = DESKTOP_WIDTH - 100,
                                .height = DESKTOP_HEIGHT - 100,
                                .user_folder = scratch_path("вечер à deux")};
    sit_down();
    choose("Go to the menu");
    assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
    choose("Records");
    static const char *const RECORDS[] = {"Deeds", "Past runs", "Codex"};
    for (int32_t i = 0; i < COUNT_OF(RECORDS); i++) {
        choose(RECORDS[i]);
        assert_false(is_on("title"));
        tap(PAD_EAST);
    }
    tap(PAD_EAST);
    choose("Daily run");
    assert_screen(player, "daily");
    tap(PAD_EAST);
    choose("Options");
    choose("Mods");
    choose("An evening");
    tap(PAD_EAST);
    tap(PAD_EAST);
    enter_seed();
    let_fly(PAD_WEST);
    let_fly(PAD_NORTH);
    fight_to_a_level_up();
    talk_at_a_portal();
    rebind_map_to_the_stick();
    see_the_map();
    trip_over_the_cable();
    quit_and_continue();
    see_the_map();
    die_and_watch_the_replay();
    virtual_pad_unplug(&pad);
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(from_the_title_to_the_replay_by_pad_alone))
