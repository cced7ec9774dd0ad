/* The cells in sight that wind-ups have marked, and that hazards are about to hit. What standing there would cost is
 * for a forecast to say. */
#pragma once

#include "sim/world/world.h"

typedef struct Threat {
    Cell cell;
    int32_t turns;       /* until it lands; 1 is next turn */
    Direction direction; /* of a charge or a line; else none */
    Actor source;
} Threat;

/* A zeroed one is ready, and keeps its memory. */
typedef struct Threats {
    Threat *list;     /* growable: one for each cell, the soonest; of equals, an enemy's before a hazard's */
    int32_t *by_tile; /* growable, by grid_index: a place in `list` plus one, or 0 */
    Cell *cells;      /* growable: room for one shape */
} Threats;

void threats_find(Threats *threats, const World *world);
void threats_free(Threats *threats);

/* NULL if the cell is not threatened. */
const Threat *threats_at(const Threats *threats, const World *world, Cell cell);
