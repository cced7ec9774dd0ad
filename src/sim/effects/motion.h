/* Getting from one cell to another, by a step or by any other means. */
#pragma once

#include "sim/world/world.h"

/* Moves a creature, and lets it meet what is there: the ground, hazards, and for the knight items and crystals. Asks no
 * rule. */
void motion_move(World *world, Entity *creature, Cell to, Motion motion);

/* Lets a creature that was put on `cell` in some other way meet what is there, unless it has since died or moved. */
void motion_settle_on(World *world, Entity *creature, Cell cell);

/* A creature that stands alone changes places with everyone on another cell. */
void motion_exchange(World *world, Entity *creature, Cell there, Motion motion);

/* Whether it could be put on this cell by a leap or a teleport. */
bool motion_fits(const World *world, const Entity *creature, Cell cell);

/* The farthest cell that it fits within `range`, over anything but walls; its own cell if there is none. */
Cell motion_leap_landing(const World *world, const Entity *creature, Direction direction, int32_t range);

/* Whether the ability leaps, and if so where it would land: the creature's own cell if there is no room. */
bool motion_ability_landing(const World *world, const Entity *creature, Ref ability, Direction direction,
                            Cell *landing);
