/* The timeline gives each event of a command its moment. The knight goes first, then his gifts, then the whole horde at
 * once; what a blow or a missile causes waits until it lands. */
#pragma once

#include "view/stage/puppet.h"

typedef struct Beat {
    double at;
    Event event;
    Handle puppet; /* of the event's `who`, if it needs one */
} Beat;

/* When the last deed reaches each cell. */
typedef struct Impact {
    double at;
    Cell origin;
    float seconds_a_cell;
    float reach; /* cells farther than this count as this far */
} Impact;

typedef struct BeatQueue {
    Beat *beats; /* growable: those still to come, in the order of their events */
} BeatQueue;

static inline double impact_time(Impact impact, Cell cell) {
    float distance = vec_distance(cell_centre(impact.origin), cell_centre(cell));
    return impact.at + impact.seconds_a_cell * float_min(distance, impact.reach);
}

/* Adds `count` events, starting now. No beat may be waiting. */
void timeline_schedule(View *view, const Event *events, int32_t count);

/* Performs the beats that are due. With `hurry`, all are due now. */
void timeline_play(View *view, bool hurry);
