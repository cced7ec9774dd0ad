/* Collected crystals in flight. Each pulls away like a rubber band and then snaps into the knight, wherever he has got
 * to, and only then counts on his bar. Those that land in a row chime ever higher. */
#pragma once

#include "view/effects/particles.h"
#include "view/puppets/gauges.h"

typedef struct FlyingCrystal {
    Tween life;
    Vec2 from;
    Vec2 pull;     /* from `from` to the end of the stretch */
    int32_t worth; /* gives its look */
    int32_t xp;    /* that the knight gains */
} FlyingCrystal;

typedef struct Crystals {
    FlyingCrystal *flying; /* growable */
    int32_t streak;        /* how many have landed in a row */
    double last_landing;
} Crystals;

/* For an EVENT_CRYSTAL_COLLECTED whose xp is already counted as in flight. */
void crystals_launch(Crystals *crystals, ViewStage *stage, const Event *event);

/* Lands those whose flight is over. */
void crystals_advance(Crystals *crystals, ViewStage *stage, Gauges *gauges, Particles *particles);
void crystals_draw(const Crystals *crystals, const ViewStage *stage, DrawList *list);
