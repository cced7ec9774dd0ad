/* Putting one Placement on the floor. */
#pragma once

#include "sim/world/world.h"

/* Lays its terrain, if it has any. `carries` is the way that a belt or a current is to run; none leaves it as it is. */
void placement_lay(World *world, const Placement *placement, Cell cell, Direction carries);

/* Makes its things. Nothing is put in a wall, and enemies only as far as there is room. */
void placement_make(World *world, const Placement *placement, Cell cell);

/* The one of a terrain's `turned` family that carries this way, or else the terrain itself. */
Ref terrain_running(const Defs *defs, Ref terrain, Direction way);
