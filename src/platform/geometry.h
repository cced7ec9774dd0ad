/* Points, boxes and colours for drawing. Lengths are drawable pixels from the top left; angles are radians,
 * clockwise. */
#pragma once

#include "base/core.h"

#define FULL_TURN 6.28318530718f

/* For the few functions that run for every quad or pixel, where a real call would pass its structs through memory. */
#define INLINED static inline __attribute__((always_inline))

typedef struct Vec2 {
    float x, y;
} Vec2;

typedef struct Box {
    float x, y, width, height;
} Box;

/* Not premultiplied. A zeroed colour is clear, which everywhere means "none". */
typedef struct Rgba {
    uint8_t r, g, b, a;
} Rgba;

static inline float float_min(float a, float b) {
    return a < b ? a : b;
}

static inline float float_max(float a, float b) {
    return a > b ? a : b;
}

/* Gives `low` for NaN. */
static inline float float_clamp(float value, float low, float high) {
    return float_min(float_max(value, low), high);
}

static inline float float_mix(float from, float to, float amount) {
    return from + (to - from) * amount;
}

static inline Vec2 box_centre(Box box) {
    return (Vec2){box.x + box.width / 2, box.y + box.height / 2};
}

static inline Box box_around(Vec2 centre, float width, float height) {
    return (Box){centre.x - width / 2, centre.y - height / 2, width, height};
}

/* A negative margin grows the box. */
static inline Box box_inset(Box box, float margin) {
    return (Box){box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin};
}

static inline bool box_contains(Box box, Vec2 point) {
    return point.x >= box.x && point.y >= box.y && point.x < box.x + box.width && point.y < box.y + box.height;
}

static inline bool box_equal(Box a, Box b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline bool box_is_empty(Box box) {
    return !(box.width > 0 && box.height > 0);
}

/* Empty where the two do not meet. */
static inline Box box_intersect(Box a, Box b) {
    float left = float_max(a.x, b.x), right = float_min(a.x + a.width, b.x + b.width);
    float top = float_max(a.y, b.y), bottom = float_min(a.y + a.height, b.y + b.height);
    return (Box){left, top, float_max(right - left, 0), float_max(bottom - top, 0)};
}

/* The opaque colour 0xRRGGBB. */
static inline Rgba rgba_hex(uint32_t hex) {
    return (Rgba){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, 255};
}

/* The colour with its alpha multiplied by `opacity`, 0 to 1. */
static inline Rgba rgba_faded(Rgba colour, float opacity) {
    colour.a = (uint8_t)((float)colour.a * float_clamp(opacity, 0, 1) + 0.5f);
    return colour;
}

static inline uint8_t channel_mix(uint8_t from, uint8_t to, float amount) {
    return (uint8_t)(float_mix(from, to, float_clamp(amount, 0, 1)) + 0.5f);
}

static inline Rgba rgba_mix(Rgba from, Rgba to, float amount) {
    return (Rgba){channel_mix(from.r, to.r, amount), channel_mix(from.g, to.g, amount),
                  channel_mix(from.b, to.b, amount), channel_mix(from.a, to.a, amount)};
}
