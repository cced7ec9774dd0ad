/* Routes for travel: the shortest way over cells that the knight has seen, round enemies and hazards if
 * there is one. */
#pragma once

#include "sim/query/query.h"

/* A zeroed one is empty, and may be reused. */
typedef struct Route {
    Cell *cells;      /* growable: from the first step to the goal */
    uint8_t *came_by; /* growable, like the next: room for the search */
    Cell *frontier;
} Route;

/* The goal may be something to walk into, such as a chest. If it cannot be reached, the route goes as near as it
 * can; it is empty if that is where the knight stands. */
void route_find(Route *route, const World *world, Cell goal);
void route_free(Route *route);
