/* Whether new content leaves the knight room to play on. */
#pragma once

#include "sim/world/world.h"

/* NULL, or how a change of terrain has shut him in. Both are the same moment, under the old content and the new. */
const char *footroom_lost(const World *before, const World *after);
