/* Who the player should be shown as a foe. That goes by sides: a creature of the role "enemy" may be an ally. */
#pragma once

#include "sim/query/query.h"

static inline bool side_is_foe(const World *world, Side side) {
    return sides_are_hostile(side, world_knight(world)->side);
}

/* For an event's creature, which may be gone. Its kind still says which side it was on. */
static inline bool actor_is_foe(const World *world, Actor actor) {
    return actor.role == ROLE_ENEMY && side_is_foe(world, defs_enemy(world->defs, actor.kind)->side);
}
