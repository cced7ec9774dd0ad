/* Light and sight: what the knight sees now, and what he remembers. */
#pragma once

#include "sim/world/world.h"

/* Works out TILE_VISIBLE afresh. He sees lit cells as far as his `sight`, and dark ones as far as his `glow`. */
void sight_update(World *world);

/* Lights, for good, every cell within `radius` that can be seen from `centre`. */
void sight_light(World *world, Cell centre, int32_t radius);

/* Puts the open cells within `radius`, and the walls beside them, on the knight's map. */
void sight_reveal(World *world, Cell centre, int32_t radius);
