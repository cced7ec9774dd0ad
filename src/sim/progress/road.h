/* The forked road: which floors a run is made of.
 *
 * A mode lists its own floors. From one that names a fork, a road of that fork may stand in for them. The seed deals
 * some forks as the run begins, and the portals before the others offer a road each. A road that is taken sets a story
 * flag, which is all the state that there is. */
#pragma once

#include "sim/world/world.h"

/* Floor `number` of the run, which must have so many. Where a fork is not yet settled it goes by `choice`, if that is a
 * road of the fork, and otherwise by the mode's own floors. */
const FloorDef *road_floor(const World *world, int32_t number, Ref choice);

/* The road taken from the fork that this floor of the mode names, or 0. */
Ref road_taken_at(const World *world, int32_t number);

/* The road that a portal would settle the next floor's fork on, or 0. */
Ref road_of_portal(const World *world, const Entity *portal);

/* Does nothing if the road is 0, or its fork is settled. */
void road_take(World *world, Ref road);

/* Takes the roads that the setup forces and those that the seed deals. */
void road_set_out(World *world);

/* The floors from one boss to the next, as the player is shown them. */
typedef struct Leg {
    int32_t first, last; /* floors */
    Ref road;            /* 0 if there is no fork on the way */
    Ref region, boss;    /* of its last floor */
} Leg;

/* In order, with one for each road on offer where the player has still to choose. A growable array, which is empty
 * unless the mode has a fork. */
Leg *road_legs(const World *world, Ref choice);
