/* Sound and rumble cues, queued for the app to play. Many of one sound at once become one louder cue. */
#pragma once

#include "view/view.h"

enum { CUE_LIMIT = 24 };

typedef struct Cues {
    ViewCue due[CUE_LIMIT];
    int32_t count;
} Cues;

/* Panned by where `at` is on screen, and quieter far from the knight. Does nothing for an empty id. Returns the cue,
 * for a pitch to be set, or NULL. */
ViewCue *cues_sound(View *view, const char *sound, Vec2 at, float volume);

/* Shakes the camera and the pad. `strength` is from 0 to 1. */
void cues_jolt(View *view, float strength);
bool cues_take(Cues *cues, ViewCue *cue);
