/* How the floor stands: its place in the run, its boss, and its portals. */
#pragma once

#include "sim/world/world.h"

/* NULL where the map came from a scenario. */
const FloorDef *floor_def(const World *world);

/* Whether a portal taken now wins the game. */
bool floor_is_last(const World *world);

/* Unseals the portals whose time has come. */
void portals_update(World *world);

/* Turns until the clock lets this portal open; 0 if it has, though the task, a boss or a last enemy may still hold it
 * shut. */
int32_t portal_turns_left(const World *world, const Entity *portal);

/* The first boss that lives, or NULL. */
const Entity *floor_boss(const World *world);
