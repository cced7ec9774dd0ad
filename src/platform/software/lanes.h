/* Arithmetic on several pixels or floats at once, in the compiler's portable vectors (SSE2, AVX2, NEON or plain code).
 * Where x86 has one instruction for something that compilers would spell out in several, it is asked for by name. */
#pragma once

#include <string.h>

#include "platform/render/image.h"

#ifdef WIDE_LANES
#include <immintrin.h>
#define X86(operation) _mm256_##operation
typedef __m256i X86Ints;
enum { LANES = 8 };
#define LANE_INDEX ((Ints){0, 1, 2, 3, 4, 5, 6, 7})
#else
#ifdef __SSE2__
#include <emmintrin.h>
#define X86(operation) _mm_##operation
typedef __m128i X86Ints;
#endif
enum { LANES = 4 };
#define LANE_INDEX ((Ints){0, 1, 2, 3})
#endif

typedef uint32_t Pixels __attribute__((vector_size(4 * LANES)));
typedef uint64_t Pairs __attribute__((vector_size(4 * LANES)));
typedef int32_t Ints __attribute__((vector_size(4 * LANES)));
typedef float Floats __attribute__((vector_size(4 * LANES)));
typedef uint16_t Words __attribute__((vector_size(4 * LANES)));
typedef uint8_t Bytes __attribute__((vector_size(4 * LANES)));

/* Two of a pixel's channels at a time, each with room to be multiplied by a weight of 0 to WHOLE. */
enum { EVEN_CHANNELS = 0x00ff00ff, WHOLE = 256 };

INLINED Floats floats_of(Ints ints) {
    return __builtin_convertvector(ints, Floats);
}

INLINED Ints ints_of(Floats floats) {
    return __builtin_convertvector(floats, Ints);
}

INLINED Floats floats_all(float value) {
    return value - (Floats){0};
}

/* The x of the centres of the pixels from this one on. */
INLINED Floats floats_from_pixel(int32_t x) {
    return floats_of(LANE_INDEX + x) + 0.5f;
}

INLINED Pixels pixels_select(Ints mask, Pixels chosen, Pixels otherwise) {
    return ((Pixels)mask & chosen) | (~(Pixels)mask & otherwise);
}

INLINED Floats floats_select(Ints mask, Floats chosen, Floats otherwise) {
    return (Floats)pixels_select(mask, (Pixels)chosen, (Pixels)otherwise);
}

INLINED Floats floats_max(Floats a, Floats b) {
#ifdef X86
    return X86(max_ps)(a, b);
#else
    return floats_select(a > b, a, b);
#endif
}

INLINED Floats floats_min(Floats a, Floats b) {
#ifdef X86
    return X86(min_ps)(a, b);
#else
    return floats_select(a < b, a, b);
#endif
}

/* Gives `low` for NaN. */
INLINED Floats floats_clamp(Floats value, float low, float high) {
    return floats_min(floats_max(value, floats_all(low)), floats_all(high));
}

INLINED Floats floats_saturate(Floats value) {
    return floats_clamp(value, 0, 1);
}

INLINED Floats floats_mix(Floats from, Floats to, Floats amount) {
    return from + (to - from) * amount;
}

/* GLSL's smoothstep, for shares between 0 and 1. */
INLINED Floats floats_ease(Floats share) {
    return share * share * (3 - 2 * share);
}

INLINED Floats floats_abs(Floats value) {
    return (Floats)((Ints)value & INT32_MAX);
}

INLINED Floats floats_length(Floats x, Floats y) {
    Floats result = x * x + y * y;
#ifdef X86
    return X86(sqrt_ps)(result);
#else
    for (int32_t i = 0; i < LANES; i++) result[i] = __builtin_sqrtf(result[i]);
    return result;
#endif
}

/* Nearly the sine of so many turns: two parabolas. */
INLINED Floats floats_wave(Floats turns) {
    const float rounder = 12582912.0f; /* adding 1.5 * 2^23 pushes the fraction out of a float */
    Floats shifted = turns + rounder;
    Floats phase = turns - (shifted - rounder);
    return phase * (8 - 16 * floats_abs(phase));
}

/* From shares between 0 and 1. */
INLINED Pixels weights_of(Floats share) {
    return (Pixels)ints_of(share * (float)WHOLE + 0.5f);
}

