/* Whatever burns, freezes or is pushed, the knight can reach the portals. */
#include "sim/effects/motion.h"
#include "sim/effects/reactions.h"
#include "sim/mapgen/layout.h"
#include "sim/run/ground_turn.h"
#include "sim/run/run.h"
#include "sim/run/turn.h"
#include "support/stage.h"

/* Three floors to a region, so more than 1,000 of each. Every tenth is left for its thickets to grow back. */
enum { RUNS = 334, STRIKES = 40, SHORT_WAIT = 4, LONG_WAIT = 90 };

/* By the rules themselves: a cell is reached if no rule would refuse a step onto it for good. */
static int32_t portals_in_reach(const World *world, bool may_tear) {
    const Grid *grid = &world->grid;
    bool *reached = memory_alloc((size_t)grid_tile_count(grid), sizeof *reached);
    Cell *queue = NULL;
    int32_t portals = 0;
    arrput(queue, world_knight(world)->physics.cell);
    for (int32_t i = 0; i < arrcount(queue); i++) {
        EACH_DIRECTION (direction) {
            Cell next = cell_step(queue[i], direction);
            if (reached[grid_index(grid, next)]) continue;
            reached[grid_index(grid, next)] = true;
            const Entity *obstacle = world_first_at(world, next, ROLE_OBSTACLE);
            bool goes = obstacle ? may_tear && defs_prop(world->defs, obstacle->kind)->fragile
                                 : grid_holds(grid, next, ROLE_CHEST);
            portals += grid_holds(grid, next, ROLE_PORTAL);
            if (goes || grid_is_open(grid, next)) arrput(queue, next);
        }
    }
    arrfree(queue);
    memory_free(reached);
    return portals;
}

static Cell any_cell(const World *world, Rng *rng) {
    return flow_cell(&world->flow, &world->grid, rng_below(rng, world->flow.reached));
}

static void wreak_havoc(World *world, Rng *rng, const RefList *walls, int32_t turns) {
    Entity *knight = world_knight(world);
    for (int32_t i = 0; i < STRIKES; i++) {
        knight->status.hp = knight->status.max_hp;
        turn_begin_command(world);
        Cell cell = any_cell(world, rng);
        ground_strike(world, (Strike){rng_between(rng, 1, defs_count(world->defs, TABLE_ELEMENT)), cell, .from = cell});
        cell = any_cell(world, rng);
        ground_change(world, (GroundChange){.terrain = walls->items[i % walls->count]}, (Strike){.cell = cell});
        Cast cast = cast_from(world, knight);
        cast.aim.direction = (Direction)rng_between(rng, DIRECTION_NORTH, DIRECTION_WEST);
        cast_ability(cast, defs_find(world->defs, TABLE_ABILITY, i % 8 ? "tumble" : "blink"));
        ground_settle(world);
    }
    for (int32_t i = 0; i < turns; i++) {
        knight->status.hp = knight->status.max_hp;
        turn_begin_command(world);
        world->turn++;
        ground_take_turn(world);
        ground_settle(world);
    }
    turn_settle(world);
}

TEST(a_thousand_floors_of_each_region_stay_connected) {
    Stage *stage =
        stage_open(CORRIDOR "modes.run.knight.hp = 100000\n"
                            "abilities.tumble { shape = self, actions = [ { Push: 3, collision = Self } ] }\n"
                            "abilities.blink { shape = self, actions = [ { Teleport: 9, collision = Self } ] }");
    const Ref blocking[] = {stage_ref(stage, TABLE_TERRAIN, "pit"), stage_ref(stage, TABLE_TERRAIN, "cracked-wall")};
    Rng rng = rng_stream(1, "havoc");
    for (uint64_t seed = 1; seed <= RUNS; seed++) {
        World *world = run_start(stage->defs, (Setup){.seed = seed, .mode = stage_ref(stage, TABLE_MODE, "run")});
        for (int32_t number = 1; number <= world_mode(world)->floors.count; number++) {
            run_enter_floor(world, number, 0);
            int32_t exits = floor_def(world)->exits;
            if (portals_in_reach(world, false) != exits) fail_msg("seed %d, floor %d is cut", (int)seed, number);
            wreak_havoc(world, &rng, &(RefList){blocking, COUNT_OF(blocking)}, seed % 10 ? SHORT_WAIT : LONG_WAIT);
            if (portals_in_reach(world, world->is_shut_in) != exits)
                fail_msg("seed %d, floor %d is cut after the havoc", (int)seed, number);
            if (seed % 10 == 0) assert_null(world_check(world, true));
        }
        world_destroy(world);
    }
}

RUN_TESTS(cmocka_unit_test(a_thousand_floors_of_each_region_stay_connected))
