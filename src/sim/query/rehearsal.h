/* One command played on a copy of the world, a little at a time, to fill in its Forecast. */
#pragma once

#include "sim/query/toll.h"
#include "sim/run/turn.h"

typedef enum RehearsalStage { REHEARSAL_DONE, REHEARSAL_COPYING, REHEARSAL_MOVING, REHEARSAL_PASSING } RehearsalStage;

/* A zeroed one is ready, and keeps its memory from one use to the next. */
typedef struct Rehearsal {
    const World *world;
    World *copy;
    Forecast *forecast;
    RehearsalStage stage;
    Command played; /* the forecast's command, or what stands in for it */
    int32_t hits;
    int32_t pages_copied;
    Turn turn;
    Toll toll;
} Rehearsal;

/* The world must not change until it is done. A throw or a zap hits `hits` times, and then misses. */
void rehearsal_begin(Rehearsal *rehearsal, const World *world, Command command, int32_t hits, Forecast *forecast);

/* Does the next small piece of the work, and returns how much that was. */
int32_t rehearsal_advance(Rehearsal *rehearsal);

static inline bool rehearsal_is_done(const Rehearsal *rehearsal) {
    return rehearsal->stage == REHEARSAL_DONE;
}

void rehearsal_free(Rehearsal *rehearsal);