INLINED Pixels pixels_all(Pixel pixel) {
    return (Pixels){0} + pixel;
}

INLINED Pixels pixels_load(const Pixel *from) {
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

INLINED void pixels_store(Pixel *to, Pixels pixels) {
    memcpy(to, &pixels, sizeof pixels);
}

/* From 0 to 255. Blue is byte 0. */
INLINED Floats pixels_byte(Pixels pixels, int32_t byte) {
    return floats_of((Ints)(pixels >> 8 * byte & 255));
}

/* Each stops at 255, and must be under 32,768. */
INLINED Words words_saturate(Words words) {
#ifdef X86
    return (Words)X86(min_epi16)((X86Ints)words, X86(set1_epi16)(255));
#else
    return (words | (Words)(words >> 8 != 0)) & 255;
#endif
}

INLINED Words red_blue(Pixels pixels) {
    return (Words)(pixels & EVEN_CHANNELS);
}

INLINED Words alpha_green(Pixels pixels) {
    return (Words)pixels >> 8;
}

/* Joins channels that have been multiplied by weights. */
INLINED Pixels pixels_join(Words weighted_red_blue, Words weighted_alpha_green) {
    return (Pixels)(weighted_red_blue >> 8 | (weighted_alpha_green & 0xff00));
}

INLINED Pixels pixels_scale(Pixels pixels, Pixels weights) {
    Words both = (Words)(weights | weights << 16);
    return pixels_join(red_blue(pixels) * both, alpha_green(pixels) * both);
}

INLINED Pixels pixels_mix(Pixels from, Pixels to, Pixels weights) {
    Words toward = (Words)(weights | weights << 16), away = WHOLE - toward;
    return pixels_join(red_blue(from) * away + red_blue(to) * toward,
                       alpha_green(from) * away + alpha_green(to) * toward);
}

INLINED uint64_t pair_at(const Pixel *pixels) {
    uint64_t pair;
    memcpy(&pair, pixels, sizeof pair);
    return pair;
}

/* Mixes the pixel at each place with the one after it. The two come in one load. */
INLINED Pixels pixels_between(const Pixel *row, Ints at, Pixels weights) {
#ifdef WIDE_LANES
    Pairs first = {pair_at(row + at[0]), pair_at(row + at[1]), pair_at(row + at[4]), pair_at(row + at[5])};
    Pairs second = {pair_at(row + at[2]), pair_at(row + at[3]), pair_at(row + at[6]), pair_at(row + at[7])};
    Pixels here = (Pixels)_mm256_shuffle_ps((Floats)first, (Floats)second, _MM_SHUFFLE(2, 0, 2, 0));
    Pixels next = (Pixels)_mm256_shuffle_ps((Floats)first, (Floats)second, _MM_SHUFFLE(3, 1, 3, 1));
#else
    Pixels first = (Pixels)(Pairs){pair_at(row + at[0]), pair_at(row + at[1])};
    Pixels second = (Pixels)(Pairs){pair_at(row + at[2]), pair_at(row + at[3])};
    Pixels here = {first[0], first[2], second[0], second[2]}, next = {first[1], first[3], second[1], second[3]};
#endif
    return pixels_mix(here, next, weights);
}

/* Channel by channel, where 255 is one. */
INLINED Pixels pixels_multiply(Pixels a, Pixels b) {
    return pixels_join(red_blue(a) * (red_blue(b) + 1), alpha_green(a) * (alpha_green(b) + 1));
}

/* Each channel stops at 255. */
INLINED Pixels pixels_add(Pixels a, Pixels b) {
#ifdef X86
    return (Pixels)X86(adds_epu8)((X86Ints)a, (X86Ints)b);
#else
    Bytes sum = (Bytes)a + (Bytes)b;
    return (Pixels)(sum | (Bytes)(sum < (Bytes)a));
#endif
}

INLINED Pixels pixels_alpha_weights(Pixels pixels) {
    return (pixels >> 24) + (pixels >> 31);
}

INLINED Pixels pixels_over(Pixels top, Pixels under) {
    return pixels_add(top, pixels_scale(under, WHOLE - pixels_alpha_weights(top)));
}
