#include "sim/mapgen/scatter.h"

#include "sim/effects/spawn.h"
#include "sim/mapgen/placing.h"

enum { LEAST_STEPS = 4, TRIES_A_CELL = 4 };

static void put(World *world, const Scatter *scatter, Cell cell, Direction along) {
    placement_lay(world, &(Placement){.terrain = scatter->terrain}, cell, along);
    if (scatter->obstacle) spawn_obstacle(world, scatter->obstacle, cell);
}

/* Each cell after the first lies beside an earlier one. */
static void grow_patch(World *world, Spots *spots, const Scatter *scatter, SpotDesc spot, Cell first) {
    Rng *rng = spots->layout->rng;
    Direction along = (Direction)rng_between(rng, DIRECTION_NORTH, DIRECTION_WEST);
    int32_t size = rng_between(rng, (scatter->size + 1) / 2, scatter->size);
    Cell *cells = NULL;
    arrput(cells, first);
    for (int32_t tries = TRIES_A_CELL * size; tries > 0 && arrcount(cells) < size; tries--) {
        Cell cell = cell_step(arrlast(cells), along);
        if (!scatter->straight) {
            Cell beside = cells[rng_below(rng, arrcount(cells))];
            cell = cell_step(beside, (Direction)rng_between(rng, DIRECTION_NORTH, DIRECTION_WEST));
        }
        if (spots_take_at(spots, spot, cell)) arrput(cells, cell);
    }
    for (int32_t i = 0; i < arrcount(cells); i++) put(world, scatter, cells[i], along);
    arrfree(cells);
}

void scatter_patches(World *world, Spots *spots, const Scatter *scatter, int32_t count) {
    const TerrainDef *terrain = defs_terrain(world->defs, scatter->terrain);
    bool blocks = scatter->obstacle || terrain->wall || terrain->chasm;
    SpotDesc spot = {
        .use = blocks ? SPOT_BLOCKED : SPOT_WALKED, .least_steps = LEAST_STEPS, .dry = true, .off_path = true};
    Cell first;
    for (int32_t i = 0; i < count && spots_take(spots, spot, &first); i++)
        grow_patch(world, spots, scatter, spot, first);
}
