/* The list of buffs that each creature bears, oldest first. What buffs do is in effects/buffs.h. */
#pragma once

#include "sim/world/world.h"

/* The bearer's oldest of this kind, or NULL. */
const Buff *buff_find(const World *world, const Entity *bearer, Ref kind);

/* Links a buff into its bearer's list. */
void buff_attach(World *world, Buff *buff, Entity *bearer);

/* Unlinks a buff and releases it. */
void buff_detach(World *world, const Buff *buff, Entity *bearer);

/* Drops all of an entity's buffs, with no events and no actions. */
void buffs_discard(World *world, Entity *bearer);
