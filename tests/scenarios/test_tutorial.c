/* Each lesson shows what it says it will, and a plain player then reaches its end. */
#include "sim/query/forecast.h"
#include "support/stage.h"

#define LESSON(name) SOURCE_DIR "/assets/scenarios/tutorial/" name ".conf"

enum { COMMAND_LIMIT = 300, SAFE_HP = 40 };

/* An enemy, a place to be held, or an open portal. */
static bool is_goal(const World *world, Cell cell) {
    if (world_first_enemy(world, cell)) return true;
    const Entity *place = world_first_at(world, cell, ROLE_HAZARD);
    if (place && entity_has(place, ENTITY_OBJECTIVE)) return true;
    const Entity *portal = world_first_at(world, cell, ROLE_PORTAL);
    return portal && !entity_has(portal, ENTITY_SEALED);
}

typedef struct Lead {
    Cell cell;
    Direction first_step;
} Lead;

/* The first step towards the nearest goal; none if there is no way to one. */
static Direction way_to_goal(const World *world) {
    const Grid *grid = &world->grid;
    bool *seen = memory_alloc((size_t)grid->stride * (size_t)(grid->height + 2), sizeof *seen);
    Lead *leads = NULL;
    arrput(leads, ((Lead){world_knight(world)->physics.cell, DIRECTION_NONE}));
    Direction found = DIRECTION_NONE;
    for (int32_t i = 0; i < arrcount(leads) && !found; i++) {
        EACH_DIRECTION (direction) {
            Lead next = {cell_step(leads[i].cell, direction), i ? leads[i].first_step : direction};
            if (is_goal(world, next.cell)) found = next.first_step;
            if (!grid_is_open(grid, next.cell) || seen[grid_index(grid, next.cell)]) continue;
            seen[grid_index(grid, next.cell)] = true;
            arrput(leads, next);
        }
    }
    arrfree(leads);
    memory_free(seen);
    return found;
}

static void play_to_the_end(Stage *stage) {
    World *world = stage->world;
    assert_true(world_mode(world)->goal[0] && world_mode(world)->intro);
    for (int32_t i = 0; i < COMMAND_LIMIT && !world_is_over(world); i++)
        stage_play(stage, world->phase == PHASE_PLAY ? DIRECTION_NAMES[way_to_goal(world)] : "confirm");
    assert_int_equal(world->phase, PHASE_WON);
    assert_true(world_knight(world)->status.hp >= SAFE_HP);
}

TEST(step_and_strike) {
    Stage *stage = stage_open_file(LESSON("01-step-and-strike"));
    play_to_the_end(stage);
    assert_int_equal(stage_count(stage, EVENT_DIED, "cog-rat"), 3);
}

TEST(crystals_and_gifts) {
    Stage *stage = stage_open_file(LESSON("02-crystals-and-gifts"));
    for (int32_t i = 0; i < 8 && stage->world->phase == PHASE_PLAY; i++) stage_play(stage, "e");
    assert_int_equal(stage->world->phase, PHASE_LEVEL_UP);
    assert_int_equal(stage_count(stage, EVENT_WOKE, NULL), 0);
    play_to_the_end(stage);
}

TEST(piles_and_thickets) {
    Stage *stage = stage_open_file(LESSON("03-piles-and-thickets"));
    stage_wait(stage, 20);
    assert_int_equal(stage_count(stage, EVENT_DIED, "cog-rat"), 7);
    play_to_the_end(stage);
}

TEST(the_leap) {
    Stage *stage = stage_open_file(LESSON("04-leap"));
    stage_play(stage, "n, s, w");
    assert_string_equal(stage_refusals(stage, "knight"), "obstacle obstacle obstacle");
    stage_play(stage, "cast leap e");
    assert_at(stage, "knight", 7, 3);
    play_to_the_end(stage);
}

static bool is_in_danger(const Stage *stage) {
    return stage_threat_turns(stage, world_knight(stage->world)->physics.cell) > 0;
}

