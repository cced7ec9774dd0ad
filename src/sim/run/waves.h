/* The wave clock, and the waves that it sends. */
#pragma once

#include "sim/world/world.h"

void waves_start_clock(World *world);

/* One turn passes; a wave comes if it is due. */
void waves_tick(World *world);
