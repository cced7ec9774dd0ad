/* Sound and rumble cues, queued for the app to play. Many of one sound at once become one louder cue. */
#pragma once

#include "view/stage/view_types.h"

enum { CUE_LIMIT = 24 };

typedef struct Cues {
    ViewCue due[CUE_LIMIT];
    int32_t count;
} Cues;

/* Returns the cue, or NULL if the queue is full. */
ViewCue *cues_add_sound(Cues *cues, const char *sound, float pan, float volume);
void cues_add_rumble(Cues *cues, float strength);

/* Takes the oldest; false if there is none. */
bool cues_take(Cues *cues, ViewCue *cue);
