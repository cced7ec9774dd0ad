/* Makers for each thing that can be on a floor. They ask no rule and emit no event, except where they say so. */
#pragma once

#include "sim/world/world.h"

enum { ENEMY_LIMIT = 200000 };

/* Not yet on the grid. */
Entity *spawn_knight(World *world);

/* Awake, and as strong as the floor and the wave make it. The cell must have room: see spawn_has_room. */
Entity *spawn_enemy(World *world, Ref kind, Cell cell);

/* How strong the floor and the wave make the horde: percents of a kind's own hp and damage. */
int32_t spawn_hp_percent(const World *world);
int32_t spawn_damage_percent(const World *world);

/* Makes an enemy into a fresh one of this kind, where it stands. */
void spawn_shape_enemy(World *world, Entity *enemy, Ref kind);

/* Whether one more of this kind could stand here: no wall, chasm, knight, hive, other kind or full pile. */
bool spawn_has_room(const World *world, Ref kind, Cell cell);

/* Emits its arrival, runs its spawn triggers, and lets an enemy meet what is on its cell. `maker` may be NULL. */
void spawn_announce(World *world, Entity *entity, const Entity *maker);

Entity *spawn_obstacle(World *world, Ref prop, Cell cell);
Entity *spawn_crystal(World *world, int32_t xp, Cell cell);
Entity *spawn_hive(World *world, int32_t hp, Cell cell);

/* Empty: fill it with loot_give. */
Entity *spawn_chest(World *world, Cell cell);

/* Sealed until wave `opens_after` has come and no boss lives. */
Entity *spawn_portal(World *world, Ref location, Ref dialogue, int32_t opens_after, Cell cell);

/* Everyone's foe, with `power` as its formulas' `amount`. */
Entity *spawn_hazard(World *world, Ref kind, int32_t power, Cell cell);

/* Draws a kind by weight from the floor's lists (the region's and the location's, or the mode's own for waves),
 * among those that the floor and wave allow. Zero if there is none. */
Ref spawn_pick_kind(const World *world, Rng *rng, bool for_wave);
