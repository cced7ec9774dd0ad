/* Runs of float samples, and the measures that everything here is levelled by. */
#pragma once

#include "base/core.h"

enum { SIGNAL_RATE = 44100 };

#define SIGNAL_TAU 6.2831853f
#define SIGNAL_FLOOR 0.001f /* -60 dB: where a decay counts as over */

typedef struct Signal {
    float *samples;
    int32_t length;
} Signal;

typedef struct Stereo {
    Signal left, right;
} Stereo;

/* Silent. */
Signal signal_new(int32_t length);
void signal_free(Signal *signal);
void stereo_free(Stereo *stereo);

int32_t signal_frames(double seconds);
float signal_gain(float decibels);

/* Adds `source` from frame `start` on. It has to fit. */
void signal_add(Signal target, Signal source, int32_t start, float gain);
void signal_scale(Signal signal, float gain);
float signal_peak(Signal signal);

/* The RMS of the loudest tenth of a second, with the deep bass discounted as the ear does. Never 0. */
float signal_loudness(Signal signal);
