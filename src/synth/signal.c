#include "synth/signal.h"

#include <math.h>

#include "base/memory/memory.h"

enum { LOUDNESS_WINDOW = SIGNAL_RATE / 10, LOUDNESS_HOPS = 5 };

static const float BASS_HERTZ = 140;
static const float SILENCE = 1e-9f;

Signal signal_new(int32_t length) {
    return (Signal){memory_alloc((size_t)length, sizeof(float)), length};
}

void signal_free(Signal *signal) {
    memory_free(signal->samples);
    *signal = (Signal){0};
}

void stereo_free(Stereo *stereo) {
    signal_free(&stereo->left);
    signal_free(&stereo->right);
}

int32_t signal_frames(double seconds) {
    return (int32_t)lround(seconds * SIGNAL_RATE);
}

float signal_gain(float decibels) {
    return powf(10, decibels / 20);
}

void signal_add(Signal target, Signal source, int32_t start, float gain) {
    ENSURE(start >= 0 && start + source.length <= target.length);
    float *into = target.samples + start;
    for (int32_t i = 0; i < source.length; i++) into[i] += source.samples[i] * gain;
}

void signal_scale(Signal signal, float gain) {
    for (int32_t i = 0; i < signal.length; i++) signal.samples[i] *= gain;
}

float signal_peak(Signal signal) {
    float peak = SILENCE;
    for (int32_t i = 0; i < signal.length; i++) {
        float size = fabsf(signal.samples[i]);
        if (size > peak) peak = size;
    }
    return peak;
}

float signal_loudness(Signal signal) {
    const int32_t hop = LOUDNESS_WINDOW / LOUDNESS_HOPS;
    const float smoothing = SIGNAL_TAU * BASS_HERTZ / SIGNAL_RATE;
    float energies[LOUDNESS_HOPS] = {0}, bass = 0, loudest = 0;
    for (int32_t start = 0; start < signal.length; start += hop) {
        float energy = 0;
        for (int32_t i = start; i < int_min(start + hop, signal.length); i++) {
            float rest = signal.samples[i] - bass + SILENCE; /* the offset keeps slow denormal numbers away */
            bass += smoothing * rest;
            energy += rest * rest;
        }
        energies[start / hop % LOUDNESS_HOPS] = energy;
        float window = 0;
        for (int32_t i = 0; i < LOUDNESS_HOPS; i++) window += energies[i];
        loudest = fmaxf(loudest, window);
    }
    return sqrtf(loudest / LOUDNESS_WINDOW) + SILENCE;
}
