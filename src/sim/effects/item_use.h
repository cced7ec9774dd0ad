/* What the knight's items do when he uses them, once the rules have allowed it. */
#pragma once

#include "sim/world/world.h"

void item_throw(World *world, Entity *item, Direction direction);
void item_lob(World *world, Entity *item, Direction direction, int32_t distance);
void item_zap(World *world, Entity *item, Direction direction);

/* `how` is COMMAND_EAT, COMMAND_DRINK or COMMAND_READ. */
void item_use_up(World *world, Entity *item, CommandType how);

/* With the rest of its group. */
void item_drop(World *world, Entity *item);
