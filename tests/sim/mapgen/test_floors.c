/* Generated floors, searched afresh rather than trusted to be connected. */
#include "base/memory/buffer.h"
#include "sim/mapgen/layout.h"
#include "sim/mapgen/mapgen.h"
#include "sim/progress/floor.h"
#include "sim/run/run.h"
#include "sim/run/waves.h"
#include "sim/state/schema.h"
#include "support/stage.h"

/* Two generated floors to a region, so more than 1,000 of each. */
enum { RUNS = 501, UNREACHED = -1, SLEEPER_STEPS = 11, PORTAL_STEPS = 15, LEAST_OPEN_CELLS = 600 };

static World *start(const Stage *stage, const char *mode, uint64_t seed) {
    return run_start(stage->defs, (Setup){.seed = seed, .mode = stage_ref(stage, TABLE_MODE, mode)});
}

static World *start_on_the_other_roads(const Stage *stage, uint64_t seed) {
    return run_start(stage->defs, (Setup){.seed = seed,
                                          .mode = stage_ref(stage, TABLE_MODE, "run"),
                                          .forced_roads = {stage_ref(stage, TABLE_ROAD, "frozen-orchard"),
                                                           stage_ref(stage, TABLE_ROAD, "echoing-quarry")}});
}

/* The steps that the knight needs to each cell, by grid_index. */
static int32_t *walk(const World *world) {
    const Grid *grid = &world->grid;
    size_t size = (size_t)grid->stride * (size_t)(grid->height + 2);
    int32_t *steps = memory_alloc(size, sizeof *steps);
    for (size_t i = 0; i < size; i++) steps[i] = UNREACHED;
    Cell *queue = NULL;
    arrput(queue, world_knight(world)->physics.cell);
    steps[grid_index(grid, queue[0])] = 0;
    for (int32_t i = 0; i < arrcount(queue); i++) {
        EACH_DIRECTION (direction) {
            Cell next = cell_step(queue[i], direction);
            if (!grid_is_open(grid, next) || steps[grid_index(grid, next)] != UNREACHED) continue;
            steps[grid_index(grid, next)] = steps[grid_index(grid, queue[i])] + 1;
            arrput(queue, next);
        }
    }
    arrfree(queue);
    return steps;
}

static int32_t steps_beside(const World *world, const int32_t *steps, Cell cell) {
    int32_t most = UNREACHED;
    EACH_DIRECTION (direction) most = int_max(most, steps[grid_index(&world->grid, cell_step(cell, direction))]);
    return most;
}

static bool is_fixture(const Entity *entity) {
    return entity->role == ROLE_PORTAL || entity->role == ROLE_CHEST || entity->role == ROLE_HIVE || entity->dialogue;
}

/* Returns how many cells are open. */
static int32_t assert_connected(const World *world, const int32_t *steps) {
    const Grid *grid = &world->grid;
    Area map = {0, 0, grid->width - 1, grid->height - 1};
    int32_t open = 0;
    require(grid_is_open(grid, world_knight(world)->physics.cell));
    EACH_CELL_OF (cell, map) {
        if (!grid_is_open(grid, cell)) continue;
        open++;
        require(area_holds(area_grown(map, -1), cell));
        require(steps[grid_index(grid, cell)] != UNREACHED);
    }
    EACH_ENTITY (entity, world) {
        if (!entity_has(entity, ENTITY_COLLIDES)) continue;
        require(!grid_is(grid, entity->physics.cell, TILE_WALL));
        if (is_fixture(entity)) require(steps_beside(world, steps, entity->physics.cell) != UNREACHED);
        if (entity->role == ROLE_ITEM) require(grid_is_open(grid, entity->physics.cell));
    }
    return open;
}

