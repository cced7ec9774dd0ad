/* Dealing rooms into a generated floor: which ones, and where. */
#pragma once

#include "sim/mapgen/stamp.h"

/* The rooms for a floor of the world's mode, as a growable array. It depends on the seed and the road: the deal for the
 * earlier floors is gone through again, so that no room comes twice until its region has run out. */
Ref *deal_rooms(const World *world, int32_t floor_number);

/* Finds each a place in a finished layout, and finishes that again. A room is wall to the layout, with a ring of floor
 * round it, so every way that it lies across goes round. One that does not fit is left out. A growable array. */
Stamp *deal_places(const World *world, const Ref *rooms, Layout *layout);
