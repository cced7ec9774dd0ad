#include "record/live/footroom.h"

/* What he could walk to if only terrain were in the way. */
typedef struct Footroom {
    int32_t cells;
    int32_t goals; /* portals, and what the floor's task is about */
} Footroom;

static bool is_ground(const World *world, Cell cell) {
    return !grid_is(&world->grid, cell, TILE_WALL) && !grid_is(&world->grid, cell, TILE_CHASM);
}

static Footroom measure(const World *world) {
    const Grid *grid = &world->grid;
    bool *reached = memory_alloc((size_t)grid_tile_count(grid), sizeof *reached);
    Cell *queue = NULL;
    arrput(queue, world_knight(world)->physics.cell);
    reached[grid_index(grid, queue[0])] = true;
    for (int32_t i = 0; i < arrcount(queue); i++) {
        EACH_DIRECTION (direction) {
            Cell next = cell_step(queue[i], direction);
            if (!is_ground(world, next) || reached[grid_index(grid, next)]) continue;
            reached[grid_index(grid, next)] = true;
            arrput(queue, next);
        }
    }
    Footroom room = {.cells = arrcount(queue)};
    EACH_ENTITY (entity, world)
        if (entity->role == ROLE_PORTAL || entity_has(entity, ENTITY_OBJECTIVE))
            room.goals += reached[grid_index(grid, entity->physics.cell)];
    arrfree(queue);
    memory_free(reached);
    return room;
}

const char *footroom_lost(const World *before, const World *after) {
    Cell here = world_knight(after)->physics.cell;
    if (is_ground(before, here) && !is_ground(after, here)) return "the hero would stand in a wall or a chasm";
    Footroom had = measure(before), has = measure(after);
    if (has.goals < had.goals) return "the hero would be cut off from a portal or from his task";
    return has.cells * 2 <= had.cells ? "the hero would be walled in" : NULL;
}
