/* Plays one piece of music as the moment wants it: with so many of its layers, and its stings. All changes fall on a
 * bar line. */
#pragma once

#include "platform/audio/clip.h"

/* What the game asks for. */
typedef struct MusicCue {
    MusicLevel level;
    MusicSting sting; /* cleared as it starts */
} MusicCue;

/* A zeroed one is at the start of its piece. */
typedef struct Arrangement {
    int32_t position; /* in frames */
    int32_t bar;      /* counted from 1 */
    MusicLevel level;
    int32_t calmer_bars; /* for which a lower level has been asked for */
    float gains[MUSIC_PERIL + 1];
    float duck; /* how much of the piece has made way for the sting */
    const MixerClip *sting;
    int32_t sting_position;
} Arrangement;

/* Adds the next stereo frames to `mix`. A change may be early by as many, so keep them few. */
void arrangement_add(Arrangement *arrangement, const MixerClip *piece, MusicCue *cue, float *mix, int32_t frame_count);
