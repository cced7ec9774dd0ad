#include "synth/reverb.h"

#include <math.h>

enum { LINE_COUNT = 8, DIFFUSER_COUNT = 4 };

/* Primes, so that echoes do not pile up on each other. */
static const int32_t LINE_FRAMES[LINE_COUNT] = {1123, 1381, 1699, 1973, 2311, 2683, 3049, 3469};
static const int32_t DIFFUSER_FRAMES[DIFFUSER_COUNT] = {139, 211, 367, 557};
static const float DIFFUSION = 0.62f;
static const float BRIGHTNESS = 0.6f;
static const float RUMBLE_HERTZ = 180; /* bass below this is kept out of the reverb, where it would blur */
static const float DENORMAL_GUARD = 1e-12f;

typedef struct Delay {
    Signal memory;
    int32_t cursor;
} Delay;

static float delay_read(const Delay *delay) {
    return delay->memory.samples[delay->cursor];
}

static void delay_write(Delay *delay, float sample) {
    delay->memory.samples[delay->cursor] = sample;
    if (++delay->cursor == delay->memory.length) delay->cursor = 0;
}

/* Smears each attack into many small echoes, through all-pass filters. */
static float diffuse(Delay *diffusers, float sample) {
    for (int32_t i = 0; i < DIFFUSER_COUNT; i++) {
        float delayed = delay_read(&diffusers[i]);
        float fed = sample + DIFFUSION * delayed;
        delay_write(&diffusers[i], fed);
        sample = delayed - DIFFUSION * fed;
    }
    return sample;
}

void reverb_add(Stereo output, Signal input, float seconds) {
    Delay lines[LINE_COUNT], diffusers[DIFFUSER_COUNT];
    float feedback[LINE_COUNT], damped[LINE_COUNT] = {0}, rumble = 0;
    for (int32_t i = 0; i < DIFFUSER_COUNT; i++) diffusers[i] = (Delay){signal_new(DIFFUSER_FRAMES[i]), 0};
    for (int32_t i = 0; i < LINE_COUNT; i++) {
        lines[i] = (Delay){signal_new(LINE_FRAMES[i]), 0};
        feedback[i] = powf(SIGNAL_FLOOR, (float)LINE_FRAMES[i] / (seconds * SIGNAL_RATE));
    }
    /* A longer tail holds more energy; this keeps the level the same for any room. */
    float level = sqrtf((1 - feedback[LINE_COUNT / 2] * feedback[LINE_COUNT / 2]) / 2);
    for (int32_t frame = 0; frame < input.length; frame++) {
        rumble += SIGNAL_TAU * RUMBLE_HERTZ / SIGNAL_RATE * (input.samples[frame] - rumble + DENORMAL_GUARD);
        float sample = diffuse(diffusers, input.samples[frame] - rumble + DENORMAL_GUARD);
        float sum = 0;
        for (int32_t i = 0; i < LINE_COUNT; i++) {
            damped[i] += BRIGHTNESS * (delay_read(&lines[i]) - damped[i]);
            sum += damped[i];
        }
        /* A Householder reflection: every line hears all the others, and no energy is gained. */
        for (int32_t i = 0; i < LINE_COUNT; i++) {
            delay_write(&lines[i], sample + feedback[i] * (damped[(i + 1) % LINE_COUNT] - sum * 2 / LINE_COUNT));
        }
        output.left.samples[frame] += level * (damped[0] - damped[2] + damped[5] - damped[7]);
        output.right.samples[frame] += level * (damped[1] - damped[3] + damped[4] - damped[6]);
    }
    for (int32_t i = 0; i < DIFFUSER_COUNT; i++) signal_free(&diffusers[i].memory);
    for (int32_t i = 0; i < LINE_COUNT; i++) signal_free(&lines[i].memory);
}
