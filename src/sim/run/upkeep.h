/* Upkeep: what happens to things by itself each turn, before the enemies act. */
#pragma once

#include "sim/world/world.h"

/* Hazards tick, and creatures that are awake regenerate and fire their turn triggers, in order of slot. */
void upkeep_run(World *world);
