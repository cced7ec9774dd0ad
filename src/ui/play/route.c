#include "ui/play/route.h"

#include <string.h>

#include "sim/query/query.h"
#include "ui/hud/situation.h"

/* How many steps he will take rather than enter one such cell. */
static const int32_t COSTS[GOING_COUNT] = {
    [GOING_EASY] = 1, [GOING_SLOW] = 3, [GOING_AWKWARD] = 25, [GOING_HARMFUL] = 1000};

/* A sleeping enemy is avoided even out of sight. Otherwise the route would change whenever it came into view, and a
 * walk could go back and forth for ever. */
static bool is_worth_avoiding(const World *world, Cell cell) {
    const Entity *enemy = creature_first_exposed(world, cell);
    bool known = enemy && (grid_is(&world->grid, cell, TILE_VISIBLE) || !entity_has(enemy, ENTITY_AWAKE));
    return known || situation_has_hazard(world, cell) || situation_ground_harms(world, cell);
}

static Going going_at(const World *world, Cell cell) {
    if (is_worth_avoiding(world, cell)) return GOING_HARMFUL;
    const TerrainDef *terrain = ground_terrain(world, cell);
    if (!terrain_acts(terrain) || !terrain_touches(world, terrain, world_knight(world))) return GOING_EASY;
    if (terrain->slides || terrain->carries || terrain->on_enter.count || terrain->on_stay.count) return GOING_AWKWARD;
    return terrain->cost > 1 ? GOING_SLOW : GOING_EASY;
}

/* A wall or a chasm is no place to go, unless it is a fixture to be worked. */
static bool can_be_goal(const World *world, Cell cell) {
    const TerrainDef *terrain = ground_terrain(world, cell);
    return terrain->wall ? terrain->on_bump.count > 0 : !terrain->chasm;
}

/* The queue whose next cell is the cheapest; GOING_COUNT if all are spent. */
static Going cheapest(const Route *route, const int32_t taken[GOING_COUNT]) {
    Going best = GOING_COUNT;
    for (Going going = 0; going < GOING_COUNT; going++) {
        if (taken[going] == arrcount(route->queues[going])) continue;
        if (best == GOING_COUNT || route->queues[going][taken[going]].cost < route->queues[best][taken[best]].cost)
            best = going;
    }
    return best;
}

/* Dijkstra's search. All the cells of one going cost the same to enter, so its queue stays in order of cost. Returns
 * the goal, or else the nearest cell to it that is fit to stop on. */
static Cell search(Route *route, const World *world, Cell start, Cell goal) {
    const Grid *grid = &world->grid;
    arrsetlen(route->came_by, (size_t)grid_tile_count(grid));
    memset(route->came_by, DIRECTION_NONE, arrlenu(route->came_by));
    for (Going going = 0; going < GOING_COUNT; going++) arrclear(route->queues[going]);
    arrput(route->queues[GOING_EASY], ((Reached){start, 0}));
    route->came_by[grid_index(grid, start)] = DIRECTION_NORTH;
    Cell best = start;
    int32_t taken[GOING_COUNT] = {0};
    for (Going here; (here = cheapest(route, taken)) != GOING_COUNT;) {
        Reached from = route->queues[here][taken[here]++];
        if (here <= GOING_SLOW && cell_distance_squared(from.cell, goal) < cell_distance_squared(best, goal))
            best = from.cell;
        EACH_DIRECTION (direction) {
            Cell cell = cell_step(from.cell, direction);
            uint8_t *came_by = &route->came_by[grid_index(grid, cell)];
            if (*came_by || !grid_is(grid, cell, TILE_SEEN)) continue;
            *came_by = (uint8_t)direction;
            if (cell_equal(cell, goal) && can_be_goal(world, goal)) return goal;
            if (!grid_is_open(grid, cell)) continue;
            Going going = going_at(world, cell);
            arrput(route->queues[going], ((Reached){cell, from.cost + COSTS[going]}));
        }
    }
    return best;
}

void route_find(Route *route, const World *world, Cell goal) {
    const Grid *grid = &world->grid;
    Cell start = world_knight(world)->physics.cell;
    arrclear(route->cells);
    if (!grid_contains(grid, goal) || cell_equal(start, goal)) return;
    Cell end = search(route, world, start, goal);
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
    for (Going going = 0; going < GOING_COUNT; going++) arrfree(route->queues[going]);
}
