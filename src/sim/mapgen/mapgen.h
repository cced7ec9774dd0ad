/* Floors made from a seed: a generator carves the terrain, rooms are dealt into it, and furnishing puts things on it.
 */
#pragma once

#include "sim/world/world.h"

/* The name of a row of the table of generators, or NULL past its end. */
const char *mapgen_name(int32_t generator);

/* Whether it makes one corridor to hold, and not a place to explore. */
bool mapgen_makes_a_lane(int32_t generator);

/* Resets the grid and makes the floor that `world->floor` and `floor` describe, the knight's place on it included.
 * The grid is empty, and the knight is off it. Draws only on `map_rng` and `loot_rng`, which are fresh for each floor.
 */
void mapgen_build(World *world, const FloorDef *floor);
