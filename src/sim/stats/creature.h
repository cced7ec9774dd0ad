/* What a creature is right now: its stats and traits, with every buff, gift and piece of equipment counted.
 *
 * Whatever changes a creature does so through Perks, and one cursor walks them all, so a new source of perks needs no
 * new rule. Traits, and the knight's stats, are asked for all the time and so are cached: call creature_refresh after
 * anything that gives perks has changed. An enemy's stats are summed when asked for, since most enemies have no buffs.
 * A modifier never reads its bearer's own stats, so none can depend on itself. */
#pragma once

#include "sim/stats/formula.h"

/* One source of perks that a creature has, and the variables for its formulas. */
typedef struct HeldPerks {
    const Perks *perks;
    int32_t rank, stacks, increment, amount;
    Credit credit;
    const StatBlock *applier_stats; /* a buff's */
} HeldPerks;

/* Walks a creature's perks; start it zeroed. Buffs may come and go between calls. */
typedef struct PerkCursor {
    int32_t step;
    int32_t last_buff_id;
} PerkCursor;

bool creature_next_perks(const World *world, const Entity *creature, PerkCursor *cursor, HeldPerks *held);

int32_t creature_stat(const World *world, const Entity *creature, Ref stat);

/* The percent of an element's damage that it ignores, up to 100; below 0 it takes more. 0 for no element. */
int32_t creature_resistance(const World *world, const Entity *creature, Ref element);

/* Works out its traits again, and the knight's stats, after anything that gives perks has changed. */
void creature_refresh(World *world, Entity *creature);

/* The same for all whose modifiers may read the floor, the wave, the level or the gold, after one of those has changed.
 */
void creatures_refresh(World *world);

/* The damage of one blow by an enemy, with any dice in it rolled. */
int32_t creature_roll_blow(World *world, const Entity *enemy);

/* Whether it can be aimed at and hurt. */
static inline bool creature_is_exposed(const Entity *creature) {
    return entity_is_alive(creature) && !entity_has_trait(creature, TRAIT_HIDDEN);
}

/* The enemy on the cell that a blow or a missile would meet, or NULL. */
const Entity *creature_first_exposed(const World *world, Cell cell);

/* The same, unless that is one of the knight's friends. */
const Entity *creature_first_foe(const World *world, Cell cell);

/* Wakes a sleeper, or sends an enemy to sleep. */
void creature_set_awake(World *world, Entity *enemy, bool awake);

/* Ends any wind-up. */
void creature_interrupt(Entity *creature);

/* `accuracy`, less the target's evasion, as a percentage. */
int32_t creature_hit_chance(const World *world, int32_t accuracy, const Entity *target);

/* Refreshes the knight after a lasting gain: more max-hp comes with the hp to fill it. */
void knight_take_perks(World *world);
