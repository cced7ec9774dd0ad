/* How a run feels, in counts: how busy the screen is, and who does the killing. */
#pragma once

#include "sim/query/query.h"

enum { PACE_CROWD_LIMIT = 63 };

/* A zeroed one is ready. */
typedef struct Pace {
    int64_t turns, quiet_turns; /* on a quiet one, nobody is hurt */
    int64_t looks, healthy_looks;
    int64_t looks_by_crowd[PACE_CROWD_LIMIT + 1]; /* by how many enemies were awake on screen */
    int64_t kills, kills_by_the_horde;
    int64_t harm, harm_by_shots;
} Pace;

/* Call after each command. */
void pace_watch(Pace *pace, const World *world, bool took_turn);

void pace_add(Pace *sum, const Pace *pace);
int32_t pace_median_crowd(const Pace *pace);
