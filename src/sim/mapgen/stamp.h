/* Putting a drawn map on the floor: a scenario's, or a room's, turned and mirrored. */
#pragma once

#include "sim/mapgen/layout.h"
#include "sim/world/world.h"

typedef struct Stamp {
    const DrawnMap *map;
    Cell corner;      /* the top left of where it lies */
    bool is_mirrored; /* east for west, before it is turned */
    int32_t quarters; /* clockwise; 0..3 */
    Ref room;         /* whose map it is; 0 for a scenario's own */
} Stamp;

/* The cells that it covers. */
Area stamp_area(Stamp stamp);

/* Lays its terrain, notes its room, and gives these TileFlags to all but its dark cells. */
void stamp_lay(World *world, Stamp stamp, uint32_t marks);

/* Makes what its legend places. */
void stamp_furnish(World *world, Stamp stamp);
