/* The cells in sight that wind-ups have marked, and that hazards are about to hit. */
#pragma once

#include "sim/world/world.h"

typedef struct Threat {
    Cell cell;
    int32_t turns;       /* until it lands; 1 is next turn */
    Direction direction; /* of a charge or a line; else none */
    Actor source;
    bool is_underfoot; /* a hazard that hurts whoever stays on its own cell, and not an attack on others */
    int32_t damage;    /* to the knight, from all such that land here on that turn; 0 until threats_price */
} Threat;

/* A zeroed one is ready, and keeps its memory. */
typedef struct Threats {
    Threat *list;     /* growable: one for each cell, the soonest; of equals, an enemy's before a hazard's */
    int32_t *by_tile; /* growable, by grid_index: a place in `list` plus one, or 0 */
    Cell *cells;      /* growable: room for one shape */
} Threats;

void threats_find(Threats *threats, const World *world);

/* Fills in the damage of those just found: see harm.h. It is left at 0 when there are too many attackers to add up. */
void threats_price(Threats *threats, const World *world);
void threats_free(Threats *threats);

/* NULL if the cell is not threatened. */
const Threat *threats_at(const Threats *threats, const World *world, Cell cell);

/* From a cell to the nearest that is not marked, round those who stand in the way. Past `most` it is `most` + 1. */
int32_t threats_steps_out(const Threats *threats, const World *world, Cell cell, int32_t most);

/* The damage that lands on the cell after next turn, if one who moves there now has no time to walk out again. */
int32_t threats_too_late(const Threats *threats, const World *world, Cell cell);
