/* What the ground does to a creature that comes onto it: it may hurt, mire, slide or swallow it. */
#pragma once

#include "sim/world/world.h"

/* For one that has just come from `from` onto a cell with TILE_ACTS. */
void footing_meet(World *world, Entity *creature, Cell from, Motion motion);

/* For one that spends its move waiting. */
void footing_wait(World *world, Entity *creature);

/* Whether the cell is a chasm that this creature would fall into. */
bool footing_gives_way(const World *world, const Entity *creature, Cell cell);

/* Whether a push, a slide or a current can put it on the cell. Unlike a leap, these may end in a chasm. */
bool footing_can_be_forced(const World *world, const Entity *creature, Cell cell);
