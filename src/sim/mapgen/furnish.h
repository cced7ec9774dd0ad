/* Puts everything on a floor whose terrain is laid: the knight, the boss, portals, treasure, sleepers and scenery. */
#pragma once

#include "sim/mapgen/layout.h"
#include "sim/world/world.h"

void furnish_floor(World *world, const FloorDef *floor, Layout *layout);
