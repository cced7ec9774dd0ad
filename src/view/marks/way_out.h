/* Which of the tagged moves get the knight out of harm's way. The map paints them green, and the HUD names one. */
#pragma once

#include "sim/query/query.h"
#include "view/stage/view_types.h"

/* Whether harm is coming to where he stands, and no move does better than this one: none costs less, or costs the same
 * and leaves him nearer to unmarked ground. If all do as well as each other, none is a way out. */
bool way_out_is(const World *world, const Threats *threats, const MoveTags *tags, const MoveTag *tag);

/* The way out that ends nearest to the goal, which may be NULL. NULL if there is none. */
const MoveTag *way_out_towards(const World *world, const Threats *threats, const MoveTags *tags, const Entity *goal);

/* From a marked cell, the next on a shortest walk out; the cell itself if it is not marked, or the walk is too long. */
Cell way_out_next(const World *world, const Threats *threats, Cell cell);
