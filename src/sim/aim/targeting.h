/* Finding someone to aim at. */
#pragma once

#include "sim/world/world.h"

typedef struct Sought {
    const World *world;
    const Entity *seeker; /* is never found itself */
    bool allies;          /* look for its own side, not for foes */
    bool hurt;            /* only those below their max-hp */
    Cell from;            /* must have a clear line to them */
    const Cell *excluded;
    int32_t excluded_count;
    int32_t *fuel; /* if set, it pays for each cell and enemy that is looked at */
} Sought;

/* What it costs a search to look at the enemies on a cell. Each is a fetch from memory, so it is dearer than a tile. */
static inline int32_t search_cost(const Grid *grid, Cell cell) {
    return 8 * (1 + grid_tile(grid, cell)->pile_size);
}

/* Whether someone who is sought stands on the cell. */
bool targeting_matches(const Sought *sought, Cell cell);

/* The nearest such cell within `radius` of `from`. With its fuel spent, it finds none. */
bool targeting_nearest(const Sought *sought, int32_t radius, Cell *found);
