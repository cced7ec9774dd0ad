/* Tweens, easing curves and a little vector arithmetic. A tween is only a start and a length: what it shows is a pure
 * function of the clock, so it looks the same at any frame rate. Points on the map are in cells, not pixels. */
#pragma once

#include <math.h>

#include "base/numbers/hash.h"
#include "defs/cell.h"
#include "platform/geometry.h"

#define HALF_TURN (FULL_TURN / 2)
#define QUARTER_TURN (FULL_TURN / 4)

/* A zeroed Tween is over. */
typedef struct Tween {
    double start;
    float seconds;
} Tween;

static inline double tween_end(Tween tween) {
    return tween.start + tween.seconds;
}

static inline bool tween_is_running(Tween tween, double now) {
    return now >= tween.start && now < tween_end(tween);
}

/* 0 until it starts, and 1 once it is over. */
static inline float tween_progress(Tween tween, double now) {
    if (now >= tween_end(tween)) return 1;
    return now <= tween.start ? 0 : (float)(now - tween.start) / tween.seconds;
}

/* How far `value` has come from `low` to `high`, from 0 to 1. */
static inline float ramp(float value, float low, float high) {
    return float_clamp((value - low) / (high - low), 0, 1);
}

static inline float ease_in(float t) {
    return t * t;
}

static inline float ease_out(float t) {
    return t * (2 - t);
}

static inline float ease_both(float t) {
    return t * t * (3 - 2 * t);
}

/* Passes 1 by about a fifth, and comes back. */
static inline float ease_overshoot(float t) {
    float left = t - 1;
    return 1 + left * left * (3.6f * left + 2.6f);
}

/* Up to 1 and down again, like a thrown ball. */
static inline float ease_arch(float t) {
    return 4 * t * (1 - t);
}

/* Sharply up to 1 at `peak`, then gently back. */
static inline float ease_jab(float t, float peak) {
    return t < peak ? ease_out(t / peak) : 1 - ease_both(ramp(t, peak, 1));
}

/* The share of the remaining way that something covers in `seconds`, if it covers about two thirds in `lag`. */
static inline float ease_chase(float seconds, float lag) {
    return lag > 0 ? 1 - expf(-seconds / lag) : 1;
}

/* From 0 to 1, and always the same for one seed and index. */
static inline float noise(uint64_t seed, int32_t index) {
    return (float)(hash_fold(seed, (uint64_t)index) >> 40) / (float)(1 << 24);
}

static inline uint64_t cell_seed(Cell cell) {
    return hash_mix((uint64_t)(uint32_t)cell.x << 32 | (uint32_t)cell.y);
}

static inline Vec2 vec_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec_scale(Vec2 vector, float factor) {
    return (Vec2){vector.x * factor, vector.y * factor};
}

static inline Vec2 vec_between(Vec2 from, Vec2 to) {
    return (Vec2){to.x - from.x, to.y - from.y};
}

static inline Vec2 vec_mix(Vec2 from, Vec2 to, float amount) {
    return (Vec2){float_mix(from.x, to.x, amount), float_mix(from.y, to.y, amount)};
}

static inline Vec2 vec_raised(Vec2 point, float height) {
    return (Vec2){point.x, point.y - height};
}

static inline Vec2 vec_polar(float angle, float length) {
    return (Vec2){cosf(angle) * length, sinf(angle) * length};
}

static inline float vec_distance(Vec2 a, Vec2 b) {
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline float vec_angle(Vec2 from, Vec2 to) {
    return atan2f(to.y - from.y, to.x - from.x);
}

/* Of length 1, or zero if the points are the same. */
static inline Vec2 vec_heading(Vec2 from, Vec2 to) {
    float distance = vec_distance(from, to);
    return distance > 0 ? vec_scale(vec_between(from, to), 1 / distance) : (Vec2){0};
}

static inline Vec2 cell_centre(Cell cell) {
    return (Vec2){(float)cell.x + 0.5f, (float)cell.y + 0.5f};
}

static inline Cell cell_under(Vec2 point) {
    return (Cell){(int32_t)floorf(point.x), (int32_t)floorf(point.y)};
}

/* Turns a sprite that points east to face this way. */
static inline float direction_angle(Direction direction) {
    return (float)((int32_t)direction - DIRECTION_EAST) * QUARTER_TURN;
}
