/* The benchmark of the ground: a square map of meadow, every cell of which is alight. */
#include "cli/bench/bench.h"

#include "cli/json.h"
#include "sim/effects/reactions.h"
#include "sim/run/run.h"
#include "sim/run/turn.h"

enum { ROUNDS = 8 };

static Defs *load_meadow(Bench *bench, int32_t side) {
    Buffer text = {0};
    buffer_add_text(&text, "knight { at = [0, 0], stats.fire-resistance = 100 }\nmap = [\n");
    for (int32_t y = 0; y < side; y++) {
        buffer_add_char(&text, '"');
        for (int32_t x = 0; x < side; x++) buffer_add_char(&text, GLYPH_PATCH);
        buffer_add_text(&text, "\"\n");
    }
    buffer_add_text(&text, "]\n");
    Defs *defs = bench_load_scenario(bench, text.data);
    buffer_free(&text);
    return defs;
}

static void set_alight(World *world) {
    Ref fire = defs_find(world->defs, TABLE_ELEMENT, "fire");
    turn_begin_command(world);
    for (int32_t y = 0; y < world->grid.height; y++)
        for (int32_t x = 0; x < world->grid.width; x++) ground_strike(world, (Strike){fire, {x, y}, .from = {x, y}});
    turn_settle(world);
}

/* It times each turn until the fire is out, the last included, on which every cell turns to ash. */
bool bench_blaze(Bench *bench, int32_t side) {
    Defs *defs = load_meadow(bench, side);
    for (int32_t round = 0; defs && round < ROUNDS; round++) {
        World *world = run_start_scenario(defs);
        set_alight(world);
        if (round == 0) json_number(&bench->line, "cells_alight", arrcount(world->ground.cells));
        while (arrcount(world->ground.cells) && world->turn < side) {
            bench_start(bench);
            turn_play(world, (Command){.type = COMMAND_WAIT});
            bench_stop(bench);
        }
        world_destroy(world);
    }
    defs_destroy(defs);
    return defs != NULL;
}
