#include "base/numbers/rng.h"

#include "base/numbers/hash.h"

Rng rng_stream(uint64_t seed, const char *name) {
    return (Rng){hash_fold(hash_text(name), seed)};
}

uint64_t rng_next(Rng *rng) {
    rng->state += 0x9e3779b97f4a7c15u;
    return hash_mix(rng->state);
}

int32_t rng_below(Rng *rng, int32_t bound) {
    ENSURE(bound > 0);
    return rng_between(rng, 0, bound - 1);
}

int32_t rng_between(Rng *rng, int32_t low, int32_t high) {
    ENSURE(low <= high);
    uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)((rng_next(rng) >> 32) * span >> 32));
}

bool rng_percent(Rng *rng, int32_t chance) {
    if (chance <= 0 || chance >= 100) return chance >= 100;
    return rng_below(rng, 100) < chance;
}

bool rng_reservoir_pick(Rng *rng, int32_t *total, int32_t weight) {
    if (weight <= 0) return false;
    *total = int_add(*total, weight);
    return rng_below(rng, *total) < weight;
}
