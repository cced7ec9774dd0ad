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
} Sought;

/* Whether someone who is sought stands on the cell. */
bool targeting_matches(const Sought *sought, Cell cell);

/* The nearest such cell within `radius` of `from`. */
bool targeting_nearest(const Sought *sought, int32_t radius, Cell *found);
