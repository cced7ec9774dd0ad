#include "sim/progress/floor.h"

#include "sim/progress/road.h"

const FloorDef *floor_def(const World *world) {
    const ScenarioDef *scenario = world->defs->scenario;
    if (scenario && scenario->map.rows && scenario->mode == world->setup.mode) return NULL;
    return world->floor.number <= world_mode(world)->floors.count ? road_floor(world, world->floor.number, 0) : NULL;
}

bool floor_is_last(const World *world) {
    return !floor_def(world) || world->floor.number == world_mode(world)->floors.count;
}

const Entity *floor_boss(const World *world) {
    EACH_ENTITY (entity, world)
        if (entity_has_trait(entity, TRAIT_BOSS) && entity->role == ROLE_ENEMY && entity_is_alive(entity))
            return entity;
    return NULL;
}

int32_t portal_turns_left(const World *world, const Entity *portal) {
    int64_t waves_left = (int64_t)portal->portal.opens_after - world->floor.wave;
    if (waves_left <= 0 || !world->floor.wave_clock) return 0;
    return int_saturate(world->floor.wave_clock + (waves_left - 1) * world_mode(world)->waves.every);
}

void portals_update(World *world) {
    int32_t unvisited = world->role_counts[ROLE_PORTAL];
    EACH_ENTITY (portal, world) {
        if (!unvisited) return;
        if (portal->role != ROLE_PORTAL) continue;
        unvisited--;
        if (!entity_has(portal, ENTITY_SEALED) || portal_turns_left(world, portal)) continue;
        if (entity_has(portal, ENTITY_NEEDS_CLEAR) && world_foe_count(world)) continue;
        if (world_has_open_task(world) || floor_boss(world)) continue;
        entity_set(portal, ENTITY_SEALED, false);
        if (world->floor.turns) event_emit(world, EVENT_PORTAL_OPENED, portal);
    }
}