static void assert_playable(const World *world) {
    const FloorDef *floor = floor_def(world);
    int32_t *steps = walk(world);
    int32_t open = assert_connected(world, steps);
    assert_true(floor->room || (open >= LEAST_OPEN_CELLS && world->role_counts[ROLE_CHEST] > 0));
    assert_int_equal(world->role_counts[ROLE_PORTAL], floor->exits);
    assert_int_equal(floor_boss(world) ? floor_boss(world)->kind : 0, floor->boss);
    assert_true(world->role_counts[ROLE_ENEMY] > 0);
    Ref last_location = 0;
    int32_t objectives = 0;
    EACH_ENTITY (entity, world) {
        objectives += entity_has(entity, ENTITY_OBJECTIVE);
        if (entity_has(entity, ENTITY_OBJECTIVE))
            require(steps_beside(world, steps, entity->physics.cell) != UNREACHED);
        if (entity->role == ROLE_ENEMY && !entity_has(entity, ENTITY_AWAKE))
            require(steps[grid_index(&world->grid, entity->physics.cell)] >= SLEEPER_STEPS);
        if (entity->role != ROLE_PORTAL) continue;
        require(steps_beside(world, steps, entity->physics.cell) >= PORTAL_STEPS);
        require(entity->kind != last_location);
        last_location = entity->kind;
    }
    assert_true(world_has_open_task(world));
    assert_true(objectives > 0 || defs_task(world->defs, world->floor.task.kind)->points_to);
    memory_free(steps);
}

/* A room may lock its prize away, so these floors have none: test_passage.c searches those that do. */
#define NO_ROOMS                                                                                                       \
    "regions { mossy-verge.rooms = 0, sunken-mill.rooms = 0, boiler-marsh.rooms = 0, brass-heart.rooms = 0\n"          \
    "  frozen-orchard.rooms = 0, echoing-quarry.rooms = 0 }\n"

TEST(a_thousand_floors_of_each_region_are_playable) {
    Stage *stage = stage_open(CORRIDOR NO_ROOMS);
    for (uint64_t seed = 1; seed <= RUNS; seed++) {
        World *world = start(stage, "run", seed);
        assert_int_equal(world_mode(world)->floors.count, 12);
        assert_playable(world);
        while (!floor_is_last(world)) {
            run_enter_floor(world, world->floor.number + 1, 0);
            assert_playable(world);
        }
        world_destroy(world);
        world = start_on_the_other_roads(stage, seed);
        for (int32_t number = 4; number <= 9; number++) {
            run_enter_floor(world, number, 0);
            assert_playable(world);
        }
        world_destroy(world);
    }
}

/* A mod may pair any generator with any size, and crowd it. */
TEST(every_generator_copes_with_odd_sizes_and_crowding) {
    static const Cell SIZES[] = {{24, 9}, {25, 30}, {130, 10}, {33, 17}, {90, 70}};
    for (int32_t generator = 0; mapgen_name(generator); generator++) {
        Buffer text = {0};
        buffer_format(&text, CORRIDOR NO_ROOMS "modes.run.hive-hp = 5\nmodes.run.floors = [\n");
        for (int32_t i = 0; i < COUNT_OF(SIZES); i++)
            buffer_format(&text, "{ region = r%d, boss = tollhorn, portals = [lookout], exits = 1 }\n", i);
        buffer_format(&text, "]\n");
        for (int32_t i = 0; i < COUNT_OF(SIZES); i++) {
            buffer_format(&text, "regions.r%d = ${regions.mossy-verge} { generator = %s, width = %d, height = %d\n", i,
                          mapgen_name(generator), SIZES[i].x, SIZES[i].y);
            buffer_format(&text, "obstacles = 500, hazards = 200, packs = 20, chests = 9 }\n");
        }
        Stage *stage = stage_open(buffer_text(&text));
        buffer_free(&text);
        for (uint64_t seed = 1; seed <= 8; seed++) {
            World *world = start(stage, "run", seed);
            for (int32_t number = 1; number <= COUNT_OF(SIZES); number++) {
                run_enter_floor(world, number, 0);
                int32_t *steps = walk(world);
                assert_connected(world, steps);
                assert_int_equal(world->role_counts[ROLE_PORTAL], 1);
                assert_null(world_check(world, true));
                memory_free(steps);
            }
            world_destroy(world);
        }
    }
}

/* Of the terrain and of all that stands on it, in no particular order. */
static uint64_t floor_print(const World *world) {
    uint64_t print = world->grid.terrain_hash;
    EACH_ENTITY (entity, world) {
        uint64_t where = (uint64_t)grid_index(&world->grid, entity->physics.cell);
        if (entity_has(entity, ENTITY_COLLIDES)) print += (where * ROLE_COUNT + entity->role) * (uint64_t)~entity->kind;
    }
    return print;
}

