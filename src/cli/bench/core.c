/* Benchmarks of the core alone: a horde's turn, the flow field, making a floor and loading the content. */
#include "cli/bench/bench.h"

#include "cli/json.h"
#include "sim/run/run.h"
#include "sim/run/turn.h"
#include "sim/state/schema.h"

enum { HORDE_ROUNDS = 3, FLOODS = 60, SEEDS = 10, LOADS = 15 };

static Defs *load_horde(Bench *bench, int32_t size) {
    ContentDesc content = call_content(bench->call);
    content.scenario_path =
        arena_format(&bench->call->arena, "%s/assets/scenarios/horde-%dk.conf", content.data_folder, size / 1000);
    return content_load(content, NULL, &bench->call->diagnostics);
}

bool bench_horde(Bench *bench, int32_t size) {
    Defs *defs = load_horde(bench, size);
    for (int32_t round = 0; defs && round < HORDE_ROUNDS; round++) {
        World *world = run_start_scenario(defs);
        int64_t events = arrcount(world->events);
        int32_t steps = 0, fewest = INT32_MAX;
        for (int32_t i = 0; i < defs->scenario->commands.count; i++) {
            Cell from = world_knight(world)->physics.cell;
            bench_start(bench);
            turn_play(world, defs->scenario->commands.items[i]);
            bench_stop(bench);
            events += arrcount(world->events);
            steps += !cell_equal(from, world_knight(world)->physics.cell);
            fewest = int_min(fewest, world->role_counts[ROLE_ENEMY]);
        }
        if (round == 0) {
            json_number(&bench->line, "events", events);
            json_hash(&bench->line, "hash", world_hash(world));
            json_number(&bench->line, "turns", world->turn);
            json_number(&bench->line, "knight_steps", steps);
            json_number(&bench->line, "fewest_enemies", fewest);
        }
        world_destroy(world);
    }
    defs_destroy(defs);
    return defs != NULL;
}

bool bench_flow(Bench *bench, int32_t size) {
    Defs *defs = load_horde(bench, size);
    if (!defs) return false;
    World *world = run_start_scenario(defs);
    /* The goal alternates, since the flow field is not recomputed for the same one. */
    const Cell goals[] = {flow_cell(&world->flow, &world->grid, 1), world->flow.goal};
    for (int32_t i = 0; i < FLOODS; i++) {
        bench_start(bench);
        flow_update(&world->flow, &world->grid, goals[i % 2]);
        bench_stop(bench);
    }
    world_destroy(world);
    defs_destroy(defs);
    return true;
}

bool bench_floor(Bench *bench, int32_t size) {
    (void)size;
    Defs *defs = content_load(call_content(bench->call), NULL, &bench->call->diagnostics);
    Ref mode = defs ? defs_find(defs, TABLE_MODE, "run") : 0;
    for (uint64_t seed = 1; mode && defs_mode(defs, mode)->floors.count && seed <= SEEDS; seed++) {
        World *world = run_start(defs, (Setup){.seed = seed, .mode = mode});
        for (int32_t floor = 1; floor <= defs_mode(defs, mode)->floors.count; floor++) {
            bench_start(bench);
            run_enter_floor(world, floor, 0);
            turn_settle(world);
            bench_stop(bench);
        }
        world_destroy(world);
    }
    defs_destroy(defs);
    return mode != 0;
}

bool bench_content(Bench *bench, int32_t size) {
    (void)size;
    for (int32_t i = 0; i < LOADS; i++) {
        bench_start(bench);
        Defs *defs = content_load(call_content(bench->call), NULL, &bench->call->diagnostics);
        bench_stop(bench);
        defs_destroy(defs);
        if (!defs) return false;
    }
    return true;
}
