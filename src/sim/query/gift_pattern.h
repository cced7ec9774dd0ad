/* A gift's shape as a picture, laid out by the real code on an empty field. */
#pragma once

#include "sim/world/world.h"

/* Appends the cells that the gift would cover at `rank` on open ground, from a knight at [0, 0] who faces east. Returns
 * true if it seeks out its own targets: the cells are then all that are within its reach. */
bool gift_pattern(const World *world, Ref gift, int32_t rank, Cell **cells);