TEST(extra_rolls_change_no_map) {
    Stage *stage = stage_open(CORRIDOR);
    World *calm = start(stage, "run", 7), *busy = start(stage, "run", 7), *other = start(stage, "run", 8);
    for (int32_t number = 2; number <= world_mode(calm)->floors.count; number++) {
        Rng *streams[] = {&busy->combat_rng, &busy->loot_rng, &busy->wave_rng, &busy->gift_rng};
        for (int32_t i = 0; i < COUNT_OF(streams); i++) rng_next(streams[i]);
        run_enter_floor(calm, number, 0);
        run_enter_floor(busy, number, 0);
        run_enter_floor(other, number, 0);
        assert_int_equal(floor_print(calm), floor_print(busy));
        if (!floor_def(calm)->room) assert_int_not_equal(floor_print(calm), floor_print(other));
    }
    world_destroy(calm);
    world_destroy(busy);
    world_destroy(other);
}

TEST(a_generated_lane_is_one_cell_wide_with_the_hive_behind_the_knight) {
    World *world = start(stage_open(CORRIDOR "modes.line.floors = [the-lane]"), "line", 1);
    Cell at = world_knight(world)->physics.cell;
    assert_cell(world_entity(world, world->hive)->physics.cell, at.x - 1, at.y);
    assert_true(grid_is(&world->grid, (Cell){at.x - 2, at.y}, TILE_WALL));
    int32_t *steps = walk(world);
    int32_t length = world->grid.width - 1 - at.x;
    assert_int_equal(assert_connected(world, steps), length);
    assert_int_equal(steps[grid_index(&world->grid, (Cell){at.x + length - 1, at.y})], length - 1);
    memory_free(steps);
    world_destroy(world);
}

static void assert_each_doodad_is_met_once(World *world) {
    int32_t *met = memory_alloc((size_t)defs_count(world->defs, TABLE_PROP) + 1, sizeof *met);
    int32_t floors = world_mode(world)->floors.count;
    for (int32_t number = 1; number <= floors; number++) {
        run_enter_floor(world, number, 0);
        EACH_ENTITY (entity, world)
            if (entity->role == ROLE_OBSTACLE) met[entity->kind]++;
    }
    for (int32_t number = 1; number <= floors; number++) {
        RefList doodads = defs_region(world->defs, road_floor(world, number, 0)->region)->doodads;
        for (int32_t i = 0; i < doodads.count; i++) assert_int_equal(met[doodads.items[i]], 1);
    }
    memory_free(met);
    world_destroy(world);
}

TEST(a_run_meets_each_doodad_once) {
    Stage *stage = stage_open(CORRIDOR NO_ROOMS);
    assert_each_doodad_is_met_once(start(stage, "run", 3));
    assert_each_doodad_is_met_once(start_on_the_other_roads(stage, 3));
}

TEST(a_location_changes_the_floor_that_it_leads_to) {
    Stage *stage = stage_open(CORRIDOR NO_ROOMS "regions.mossy-verge.chests = 2\n"
                                                "locations.test { extra-chests = 3, dark = true }");
    World *world = start(stage, "run", 1);
    assert_int_equal(world->role_counts[ROLE_CHEST], 2);
    assert_true(grid_is(&world->grid, world_knight(world)->physics.cell, TILE_LIT));
    run_enter_floor(world, 2, stage_ref(stage, TABLE_LOCATION, "test"));
    assert_int_equal(world->role_counts[ROLE_CHEST], 5);
    assert_false(grid_is(&world->grid, world_knight(world)->physics.cell, TILE_LIT));
    world_destroy(world);
}

RUN_TESTS(cmocka_unit_test(a_thousand_floors_of_each_region_are_playable),
          cmocka_unit_test(every_generator_copes_with_odd_sizes_and_crowding),
          cmocka_unit_test(extra_rolls_change_no_map),
          cmocka_unit_test(a_generated_lane_is_one_cell_wide_with_the_hive_behind_the_knight),
          cmocka_unit_test(a_run_meets_each_doodad_once),
          cmocka_unit_test(a_location_changes_the_floor_that_it_leads_to))
