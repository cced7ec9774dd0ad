/* Arithmetic on four pixels or four floats at once, in the compiler's portable vectors (SSE2, NEON or plain code). */
#pragma once

#include <string.h>

#include "platform/render/image.h"

enum { LANES = 4 };

typedef uint32_t Pixels __attribute__((vector_size(16)));
typedef uint64_t Pairs __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16)));
typedef uint16_t Words __attribute__((vector_size(16)));
typedef uint8_t Bytes __attribute__((vector_size(16)));

/* Two of a pixel's channels at a time, each with room to be multiplied by a weight of 0 to WHOLE. */
enum { EVEN_CHANNELS = 0x00ff00ff, WHOLE = 256 };

static inline Floats floats_all(float value) {
    return (Floats){value, value, value, value};
}

/* The x of the centres of four pixels from this one on. */
static inline Floats floats_from_pixel(int32_t x) {
    return (float)x + (Floats){0.5f, 1.5f, 2.5f, 3.5f};
}

static inline Floats floats_select(Ints mask, Floats chosen, Floats otherwise) {
    return (Floats)((mask & (Ints)chosen) | (~mask & (Ints)otherwise));
}

static inline Floats floats_max(Floats a, Floats b) {
    return floats_select(a > b, a, b);
}

static inline Floats floats_min(Floats a, Floats b) {
    return floats_select(a < b, a, b);
}

/* Clamped to between 0 and 1. */
static inline Floats floats_saturate(Floats value) {
    return floats_min(floats_max(value, floats_all(0)), floats_all(1));
}

static inline Floats floats_abs(Floats value) {
    return (Floats)((Ints)value & INT32_MAX);
}

static inline Floats floats_length(Floats x, Floats y) {
    Floats result = x * x + y * y;
    for (int32_t i = 0; i < LANES; i++) result[i] = __builtin_sqrtf(result[i]);
    return result;
}

/* Nearly the sine of so many turns: two parabolas. */
static inline Floats floats_wave(Floats turns) {
    const float rounder = 12582912.0f; /* adding 1.5 * 2^23 pushes the fraction out of a float */
    Floats shifted = turns + rounder;
    Floats phase = turns - (shifted - rounder);
    return phase * (8 - 16 * floats_abs(phase));
}

/* From shares between 0 and 1. */
static inline Pixels weights_of(Floats share) {
    return (Pixels) __builtin_convertvector(share * (float)WHOLE + 0.5f, Ints);
}

static inline Pixels pixels_all(Pixel pixel) {
    return (Pixels){pixel, pixel, pixel, pixel};
}

static inline Pixels pixels_load(const Pixel *from) {
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

/* Two neighbours from each of two places. */
static inline Pixels pixels_load_pairs(const Pixel *first, const Pixel *second) {
    uint64_t first_pair, second_pair;
    memcpy(&first_pair, first, sizeof first_pair);
    memcpy(&second_pair, second, sizeof second_pair);
    return (Pixels)(Pairs){first_pair, second_pair};
}

static inline void pixels_store(Pixel *to, Pixels pixels) {
    memcpy(to, &pixels, sizeof pixels);
}

static inline Words red_blue(Pixels pixels) {
    return (Words)(pixels & EVEN_CHANNELS);
}

static inline Words alpha_green(Pixels pixels) {
    return (Words)pixels >> 8;
}

/* Joins channels that have been multiplied by weights. */
static inline Pixels pixels_join(Words weighted_red_blue, Words weighted_alpha_green) {
    return (Pixels)(weighted_red_blue >> 8 | (weighted_alpha_green & 0xff00));
}

static inline Pixels pixels_scale(Pixels pixels, Pixels weights) {
    Words both = (Words)(weights | weights << 16);
    return pixels_join(red_blue(pixels) * both, alpha_green(pixels) * both);
}

static inline Pixels pixels_mix(Pixels from, Pixels to, Pixels weights) {
    Words toward = (Words)(weights | weights << 16), away = WHOLE - toward;
    return pixels_join(red_blue(from) * away + red_blue(to) * toward,
                       alpha_green(from) * away + alpha_green(to) * toward);
}

/* Channel by channel, where 255 is one. */
static inline Pixels pixels_multiply(Pixels a, Pixels b) {
    return pixels_join(red_blue(a) * (red_blue(b) + 1), alpha_green(a) * (alpha_green(b) + 1));
}

/* Each channel stops at 255. */
static inline Pixels pixels_add(Pixels a, Pixels b) {
    Bytes sum = (Bytes)a + (Bytes)b;
    return (Pixels)(sum | (Bytes)(sum < (Bytes)a));
}

static inline Pixels pixels_alpha_weights(Pixels pixels) {
    return (pixels >> 24) + (pixels >> 31);
}

static inline Pixels pixels_over(Pixels top, Pixels under) {
    return pixels_add(top, pixels_scale(under, WHOLE - pixels_alpha_weights(top)));
}
