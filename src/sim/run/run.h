/* Starting a game, and going from floor to floor. */
#pragma once

#include "sim/world/world.h"

/* A game on the first floor of the setup's mode, which must have one. The definitions must outlive it. */
World *run_start(const Defs *defs, Setup setup);

/* The game that defs->scenario describes, before any of its commands. */
World *run_start_scenario(const Defs *defs);

/* Leaves all behind but the knight and what he carries, and generates floor `number`. */
void run_enter_floor(World *world, int32_t number, Ref location);
