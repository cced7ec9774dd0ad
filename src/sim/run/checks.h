/* The post-move checks. They alone change the phase. */
#pragma once

#include "sim/world/world.h"

void checks_run(World *world);
