#include "sim/world/world.h"

#include "sim/rules/rulebook.h"

const char *const PHASE_NAMES[PHASE_COUNT + 1] = {"play", "dialogue", "travel", "level-up", "dead", "won"};

World *world_create(const Defs *defs) {
    World *world = memory_alloc(1, sizeof *world);
    world->defs = defs;
    world->entities.object_size = sizeof(Entity);
    world->buffs.object_size = sizeof(Buff);
    return world;
}

void world_destroy(World *world) {
    if (!world) return;
    arrfree(world->knight.gifts);
    arrfree(world->knight.known_items);
    arrfree(world->knight.harms);
    arrfree(world->flags);
    pool_free(&world->entities);
    pool_free(&world->buffs);
    grid_free(&world->grid);
    arrfree(world->events);
    flow_free(&world->flow);
    arrfree(world->in_view);
    arrfree(world->upkept);
    arrfree(world->looks);
    rulebook_destroy(world->rulebook);
    arrfree(world->scratch.cells);
    arrfree(world->scratch.targets);
    arrfree(world->scratch.found);
    arrfree(world->scratch.retired);
    memory_free(world);
}

Entity *world_first_at(const World *world, Cell cell, Role role) {
    if (role == ROLE_ENEMY) return world_first_enemy(world, cell);
    if (!grid_holds(&world->grid, cell, role)) return NULL;
    EACH_THING_AT (thing, world, cell)
        if (thing->role == role) return thing;
    return NULL;
}

bool world_has_flag(const World *world, Ref name) {
    for (int32_t i = 0; i < arrcount(world->flags); i++)
        if (world->flags[i] == name) return true;
    return false;
}
