/* The ground's share of a turn. */
#pragma once

#include "sim/world/world.h"

void ground_take_turn(World *world);
