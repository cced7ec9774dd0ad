/* Gifts: they fire by themselves, gain ranks at level-ups, and evolve in chests. */
#pragma once

#include "sim/stats/formula.h"

/* NULL if the knight does not have it. */
const HeldGift *gift_held(const World *world, Ref gift);

/* For its formulas at `rank`. */
Scope gift_scope(const World *world, int32_t rank);

/* Turns from one firing to the next, with haste counted. */
int32_t gift_period(const World *world, Ref gift, int32_t rank);

/* Appends the cells that it would cover if the knight stood at `origin`, facing `facing`. */
void gift_footprint(const World *world, const HeldGift *held, Cell origin, Direction facing, Cell **cells);

/* Gives the gift, or its next rank. */
void gift_grant(World *world, Ref gift);

/* Counts each down, and fires those that are due. One that aims at foes waits until it has some. */
void gifts_fire(World *world);

/* Fills in the knight's offers, with zeros if there are too few to offer. */
void gifts_offer(World *world);

/* Spends a pick on one of those offers. */
void gifts_take_offer(World *world, int32_t choice);

/* Evolves the first gift that is ready to, if there is one. */
void gifts_evolve(World *world);
