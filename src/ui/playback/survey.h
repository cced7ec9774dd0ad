/* A second pass through a replay, made a little at a time while it is watched. It gives the timeline its curves, and
 * finds a divergence before the player gets there. */
#pragma once

#include "record/replay/replay.h"

typedef struct Sample {
    float health; /* the knight's, 0 to 1 */
    int32_t enemies;
} Sample;

typedef struct Survey {
    Replay *replay;  /* NULL once it is done */
    Sample *samples; /* growable: by position, as far as it has come */
    int32_t most_enemies;
    int32_t diverged_at;                /* the first position whose hash is not the recorded one; 0 if there is none */
    bool event_types[EVENT_TYPE_COUNT]; /* that it has met, for the search to offer... */
    const char **kinds;                 /* ...and likewise the ids of the enemies, growable */
    Arena arena;
} Survey;

/* How much of a replay may be played in the background in so much time, and what one step of it costs. Work is counted
 * in entities, so that a horde costs a frame no more than a quiet floor does. */
float background_work_for(float seconds);
float background_work_of_step(const World *world);

void survey_start(Survey *survey, const Replay *replay);

/* Does the work that is due in so much time. Returns whether it did any. */
bool survey_advance(Survey *survey, float seconds);
void survey_free(Survey *survey);
