/* Copying a world directly, caches and all, into memory that is used again. */
#pragma once

#include "sim/world/world.h"

/* Copies all but the pages of entities, which are most of a large world: world_copy_page then takes those one at a
 * time, up to pool_page_count. `to` comes from world_create and may be copied into any number of times. It borrows the
 * definitions and the rulebook, so it can be played only while `from` lives. It has no events. */
void world_copy_begin(World *to, const World *from);
void world_copy_page(World *to, const World *from, int32_t page);
