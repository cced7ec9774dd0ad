/* Arrivals: the piles of the next wave, planned some turns ahead so that the player can see where they will come.
 *
 * A plan is made once and then kept, wherever the knight goes. It is laid round the ward if there is one, or else round
 * the goal of the flow field. Formations are drawn up first, and what they do not hold is strewn about. */
#pragma once

#include "sim/world/world.h"

/* A stretch of a flow field's queue, which is in order of distance. */
typedef struct Band {
    int32_t first, count;
    int32_t clearance; /* none appear nearer than this to the knight */
} Band;

/* On a map too small to have cells that far off, it is the farthest there are. */
Band band_between(const Flow *flow, int32_t near, int32_t far);

/* Rolls the size of the floor's current wave. */
int32_t arrivals_roll_size(World *world);

/* Adds the next wave, at this percent of its size, to `world->coming`, and announces it. */
void arrivals_plan(World *world, int32_t percent);

/* Brings them all in, and returns how many came. */
int32_t arrivals_land(World *world);

/* Appends to a growable array the piles that would follow the knight through this portal, where they stand now. */
void arrivals_find_followers(const World *world, const Entity *portal, Arrival **followers);

/* Marks cells for them near the knight, on the floor that he has just entered. */
void arrivals_plan_followers(World *world, const Arrival *followers);
