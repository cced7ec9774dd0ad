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
    int32_t diverged_at; /* the first position whose hash is not the recorded one; 0 if there is none */
} Survey;

/* If the file does not open, the survey is done and empty. */
void survey_start(Survey *survey, const char *path);

/* Does the work that is due in so much time. Returns whether it did any. */
bool survey_advance(Survey *survey, float seconds);
void survey_free(Survey *survey);
