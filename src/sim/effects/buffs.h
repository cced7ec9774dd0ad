/* Buffs on creatures: applying, ageing and removing them. */
#pragma once

#include "sim/effects/cast.h"
#include "sim/world/buff_list.h"

/* From the cast's source. `turns` above 0 replaces the buff's own. */
void buff_apply(const Cast *cast, Entity *bearer, Ref kind, int32_t turns);

/* Removes, with their on-remove actions, the bearer's buffs of this kind, or all that are harmful if it is 0. */
void buffs_remove(World *world, Entity *bearer, Ref kind);

/* The end of a turn: each ages, ticks if it is due, and goes if it is spent. */
void buffs_age(World *world);
