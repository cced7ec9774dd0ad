/* Evaluating formulas, and the scope that gives their names a value. */
#pragma once

#include "sim/world/world.h"

typedef struct Scope {
    const World *world;
    const Entity *source, *target; /* either may be NULL: its stats are then 0 */
    const StatBlock *source_stats; /* if set, stands in for the source's */
    int32_t rank, stacks, increment, amount;
    bool is_unscaled; /* `horde` is 100: in the formula that defines it, and where there is no game yet */
    bool is_modifier; /* `elapsed` is 0, since stats are not worked out again each turn */
} Scope;

/* A stat of the source. */
int32_t scope_stat(const Scope *scope, Ref stat);

/* How strong the floor and the wave make the horde: percents of a kind's own hp and damage. */
int32_t horde_hp_percent(const World *world);
int32_t horde_damage_percent(const World *world);

/* Rolls dice on `rng`; if that is NULL, they count as their average. */
int32_t formula_roll(const Formula *formula, const Scope *scope, Rng *rng);

/* Takes dice at their average, rounded down, so it changes nothing. */
int32_t formula_expect(const Formula *formula, const Scope *scope);

/* The value with every die at its lowest, or at its highest. */
int32_t formula_extreme(const Formula *formula, const Scope *scope, bool highest);

/* How many dice one roll of it takes. */
int32_t formula_dice(const Formula *formula);
