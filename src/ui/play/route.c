#include "ui/play/route.h"

#include <string.h>

#include "sim/query/query.h"
#include "ui/hud/situation.h"

/* A sleeping enemy is avoided even out of sight. Otherwise the route would change whenever it came into view, and a
 * walk could go back and forth for ever. */
static bool is_worth_avoiding(const World *world, Cell cell) {
    const Entity *enemy = creature_first_exposed(world, cell);
    bool known = enemy && (grid_is(&world->grid, cell, TILE_VISIBLE) || !entity_has(enemy, ENTITY_AWAKE));
    return known || situation_has_hazard(world, cell);
}

/* Breadth first. Returns the reached cell that is nearest to the goal. */
static Cell search(Route *route, const World *world, Cell start, Cell goal, bool careful) {
    const Grid *grid = &world->grid;
    size_t size = (size_t)grid->stride * (size_t)(grid->height + 2);
    arrsetlen(route->came_by, size);
    memset(route->came_by, DIRECTION_NONE, size);
    Cell best = start;
    arrclear(route->frontier);
    arrput(route->frontier, start);
    route->came_by[grid_index(grid, start)] = DIRECTION_NORTH;
    for (int32_t next = 0; next < arrcount(route->frontier); next++) {
        Cell from = route->frontier[next];
        if (cell_distance_squared(from, goal) < cell_distance_squared(best, goal)) best = from;
        EACH_DIRECTION (direction) {
            Cell cell = cell_step(from, direction);
            uint8_t *came_by = &route->came_by[grid_index(grid, cell)];
            if (*came_by || !grid_is(grid, cell, TILE_SEEN) || grid_is(grid, cell, TILE_WALL)) continue;
            *came_by = (uint8_t)direction;
            if (cell_equal(cell, goal)) return goal;
            if (grid_is_open(grid, cell) && !(careful && is_worth_avoiding(world, cell))) arrput(route->frontier, cell);
        }
    }
    return best;
}

void route_find(Route *route, const World *world, Cell goal) {
    const Grid *grid = &world->grid;
    Cell start = world_knight(world)->physics.cell;
    arrclear(route->cells);
    if (!grid_contains(grid, goal) || cell_equal(start, goal)) return;
    /* Round enemies and hazards, unless the way through them leads nearer. */
    Cell nearest = search(route, world, start, goal, false), end = search(route, world, start, goal, true);
    if (cell_distance_squared(end, goal) > cell_distance_squared(nearest, goal))
        end = search(route, world, start, goal, false);
    for (Cell cell = end; !cell_equal(cell, start);) {
        arrput(route->cells, cell);
        cell = cell_ahead(cell, route->came_by[grid_index(grid, cell)], -1);
    }
    for (int32_t low = 0, high = arrcount(route->cells) - 1; low < high; low++, high--) {
        Cell swapped = route->cells[low];
        route->cells[low] = route->cells[high];
        route->cells[high] = swapped;
    }
}

void route_free(Route *route) {
    arrfree(route->cells);
    arrfree(route->came_by);
    arrfree(route->frontier);
}
