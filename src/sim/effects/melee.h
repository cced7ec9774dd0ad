/* Blows: what a step into a foe turns into. */
#pragma once

#include "sim/world/world.h"

/* An enemy's blow at the knight, the hive or another enemy. */
void melee_enemy_blow(World *world, Entity *enemy, Entity *target);

/* The knight's blow, with what he wields or with his claws, at the pile `distance` cells away. */
void melee_knight_blow(World *world, Direction direction, int32_t distance);
