/* Actions that wait for something to happen to their bearer. */
#pragma once

#include "sim/world/world.h"

void triggers_run(World *world, Entity *bearer, TriggerEvent on, Entity *other, int32_t amount);

/* Runs the bearer's triggers for this event. `other` is the other party to it, if there is one. */
static inline void triggers_fire(World *world, Entity *bearer, TriggerEvent on, Entity *other, int32_t amount) {
    if (bearer->status.triggers & 1u << on) triggers_run(world, bearer, on, other, amount);
}