TEST(baiting_the_treant) {
    Stage *stage = stage_open_file(LESSON("05-the-treant"));
    for (int32_t i = 0; i < 6 && !is_in_danger(stage); i++) stage_wait(stage, 1);
    assert_true(is_in_danger(stage));
    stage_play(stage, "n, wait");
    assert_int_equal(stage_count(stage, EVENT_DIED, "boiler-beetle"), 3);
    assert_hp(stage, "knight", 100);
    play_to_the_end(stage);
}

TEST(throw_and_zap) {
    Stage *stage = stage_open_file(LESSON("06-throw-and-zap"));
    stage_play(stage, "throw dart e");
    assert_int_equal(stage_count(stage, EVENT_DIED, "cog-rat"), 1);
    stage_play(stage, "zap wand-of-fire e");
    assert_true(stage_count(stage, EVENT_DAMAGED, "boiler-beetle") >= 3);
    play_to_the_end(stage);
}

TEST(fire_and_grass) {
    Stage *stage = stage_open_file(LESSON("07-fire-and-grass"));
    assert_int_equal(stage->world->role_counts[ROLE_OBSTACLE], 15);
    stage_play(stage, "e");
    assert_terrain(stage, 5, 3, "flames");
    stage_wait(stage, 18);
    assert_int_equal(stage_count(stage, EVENT_DIED, "cog-rat"), 12);
    assert_int_equal(stage->world->role_counts[ROLE_OBSTACLE], 0);
    assert_int_equal(stage_count(stage, EVENT_DAMAGED, "knight"), 0);
    play_to_the_end(stage);
}

TEST(water_shock_and_frost) {
    Stage *stage = stage_open_file(LESSON("08-water-shock-and-frost"));
    stage_play(stage, "wait, wait, e");
    assert_int_equal(stage_count(stage, EVENT_DIED, "cog-rat"), 8);
    assert_terrain(stage, 11, 3, "grass");
    stage_play(stage, "s, e, e, n, e, e, e, e, e, e, e, e, e, n, e");
    assert_terrain(stage, 16, 3, "ice");
    assert_at(stage, "knight", 18, 3);
    assert_int_equal(stage_count(stage, EVENT_DAMAGED, "knight"), 0);
    play_to_the_end(stage);
}

TEST(look_and_map) {
    Stage *stage = stage_open_file(LESSON("09-look-and-map"));
    assert_false(grid_is(&stage->world->grid, (Cell){30, 7}, TILE_SEEN));
    stage_play(stage, "s, s, e, e, e");
    for (int32_t i = 0; i < 4 && !stage_count(stage, EVENT_DIED, NULL); i++) stage_play(stage, "e");
    assert_int_equal(stage_count(stage, EVENT_DIED, "rusty-sentry"), 1);
    stage_play(
        stage,
        "e, e, e, e, e, e, e, e, e, e, e, n, n, e, n, n, e, e, e, e, e, e, e, e, s, s, s, e, s, e, e, e, s, confirm");
    assert_int_equal(stage->world->phase, PHASE_WON);
    assert_true(world_knight(stage->world)->status.hp >= 95);
}

TEST(tasks_and_waves) {
    Stage *stage = stage_open_file(LESSON("10-tasks-and-waves"));
    play_to_the_end(stage);
    assert_true(stage_count(stage, EVENT_WAVE_FORETOLD, NULL) >= 2);
    assert_int_equal(stage->world->floor.task.stage, TASK_DONE);
    assert_int_equal(stage_count(stage, EVENT_PORTAL_OPENED, NULL), 2);
}

RUN_TESTS(cmocka_unit_test(step_and_strike), cmocka_unit_test(crystals_and_gifts), cmocka_unit_test(piles_and_thickets),
          cmocka_unit_test(the_leap), cmocka_unit_test(baiting_the_treant), cmocka_unit_test(throw_and_zap),
          cmocka_unit_test(fire_and_grass), cmocka_unit_test(water_shock_and_frost), cmocka_unit_test(look_and_map),
          cmocka_unit_test(tasks_and_waves))
