/* The ground acts in four steps, in this order.
 *
 * 1. What spreads strikes its neighbours. A cell that changed during this command waits for the next, so fire moves
 * one cell a turn, and the player has always seen it before it moves.
 *
 * 2. Timers run down. That is second, so that flames which last one turn still spread once.
 *
 * 3. Currents and belts carry those on them.
 *
 * 4. Terrain works on those who are now on it.
 *
 * The first two walk the list of cells that are changing, and the last two walk the creatures. None walks the map. */
#include "sim/run/ground_turn.h"

#include <stdlib.h>

#include "sim/effects/footing.h"
#include "sim/effects/motion.h"
#include "sim/effects/reactions.h"
#include "sim/effects/spawn.h"

/* A prop that has no room to grow tries again after this long. */
enum { REGROWTH_RETRY_TURNS = 10 };

static void spread_from(World *world, Cell cell) {
    const Grid *grid = &world->grid;
    const Tile *tile = grid_tile(grid, cell);
    Ref element = defs_terrain(world->defs, tile->terrain)->spreads;
    if (!element) return;
    const Tile *around[] = {NULL, tile - grid->stride, tile + 1, tile + grid->stride, tile - 1};
    EACH_DIRECTION (direction) {
        /* Inside a large fire nothing reacts, and this is all that a cell costs. */
        const Tile *beside = around[direction];
        if (tile_holds(beside, ROLE_OBSTACLE) || defs_terrain(world->defs, beside->terrain)->reactions.to[element])
            ground_strike(world, (Strike){element, cell_step(cell, direction), cell, .is_spread = true});
    }
}

static void run_out(World *world, int32_t place) {
    Cell cell = world->ground.cells[place].cell;
    const TerrainDef *terrain = ground_terrain(world, cell);
    bool has_room = !terrain->grows || (passage_allows_blocking(world, cell) && entity_has_room(world));
    if (!has_room ||
        !ground_change(world, (GroundChange){.terrain = terrain->then}, (Strike){.cell = cell, .from = cell})) {
        world->ground.cells[place].turns_left = terrain->grows ? REGROWTH_RETRY_TURNS : 1;
        return;
    }
    if (terrain->grows && grid_is_open(&world->grid, cell))
        spawn_announce(world, spawn_obstacle(world, terrain->grows, cell), NULL);
}

static void spread_and_age(World *world) {
    Ground *ground = &world->ground;
    int32_t count = arrcount(ground->cells);
    for (int32_t i = 0; i < count; i++)
        if (!ground->cells[i].is_new) spread_from(world, ground->cells[i].cell);
    for (int32_t i = 0; i < count; i++) {
        GroundCell *listed = &ground->cells[i];
        if (!listed->is_new && listed->turns_left && --listed->turns_left == 0) run_out(world, i);
    }
}

/* The terrain under the creature, if that has work for it on this turn. */
static inline const TerrainDef *terrain_at_work(const World *world, const Entity *entity) {
    if (!role_is_creature(entity->role) || !entity_is_alive(entity) ||
        !grid_is(&world->grid, entity->physics.cell, TILE_ACTS))
        return NULL;
    const TerrainDef *terrain = ground_terrain(world, entity->physics.cell);
    if (!terrain->carries && !terrain->on_stay.count) return NULL;
    return world->turn % terrain->every == 0 && terrain_touches(world, terrain, entity) ? terrain : NULL;
}

static int compare_arrivals(const void *a, const void *b) {
    uint64_t first = (*(Entity *const *)a)->physics.arrival, second = (*(Entity *const *)b)->physics.arrival;
    return (first > second) - (first < second);
}

/* Pushes those whom the ground is at work on onto the scratch stack, in order of arrival, so that a pile keeps its
 * order. */
static Span gather_creatures(World *world) {
    Scratch *scratch = &world->scratch;
    Span found = {arrcount(scratch->targets), 0};
    EACH_ENTITY (entity, world)
        if (terrain_at_work(world, entity)) arrput(scratch->targets, entity);
    found.count = arrcount(scratch->targets) - found.first;
    if (found.count > 1) qsort(&scratch->targets[found.first], (size_t)found.count, sizeof(Entity *), compare_arrivals);
    return found;
}

/* Those who have arrived anywhere since `arrivals` have been carried already. */
static void carry(World *world, Entity *creature, uint64_t arrivals, int32_t depth) {
    const TerrainDef *terrain = terrain_at_work(world, creature);
    if (!terrain || !terrain->carries || creature->physics.arrival > arrivals ||
        entity_has_trait(creature, TRAIT_IMMOVABLE))
        return;
    Cell from = creature->physics.cell, to = cell_step(from, terrain->carries);

    /* Whoever is in the way goes first, so that a queue moves as one. The depth ends a circle of belts. */
    for (const Entity *gone = NULL; depth < RANGE_LIMIT;) {
        Entity *ahead = grid_holds(&world->grid, to, ROLE_KNIGHT) ? world_knight(world) : world_first_enemy(world, to);
        if (!ahead || ahead == gone) break;
        carry(world, ahead, arrivals, depth + 1);
        gone = ahead;
    }
    bool is_still_there = entity_is_alive(creature) && creature->physics.arrival <= arrivals;
    if (is_still_there && footing_can_be_forced(world, creature, to)) motion_move(world, creature, to, MOTION_CARRIED);
}

static void work_on_creatures(World *world) {
    Scratch *scratch = &world->scratch;
    Span found = gather_creatures(world);
    uint64_t arrivals = world->arrivals;
    for (int32_t i = 0; i < found.count; i++) carry(world, scratch->targets[found.first + i], arrivals, 0);
    if (world->arrivals != arrivals) {
        arrsetlen(scratch->targets, (size_t)found.first);
        found = gather_creatures(world);
    }
    for (int32_t i = 0; i < found.count && !world_is_lost(world); i++) {
        Entity *creature = scratch->targets[found.first + i];
        const TerrainDef *terrain = terrain_at_work(world, creature);
        if (terrain && terrain->on_stay.count && !entity_has_trait(creature, TRAIT_HIDDEN))
            cast_apply_to(ground_cast(world, terrain, creature->physics.cell), terrain->on_stay, creature);
    }
    arrsetlen(scratch->targets, (size_t)found.first);
}

void ground_take_turn(World *world) {
    if (!world_is_lost(world)) spread_and_age(world);
    if (!world_is_lost(world) && world->grid.acting_cells) work_on_creatures(world);
}
