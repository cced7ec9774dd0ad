/* The knight's gold. */
#pragma once

#include "sim/world/world.h"

/* Adds gold that came from `from`, or with a negative amount takes as much as he has. */
void purse_add(World *world, int32_t amount, Cell from);

static inline void purse_pay(World *world, int32_t amount) {
    purse_add(world, -amount, world_knight(world)->physics.cell);
}
