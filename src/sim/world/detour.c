#include "sim/world/detour.h"

#include <string.h>

#include "sim/world/world.h"

/* The window has a border, which the flood never enters. Nobody goes round by more than MOST_COST. */
enum { SIDE = 2 * DETOUR_REACH + 3, WINDOW_CELLS = SIDE * SIDE, MOST_COST = 40, MOST_FIELDS = 8 };
enum { UNREACHED = 0, BLOCKED = UINT8_MAX };

static const int32_t OFFSETS[] = {-SIDE, 1, SIDE, -1};

/* Dijkstra's search with a list of cells for each cost. A cell's cost includes stepping onto it, so the first way
 * found to it is the cheapest, and nothing is ever moved between lists. */
typedef struct Detour {
    TraitSet traits;
    bool flies;
    int32_t cost_in_hand;
    uint8_t costs[WINDOW_CELLS];   /* from 1 at the goal */
    uint16_t first[MOST_COST + 1]; /* by cost: a cell that is yet to be spread from, or 0 */
    uint16_t next[WINDOW_CELLS];
} Detour;

struct Detours {
    Detour fields[MOST_FIELDS];
    int32_t begun; /* past MOST_FIELDS, the oldest is used again */
};

static bool flies(const World *world, const Entity *enemy) {
    return defs_enemy(world->defs, enemy->kind)->flies;
}

bool detour_is_wanted(const World *world, const Entity *enemy) {
    return world->grid.acting_cells && ((enemy->status.traits & world->defs->fears) || flies(world, enemy));
}

static bool fears(const World *world, const TerrainDef *terrain, const Entity *enemy) {
    return (enemy->status.traits & terrain->feared_by) && terrain_touches(world, terrain, enemy);
}

bool detour_is_feared(const World *world, const Entity *enemy, Cell cell) {
    return grid_is(&world->grid, cell, TILE_ACTS) && fears(world, ground_terrain(world, cell), enemy);
}

static int32_t cost_of_entering(const World *world, const Entity *enemy, Cell cell) {
    uint32_t flags = grid_tile(&world->grid, cell)->flags;
    if (!(flags & (TILE_WALL | TILE_ACTS))) return 1;
    if (flags & TILE_WALL) return BLOCKED;
    const TerrainDef *terrain = ground_terrain(world, cell);
    if (!terrain_touches(world, terrain, enemy)) return 1;
    if (terrain->chasm) return BLOCKED;
    return terrain->cost + (fears(world, terrain, enemy) ? terrain->danger : 0);
}

static Cell cell_of(const World *world, int32_t index) {
    return (Cell){world->flow.goal.x + index % SIDE - SIDE / 2, world->flow.goal.y + index / SIDE - SIDE / 2};
}

static void reach(Detour *detour, int32_t index, int32_t cost) {
    detour->costs[index] = cost > MOST_COST ? BLOCKED : (uint8_t)cost;
    if (cost > MOST_COST) return;
    detour->next[index] = detour->first[cost];
    detour->first[cost] = (uint16_t)index;
}

static void begin(Detour *detour) {
    memset(detour->first, 0, sizeof detour->first);
    memset(detour->costs, BLOCKED, sizeof detour->costs);
    for (size_t row = 1; row < SIDE - 1; row++) memset(&detour->costs[row * SIDE + 1], UNREACHED, SIDE - 2);
    detour->cost_in_hand = 1;
    reach(detour, WINDOW_CELLS / 2, 1);
}

static Detour *detour_for(World *world, const Entity *enemy) {
    if (!world->scratch.detours) world->scratch.detours = memory_alloc(1, sizeof(Detours));
    Detours *detours = world->scratch.detours;
    TraitSet traits = enemy->status.traits & (world->defs->fears | world->defs->spared);
    for (int32_t i = 0; i < int_min(detours->begun, MOST_FIELDS); i++)
        if (detours->fields[i].traits == traits && detours->fields[i].flies == flies(world, enemy))
            return &detours->fields[i];
    Detour *detour = &detours->fields[detours->begun++ % MOST_FIELDS];
    detour->traits = traits;
    detour->flies = flies(world, enemy);
    begin(detour);
    return detour;
}

static void flood_until(const World *world, const Entity *enemy, Detour *detour, int32_t wanted) {
    while (detour->costs[wanted] == UNREACHED && detour->cost_in_hand <= MOST_COST) {
        int32_t index = detour->first[detour->cost_in_hand];
        if (!index) {
            detour->cost_in_hand++;
            continue;
        }
        detour->first[detour->cost_in_hand] = detour->next[index];
        for (int32_t way = 0; way < COUNT_OF(OFFSETS); way++) {
            int32_t beside = index + OFFSETS[way];
            if (detour->costs[beside] == UNREACHED)
                reach(detour, beside, detour->cost_in_hand + cost_of_entering(world, enemy, cell_of(world, beside)));
        }
    }
}

DirectionSet detour_ways(World *world, const Entity *enemy) {
    int32_t across = enemy->physics.cell.x - world->flow.goal.x, down = enemy->physics.cell.y - world->flow.goal.y;
    if (int_abs(across) > DETOUR_REACH || int_abs(down) > DETOUR_REACH) return 0;
    int32_t here = WINDOW_CELLS / 2 + down * SIDE + across, least = MOST_COST;
    Detour *detour = detour_for(world, enemy);
    flood_until(world, enemy, detour, here);
    DirectionSet ways = 0;
    for (int32_t way = 0; way < COUNT_OF(OFFSETS); way++) {
        int32_t cost = detour->costs[here + OFFSETS[way]];
        if (cost == UNREACHED || cost > least) continue;
        ways = (cost < least ? 0 : ways) | 1u << way;
        least = cost;
    }
    return ways;
}

void detours_forget(Detours *detours) {
    if (detours) detours->begun = 0;
}
