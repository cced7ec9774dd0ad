#include "ui/play/route.h"

#include <string.h>

#include "sim/query/query.h"
#include "ui/hud/foes.h"
#include "ui/hud/situation.h"

/* How many steps he will take rather than enter one such cell. */
static const int32_t COSTS[GOING_COUNT] = {
    [GOING_EASY] = 1, [GOING_SLOW] = 3, [GOING_CROWDED] = 4, [GOING_AWKWARD] = 25, [GOING_HARMFUL] = 1000};

/* A sleeping enemy is avoided even out of sight. Otherwise the route would change whenever it came into view, and a
 * walk could go back and forth for ever. */
static Going going_at(const World *world, Cell cell, RouteManner manner) {
    if (situation_has_hazard(world, cell) || situation_ground_harms(world, cell)) return GOING_HARMFUL;
    const Entity *other = creature_first_exposed(world, cell);
    bool is_foe = other && side_is_foe(world, other->side);
    if (is_foe && !entity_has(other, ENTITY_AWAKE)) return GOING_HARMFUL;
    if (other && grid_is(&world->grid, cell, TILE_VISIBLE)) {
        if (!is_foe) return GOING_AWKWARD;
        return manner.fights ? GOING_CROWDED : GOING_HARMFUL;
    }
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

/* What a search is for: one cell, or else the nearest that passes a test within so many steps. */
typedef struct Quest {
    Cell goal;
    RouteManner manner;
    RouteTest *test;
    const void *context;
    int32_t steps;
} Quest;

static bool ends_at(const Quest *quest, const World *world, Cell cell) {
    bool seen = grid_is(&world->grid, cell, TILE_SEEN);
    if (quest->test) return quest->test(quest->context, cell);
    return cell_equal(cell, quest->goal) && (!seen || can_be_goal(world, cell));
}

/* Dijkstra's search. All the cells of one going cost the same to enter, so its queue stays in order of cost. Returns
 * the cell that it was for, or else the nearest cell to the goal that is fit to stop on. */
static Cell search(Route *route, const World *world, Cell start, const Quest *quest) {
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
        if (quest->test && from.cost >= quest->steps) break;
        if (here <= GOING_SLOW &&
            cell_distance_squared(from.cell, quest->goal) < cell_distance_squared(best, quest->goal))
            best = from.cell;
        EACH_DIRECTION (direction) {
            Cell cell = cell_step(from.cell, direction);
            uint8_t *came_by = &route->came_by[grid_index(grid, cell)];
            bool seen = grid_is(grid, cell, TILE_SEEN);
            if (*came_by || !(seen || (quest->manner.explores && grid_contains(grid, cell)))) continue;
            *came_by = (uint8_t)direction;
            if (ends_at(quest, world, cell)) return cell;
            if (seen && !grid_is_open(grid, cell)) continue;
            Going going = seen ? going_at(world, cell, quest->manner) : GOING_SLOW;
            arrput(route->queues[going], ((Reached){cell, from.cost + COSTS[going]}));
        }
    }
    return best;
}

static void find(Route *route, const World *world, Quest quest) {
    Cell start = world_knight(world)->physics.cell;
    for (Cell cell = search(route, world, start, &quest); !cell_equal(cell, start);) {
        arrput(route->cells, cell);
        cell = cell_ahead(cell, route->came_by[grid_index(&world->grid, cell)], -1);
    }
    for (int32_t low = 0, high = arrcount(route->cells) - 1; low < high; low++, high--) {
        Cell swapped = route->cells[low];
        route->cells[low] = route->cells[high];
        route->cells[high] = swapped;
    }
}

void route_find(Route *route, const World *world, Cell goal, RouteManner manner) {
    arrclear(route->cells);
    if (grid_contains(&world->grid, goal) && !cell_equal(world_knight(world)->physics.cell, goal))
        find(route, world, (Quest){.goal = goal, .manner = manner});
}

void route_find_nearest(Route *route, const World *world, RouteTest *test, const void *context, int32_t steps) {
    arrclear(route->cells);
    find(route, world,
         (Quest){.goal = world_knight(world)->physics.cell, .test = test, .context = context, .steps = steps});
}

void route_free(Route *route) {
    arrfree(route->cells);
    arrfree(route->came_by);
    for (Going going = 0; going < GOING_COUNT; going++) arrfree(route->queues[going]);
}
