/* Waves: when they come, how large, and in what shape. */
#pragma once

#include "defs/creature.h"
#include "defs/place.h"

/* One pile of a formation, as it stands to a quarry who is heading north. */
typedef struct Post {
    Cell offset;
    Duty duty;
} Post;

enum { FORMATION_SIDE_LIMIT = 33 };

/* In the order of Duty. */
#define DUTY_GLYPHS "?frsatx"

typedef struct FormationDef {
    DefHead head;
    LIST_OF(Post) posts; /* `map`; required */
    int32_t weight;      /* default 10, 0..100000 */
    int32_t from_floor;  /* 0..1000 */
    int32_t least_size;  /* of a wave that can take this shape; 0..100000 */
    int32_t leads_wave;  /* the wave of each floor that it comes first in; 0..100000, and 0 is none */
} FormationDef;

/* The formulas may use floor and wave. Wave 0 gives the strength of what sleeps on a floor. */
typedef struct WaveDef {
    int32_t every;     /* turns; 0..100000, and 0 means no waves */
    int32_t first;     /* the turn of the first on a floor; default: every, 0..100000 */
    int32_t rest;      /* once a wave is beaten, the next is at most so many turns off; 0..100000, and 0 is no limit */
    Formula size;      /* in the kinds' `cost`; default 6 */
    Formula hp;        /* percent; default 100 */
    Formula damage;    /* percent; default 100 */
    Formula xp;        /* percent; default 100 */
    int32_t near;      /* steps from the quarry; default 8, 1..1000 */
    int32_t far;       /* default 12, near..1000 */
    int32_t most;      /* none come while this many enemies live; default 1000, 1..100000 */
    SpawnList enemies; /* in place of the region's */

    int32_t warning;    /* turns for which a wave's cells are marked; 0..100. The keys below need this to be above 0. */
    int32_t formations; /* the most that one wave is drawn up in; 0..8 */
    bool from_far_end;  /* it comes from the cells that are farthest from its goal */
    Formula elites;     /* in a hundred waves */
    int32_t follow;     /* those awake within so many steps of a portal come through it; 0..64 */
    RefList bosses;     /* enemies, in turn... */
    int32_t boss_every; /* ...one with each wave that is a multiple of this; default 10, 1..1000 */
} WaveDef;
