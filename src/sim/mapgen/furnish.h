/* Puts everything on a floor whose terrain is laid: the knight, the boss, portals, treasure, sleepers and scenery. */
#pragma once

#include "sim/mapgen/stamp.h"

/* `rooms` is a growable array of those that were dealt into it. */
void furnish_floor(World *world, const FloorDef *floor, Layout *layout, const Stamp *rooms);

/* For a floor that is one room, which says where everything goes. */
void furnish_drawn_floor(World *world, const FloorDef *floor);

/* The room that the floor is, or NULL if the floor is generated. */
const RoomDef *furnish_drawn_room(const Defs *defs, const FloorDef *floor);
