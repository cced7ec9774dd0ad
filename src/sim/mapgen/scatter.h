/* Strewing a region's materials over a floor: slicks, pits, belts and barrels. */
#pragma once

#include "sim/mapgen/spots.h"
#include "sim/world/world.h"

/* `count` patches, on cells that are still free. */
void scatter_patches(World *world, Spots *spots, const Scatter *scatter, int32_t count);
