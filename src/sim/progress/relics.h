/* Relics: each changes a rule for the rest of the run. What one does is all in its perks. */
#pragma once

#include "sim/world/world.h"

bool relic_is_held(const World *world, Ref relic);

/* How likely it is to be dealt or stocked: 0 if he has it, or it is not for him. */
int32_t relic_weight(const World *world, Ref relic);

/* Does nothing if he has it already. */
void relic_grant(World *world, Ref relic);
