/* Detours: the flow field again, near its goal, weighed by what one sort of enemy thinks of the ground.
 *
 * Most of the horde thinks nothing of it, and follows the plain field. For the rest a cell costs its `cost`, and its
 * `danger` if they fear it, and flyers cross chasms. Enemies that weigh the ground alike share a field. Each is flooded
 * only as far as someone has asked, and no farther than DETOUR_REACH, so its price does not grow with the map. */
#pragma once

#include "sim/world/grid.h"

enum { DETOUR_REACH = 12 };

typedef struct Detours Detours;

/* A bit for each direction, clockwise from north in the lowest. */
typedef uint32_t DirectionSet;

/* Whether the ground could make this enemy go another way than the plain field does. */
bool detour_is_wanted(const World *world, const Entity *enemy);

/* The steps that begin its cheapest ways to the flow's goal; none if that is out of reach. */
DirectionSet detour_ways(World *world, const Entity *enemy);

/* Whether it would rather not step here. */
bool detour_is_feared(const World *world, const Entity *enemy, Cell cell);

/* For when the goal or the ground has changed. `detours` may be NULL. */
void detours_forget(Detours *detours);
