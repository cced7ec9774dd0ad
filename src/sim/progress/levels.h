/* Levels, and the xp that they take. */
#pragma once

#include "sim/world/world.h"

/* How much xp leads from the knight's level to the next. */
int32_t level_xp_needed(const World *world);

/* Turns xp into levels and picks, in a mode that has them. */
void levels_gain(World *world);
