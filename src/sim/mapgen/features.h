/* Putting the sites of a task, and a floor's features, on a generated floor. */
#pragma once

#include "sim/mapgen/spots.h"
#include "sim/world/world.h"

/* No sleeper lies nearer to the start than this. */
enum { SLEEPER_STEPS = 11 };

/* The portals must be up already. A site for which there is no spot at all is left out. */
void features_place(World *world, Spots *spots, SiteList sites);

/* Lays a pack of sleepers, in piles beside each other, from a spot like this. */
void features_place_pack(World *world, Spots *spots, SpotDesc spot, Ref kind, int32_t cost);
