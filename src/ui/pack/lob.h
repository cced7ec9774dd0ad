/* How far an item can be lobbed, as far as the knight knows. */
#pragma once

#include "sim/query/query.h"

/* 0 if it is thrown straight. An unidentified one has the least range of all that it might be, which gives nothing
 * away. */
int32_t lob_range(const World *world, const Entity *item);

/* The same in one direction, where a wall may cut it short. It is at least 1 for an item that is lobbed. */
int32_t lob_reach(const World *world, const Entity *item, Direction direction);
