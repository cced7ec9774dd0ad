#include "sim/world/passage.h"

#include <string.h>

#include "sim/world/world.h"

/* Clockwise from the north, so that the even ones are the four steps. */
static const Cell RING[] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
enum { RING_SIZE = COUNT_OF(RING) };

bool cell_can_be_walked_round(Cell cell, CellFilter *is_open, const void *context) {
    bool open[RING_SIZE];
    for (int32_t i = 0; i < RING_SIZE; i++) open[i] = is_open(context, (Cell){cell.x + RING[i].x, cell.y + RING[i].y});
    int32_t neighbours = 0, joins = 0;
    for (int32_t i = 0; i < RING_SIZE; i += 2) {
        if (!open[i]) continue;
        neighbours++;
        joins += open[i + 1] && open[(i + 2) % RING_SIZE];
    }
    return neighbours > 0 && joins >= neighbours - 1;
}

static bool is_open_now(const void *world, Cell cell) {
    return grid_is_open(&((const World *)world)->grid, cell);
}

/* Or could be made so: a fragile obstacle can be torn down. */
static bool is_open_in_time(const void *context, Cell cell) {
    const World *world = context;
    const Entity *obstacle = world_first_at(world, cell, ROLE_OBSTACLE);
    if (obstacle) return defs_prop(world->defs, obstacle->kind)->fragile;
    return grid_is_open(&world->grid, cell);
}

static bool must_stay_in_reach(const Tile *tile) {
    return tile_holds(tile, ROLE_PORTAL) || tile_holds(tile, ROLE_CHEST) || tile_holds(tile, ROLE_HIVE);
}

bool passage_allows_blocking(const World *world, Cell cell) {
    if (grid_tile(&world->grid, cell)->roles) return false;
    EACH_DIRECTION (direction)
        if (must_stay_in_reach(grid_tile(&world->grid, cell_step(cell, direction)))) return false;
    return cell_can_be_walked_round(cell, is_open_now, world) && cell_can_be_walked_round(cell, is_open_in_time, world);
}

/* A chest is no barrier for long. */
static bool can_be_passed(const Tile *tile) {
    return !(tile->flags & (TILE_WALL | TILE_CHASM)) && !(tile->roles & BARRIER_ROLES & ~(1u << ROLE_CHEST));
}

static void start_from_portals(const World *world, PortalReach *passage) {
    const Grid *grid = &world->grid;
    size_t count = (size_t)grid_tile_count(grid);
    arrclear(passage->reached);
    memset(arraddnptr(passage->reached, count), 0, count * sizeof *passage->reached);
    arrclear(passage->queue);
    EACH_ENTITY (entity, world)
        if (entity->role == ROLE_PORTAL) arrput(passage->queue, grid_index(grid, entity->physics.cell));
    passage->spread = 0;
    passage->revision = grid->barrier_revision;
}

/* Floods only as far as it must, and goes on from there when it is next asked. */
static bool is_reached(const Grid *grid, PortalReach *passage, int32_t wanted) {
    const int32_t offsets[] = {-grid->stride, 1, grid->stride, -1};
    while (!passage->reached[wanted] && passage->spread < arrcount(passage->queue)) {
        int32_t index = passage->queue[passage->spread++];
        for (int32_t way = 0; way < COUNT_OF(offsets); way++) {
            int32_t next = index + offsets[way];
            if (passage->reached[next] || !can_be_passed(&grid->tiles[next])) continue;
            passage->reached[next] = true;
            arrput(passage->queue, next);
        }
    }
    return passage->reached[wanted];
}

void passage_update(World *world) {
    PortalReach *passage = &world->scratch.portal_reach;
    /* A rehearsal settles only after a free move, which shuts nobody in. */
    if (world->is_copy) return;
    world->is_shut_in = false;
    if (!world->role_counts[ROLE_PORTAL]) return;
    if (!passage->reached || passage->revision != world->grid.barrier_revision) start_from_portals(world, passage);
    ENSURE(passage->reached);
    world->is_shut_in = !is_reached(&world->grid, passage, grid_index(&world->grid, world_knight(world)->physics.cell));
}

void passage_free(PortalReach *passage) {
    arrfree(passage->reached);
    arrfree(passage->queue);
}
