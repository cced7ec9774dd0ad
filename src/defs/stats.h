/* Stats are the numbers of a creature and traits are its yes-or-no facts. The core gives a meaning to those
 * listed here; content declares more, such as STR, for its own formulas and conditions. */
#pragma once

#include "defs/table.h"

typedef enum Stat {
    STAT_HP = 1, /* formulas read it; nothing sets or modifies it as a stat */
    STAT_MAX_HP,
    STAT_DAMAGE,          /* an enemy's blow; the knight's claws */
    STAT_SPEED,           /* an enemy's actions in 100 turns; default 100 */
    STAT_ARMOUR,          /* each point makes hp last 5% longer */
    STAT_RESISTANCE,      /* percent of damage ignored */
    STAT_BLOCK,           /* taken off each hit, down to 1 */
    STAT_ACCURACY,        /* added to the knight's rolls to hit */
    STAT_EVASION,         /* percent chance that a blow misses */
    STAT_CRIT,            /* percent chance of double damage */
    STAT_MIGHT,           /* percent more damage dealt */
    STAT_HASTE,           /* percent faster cooldowns */
    STAT_AREA,            /* for the range and radius formulas of gifts */
    STAT_REGENERATION,    /* hp in 100 turns */
    STAT_PICKUP_RADIUS,   /* crystals this near come by themselves */
    STAT_SIGHT,           /* how far lit cells are seen; default 14 */
    STAT_GLOW,            /* how far dark cells are seen; default 2 */
    STAT_LEARNING,        /* percent less xp needed for a level */
    STAT_GIFT_RESISTANCE, /* percent ignored of what gifts deal, through their buffs and hazards too */
    STAT_LEAST_HP,        /* percent of max-hp below which damage does not take it */
    STAT_BUILT_IN_END,
    STAT_LIMIT = 64
} Stat;

typedef struct StatDef {
    DefHead head;
    int32_t base; /* `default` */
} StatDef;

/* By stat Ref. Read from `stats { STR = 3 }`, over each stat's default; a built-in stat may also stand
 * directly in its owner, as in `speed = 50`. */
typedef struct StatBlock {
    int32_t of[STAT_LIMIT];
} StatBlock;

typedef enum Trait {
    TRAIT_TRAMPLES = 1,
    TRAIT_BOSS,      /* keeps the portals sealed while it lives */
    TRAIT_ARMED,     /* given by the core: the knight has claws or wields something, and is not disarmed */
    TRAIT_DISARMED,  /* strikes no blows */
    TRAIT_STUNNED,   /* does not act, and loses its wind-up; the knight can only wait */
    TRAIT_ROOTED,    /* strikes, but does not step */
    TRAIT_CONFUSED,  /* an enemy steps at random */
    TRAIT_AFRAID,    /* an enemy flees */
    TRAIT_HIDDEN,    /* under ground: cannot be hurt or aimed at */
    TRAIT_IMMOVABLE, /* is not pushed, pulled, swapped, transformed or teleported by others */
    TRAIT_SHIELDED,  /* takes a quarter of the damage that comes from the way it faces */
    TRAIT_TWO_FACED, /* a knight whose gifts also fire the opposite way */
    TRAIT_BUILT_IN_END,
    TRAIT_LIMIT = 64
} Trait;

/* Read from a list of trait ids. */
typedef uint64_t TraitSet;

static inline TraitSet trait_bit(Ref trait) {
    return (TraitSet)1 << trait;
}
