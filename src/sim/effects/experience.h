/* Crystals, xp and levels. */
#pragma once

#include "sim/world/world.h"

/* How much xp leads from the knight's level to the next. */
int32_t experience_needed(const World *world);

void experience_gain(World *world, int32_t xp);
void experience_collect_at(World *world, Cell cell);

/* Collects the crystals within `radius` of the knight. */
void experience_collect_near(World *world, int32_t radius);

/* Turns xp into levels and picks, in a mode that has them. */
void experience_level_up(World *world);
