/* The post-move checks. They alone change the phase. */
#pragma once

#include "sim/world/world.h"

void checks_run(World *world);

/* `hive` may be NULL. */
static inline bool checks_either_has_fallen(const Entity *knight, const Entity *hive) {
    return entity_has(knight, ENTITY_DEAD) || (hive && entity_has(hive, ENTITY_DEAD));
}

/* Once this holds, the move under way finishes and nothing acts after it. */
static inline bool checks_game_is_lost(const World *world) {
    return checks_either_has_fallen(world_knight(world), world_entity(world, world->hive));
}
