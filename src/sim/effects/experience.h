/* Collecting crystals and their xp. */
#pragma once

#include "sim/world/world.h"

void experience_gain(World *world, int32_t xp);
void experience_collect_at(World *world, Cell cell);

/* Collects the crystals within `radius` of the knight. */
void experience_collect_near(World *world, int32_t radius);
