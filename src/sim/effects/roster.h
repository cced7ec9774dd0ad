/* Who may come on this floor, at this wave: drawing kinds and affixes by weight. */
#pragma once

#include "sim/world/world.h"

/* These draw from the region's and the location's lists, or for waves from the mode's own if it has one. Each gives 0
 * if there is none. */
Ref roster_pick_sleeper(const World *world, Rng *rng);
Ref roster_pick(const World *world, Rng *rng, Duty duty);

/* Whether roster_pick has any for this duty. */
bool roster_has(const World *world, Duty duty);

Ref roster_pick_affix(const World *world, Rng *rng);
