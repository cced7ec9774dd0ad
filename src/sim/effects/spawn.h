/* Makers for each thing that can be on a floor. They ask no rule and emit no event, except where they say so. */
#pragma once

#include "sim/world/world.h"

enum { ENEMY_LIMIT = 200000, SPAWN_REACH = 3 };

/* Not yet on the grid. */
Entity *spawn_knight(World *world);

/* Awake, and as strong as the floor and the wave make it. The cell must have room: see spawn_has_room. */
Entity *spawn_enemy(World *world, Ref kind, Cell cell);

/* Makes an enemy into a fresh one of this kind, where it stands. */
void spawn_shape_enemy(World *world, Entity *enemy, Ref kind);

/* With no affix, it stays as it is. */
void spawn_make_elite(World *world, Entity *enemy, Ref affix);

/* Whether one more of this kind could stand here: no wall, chasm, knight, hive, other kind or full pile. */
bool spawn_has_room(const World *world, Ref kind, Cell cell);

/* The nearest cell with room that can be seen from `centre`, starting at a different side each time. */
bool spawn_find_room(World *world, Ref kind, Cell centre, Cell *found);

/* Emits its arrival, runs its spawn triggers, and lets an enemy meet what is on its cell. `maker` may be NULL. */
void spawn_announce(World *world, Entity *entity, const Entity *maker);

Entity *spawn_obstacle(World *world, Ref prop, Cell cell);
Entity *spawn_crystal(World *world, int32_t xp, Cell cell);
Entity *spawn_hive(World *world, int32_t hp, Cell cell);

/* Empty: fill it with loot_give. */
Entity *spawn_chest(World *world, Cell cell);

/* Sealed until wave `opens_after` has come the task has ended and no boss lives. */
Entity *spawn_portal(World *world, Ref location, Ref dialogue, int32_t opens_after, Cell cell);

/* Everyone's foe, with `power` as its formulas' `amount`. */
Entity *spawn_hazard(World *world, Ref kind, int32_t power, Cell cell);
