/* Looking through a replay for the nearest step, one way in time, at which something is so. It goes a step at a time,
 * so that a screen can stay live. Going back, it plays each stretch forwards and keeps the last match in it. */
#pragma once

#include "record/replay/replay.h"

/* It is shown the worlds of a stretch in order. Its answer for the first of each is ignored, so that it may compare
 * each world with the one before. */
typedef bool HuntTest(void *context, const World *world);

typedef struct Hunt {
    Replay *replay;
    HuntTest *test;
    void *context;
    bool backwards;
    int32_t first, last, next; /* positions: the stretch, and how far through it the hunt has come */
    int32_t found;             /* 0 until there is a match */
    bool is_done;
} Hunt;

/* It looks at the step that led to `from`, and then on that way. `way` is -1 or 1. */
void hunt_start(Hunt *hunt, const Replay *replay, int32_t from, int32_t way, HuntTest *test, void *context);
void hunt_step(Hunt *hunt);
void hunt_free(Hunt *hunt);
