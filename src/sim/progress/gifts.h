/* Gifts: they fire by themselves, gain ranks, fork into branches and evolve. draft.h deals them.
 *
 * A branch is a gift of its own, which takes the place of its stem and goes on from the same rank. */
#pragma once

#include "sim/stats/formula.h"

/* The gift that forks into this one, or else the gift itself. */
Ref gift_stem(const Defs *defs, Ref gift);

/* NULL if the knight does not have it. He still has a gift once it has forked. */
const HeldGift *gift_held(const World *world, Ref gift);

/* The same, but a branch also finds its stem, or another branch of that. */
const HeldGift *gift_held_kin(const World *world, Ref gift);

/* For its formulas at `rank`. */
Scope gift_scope(const World *world, int32_t rank);

/* Whether the source is two-faced, and the shape points one way. */
bool gift_fires_both_ways(const Scope *scope, const AbilityDef *ability);

/* Appends the cells that it would cover if the knight stood at `origin`, facing `facing`. */
void gift_footprint(const World *world, const HeldGift *held, Cell origin, Direction facing, Cell **cells);

/* Gives the gift, or its next rank. A branch takes the place of its kin. */
void gift_grant(World *world, Ref gift);

/* Counts each down, and fires those that are due. One that aims at foes waits until it has some. */
void gifts_fire(World *world);

/* The branches that a gift forks into in this mode. Returns how many. */
int32_t gift_branches(const World *world, Ref gift, Ref branches[OFFER_COUNT]);

/* Whether he must choose one of them for its next rank. A branch takes the place of its kin. */
bool gift_forks_next(const World *world, Ref gift);

bool gift_is_banished(const World *world, Ref gift);

/* The first gift that could now evolve into this, or with 0 into anything; NULL if there is none. */
const HeldGift *gift_ready_to_become(const World *world, Ref evolution);
void gift_evolve(World *world, const HeldGift *ready);

/* Evolves the first gift that is ready to, if there is one. */
void gifts_evolve(World *world);
