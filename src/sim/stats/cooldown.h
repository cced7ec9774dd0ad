/* How long a creature must wait to use an ability again. */
#pragma once

#include "sim/stats/formula.h"

/* The ability's cooldown for the scope's source, with haste counted. */
int32_t cooldown_length(const Scope *scope, const AbilityDef *ability);

/* Turns that must still pass; 0 if it is ready. */
int32_t cooldown_left(const World *world, const Entity *creature, Ref ability);

void cooldown_start(World *world, Entity *creature, Ref ability);
void cooldown_clear_all(World *world, Entity *creature);
