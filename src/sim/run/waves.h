/* The wave clock, and the waves that it sends. */
#pragma once

#include "sim/world/world.h"

void waves_start_clock(World *world);

/* Plans the next wave, if it is near enough and has no plan yet. */
void waves_foretell(World *world);

/* One turn passes; a wave comes if it is due. */
void waves_tick(World *world);
