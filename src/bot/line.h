/* What a bot knows of holding a lane: what to buy between waves, where to put it, and to stay behind it. */
#pragma once

#include "bot/movement.h"

/* Whether waves come down a lane at a hive. The rest is only for where they do. */
bool line_is_held(const World *world);

/* How much it wants this ware, on the scale of shopping.c; or `otherwise`, for one that is nothing special here. */
int32_t line_appeal_of(const World *world, const Ware *ware, int32_t otherwise);

/* Whether it stands right behind a barricade that the horde is at, or nearly. */
bool line_is_behind_cover(const Outlook *outlook);

/* The defence to set up now, or `otherwise` if that is better. */
Option line_best(const Outlook *outlook, Option otherwise);
