/* Setting the stage that a scenario describes. */
#pragma once

#include "sim/world/world.h"

/* Makes the grid from its map, and stands the knight on it. */
void scenario_lay_map(World *world, const ScenarioDef *scenario);

void scenario_place_all(World *world, const ScenarioDef *scenario);
