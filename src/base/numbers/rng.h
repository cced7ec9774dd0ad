/* Seeded random streams (SplitMix64). A stream is one integer, so it is cheap to save and to copy.
 * Draw once a statement: C leaves the order of two draws in one expression open. */
#pragma once

#include "base/core.h"

typedef struct Rng {
    uint64_t state;
} Rng;

/* Streams of one seed with different names are independent. */
Rng rng_stream(uint64_t seed, const char *name);
uint64_t rng_next(Rng *rng);

/* From 0 to bound - 1; `bound` is positive. */
int32_t rng_below(Rng *rng, int32_t bound);

/* From low to high, both included. */
int32_t rng_between(Rng *rng, int32_t low, int32_t high);

/* Draws nothing where the answer is certain. */
bool rng_percent(Rng *rng, int32_t chance);

/* Weighted reservoir sampling, to draw in one pass: offer each candidate in turn, with `total` starting at 0, and
 * keep the last for which this is true. */
bool rng_reservoir_pick(Rng *rng, int32_t *total, int32_t weight);
