/* Routes for travel: the best way over cells that the knight has seen. It goes round enemies, hazards and harmful
 * ground if it can, and a fair way round ground that would slide or carry him. */
#pragma once

#include "sim/query/query.h"

typedef enum Going { GOING_EASY, GOING_SLOW, GOING_CROWDED, GOING_AWKWARD, GOING_HARMFUL, GOING_COUNT } Going;

typedef struct Reached {
    Cell cell;
    int32_t cost;
} Reached;

/* A zeroed one is empty, and may be reused. */
typedef struct Route {
    Cell *cells;      /* growable: from the first step to the goal */
    uint8_t *came_by; /* growable, like the next: room for the search */
    Reached *queues[GOING_COUNT];
} Route;

typedef struct RouteManner {
    bool
        explores; /* it takes unseen cells to be open, though slow, so it must be found again as they come into sight */
    bool fights;  /* it goes through a waking foe sooner than far round, since a horde moves and shuts each long way */
} RouteManner;

/* The goal may be something to walk into, such as a chest or a lever. If it cannot be reached, the route goes as near
 * as it can; it is empty if that is where the knight stands. */
void route_find(Route *route, const World *world, Cell goal, RouteManner manner);

/* To the nearest seen cell that passes the test, within so many easy steps; empty if there is none. */
typedef bool RouteTest(const void *context, Cell cell);
void route_find_nearest(Route *route, const World *world, RouteTest *test, const void *context, int32_t steps);
void route_free(Route *route);
