/* The wave clock, and the portals that open by it. */
#pragma once

#include "sim/world/world.h"

void waves_start_clock(World *world);

/* One turn passes; a wave comes if it is due. */
void waves_tick(World *world);

/* Unseals the portals whose time has come. */
void portals_update(World *world);

/* Turns until the clock lets this portal open; 0 if it has, though a boss or a last enemy may still hold it shut. */
int32_t portal_turns_left(const World *world, const Entity *portal);

/* The first boss that lives, or NULL. */
Entity *waves_boss(const World *world);
