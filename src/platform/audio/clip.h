/* Sound as the mixer takes it. */
#pragma once

#include <stdatomic.h>

#include "platform/audio/audio.h"

enum { MIXER_RATE = 44100, MIXER_CHANNELS = 2 };

/* Stereo frames at MIXER_RATE. A clip may be played before it is ready: it then starts when it is. */
typedef struct MixerClip {
    const int16_t *samples;
    int32_t frame_count;
    atomic_bool ready;

    /* Of a piece of music, where it has them. The pulse is one bar long. The layers above it are as long as the piece,
     * so to save memory they are thin: mono, at half the rate. */
    const struct MixerClip *layers[MUSIC_PERIL + 1], *stings[STING_PHASE + 1];
} MixerClip;

static inline bool layer_is_thin(MusicLevel layer) {
    return layer > MUSIC_PULSE;
}
